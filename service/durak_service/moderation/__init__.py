"""Blocks, bans, and cancelling games from outside."""
