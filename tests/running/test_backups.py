"""A backup that succeeds restores."""

import socket
import subprocess

import pytest
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from durak_service.config import Fatal
from durak_service.db import backup
from durak_service.db.backup import back_up, restore
from durak_service.db.binaries import find_clients
from tests.support.processes import complaint, durak, lacking, sql
from tests.support.releases import stored_database

A_PLAYER = "INSERT INTO players (id, name) VALUES ('a', E'Маша\\nSET transaction_timeout = 0;')"


def owned_by(role, url):
    sql(url, f"ALTER DATABASE {conninfo_to_dict(url)['dbname']} OWNER TO {role}")
    return url.replace("durak@", f"{role}@")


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


@pytest.mark.parametrize("release", ["release-1", "release-2"])
def test_a_backup_made_just_before_an_upgrade_is_whole(postgres, tmp_path, release):
    old, fresh = stored_database(postgres, release), postgres.empty_database()
    back_up(old, tmp_path / "backup")
    restore(fresh, tmp_path / "backup")
    tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1"
    assert sql(fresh, tables) == sql(old, tables)


def test_a_schema_from_a_later_release_is_not_backed_up_in_part(postgres, tmp_path):
    url = postgres.database()
    sql(url, "UPDATE alembic_version SET version_num = '9999'; CREATE TABLE novelties ()")
    with pytest.raises(Fatal, match=r"9999.*no backup was made"):
        back_up(url, tmp_path / "backup")
    assert list(tmp_path.iterdir()) == []


def test_a_host_that_never_answers_is_passed_over(postgres, tmp_path):
    live, fresh = conninfo_to_dict(postgres.database()), postgres.empty_database()
    sql(make_conninfo(**live), A_PLAYER)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        hosts = {"host": f"127.0.0.1,{live['host']}", "port": f"{silent.getsockname()[1]},5432"}
        back_up(make_conninfo(**{**live, **hosts}), tmp_path / "backup")
    restore(fresh, tmp_path / "backup")
    assert sql(fresh, "SELECT id FROM players") == [("a",)]


def test_a_client_of_version_18_backs_up_and_restores_an_older_server(
    postgres, tmp_path, monkeypatch
):
    if not find_clients("pg_dump", 18):
        lacking("no client of Postgres 18 is installed")
    monkeypatch.setattr(backup, "find_clients", lambda name, _: find_clients(name, 18))
    used, fresh = postgres.database(), postgres.empty_database()
    sql(used, A_PLAYER)
    back_up(used, tmp_path / "backup")
    restore(fresh, tmp_path / "backup")
    assert sql(fresh, "TABLE players") == sql(used, "TABLE players") != []


def test_what_others_keep_in_the_database_is_left_out(postgres, tmp_path):
    admin, ours, whole = postgres.database(), tmp_path / "ours", tmp_path / "whole"
    sql(
        admin,
        f"""CREATE ROLE tenant LOGIN; GRANT ALL ON ALL TABLES IN SCHEMA public TO tenant;
            {A_PLAYER};
            CREATE SCHEMA theirs; CREATE TABLE theirs.games (); CREATE EXTENSION pageinspect""",
    )
    back_up(owned_by("tenant", admin), ours)
    # As the first release made them.
    dump = [find_clients("pg_dump", 0)[-1], "--format=custom", "--file", whole, admin]
    subprocess.run(dump, check=True)
    for file in (ours, whole):
        restore(fresh := owned_by("tenant", postgres.empty_database()), file)
        assert sql(fresh, "SELECT id, to_regnamespace('theirs') FROM players") == [("a", None)]

    # Postgres' own words, for a role that may create nothing.
    with pytest.raises(Fatal, match=r"ERROR: +permission denied for schema public"):
        restore(postgres.empty_database().replace("durak@", "tenant@"), ours)
