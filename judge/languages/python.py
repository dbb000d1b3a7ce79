"""Python solutions."""

import marshal
import os
import re
import sys
from collections.abc import Sequence
from typing import Any

from judge.languages.language import Solution
from judge.languages.replies import Frame
from judge.problems.model import Signature
from judge.sandbox.facts import Program

#: Every interpreter reads this version, and it has no references: equal rows arrive unshared.
_MARSHAL_VERSION = 2
#: A line of faulthandler's output, innermost first.
_DUMPED_FRAME = re.compile(rb'File "<solution>", line (\d+) in (\S+)')


def _beside(name: str) -> str:
    return os.path.join(os.path.dirname(__file__), name)


class Python:
    name = "python"
    suffix = ".py"

    def __init__(self, interpreter: str | None = None) -> None:
        self.program = Program(interpreter or sys.executable, _beside("python_harness.py"))

    def starter(self, signature: Signature) -> str:
        params, returns, _, is_stdio = signature
        if is_stdio:
            return "line = input()\nprint(line)\n"
        blank = [] if returns.depth else (returns.scalar or int)()
        return f"def solution({', '.join(params)}):\n    answer = {blank!r}\n    return answer\n"

    def debug_command(
        self, solution: Solution, names: Sequence[str], arguments: Sequence[Any]
    ) -> tuple[list[str], bytes]:
        request = (str(solution.path.absolute()), solution.source, list(names), list(arguments))
        command = [self.program.interpreter, _beside("python_debugger.py")]
        return command, marshal.dumps(request, _MARSHAL_VERSION)

    def compile_request(self, source: str) -> bytes:
        return marshal.dumps(("compile", source), _MARSHAL_VERSION)

    def call_request(self, compiled: Any, names: Sequence[str], arguments: Sequence[Any]) -> bytes:
        request = ("call", bytes.fromhex(compiled), list(names), list(arguments))
        return marshal.dumps(request, _MARSHAL_VERSION)

    def stdio_request(self, compiled: Any, text: str) -> bytes:
        return marshal.dumps(("stdio", bytes.fromhex(compiled), text), _MARSHAL_VERSION)

    def with_line_timer(self, source: str) -> str | None:
        with open(_beside("python_line_timer.py"), "rb") as timer:
            return f"{source}\n\nexec({timer.read()!r}, {{'space': globals()}})\n"

    def read_stack(self, dump: bytes) -> tuple[Frame, ...]:
        for thread in dump.split(b"\n\n"):
            if found := _DUMPED_FRAME.findall(thread):
                return tuple(
                    Frame(int(line), name.decode("unicode_escape", "replace"))
                    for line, name in reversed(found)
                )
        return ()
