"""What the languages that run outside Python share: the gateway, and the build cache."""

import marshal
import os
import sys
from abc import abstractmethod
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from judge.languages.language import Call, Compilation, Language, Mode
from judge.languages.replies import Fault, FaultKind, Returned
from judge.languages.tools import installation
from judge.languages.wire import encoded
from judge.messages.languages import CompilerFailed
from judge.problems.model import Limits
from judge.problems.types import ValueType
from judge.sandbox.model import Program
from judge.workspace.places import cache_folder

_HERE = Path(__file__).parent
_MOST_STACK_MEGABYTES = 256
_COMPLAINTS = b"complaints\n"


class Build(NamedTuple):
    #: What to write in a fresh folder, by name.
    files: dict[str, str]
    #: Commands to run there. If those of the first recipe fail, the next is tried.
    recipes: list[list[list[str]]]


def harness_text(name: str) -> str:
    """Returns a file of a language's folder, such as "cpp/harness.cpp"."""
    return (_HERE / name).read_text("utf-8")


def spelt(kind: ValueType, scalars: dict[type, str], in_list: str) -> str:
    """Returns a type's name in another language, whose list of T is `in_list.format(T)`."""
    text = scalars[kind.scalar or int]
    for _ in range(kind.depth):
        text = in_list.format(text)
    return text


def stack_megabytes(limits: Limits) -> int:
    """Returns a stack size under the memory limit, so that endless recursion is named as such."""
    return max(1, int(min(_MOST_STACK_MEGABYTES, limits.megabytes / 4)))


class ExternalLanguage(Language):
    slowness = 1
    #: Whether its stack is the main thread's, whose size is set before it starts.
    uses_main_stack = True
    compile_limits = Limits(seconds=120, megabytes=4096)

    @abstractmethod
    def build(self, source: str, mode: Mode) -> Build:
        """Returns the files and commands that build a solution with its harness."""

    @abstractmethod
    def command(self, folder: str, limits: Limits) -> list[str]:
        """Returns the command that starts the harness that was built in that folder."""

    def read_complaints(self, complaints: list[str]) -> Fault | None:
        """Returns the solution's fault, from what the tools said for each recipe that failed.

        None means that a tool is at fault.
        """
        return None

    def read_reply(self, reply: bytes) -> Returned | Fault | None:
        if not reply.startswith(_COMPLAINTS):
            return super().read_reply(reply)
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
        return Compilation(self._gateway, request, str(cache_folder() / key[:32]))

    def request(self, compiled: str, call: Call) -> tuple[Program, bytes]:
        stack = stack_megabytes(call.limits) if self.uses_main_stack else 0
        head = marshal.dumps((call.mode.value, self.command(compiled, call.limits), stack))
        program = self._gateway._replace(readable=(*self._gateway.readable, compiled))
        return program, head + encoded(call)

    @cached_property
    def _gateway(self) -> Program:
        installed = (path for tool in self.tools() for path in installation(tool))
        readable = (*installed, *self.settings())
        return Program(sys.executable, str(_HERE / "gateway.py"), False, readable)
