"""Players, their tokens, saved options and stats."""
