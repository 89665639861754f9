"""Real Postgres and real servers, started by the tests and ended by their process ids."""

import fcntl
import os
import re
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import psycopg
import pytest

from durak_service.db.cluster import Cluster
from durak_service.db.migrate import migrate
from tests.support.forking import Fork

ROOT = Path(__file__).parents[2]
DURAK = str(Path(sys.executable).with_name("durak"))
BLOCKED = """SELECT count(*) FROM pg_stat_activity
             WHERE datname = current_database() AND wait_event_type = 'Lock'"""


def wait_until(condition, seconds=30, what=None):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while True:
        asked = time.monotonic()
        if value := condition():
            return value
        assert asked < deadline, f"gave up waiting for {what or condition}"
        # A costly question is asked less often, or it would slow down what it waits for.
        time.sleep(min(0.02 + 5 * (time.monotonic() - asked), 0.2))


def program(*names):
    """The path of a system program."""
    search = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"
    for name in names:
        if path := shutil.which(name, path=search):
            return path
    return lacking(f"{names[0]} is not installed")


def lacking(reason):
    """Skip a test that this machine cannot run. In CI, that is a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def free_port():
    """A port below the range that outgoing connections take theirs from."""
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", _some_port())) as probe:
            return probe.getsockname()[1]


def _some_port():
    return 10_000 + secrets.randbelow(20_000)


def environment(**settings):
    """Ours, without any Durak settings of the developer's, and with those given."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("DURAK_", "DATABASE_URL", "PYTHONDONTWRITEBYTECODE"))
        and not name.lower().endswith("_proxy")
    }
    return {**inherited, **{name: str(value) for name, value in settings.items()}}


def durak(*arguments, **settings):
    """Run a command to its end."""
    return subprocess.run(
        [DURAK, *map(str, arguments)],
        env=environment(**settings),
        capture_output=True,
        text=True,
        timeout=120,
    )


@contextmanager
def open_folder(parent=None):
    """A temporary folder that Postgres' unprivileged user can reach, unlike pytest's."""
    with tempfile.TemporaryDirectory(prefix="durak-test-", dir=parent) as name:
        Path(name).chmod(0o755)
        yield Path(name)


def roomy_memory():
    """A folder in memory, if there is room. On a disk, making and removing databases takes longer
    than the tests do. The tests of the private cluster, and the benchmark, use the disk."""
    memory = Path("/dev/shm")
    return memory if memory.is_dir() and shutil.disk_usage(memory).free > 4 * 2**30 else None


