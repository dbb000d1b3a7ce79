"""The interface that each language's adapter implements. An adapter describes jobs to run."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from judge.languages.replies import Fault, FaultKind, Frame, Returned, read_reply
from judge.messages.base import Message
from judge.problems.model import Limits, Signature
from judge.problems.schema import Schema
from judge.sandbox.model import Environment, Program

if TYPE_CHECKING:
    from judge.languages.odd_characters import OddCharacter
    from judge.languages.repairs.model import Repairs
    from judge.languages.tools import Tool
    from judge.languages.tracing import Tracer
    from judge.languages.vocabulary import Vocabulary


class Mode(Enum):
    #: Call `solution` on the arguments.
    CALL = "call"
    #: Run the file as a program on its one argument, and return what it prints.
    STDIO = "stdio"
    #: Call it on each of several argument lists, with fresh state, for up to half of the limit.
    #: Return [value, nanoseconds] or null for each, and print END_OF_PRINTS after each.
    BATCH = "batch"
    #: Run its statements on a database whose tables are the arguments, and return the rows.
    QUERY = "query"


END_OF_PRINTS = "\x1e\x1d"
#: So many forks cost more than setting up one batch.
_MANY_CALLS = 48


class Compilation(NamedTuple):
    program: Program
    request: bytes
    #: The folder in which the build is kept. Without one, the harness returns what it made.
    folder: str | None = None
    #: What has to be built before it.
    base: "Compilation | None" = None


class Language(ABC):
    """A language's adapter. Members that have a default here are optional."""

    #: The name of its folder, which is also its name for `--lang`.
    name: str
    #: Its name on a button. The editor asks CodeMirror for the mode of this name.
    title: str
    #: Its place among the browser's buttons. Ties follow the order of `names.py`.
    menu_position = 100
    #: Roughly how many times slower than C++ the same loop runs.
    slowness: int
    #: The most processor seconds that the runtime's warm-up can add to a call with `is_steady`.
    warm_up = 0.00005
    #: Whether it supports `Call.is_sampled`, which finds the slowest lines.
    can_sample = False
    #: Whether compiling takes a tool, and leaves a build in the cache.
    has_builds = False
    #: The fewest calls worth batching. With fewer, each gets its own process and memory figure.
    least_batch = 3
    #: A solution that doubles an integer. `judge doctor` gives it 21, and expects 42.
    sample_solution: str
    #: The starter for a problem that calls no function.
    program_starter: str
    #: A pattern for the words with which its tools report an unknown name. Case is ignored.
    unknown_name_pattern: str
    #: The exceptions that an unknown name raises, in a language that looks names up as it runs.
    unknown_name_errors: tuple[str, ...] = ()

    @property
    def vocabulary(self) -> "Vocabulary":
        """How it writes values and names their types. Only reports need this, so it loads late."""
        from judge.languages.vocabulary import Vocabulary

        return Vocabulary()

    @property
    def tracer(self) -> "Tracer | None":
        """What rewrites its sources for a trace, if it has one. This loads late too."""
        return None

    @property
    def own_tool(self) -> "Tool | None":
        """The tool that `judge install` gets for it, if it needs one."""
        return None

    @property
    def sanitized(self) -> "Language | None":
        """The same language, built to stop at a bad index or an overflow, if it can be."""
        return None

    def sanitizer_finding(self, fault: Fault) -> Message | None:
        """Returns what stopped a run in the `sanitized` language, if that was such a check."""
        return None

    @abstractmethod
    def tools(self) -> list[str]:
        """Returns the programs that it needs, or raises a MissingToolError."""

    @abstractmethod
    def code_of(self, source: str) -> str:
        """Returns the source with spaces over its comments and strings. Positions do not move."""

    def accepts(self, odd: "OddCharacter", fault: Fault, code: str) -> bool:
        """Tells whether an invisible or look-alike character is harmless at its position."""
        return False

    def can_batch(self, source: str) -> bool:
        """Tells whether Mode.BATCH saves much time, and is safe for this source."""
        return self.keeps_calls_apart(source)

    def keeps_calls_apart(self, source: str) -> bool:
        """Tells whether, in Mode.BATCH, no call of this source can affect the next."""
        return False

    def hint(self, fault: Fault, call: "Call", signature: Signature) -> Message | None:
        """Returns advice for a fault, if it looks like a common mistake."""
        from judge.messages import languages as say

        if fault.kind is FaultKind.MISFIT:
            reason = fault.reason
            is_large = isinstance(reason, say.ValueDoesNotFit) and re.fullmatch(
                r"-?\d{10,}", reason.value
            )
            return say.UseAWiderType() if is_large else say.UseTheProblemsType()
        if fault.kind is FaultKind.EXIT and call.mode is not Mode.STDIO:
            calls_exit = re.search("(?i)exit|halt", self.code_of(call.solution.source))
            return say.ReturnInsteadOfExiting() if calls_exit else None
        return None

    def overflow_hint(self, source: str) -> Message | None:
        """Returns advice for an answer that seems to have wrapped at 32 bits, if it could have."""
        return None

    def garbage_hint(self, number: float) -> Message | None:
        """Returns advice for a wrong number that looks like memory that was never set."""
        return None

    def repairs(self, source: str) -> "Repairs | None":
        """Returns the traps and the small edits that `judge why` may try on a source."""
        return None

    def debug_command(self, call: "Call") -> tuple[list[str], bytes] | None:
        """Returns a command that debugs the call on the terminal, and its request, if it can.

        The command takes two more arguments: the paths of the request and of the reply.
        """
        return None


