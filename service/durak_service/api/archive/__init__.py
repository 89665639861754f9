"""Routes that export finished games."""
