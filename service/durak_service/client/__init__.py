"""`durak connect`: an arena bot as a player on any server. It uses only the public API."""