class SandboxedLanguage(Language):
    """A language whose solutions are functions or programs, each run in a process of its own."""

    compile_limits = Limits()
    #: The environment variables of its compiler and its runtime.
    environment = Environment()

    @abstractmethod
    def function_starter(self, signature: Signature, wide: set[str]) -> str:
        """Returns the code that the site's editor begins with.

        `wide` has the parameters whose integers need 64 bits, and "" if the answer's do.
        """

    @abstractmethod
    def read_signatures(self, source: str) -> list[Signature]:
        """Returns each declaration of `solution` outside comments, strings and disabled code."""

    @abstractmethod
    def compilation(self, source: str, mode: Mode, is_warm: bool = False) -> Compilation:
        """Returns the job that compiles a source. If `is_warm`, the compiler may keep running."""

    @abstractmethod
    def request(self, compiled: str, call: "Call") -> tuple[Program, bytes]:
        """Returns the job for a call. `compiled` is the build's folder, or what it returned."""

    def preparations(self, source: str, mode: Mode) -> list[Compilation]:
        """Returns jobs that make it quicker to compile the later versions of a source."""
        return []

    def read_reply(self, reply: bytes) -> Returned | Fault | None:
        """Returns how a job ended, or None if its reply is missing or damaged."""
        return read_reply(reply)

    def read_stack(self, dump: bytes) -> tuple[Frame, ...]:
        """Returns the solution's own frames, from the reply of a killed or crashed process."""
        return ()

    def read_crash(self, exited: Fault, output: str) -> tuple[Fault, str]:
        """Returns why a process ended, if its runtime printed that, and its output without it."""
        return exited, output

    def read_samples(self, reply: bytes) -> tuple[int, ...]:
        """Returns the solution's line that was running at each moment of a sampled call."""
        return ()


class Solution(NamedTuple):
    """A source file as it was when read, so a save in mid-run cannot mix two versions."""

    path: Path
    source: str
    language: Language

    @property
    def can_batch(self) -> bool:
        return self.language.can_batch(self.source)

    @property
    def keeps_calls_apart(self) -> bool:
        return self.language.keeps_calls_apart(self.source)

    def gains_from_a_batch(self, calls: int) -> bool:
        """Even a language that is quick to start gains from a batch, if there are many calls."""
        return self.can_batch or (calls >= _MANY_CALLS and self.keeps_calls_apart)

    def line(self, number: int) -> str:
        """Returns the line of that number, counting from 1, or "" if there is none."""
        lines = re.split(r"\r\n?|\n", self.source)
        return lines[number - 1] if 0 < number <= len(lines) else ""


class Call(NamedTuple):
    solution: Solution
    #: The problem's names for the arguments; empty if it has none.
    names: Sequence[str]
    arguments: Sequence[Any]
    limits: Limits
    mode: Mode = Mode.CALL
    #: Whether this is a short try under a short limit. A timeout is then not a verdict, so it is
    #: not confirmed by a rerun, and its line is not looked for.
    is_short_try: bool = False
    #: For a query: the tables that the arguments fill.
    schema: Schema | None = None
    #: Whether its answer will be used as the expected value.
    is_trusted: bool = False
    #: Whether to measure its processor time as repeatably as the runtime allows.
    is_steady: bool = False
    #: Whether it records the running line every few milliseconds, instead of giving an answer.
    is_sampled: bool = False
    #: If it is traced: the numbers of the `Window` that says which steps it records.
    window: tuple[int, ...] = ()
