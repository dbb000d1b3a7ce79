"""What the languages that run outside Python share: the gateway, and the build cache."""

import marshal
import os
import sys
from abc import abstractmethod
from functools import cached_property
from pathlib import Path
from typing import ClassVar, NamedTuple

from judge.languages.language import Call, Compilation, Language, Mode
from judge.languages.replies import Fault, FaultKind, Reasons, Returned, read_reply
from judge.languages.tools import installation
from judge.languages.wire import encoded
from judge.messages.languages import CompilerFailed
from judge.problems.model import Limits
from judge.problems.types import ValueType
from judge.sandbox.model import MB, Program
from judge.workspace.places import cache_folder

_HERE = Path(__file__).parent
#: A C++ array with a nonzero item is written out in full, in the object file and in the program.
_MOST_BUILD_BYTES, _MOST_BUILT_FILE_BYTES = 4096 * MB, 2048 * MB
_COMPLAINTS = b"complaints\n"
#: Words of a command that the gateway replaces. `wire.py` says what they stand for.
REQUEST_FILE, OFFSET, REPLY_FILE = "{request}", "{offset}", "{reply}"


class Build(NamedTuple):
    #: What to write in a fresh folder, by name.
    files: dict[str, str]
    #: Commands to run there. If those of the first recipe fail, the next is tried.
    recipes: list[list[list[str]]]
    #: Files that the commands make, and that are not worth keeping.
    intermediate: tuple[str, ...] = ()


def harness_text(name: str) -> str:
    """Returns a file of a language's folder, such as "cpp/harness.cpp"."""
    return (_HERE / name).read_text("utf-8")


def spelt(kind: ValueType, scalars: dict[type, str], in_list: str) -> str:
    """Returns a type's name in another language, whose list of T is `in_list.format(T)`."""
    text = scalars[kind.scalar or int]
    for _ in range(kind.depth):
        text = in_list.format(text)
    return text


class ExternalLanguage(Language):
    slowness = 1
    has_builds = True
    compile_limits = Limits(seconds=120, megabytes=4096)
    #: As in `Program`.
    dump_seconds = 0.0
    #: The reasons that only its harness gives.
    own_reasons: ClassVar[Reasons] = {}

    @abstractmethod
    def build(self, source: str, mode: Mode) -> Build:
        """Returns the files and commands that build a solution with its harness."""

    @abstractmethod
    def command(self, folder: str, call: Call) -> list[str]:
        """Returns the command that starts the harness that was built in that folder."""

    def stack_megabytes(self, limits: Limits) -> int:
        """Returns the size of the main thread's stack, or 0 to leave it as it is."""
        return 0

    def read_complaints(self, complaints: list[str]) -> Fault | None:
        """Returns the solution's fault, from what the tools said for each recipe that failed.

        None means that a tool is at fault.
        """
        return None

    def read_reply(self, reply: bytes) -> Returned | Fault | None:
        if not reply.startswith(_COMPLAINTS):
            return read_reply(reply, self.own_reasons)
        complaints = reply.removeprefix(_COMPLAINTS).decode(errors="replace").split("\0")
        said = complaints[0].strip()[-500:]
        broken = Fault(FaultKind.JUDGE, text=said, reason=CompilerFailed(said))
        return self.read_complaints(complaints) or broken

    def settings(self) -> list[str]:
        """Returns the files that its tools read outside their own installations."""
        return []

    def compilation(self, source: str, mode: Mode) -> Compilation:
        from hashlib import sha256

        build = self.build(source, mode)
        # A program's size and date stand for its version: asking javac takes as long as a run.
        stamps = [(os.stat(tool).st_size, os.stat(tool).st_mtime_ns) for tool in self.tools()]
        key = sha256(ascii((build, stamps)).encode()).hexdigest()
        request = marshal.dumps(("compile", *build))
        program = self._gateway._replace(
            disk_limit=_MOST_BUILD_BYTES, file_limit=_MOST_BUILT_FILE_BYTES
        )
        return Compilation(program, request, str(cache_folder() / key[:32]))

    def request(self, compiled: str, call: Call) -> tuple[Program, bytes]:
        stack = self.stack_megabytes(call.limits)
        head = marshal.dumps((call.mode.value, self.command(compiled, call), stack))
        readable = (*self._gateway.readable, compiled)
        program = self._gateway._replace(readable=readable, dump_seconds=self.dump_seconds)
        return program, head + encoded(call)

    @cached_property
    def _gateway(self) -> Program:
        installed = (path for tool in self.tools() for path in installation(tool))
        readable = (*installed, *self.settings())
        return Program(sys.executable, str(_HERE / "gateway.py"), 0, readable)
