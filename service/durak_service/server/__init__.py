"""The processes of `durak serve`."""
