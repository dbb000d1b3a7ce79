"""A private MySQL server. It reads no option file, and shares nothing with any other."""

import json
import math
import os
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from judge.languages.mysql.data_folder import DataFolder
from judge.languages.mysql.finding import version_of
from judge.languages.mysql.metered import MeteredSocket
from judge.messages.language_mysql import ServerDidNotStart
from judge.sandbox.model import NO_WINDOW

Connection = Any
#: As on the site, it ignores letter case, and spaces at the end of a text.
COLLATION = "utf8mb4_general_ci"
#: Options that a data folder is initialised with. They are part of its cache key.
_DATA_OPTIONS = (
    "--lower-case-table-names=1",  # As on the site, a table's name may be in any case.
    "--character-set-server=utf8mb4",
    f"--collation-server={COLLATION}",
    "--loose-innodb-redo-log-capacity=8M",
    "--innodb-doublewrite=0",
    "--innodb-use-native-aio=0",  # Its queues are slow to close, and limited system-wide.
    "--innodb-flush-method=" + ("normal" if os.name == "nt" else "nosync"),
    "--skip-log-bin",
    "--loose-sha256-password-auto-generate-rsa-keys=0",
    "--loose-caching-sha2-password-auto-generate-rsa-keys=0",
    "--loose-mysqlx=0",
)
_RUN_OPTIONS = (
    # MySQL's default, less ONLY_FULL_GROUP_BY, as on the site.
    "--sql-mode=STRICT_TRANS_TABLES,NO_ZERO_IN_DATE,NO_ZERO_DATE,ERROR_FOR_DIVISION_BY_ZERO,"
    "NO_ENGINE_SUBSTITUTION",
    "--secure-file-priv=NULL",
    "--local-infile=0",
    "--performance-schema=0",
    "--event-scheduler=DISABLED",
    "--innodb-buffer-pool-size=32M",
    "--innodb-buffer-pool-load-at-startup=0",
    "--innodb-flush-log-at-trx-commit=0",
    "--innodb-stats-auto-recalc=0",  # Its timing would change the order of a join from run to run.
    "--innodb-file-per-table=0",
    "--max-allowed-packet=32M",
    "--lock-wait-timeout=2",
    "--innodb-lock-wait-timeout=2",
)
_MOST_SECONDS, _POLL = 300, 0.01

#: Called repeatedly during a wait. It raises an exception to cancel the wait.
Check = Callable[[], None]


class ServerLostError(Exception):
    """The server is no longer fit to use."""


