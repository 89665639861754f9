"""How the worker runs a job: leases and loops. It knows no feature."""
