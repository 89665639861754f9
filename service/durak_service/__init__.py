"""Durak over HTTP. Its public surface is the API and the `durak` command, not these modules."""
