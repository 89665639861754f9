"""The rules and options in words, for frontends to show."""
