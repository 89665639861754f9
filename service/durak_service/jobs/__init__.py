"""Work that the server owes, done by `durak worker`."""
