"""Finished games as data: exporting them, and packing them small."""
