"""Blocking other players."""
