"""Asks a tool for its version. That takes as long as a run, so the answer is kept in the cache."""

import os
from contextlib import suppress
from subprocess import STDOUT
from typing import NamedTuple
from zlib import crc32

from judge.languages.asking import output_of
from judge.messages.errors import InputError
from judge.problems.text import write_atomically
from judge.workspace.places import cache_folder

_MOST_BYTES = 4096


class Oldest(NamedTuple):
    """The oldest version of a tool that works, and how to tell a program's version."""

    version: str
    #: Finds the version in what the program prints. One that it does not match is taken to work.
    pattern: str
    flag: str = "--version"


def is_older(version: str, other: str) -> bool:
    def numbers(text: str) -> list[int]:
        return [int(part) for part in text.split(".") if part.isdecimal()]

    return numbers(version) < numbers(other)


def version_output(program: str, flag: str, is_fresh: bool) -> str:
    """Returns what the program prints for the flag: last time's answer, unless `is_fresh`."""
    status = os.stat(program)
    key = ascii((program, status.st_size, status.st_mtime_ns))
    kept = cache_folder() / "versions" / f"{crc32(key.encode()):08x}"
    if not is_fresh:
        with suppress(OSError):
            return kept.read_bytes().decode(errors="replace")
    output = output_of([program, flag], stderr=STDOUT)[:_MOST_BYTES]
    with suppress(InputError):  # With a read-only cache, it is only slower.
        write_atomically(kept, output)
    return output.decode(errors="replace")
