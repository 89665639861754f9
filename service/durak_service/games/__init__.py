"""Games: seating, play, the one write path and the one view."""
