"""Python solutions."""

import marshal
import os
import re
import sys
from collections.abc import Sequence
from typing import Any

from judge.languages.replies import Frame
from judge.sandbox.facts import Program

_HARNESS = os.path.join(os.path.dirname(__file__), "python_harness.py")
#: Every interpreter reads this version, and it has no references: equal rows arrive unshared.
_MARSHAL_VERSION = 2
#: A line of faulthandler's output, innermost first.
_DUMPED_FRAME = re.compile(rb'File "<solution>", line (\d+) in (\S+)')


class Python:
    name = "python"
    suffix = ".py"

    def __init__(self, interpreter: str | None = None) -> None:
        self.program = Program(interpreter or sys.executable, _HARNESS)

    def compile_request(self, source: str) -> bytes:
        return marshal.dumps(("compile", source), _MARSHAL_VERSION)

    def call_request(self, compiled: Any, names: Sequence[str], arguments: Sequence[Any]) -> bytes:
        request = ("call", bytes.fromhex(compiled), list(names), list(arguments))
        return marshal.dumps(request, _MARSHAL_VERSION)

    def with_line_timer(self, source: str) -> str | None:
        with open(os.path.join(os.path.dirname(__file__), "python_line_timer.py"), "rb") as timer:
            return f"{source}\n\nexec({timer.read()!r}, {{'space': globals()}})\n"

    def read_stack(self, dump: bytes) -> tuple[Frame, ...]:
        for thread in dump.split(b"\n\n"):
            if found := _DUMPED_FRAME.findall(thread):
                return tuple(
                    Frame(int(line), name.decode("unicode_escape", "replace"))
                    for line, name in reversed(found)
                )
        return ()
