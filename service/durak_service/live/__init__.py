"""Hearing of changes: waits, streams and the inbox."""
