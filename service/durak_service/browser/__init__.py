"""The card table at `/`, which uses the public API alone."""
