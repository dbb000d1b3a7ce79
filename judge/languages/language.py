"""What a language must describe. It runs nothing itself."""

from collections.abc import Sequence
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from judge.languages.replies import Frame
from judge.problems.model import Limits, Signature
from judge.sandbox.facts import Program


class Mode(Enum):
    #: Call `solution` on the arguments.
    CALL = "call"
    #: Run the file as a program on its one argument, and return what it prints.
    STDIO = "stdio"
    #: Call it on each of several argument lists, and return the values up to the first failure.
    BATCH = "batch"


class Compilation(NamedTuple):
    program: Program
    request: bytes
    #: The folder in which the build is kept. Without one, the harness returns what it made.
    folder: str | None = None


class Language(Protocol):
    name: str
    #: Roughly how many times slower than C++ the same loop runs.
    slowness: int
    #: Whether starting it costs so much that `judge stress` should use Mode.BATCH.
    batches: bool
    compile_limits: Limits
    #: A solution that returns twice its one integer, for `judge doctor`.
    proof: str
    #: The starter for a problem that reads standard input.
    program_starter: str

    def tools(self) -> list[str]:
        """The programs that it needs. Raises a MissingToolError that says how to get them."""

    def function_starter(self, signature: Signature, wide: set[str]) -> str:
        """The code that the site's editor begins with.

        `wide` has the parameters whose integers need 64 bits, and "" if the answer's do.
        """

    def compilation(self, source: str, mode: Mode) -> Compilation: ...

    def request(self, compiled: str, call: "Call") -> tuple[Program, bytes]:
        """`compiled` is the compilation's folder, or else what it returned."""

    def read_stack(self, dump: bytes) -> tuple[Frame, ...]:
        """The solution's own frames in what a killed or crashed process left as its reply."""


class Solution(NamedTuple):
    """A source file as it was when read, so a save in mid-run cannot mix two versions."""

    path: Path
    source: str
    language: Language


class Call(NamedTuple):
    solution: Solution
    #: The problem's names for the arguments; empty if it has none.
    names: Sequence[str]
    arguments: Sequence[Any]
    limits: Limits
    mode: Mode = Mode.CALL
