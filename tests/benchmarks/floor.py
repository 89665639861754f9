"""The least that a stored move could cost: bare Flask and psycopg, one read and one update."""

import os

from flask import Flask
from psycopg_pool import ConnectionPool

app = Flask(__name__)
pool = ConnectionPool(
    os.environ["DATABASE_URL"], kwargs={"autocommit": True}, min_size=8, open=True
)


@app.post("/rows/<int:row>")
def touch(row):
    with pool.connection() as connection:
        (version,) = connection.execute("SELECT version FROM floor WHERE id = %s", [row]).fetchone()
        connection.execute("UPDATE floor SET version = %s WHERE id = %s", [version + 1, row])
    return {"version": version + 1}
