"""Ratings, and the leaderboards by them."""
