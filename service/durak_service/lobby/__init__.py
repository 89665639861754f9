"""Who sits where: creating, seating, matching, listing and leaving."""
