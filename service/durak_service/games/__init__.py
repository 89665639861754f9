"""A game itself: its model, its storage, the one write path and the one view."""
