"""A game on the wire, as every feature's routes take it and give it."""
