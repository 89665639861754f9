"""Starting, failing to start, and migrating."""

import socket
import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from durak_service.config import Fatal, load_settings
from durak_service.db.backup import back_up, restore
from durak_service.db.migrate import engine_for, migrate
from durak_service.db.tables import metadata
from tests.support.api import together
from tests.support.processes import ROOT, durak, free_port, sql


def complaint(done):
    assert done.returncode != 0
    (line,) = (done.stdout + done.stderr).splitlines()
    return line


def test_a_port_in_use_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in complaint(durak("serve", "--port", taken.getsockname()[1]))


def test_an_unreachable_database_is_one_line_with_no_password():
    url = f"postgres://durak:hunter2@127.0.0.1:{free_port()}/durak"
    line = complaint(durak("serve", "--port", 0, DATABASE_URL=url))
    assert ("refused" in line, "hunter2" in line) == (True, False)
    with pytest.raises(Fatal, match="malformed") as error:
        migrate(url.replace("hunter2", "hunter2%zz"))
    assert "hunter2" not in str(error.value)


def test_a_bad_setting_is_one_line():
    assert "DURAK_POOL_SIZE" in complaint(durak("serve", "--port", 0, DURAK_POOL_SIZE="many"))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "sqlite:///durak.db"),
        ("DURAK_POOL_SIZE", "0"),
        ("DURAK_DATABASE_TIMEOUT", "nan"),
        ("DURAK_RATE_LIMITS", "maybe"),
        ("DURAK_TRUSTED_PROXIES", "nginx"),
        ("DURAK_LOG_LEVEL", "5"),
        ("DURAK_DATABASE_TIMEOUT", "3000000"),
        ("DURAK_DATA_DIR", "~no-such-user/durak"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(Fatal, match=name):
        load_settings()


def test_the_migrations_build_exactly_the_tables(postgres):
    migrated, declared = postgres.database(), postgres.empty_database()
    with engine_for(migrated).connect() as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, metadata) == []

    # Alembic compares neither the conditions of partial indexes nor collations and options.
    metadata.create_all(engine_for(declared))
    details = """
        SELECT relname, reloptions, pg_get_indexdef(oid), attname, attcollation
        FROM pg_class JOIN pg_attribute ON attrelid = oid AND attnum > 0
        WHERE relnamespace = 'public'::regnamespace AND relname !~ 'alembic' ORDER BY 1, 4"""
    assert sql(migrated, details) == sql(declared, details)


def test_commands_that_start_together_migrate_once(postgres):
    url = postgres.empty_database()
    runs = together(*[lambda: durak("migrate", DATABASE_URL=url)] * 3)
    said = sorted(run.stdout.strip() for run in runs)
    assert said == [*["The database is up to date."] * 2, "The database was migrated."]


def test_a_database_from_a_later_release_is_refused(postgres):
    url = postgres.database()
    sql(url, "UPDATE alembic_version SET version_num = '9999'")
    assert "newer than this release" in complaint(durak("serve", "--port", 0, DATABASE_URL=url))


def test_a_database_that_cannot_hold_every_script_is_refused(postgres):
    with pytest.raises(Fatal, match="UTF8"):
        migrate(postgres.empty_database("ENCODING LATIN1 TEMPLATE template0"))


def test_a_restore_is_whole_or_nothing_and_overwrites_nothing(postgres, tmp_path):
    used, fresh, file = postgres.database(), postgres.empty_database(), tmp_path / "backup"
    back_up(used, file)
    with pytest.raises(Fatal, match="in use"):
        restore(used, file)
    file.write_bytes(file.read_bytes()[:-20])
    with pytest.raises(Fatal, match="pg_restore"):
        restore(fresh, file)
    assert sql(fresh, "SELECT to_regclass('games')") == [(None,)]


def test_a_backup_of_the_wrong_place_spares_the_last_good_one(postgres, tmp_path):
    file = tmp_path / "backup"
    file.write_text("good")
    assert "no database" in complaint(durak("backup", file, DURAK_DATA_DIR=tmp_path / "typo"))
    with pytest.raises(Fatal, match="no Durak data"):
        back_up(postgres.empty_database(), file)
    with pytest.raises(Fatal, match="Cannot write"):
        back_up(postgres.database(), file / "inside a file")
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("backup", "good")]


def test_the_engine_needs_only_the_standard_library():
    code = "import durak_engine.arena, durak_engine.bots"
    subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT / "engine", check=True)
