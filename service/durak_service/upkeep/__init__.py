"""What an operator asks of the whole database: counts, searches, and pruning."""
