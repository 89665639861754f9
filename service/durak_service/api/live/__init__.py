"""Events, the stream and the inbox."""
