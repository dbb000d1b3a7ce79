"""Python solutions."""

import marshal
import os
import re
import sys

from judge.languages.language import Call, Compilation, Mode
from judge.languages.replies import Frame
from judge.problems.model import Limits, Signature
from judge.sandbox.facts import Program

#: Every interpreter reads this version, and it has no references: equal rows arrive unshared.
_MARSHAL_VERSION = 2
#: A line of faulthandler's output, innermost first.
_DUMPED_FRAME = re.compile(rb'File "<solution>", line (\d+) in (\S+)')


def _beside(name: str) -> str:
    return os.path.join(os.path.dirname(__file__), name)


class Python:
    name = "python"
    slowness = 30
    batches = False
    compile_limits = Limits()
    proof = "solution = lambda n: 2 * n"
    program_starter = "line = input()\nprint(line)\n"

    def __init__(self, interpreter: str | None = None) -> None:
        self.program = Program(interpreter or sys.executable, _beside("python_harness.py"))

    def tools(self) -> list[str]:
        return [self.program.interpreter]

    def function_starter(self, signature: Signature, wide: set[str]) -> str:
        params, returns, _ = signature
        blank = [] if returns.depth else (returns.scalar or int)()
        return f"def solution({', '.join(params)}):\n    answer = {blank!r}\n    return answer\n"

    def debug_command(self, call: Call) -> tuple[list[str], bytes]:
        """A command that takes the paths of this request and of a reply, and uses the terminal."""
        solution, names, arguments, *_ = call
        request = (str(solution.path.absolute()), solution.source, list(names), list(arguments))
        command = [self.program.interpreter, _beside("python_debugger.py")]
        return command, marshal.dumps(request, _MARSHAL_VERSION)

    def compilation(self, source: str, mode: Mode) -> Compilation:
        return Compilation(self.program, marshal.dumps(("compile", source), _MARSHAL_VERSION))

    def request(self, compiled: str, call: Call) -> tuple[Program, bytes]:
        given = (
            call.arguments if call.mode is Mode.STDIO else (list(call.names), list(call.arguments))
        )
        request = (call.mode.value, bytes.fromhex(compiled), *given)
        return self.program, marshal.dumps(request, _MARSHAL_VERSION)

    def with_line_timer(self, source: str) -> str:
        """A solution that runs this one and returns [line, hits, nanoseconds] for each line."""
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
