"""What each of a player's moves cost, worked out once by the worker."""
