"""Creating, finding, joining and leaving games."""
