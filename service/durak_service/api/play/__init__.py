"""Reading a game and moving in it."""
