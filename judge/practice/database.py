"""The workspace's SQLite file: opened only if it is whole, and of a version that we know."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from judge.messages.errors import InputError
from judge.problems.errors import (
    OldInputError,
)
from judge.workspace.places import state_folder

FILE_NAME = "history.db"
VERSION = 1
_PATIENCE = 60
_SCHEMA = (
    """CREATE TABLE submissions (
        id INTEGER PRIMARY KEY,
        at REAL NOT NULL,  -- Seconds since 1970, when the source was read.
        problem TEXT NOT NULL,
        tags TEXT NOT NULL,  -- A JSON list.
        language TEXT NOT NULL,
        path TEXT NOT NULL,  -- From the workspace, if it lies inside.
        source TEXT NOT NULL,
        accuracy REAL NOT NULL,
        efficiency REAL NOT NULL,
        total REAL NOT NULL
    )""",
    """CREATE TABLE cases (
        submission INTEGER NOT NULL REFERENCES submissions,
        position INTEGER NOT NULL,
        name TEXT NOT NULL,
        is_timed INTEGER NOT NULL,
        verdict TEXT,  -- NULL if it was not judged.
        time_ms REAL,
        memory_mb REAL,
        PRIMARY KEY (submission, position)
    )""",
    """CREATE TABLE exams (
        id INTEGER PRIMARY KEY,
        problems TEXT NOT NULL,  -- A JSON list of names.
        started REAL NOT NULL,
        seconds REAL NOT NULL,
        finished REAL
    )""",
    f"PRAGMA user_version = {VERSION}",
)


@contextmanager
def transaction(root: Path, writing: bool = False) -> Iterator[sqlite3.Connection]:
    """All of it is kept, or none. Reading a workspace that has no history makes no file."""
    path = (state_folder(root) if writing else root / ".judge") / FILE_NAME
    try:
        with closing(_connect(path if writing or path.exists() else None)) as connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            is_new = _is_new(connection, path)
            if is_new and not writing:
                with closing(_connect(None)) as empty:
                    yield _with_schema(empty)
                return
            yield _with_schema(connection) if is_new else connection
            connection.execute("COMMIT")
    except sqlite3.DatabaseError as error:
        if any(word in str(error) for word in ("locked", "readonly", "full", "unable to open")):
            remedy = "Check its permissions, the free space, and that nothing else has it open."
            raise OldInputError(f"cannot use the history: {error}", remedy, path) from error
        raise _damaged(path, str(error)) from error


def _connect(path: Path | None) -> sqlite3.Connection:
    return sqlite3.connect(path or ":memory:", timeout=_PATIENCE, isolation_level=None)


def _with_schema(connection: sqlite3.Connection) -> sqlite3.Connection:
    for statement in _SCHEMA:
        connection.execute(statement)
    return connection


def _is_new(connection: sqlite3.Connection, path: Path) -> bool:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        cause = f"the history was written by a newer judge (format {version}, not {VERSION})"
        raise OldInputError(cause, "It was left untouched. Upgrade the judge.", path)
    (report,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if report != "ok":
        raise _damaged(path, report.splitlines()[-1])
    if version < 1 and connection.execute("SELECT * FROM sqlite_master").fetchone():
        raise _damaged(path, "it is some other program's database")
    return bool(version < 1)


def _damaged(path: Path, reason: str) -> InputError:
    remedy = "It was left untouched. Restore it from a backup, or move it away to start afresh."
    return OldInputError(f"the history is damaged: {reason}", remedy, path)
