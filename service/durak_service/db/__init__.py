"""Postgres: the tables, the pool, migrations and the embedded cluster."""
