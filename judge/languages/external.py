"""The base class for languages that need a compiler or a runtime other than Python.

Their builds run through `building.py` and are cached. Their calls run through `gateway.py`.
"""

import marshal
import os
import sys
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import ClassVar, NamedTuple

from judge.languages.language import Call, Compilation, Mode, SandboxedLanguage
from judge.languages.replies import Fault, FaultKind, Reasons, Returned, read_reply
from judge.languages.tools import Tool, installation
from judge.languages.wire import encoded
from judge.messages.base import Message
from judge.messages.errors import CauseAndRemedy
from judge.messages.languages import CompilerFailed
from judge.problems.model import Limits, Signature
from judge.problems.types import ValueType
from judge.sandbox.model import MB, Environment, Program
from judge.sandbox.products import is_intact
from judge.workspace.places import cache_folder

_HERE = Path(__file__).parent
_GATEWAY = str(_HERE / "gateway.py")
#: This version writes no back-references, so equal requests give equal bytes.
_MARSHAL_VERSION = 2
_WARM_UP_BUILDS = 2
#: A C++ array with a nonzero item is written out in full, in the object file and in the program.
_MOST_BUILD_BYTES, _MOST_BUILT_FILE_BYTES = 4096 * MB, 2048 * MB
_BUILD_ERRORS = b"errors\n"
#: Arguments for a harness's command: see `wire.py`. The gateway fills in the offset.
OFFSET = "{offset}"
WIRE_ARGS = ("../request", OFFSET, "../reply")
#: An argument for a build's command: the folder of its base, which is then read there, not copied.
BASE_FOLDER = "{base}"


class Shortcut(NamedTuple):
    """A command argument that speeds up a build by using another, such as a precompiled header.

    It is left out unless that other build is in the cache, so it must not change the result.
    """

    #: The argument, with {} in place of the other build's folder.
    word: str
    build: "Build"


class Build(NamedTuple):
    #: The files to write in a fresh folder: each one's name and text.
    files: dict[str, str]
    #: Alternative lists of commands to run there. If one list fails, the next is tried.
    recipes: Sequence[Sequence[Sequence[str | Shortcut]]]
    #: Files that the commands make, and that are not worth keeping.
    intermediate: tuple[str, ...] = ()
    #: The part that is the same for every solution. The fresh folder starts as a copy of it.
    base: "Build | None" = None

    def shortcuts(self) -> list[Shortcut]:
        words = (word for recipe in self.recipes for command in recipe for word in command)
        return [word for word in words if isinstance(word, Shortcut)]


class Server(NamedTuple):
    """A compiler that keeps running, and executes the recipes' commands. See `building.py`."""

    files: dict[str, str]
    command: list[str]


def _may_be_garbled(path: str) -> bool:
    """Tells whether the path could be corrupted in a tool that uses Windows's code page."""
    return os.name == "nt" and not path.isascii()


def harness_text(name: str) -> str:
    """Returns a file of a language's folder, such as "cpp/harness/main.cpp"."""
    return (_HERE / name).read_text("utf-8")


def type_names(
    signature: Signature, wide: set[str], scalars: dict[type, str], wide_integer: str, in_list: str
) -> tuple[dict[str, str], str]:
    """Returns the type of each parameter, and of the answer, as a language writes them.

    `wide` is as for `function_starter`. The language's list of T is `in_list.format(T)`.
    """

    def written(name: str, kind: ValueType) -> str:
        scalar = kind.scalar or int
        text = wide_integer if scalar is int and name in wide else scalars[scalar]
        for _ in range(kind.depth):
            text = in_list.format(text)
        return text

    params = {name: written(name, kind) for name, kind in signature.params.items()}
    return params, written("", signature.returns)


