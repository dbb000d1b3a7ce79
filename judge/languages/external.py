"""What the languages that run outside Python share: tools, the build cache, and the wire format.

A harness is started as `COMMAND... MODE REQUEST_FILE OFFSET REPLY_FILE`. From OFFSET, the request
is one list of arguments (for a batch, a list of such lists), in tokens:

    L<count>␣ and that many values    I<digits>␣    F<decimal>␣    B0␣ or B1␣    S<bytes>␣<UTF-8>
    G<digits>␣ for the integers of an argument that has one beyond 2^53
"""

import marshal
import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from judge.languages.language import Call, Mode
from judge.languages.replies import Frame
from judge.problems.errors import MissingToolError
from judge.problems.model import Limits
from judge.problems.types import ValueType
from judge.sandbox.facts import Program

_HERE = Path(__file__).parent
_MOST_STACK_MEGABYTES = 256


class Build(NamedTuple):
    #: What to write in a fresh folder, by name.
    files: dict[str, str]
    #: Commands to run there. If those of the first recipe fail, the next is tried.
    recipes: list[list[list[str]]]


def find_tool(setting: str, names: Sequence[str], install: str, folder: str | None = None) -> str:
    """The program that an environment variable names, or else one in `folder` or on PATH."""
    from shutil import which

    if chosen := os.environ.get(setting):
        if found := which(chosen):
            return os.path.abspath(found)
        raise MissingToolError(f"{setting} names {chosen}, which is not a program", install)
    for name in names:
        if found := (folder and which(name, path=folder)) or which(name):
            return os.path.abspath(found)
    raise MissingToolError(f"{names[0]} was not found", f"{install} Or set {setting} to its path.")


def harness_text(name: str) -> str:
    return (_HERE / name).read_text("utf-8")


def spelt(kind: ValueType, scalars: dict[type, str], in_list: str) -> str:
    """A type in another language, whose list of T is `in_list.format(T)`."""
    text = scalars[kind.scalar or int]
    for _ in range(kind.depth):
        text = in_list.format(text)
    return text


def stack_megabytes(limits: Limits) -> int:
    """Under the memory limit, so that endless recursion is named as such."""
    return max(1, int(min(_MOST_STACK_MEGABYTES, limits.megabytes / 4)))


class ExternalLanguage(ABC):
    slowness = 1
    batches = False
    #: Whether its stack is the main thread's, whose size is set before it starts.
    uses_main_stack = True
    compile_limits = Limits(seconds=120, megabytes=4096)
    program = Program(sys.executable, str(_HERE / "gateway.py"), dumps_stack=False)

    @abstractmethod
    def tools(self) -> list[str]: ...

    @abstractmethod
    def build(self, source: str, is_stdio: bool) -> Build: ...

    @abstractmethod
    def command(self, folder: str, limits: Limits) -> list[str]:
        """Starts the harness that was built in that folder."""

    def read_stack(self, dump: bytes) -> tuple[Frame, ...]:
        return ()

    def compile_request(self, source: str, is_stdio: bool) -> bytes:
        from hashlib import sha256

        build = self.build(source, is_stdio)
        # A program's size and date stand for its version: asking javac takes as long as a run.
        stamps = [(os.stat(tool).st_size, os.stat(tool).st_mtime_ns) for tool in self.tools()]
        key = sha256(ascii((build, stamps, os.environ.get("JAVA_HOME"))).encode()).hexdigest()
        return marshal.dumps(("compile", os.path.join(_cache_folder(), key[:32]), *build))

    def request(self, compiled: Any, call: Call) -> bytes:
        stack = stack_megabytes(call.limits) if self.uses_main_stack else 0
        head = marshal.dumps((call.mode.value, self.command(compiled, call.limits), stack))
        if call.mode is Mode.STDIO:
            return head + str(call.arguments[0]).encode(errors="replace")
        order = _their_order(call.solution.source, tuple(call.names))
        rows = call.arguments if call.mode is Mode.BATCH else [call.arguments]
        parts = [b"L%d " % len(rows)] if call.mode is Mode.BATCH else []
        for row in rows:
            parts.append(b"L%d " % len(row))
            parts += [_tokens(row[at], _has_huge(row[at])) for at in order or range(len(row))]
        return head + b"".join(parts)


def _cache_folder() -> str:
    if chosen := os.environ.get("JUDGE_CACHE"):
        return os.path.abspath(chosen)
    from platformdirs import user_cache_dir

    return user_cache_dir("programmers-judge", appauthor=False)


@cache
def _their_order(source: str, names: tuple[str, ...]) -> list[int] | None:
    from judge.languages.signatures import find_signature

    signature = find_signature(source) if len(names) > 1 else None
    if signature and sorted(signature.params) == sorted(names):
        return [names.index(name) for name in signature.params]
    return None


def _has_huge(value: Any) -> bool:
    if isinstance(value, list):
        if value and type(value[0]) is int:
            return _has_huge(max(value)) or _has_huge(min(value))
        return any(map(_has_huge, value))
    return type(value) is int and abs(value) > 2**53


def _tokens(value: Any, is_huge: bool) -> bytes:
    if isinstance(value, list):
        if value and type(value[0]) is int and not is_huge:
            return f"L{len(value)} I{' I'.join(map(str, value))} ".encode()
        return b"L%d " % len(value) + b"".join(_tokens(item, is_huge) for item in value)
    if isinstance(value, str):
        data = value.encode(errors="replace")
        return b"S%d " % len(data) + data
    if isinstance(value, bool):
        return b"B%d " % value
    return f"{'F' if isinstance(value, float) else 'G' if is_huge else 'I'}{value!r} ".encode()