def accepts(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def serving(command, port, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            wait_until(lambda: process.poll() is not None or accepts(port))
            assert process.poll() is None
            yield
        finally:
            process.terminate()


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def kill_all(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    wait_until(lambda: not any(map(is_running, processes)), what="processes to die")


class Postgres:
    def __init__(self, cluster):
        self.cluster = cluster
        self._template = None

    def empty_database(self, options=""):
        name = f"test_{secrets.token_hex(6)}"
        sql(self.cluster.url, f"CREATE DATABASE {name} {options}")
        return self.cluster.url.replace("/postgres?", f"/{name}?")

    def database(self):
        """The URL of a new, migrated database."""
        if self._template is None:
            migrate(url := self.empty_database())
            self._template = psycopg.conninfo.conninfo_to_dict(url)["dbname"]
        return self.empty_database(f"TEMPLATE {self._template}")

    def drop_databases(self):
        """All that were made here, but for the template."""
        made = "SELECT datname FROM pg_database WHERE starts_with(datname, 'test_')"
        for (name,) in sql(self.cluster.url, made):
            if name != self._template:
                sql(self.cluster.url, f"DROP DATABASE {name} WITH (FORCE)")

    @property
    def socket_path(self):
        return f"{psycopg.conninfo.conninfo_to_dict(self.cluster.url)['host']}/.s.PGSQL.5432"

    def processes(self):
        return postgres_processes(self.cluster.folder)

    def stop(self):
        """Shut down at once, as a crash would. `cluster.revive` starts it again."""
        postmaster, *others = self.processes()
        postmaster.send_signal(signal.SIGQUIT)
        wait_until(lambda: not any(map(is_running, (postmaster, *others))))


def postgres_processes(data_dir):
    pid = int((data_dir / "postgres/postmaster.pid").read_text().split()[0])
    postmaster = psutil.Process(pid)
    return [postmaster, *postmaster.children()]


@contextmanager
def running_postgres(parent=None):
    with open_folder(parent) as folder:
        cluster = Cluster(folder)
        with cluster.running():
            yield Postgres(cluster)


@contextmanager
def throwaway_postgres():
    """For data that need outlive only Postgres' own death, and not the machine's."""
    with running_postgres(roomy_memory()) as postgres:
        sql(postgres.cluster.url, "ALTER SYSTEM SET fsync = off")
        sql(postgres.cluster.url, "SELECT pg_reload_conf()")
        yield postgres


def sql(url, statement, *parameters):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, parameters or None)
        return cursor.fetchall() if cursor.description else None


class Command:
    """A long-running `durak` command. Use it in a `with`, which ends all that it started.

    Tests fork their servers and workers, unless they give a `command`.
    """

    def __init__(self, *arguments, command=None, popen=None, **settings):
        self.arguments = list(map(str, arguments))
        self.settings = settings
        self.database_url = settings.get("DATABASE_URL")
        self.process = None
        self._command = command
        self._popen = popen or {}
        self._output = tempfile.NamedTemporaryFile("a+b")  # noqa: SIM115 (closed on exit)
        # A fork opens it for itself, so a restart must not write where this handle left off.
        fcntl.fcntl(self._output, fcntl.F_SETFL, os.O_APPEND)

    def __enter__(self):
        return self.spawn()

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.stop()
        self._output.close()

    def spawn(self):
        self._log_start = len(self.log)
        if self._may_fork():
            self.process = Fork(self.arguments, environment(**self.settings), self._output.name)
            return self
        self.process = subprocess.Popen(
            [*(self._command or [DURAK]), *self.arguments],
            env=environment(**self.settings),
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=self._output,
            **self._popen,
        )
        return self

    def _may_fork(self):
        """Forks share the seed of `hash`, which a restart must change. Benchmarks never fork."""
        is_plain = not (self._command or self._popen) and self.arguments[0] in ("serve", "worker")
        # Any other variable may be one that Python or a library reads as it loads.
        only_ours = all(name.startswith(("DURAK_", "DATABASE_URL")) for name in self.settings)
        is_first_start = self.process is None
        return is_plain and only_ours and is_first_start and "PYTEST_CURRENT_TEST" in os.environ

    @property
    def log(self):
        size = os.fstat(self._output.fileno()).st_size
        return os.pread(self._output.fileno(), size, 0).decode(errors="replace")

    def crashes(self):
        return [line[-600:] for line in self.log.splitlines() if "Traceback" in line]

    def wait_for_log(self, pattern):
        def printed():
            found = re.search(pattern, self.log[self._log_start :])
            assert found or self.process.poll() is None, self.log
            return found

        return wait_until(printed, 90, pattern)

    def processes(self):
        main = psutil.Process(self.process.pid)
        return [main, *main.children(recursive=True)]

    def stop(self):
        """Send SIGTERM, and return the exit status."""
        family = self.processes()
        self.process.send_signal(signal.SIGTERM)
        try:
            return self.process.wait(30)
        finally:
            kill_all(family)

    def kill(self):
        """kill -9 every process of it at once, as a power cut would."""
        kill_all(self.processes())
        self.process.wait()


class Server(Command):
    def __init__(self, *flags, workers=1, port=None, **settings):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        super().__init__("serve", "--port", self.port, "--workers", workers, *flags, **settings)

    def ready(self):
        self.wait_for_log("/docs")
        return self._healthy()

    def answering(self):
        """For a server whose output goes elsewhere."""
        wait_until(lambda: self.process.poll() is not None or accepts(self.port))
        return self._healthy()

    def _healthy(self):
        # There is no TLS, so no certificates need be loaded.
        reply = httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False, verify=False)
        assert reply.is_success, self.log
        return self

    def start(self):
        """Start again after `stop` or `kill`, on the same port."""
        return self.spawn().ready()

    def web_workers(self):
        main, *others = self.processes()
        forks = [each for each in others if is_running(each) and each.cmdline() == main.cmdline()]
        return [each for each in forks if not _is_job_worker(each)]

    def job_worker(self):
        running = filter(is_running, self.processes())
        return next(filter(_is_job_worker, running), None)


def _is_job_worker(process):
    """An earlier release runs it as a command."""
    return process.name() == "durak worker" or "worker" in process.cmdline()


def complaint(done):
    assert done.returncode != 0
    (line,) = (done.stdout + done.stderr).splitlines()
    return line