class ExternalLanguage(SandboxedLanguage):
    slowness = 1
    has_builds = True
    compile_limits = Limits(seconds=120, megabytes=4096)
    #: A typical solution, which its compile server builds in order to warm up.
    warm_up_source = ""
    #: See `Program.dump_seconds`.
    dump_seconds = 0.0
    #: See `Program.reserved`.
    reserved_bytes = 0
    #: The largest stack for the main thread, or 0 to leave the stack as it is.
    most_stack_megabytes = 0
    #: Whether its command names files of the build, and reads them in Windows's code page.
    needs_plain_paths = False
    #: The fault reasons that only its harness sends.
    own_reasons: ClassVar[Reasons] = {}

    #: Its compiler, or if it has none, its runtime.
    tool: Tool

    @property
    def own_tool(self) -> Tool:
        return self.tool

    @abstractmethod
    def build(self, source: str, mode: Mode) -> Build:
        """Returns the files and commands that build a solution with its harness."""

    @abstractmethod
    def command(self, folder: str, call: Call) -> list[str]:
        """Returns the command that starts the harness that was built in that folder."""

    def _stack_megabytes(self, limits: Limits) -> int:
        """Returns a size below the memory limit, so that endless recursion overflows the stack."""
        return min(self.most_stack_megabytes, max(1, int(limits.megabytes / 4)))

    def read_build_errors(self, errors: list[str]) -> Fault | None:
        """Returns the solution's fault, given the output of each recipe that failed.

        None means that a tool is broken, and the solution is not to blame.
        """
        return None

    def read_reply(self, reply: bytes) -> Returned | Fault | None:
        if not reply.startswith(_BUILD_ERRORS):
            return read_reply(reply, self.own_reasons)
        errors = reply.removeprefix(_BUILD_ERRORS).decode(errors="replace").split("\0")
        output = errors[0].strip()[-500:]
        if self.tool.is_stub_error(errors[0]):
            return Fault(FaultKind.MISSING_TOOL, reason=CauseAndRemedy(self.tool.not_found()))
        broken = Fault(FaultKind.JUDGE, text=output, reason=CompilerFailed(output))
        return self.read_build_errors(errors) or broken

    def overflow_hint(self, source: str) -> Message | None:
        from judge.messages.kinds import LooksLikeOverflow

        return LooksLikeOverflow()

    def settings(self) -> list[str]:
        """Returns the files that its tools read outside their own installations."""
        return []

    def server(self) -> Server | None:
        """Returns a compile server to use in place of its compiler, if that is slow to start."""
        return None

    def compilation(self, source: str, mode: Mode, is_warm: bool = False) -> Compilation:
        return self._compilation(self.build(source, mode), self.server() if is_warm else None)

    def preparations(self, source: str, mode: Mode) -> list[Compilation]:
        jobs = [self._compilation(each.build) for each in self.build(source, mode).shortcuts()]
        if server := self.server():  # A JVM is fast only on code that it has already run.
            sources = [self.warm_up_source + "\n" * count for count in range(_WARM_UP_BUILDS)]
            builds = [self.build(each, Mode.CALL) for each in sources]
            jobs += [self._compilation(each, server)._replace(folder=None) for each in builds]
        return jobs

    def _compilation(self, build: Build, server: Server | None = None) -> Compilation:
        base = build.base and self._compilation(build.base)
        folders = [base.folder] if base and base.folder else []

        def words(command: Sequence[str | Shortcut]) -> Iterator[str]:
            for word in command:
                if isinstance(word, str):
                    yield folders[0] if word == BASE_FOLDER else word
                    continue
                folder = self._folder(word.build)
                if is_intact(folder) and not _may_be_garbled(folder):
                    folders.append(folder)
                    yield word.word.format(folder)

        recipes = [[list(words(command)) for command in recipe] for recipe in build.recipes]
        is_read_there = any(BASE_FOLDER in each for recipe in build.recipes for each in recipe)
        copied = base.folder if base and not is_read_there else None
        details = recipes, build.intermediate, copied, server and (*server,)
        program = Program(
            *(sys.executable, str(_HERE / "building.py"), 0, (*self._readable, *folders)),
            disk_limit=_MOST_BUILD_BYTES,
            file_limit=_MOST_BUILT_FILE_BYTES,
            is_persistent=bool(server),
            environment=self._environment,
        )
        request = marshal.dumps((build.files, *details), _MARSHAL_VERSION)
        return Compilation(program, request, self._folder(build), base)

    def _folder(self, build: Build) -> str:
        from hashlib import sha256

        # A tool's size and date serve as its version, since `javac -version` takes as long as a
        # run.
        stamps = [(os.stat(tool).st_size, os.stat(tool).st_mtime_ns) for tool in self.tools()]
        return str(cache_folder() / sha256(ascii((build, stamps)).encode()).hexdigest()[:32])

    def request(self, compiled: str, call: Call) -> tuple[Program, bytes]:
        stack = self._stack_megabytes(call.limits)
        copied = compiled if self.needs_plain_paths and _may_be_garbled(compiled) else None
        command = self.command("../build" if copied else compiled, call)
        head = marshal.dumps((call.mode.value, command, stack, copied))
        readable = (*self._readable, compiled)
        program = Program(
            sys.executable, _GATEWAY, self.dump_seconds, readable, environment=self._environment
        )
        return program._replace(reserved=self.reserved_bytes), head + encoded(call)

    @cached_property
    def _environment(self) -> Environment:
        """Lets the jobs of a toolchain that the judge installed find its other programs."""
        folder = os.path.dirname(self.tools()[0])
        if not (self.tool.toolchain and folder in self.tool.toolchain.search_path()):
            return self.environment
        path = os.pathsep.join([folder, *os.get_exec_path()])
        return self.environment._replace(fixed=(("PATH", path), *self.environment.fixed))

    @cached_property
    def _readable(self) -> tuple[str, ...]:
        installed = (path for tool in self.tools() for path in installation(tool))
        return (*installed, *self.settings())
