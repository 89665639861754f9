"""Blocks, bans, deletions, and cancelling games from outside."""