class Server:
    """A running server. It is killed and its files removed on `close`, or when the judge dies."""

    def __init__(self, program: str, version: str, while_waiting: Check) -> None:
        self._program = program
        self._template = DataFolder((program, version, _DATA_OPTIONS))
        self._while_waiting = while_waiting
        self._keeper = subprocess.Popen(
            [sys.executable, "-I", "-S", str(Path(__file__).with_name("keeper.py"))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=NO_WINDOW,
        )
        self._process: psutil.Process | None = None
        self._address: str | tuple[str, int] = ""
        self._folder = Path()

    def start(self, is_rebuilt: bool) -> Connection:
        """Starts it, on a new data folder if need be, and returns the judge's own connection."""
        self._folder = self._ask_keeper(None, Path)
        data = self._folder / "data"
        if is_rebuilt or not self._template.copy_to(data):
            with self._template.locked(self._while_waiting):
                if is_rebuilt or not self._template.copy_to(data):  # Another may have just made it.
                    self._initialise(data)

        password, first = secrets.token_hex(16), self._folder / "first.sql"
        first.write_text(f"ALTER USER root@localhost IDENTIFIED BY '{password}';\n")
        self._launch(*_RUN_OPTIONS, *self._listen_options(), f"--init-file={first}")
        return self._wait_for(lambda: self._connection_if_ready(password))

    def log_in_over_tls(self, user: str, password: str) -> None:
        """Logs in once over TLS, which MySQL requires before it accepts a password without TLS.

        The certificate is the one that the server made for itself, so there is nothing to check.
        """
        import ssl

        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
        self.connect(user, password, ssl=tls, read_timeout=_MOST_SECONDS).close()

    def connect(
        self, user: str, password: str, most_bytes: float = math.inf, **options: Any
    ) -> Connection:
        """Returns a new connection, on which every cell arrives as the bytes that MySQL sent."""
        import pymysql  # Only now, so that it loads while the server starts.

        no_decoders: Any = pymysql.converters.encoders
        connection = pymysql.connect(
            user=user,
            password=password,
            charset="utf8mb4",
            collation=COLLATION,
            conv=no_decoders,
            autocommit=None,
            ssl_disabled="ssl" not in options,
            use_unicode=False,
            defer_connect=True,
            **options,
        )
        line = MeteredSocket(socket.AF_INET if sys.platform == "win32" else socket.AF_UNIX)
        line.bytes_left = most_bytes
        try:
            line.connect(self._address)
        except OSError:
            line.close()
            raise
        connection.connect(line)
        return connection

    @property
    def is_running(self) -> bool:
        with suppress(psutil.Error):
            return bool(self._process and self._process.status() != psutil.STATUS_ZOMBIE)
        return False

    @property
    def resident_bytes(self) -> int:
        with suppress(psutil.Error):
            return self._process.memory_info().rss if self._process else 0
        return 0

    def close(self) -> None:
        with suppress(psutil.Error):  # The keeper does this too, unless it has been killed.
            if self._process:
                self._process.kill()
        with suppress(OSError, ValueError):
            self._keeper.communicate()

    def _initialise(self, data: Path) -> None:
        self._launch("--initialize-insecure")
        self._wait_for(lambda: not self.is_running or None)
        if self._logged_error():
            raise self._failure()
        self._template.store(data)

    def _listen_options(self) -> list[str]:
        if os.name != "nt":
            self._address = str(self._folder / "socket")
            return ["--skip-networking", f"--socket={self._address}"]
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._address = free.getsockname()
        return ["--bind-address=127.0.0.1", f"--port={self._address[1]}"]

    def _launch(self, *options: str) -> None:
        places = [f"--datadir={self._folder / 'data'}", f"--tmpdir={self._folder}"]
        if sys.platform == "win32":
            places += ["--console", "--no-monitor"]
        elif os.geteuid() == 0:
            places.append("--user=root")
        command = [self._program, "--no-defaults", *places, *_DATA_OPTIONS, *options]
        self._process = None
        with suppress(psutil.NoSuchProcess):
            self._process = psutil.Process(self._ask_keeper(command, int))

    def _ask_keeper(self, command: list[str] | None, read: Callable[[Any], Any]) -> Any:
        assert self._keeper.stdin
        assert self._keeper.stdout
        try:
            if command:
                self._keeper.stdin.write(json.dumps(command).encode() + b"\n")
                self._keeper.stdin.flush()
            return read(json.loads(self._keeper.stdout.readline()))
        except (OSError, ValueError) as error:
            raise self._failure() from error

    def _connection_if_ready(self, password: str) -> Connection | None:
        import pymysql

        if not self.is_running:
            raise self._failure()
        with suppress(pymysql.MySQLError, OSError):
            self.log_in_over_tls("root", password)
            return self.connect("root", password, read_timeout=_MOST_SECONDS)
        return None

    def _wait_for(self, result: Callable[[], Any]) -> Any:
        deadline = time.monotonic() + _MOST_SECONDS
        while (found := result()) is None:
            if time.monotonic() > deadline:
                raise self._failure()
            self._while_waiting()
            time.sleep(_POLL)
        return found

    def _logged_error(self) -> str:
        with suppress(OSError):
            for line in (self._folder / "log").read_text("utf-8", "replace").splitlines():
                if "[ERROR]" in line or "error while loading" in line:
                    return line.rpartition("] ")[2]
        return ""

    def _failure(self) -> ServerDidNotStart:
        return ServerDidNotStart(self._program, self._logged_error() or "?")


def start_server(program: str, check: Check) -> tuple[Server, Connection]:
    """Starts one. If it will not start, its data folder is made afresh for one more try."""

    def started(is_rebuilt: bool) -> tuple[Server, Connection]:
        server = Server(program, version_of(program), check)
        try:
            return server, server.start(is_rebuilt)
        except BaseException:
            server.close()
            raise

    try:
        return started(is_rebuilt=False)
    except ServerDidNotStart:
        return started(is_rebuilt=True)
