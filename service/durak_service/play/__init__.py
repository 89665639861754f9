"""What moves a running game on: people, bots, clocks and experts."""
