"""Matches between bots, played on the engine alone. `durak arena` is their command line."""
