"""The route that reviews a finished game."""
