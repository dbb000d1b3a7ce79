"""What goes into the sandbox and what comes out."""

import os
from enum import Enum, auto
from typing import NamedTuple

from judge.messages.base import Message

MB = 1024 * 1024
#: The creation flag that keeps Windows from opening a console for a process.
NO_WINDOW = 0x08000000 if os.name == "nt" else 0

#: Bytes on standard output and standard error together.
OUTPUT_LIMIT = 16 * MB
#: Bytes that a program may send back.
REPLY_LIMIT = 64 * MB
#: Bytes and files that a confined program may write.
DISK_LIMIT, MOST_FILES = 256 * MB, 4096
#: Bytes in any one file. A longer write fails.
FILE_LIMIT = DISK_LIMIT // 2


class SandboxError(Exception):
    """The sandbox could not do its job. Never the fault of the program in it."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


class Environment(NamedTuple):
    """A program's own rules for environment variables, on top of those in `environment.py`."""

    #: Names that are passed on from the user's environment even under confinement.
    kept: tuple[str, ...] = ()
    #: Prefixes of names that are never passed on, because they could change a verdict.
    dropped: tuple[str, ...] = ()
    #: Names and values that are always set.
    fixed: tuple[tuple[str, str], ...] = ()


class Program(NamedTuple):
    """A Python script whose `prepare(folder)` returns the function to call for each job.

    The script is loaded as part of its folder, so it may use relative imports as it loads.
    On Windows, where a process does one job, `prepare` also gets that job's time limit.
    """

    interpreter: str
    script: str
    #: Seconds that it may take to write its stack to its reply on SIGUSR2, or 0 if it does not.
    dump_seconds: float = 0.03
    #: What it may read when confined, besides the system's libraries and the interpreter's.
    readable: tuple[str, ...] = ()
    #: Bytes that it may write in all when confined, and in any one file.
    disk_limit: int = DISK_LIMIT
    file_limit: int = FILE_LIMIT
    #: Whether one process handles many jobs. See `persistent.py`.
    is_persistent: bool = False
    environment: Environment = Environment()
    #: Bytes of addresses that it may reserve, beyond the usual. What it touches counts as memory.
    reserved: int = 0


class Confinement(NamedTuple):
    """Asks for every guard that the system has."""

    #: Folders that stay unreadable even if they lie among a runtime's files.
    private: tuple[str, ...]


class Guard(Enum):
    """Something that a confined program is kept from using freely."""

    FILES = "files"
    NETWORK = "network"
    SIGNALS = "signals"
    PROCESSES = "processes"
    DISK = "disk"


class Job(NamedTuple):
    """One run of a program. At a limit it is killed from outside, with no error to catch."""

    program: Program
    request: bytes
    #: Wall-clock seconds from the start mark to the stop mark, less time queued for a processor.
    seconds: float
    #: Resident bytes, of the process and all that it starts.
    memory: int
    #: Where to keep its working directory if it exits with status 0.
    product: str | None = None
    #: Whether this is a short try. If so, its stack is not requested when it runs out of time.
    is_short_try: bool = False


class Breach(Enum):
    """A limit that a job went past."""

    TIME = auto()
    MEMORY = auto()
    OUTPUT = auto()


class Exit(NamedTuple):
    """How a process ended."""

    #: The exit status, or minus the number of the fatal signal.
    status: int
    #: Peak resident bytes, or 0 where the system's figure cannot be trusted.
    peak: int = 0
    #: The launcher was lost, so nobody saw how the process ended.
    orphaned: bool = False


class Measurements(NamedTuple):
    """What the sandbox saw of one job."""

    exit: Exit
    breaches: frozenset[Breach]
    started: bool
    stopped: bool
    seconds: float
    peak: int
    #: What the program printed, with the middle cut out if it is long.
    output: str
    #: What it wrote after its last mark.
    reply: bytes
    #: The guards that it ran under, and the one that ended it.
    guards: frozenset[Guard]
    blocked: Guard | None
    #: Its processor time, if its stop mark gave one.
    cpu_seconds: float | None = None
