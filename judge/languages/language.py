"""What a language must describe. It runs nothing itself."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from judge.languages.replies import Frame
from judge.problems.model import Signature
from judge.sandbox.facts import Program


class Language(Protocol):
    name: str
    suffix: str
    program: Program

    def starter(self, signature: Signature) -> str:
        """The code that the site's editor begins with."""

    def debug_command(
        self, solution: "Solution", names: Sequence[str], arguments: Sequence[Any]
    ) -> tuple[list[str], bytes]:
        """A command that takes the paths of this request and of a reply, and uses the terminal."""

    def compile_request(self, source: str) -> bytes:
        """Asks the harness to compile. The value that it returns goes to `call_request`."""

    def call_request(self, compiled: Any, names: Sequence[str], arguments: Sequence[Any]) -> bytes:
        """Asks the harness to call `solution`. `names` is empty if the problem gives none."""

    def stdio_request(self, compiled: Any, text: str) -> bytes:
        """Asks the harness to run the file on this input, and to return what it prints."""

    def with_line_timer(self, source: str) -> str | None:
        """A solution that runs this one and returns [line, hits, nanoseconds] for each line."""

    def read_stack(self, dump: bytes) -> tuple[Frame, ...]:
        """The solution's own frames in what a killed or crashed process left as its reply."""


class Solution(NamedTuple):
    """A source file as it was when read, so a save in mid-run cannot mix two versions."""

    path: Path
    source: str
    language: Language
