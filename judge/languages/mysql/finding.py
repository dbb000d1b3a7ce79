"""Finds a MySQL 8 or 9 server. Other versions and MariaDB answer some real queries differently."""

import os
import re
from functools import lru_cache
from glob import glob
from shutil import which

from judge.languages.asking import output_of
from judge.languages.toolchains import Toolchain
from judge.languages.tools import Tool
from judge.messages.language_mysql import UnsupportedServer

SERVER = Tool(
    "JUDGE_MYSQLD",
    ("mysqld",),
    {
        "win32": "winget install Oracle.MySQL",
        "darwin": "brew install mysql",
        "dnf": "sudo dnf install mysql-server",  # Debian's and Arch's are MariaDB.
    },
    toolchain=Toolchain("mysql", ("mysql-server 8.*",), systems=("linux", "darwin")),
)
#: Installers put it in these, and not on PATH.
_USUAL_FOLDERS = (
    "$ProgramFiles/MySQL/MySQL Server */bin",
    "/opt/homebrew/opt/mysql*/bin",
    "/usr/local/opt/mysql*/bin",
    "/usr/local/mysql/bin",
    "/usr/sbin",
    "/usr/libexec",
)


@lru_cache
def version_of(program: str) -> str:
    """Returns a server's version, such as `8.4.2` or `10.11.6-MariaDB`."""
    output = output_of([program, "--no-defaults", "--version"])
    found = re.search(rb" Ver (\d[!-~]{0,40})", output)
    return found[1].decode() if found else "?"


def _candidates() -> list[str]:
    if os.environ.get(SERVER.setting):
        return [SERVER.find()]
    usual = (glob(os.path.expandvars(pattern)) for pattern in _USUAL_FOLDERS)
    folders = [*os.get_exec_path(), *(each for found in usual for each in sorted(found)[::-1])]
    found = (which("mysqld", path=folder) for folder in folders if folder)
    return [os.path.abspath(each) for each in (*found, SERVER.installed()) if each]


def find_server() -> str:
    """Returns the program, or raises a MissingToolError."""
    candidates = _candidates()
    for program in candidates:
        if version_of(program).startswith(("8.", "9.")):
            return program
    missing = SERVER.not_found()
    if candidates:
        first = candidates[0]
        raise UnsupportedServer(first, version_of(first), SERVER.setting, missing.install)
    raise missing
