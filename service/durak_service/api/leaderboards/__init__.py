"""The best players, by rating and within an app."""
