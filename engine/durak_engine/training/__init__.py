"""Self-play that reproduces the bots' thresholds and weights. No bot needs it to run."""
