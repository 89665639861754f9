"""Players, and who is calling."""
