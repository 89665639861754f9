"""Apps: platforms that bring their own players and hear of games by webhook."""
