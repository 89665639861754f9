"""Learns the master's nets by self-play. It needs the `train` extra."""
