"""How each player has fared."""
