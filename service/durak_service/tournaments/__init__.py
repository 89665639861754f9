"""Tournaments: for a set time, whoever is free is seated again."""
