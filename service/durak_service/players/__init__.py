"""Players: who is calling, their saved options and their stats."""
