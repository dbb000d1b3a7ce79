"""What goes into the sandbox and what comes out."""

from enum import Enum, auto
from typing import NamedTuple

MB = 1024 * 1024

#: Bytes on standard output and standard error together.
OUTPUT_LIMIT = 16 * MB
#: Bytes that a program may send back.
REPLY_LIMIT = 64 * MB


class SandboxError(Exception):
    """The sandbox could not do its job. Never the fault of the program in it."""


class Program(NamedTuple):
    """A Python script whose `prepare(folder)` returns the function to call for each job."""

    interpreter: str
    script: str
    #: Whether SIGUSR2 makes it write its stack to its reply.
    dumps_stack: bool = True


class Job(NamedTuple):
    """One run of a program. It sees no limit coming: on reaching one it is killed."""

    program: Program
    request: bytes
    #: Wall-clock seconds from the start mark to the stop mark, less time queued for a processor.
    seconds: float
    #: Resident bytes, of the process and all that it starts.
    memory: int


class Breach(Enum):
    TIME = auto()
    MEMORY = auto()
    OUTPUT = auto()


class Exit(NamedTuple):
    #: The exit status, or minus the number of the fatal signal.
    status: int
    #: Peak resident bytes, or 0 where the system's figure cannot be trusted.
    peak: int = 0
    #: The launcher was lost, so nobody saw how the process ended.
    orphaned: bool = False


class Measurements(NamedTuple):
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
