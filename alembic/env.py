"""`durak migrate` passes its own connection. The `alembic` command uses the service's settings."""

from alembic import context
from sqlalchemy import Connection

from durak_service.cli.session import with_database
from durak_service.db.migrate import engine_for
from durak_service.db.tables import metadata


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=metadata)
    with context.begin_transaction():
        context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    with with_database() as (settings, _), engine_for(settings.unpooled_url).connect() as own:
        run(own)
