"""Describes the jobs that compile, call and debug a Python solution."""

import marshal
import os
import re
import sys
from typing import TYPE_CHECKING

from judge.languages.language import Call, Compilation, Mode, SandboxedLanguage
from judge.languages.replies import Fault, Frame
from judge.messages.base import Message
from judge.problems.model import Signature
from judge.sandbox.model import Environment, Program
from judge.sandbox.native import starts_each_job

if TYPE_CHECKING:
    from judge.languages.odd_characters import OddCharacter
    from judge.languages.repairs.model import Repairs
    from judge.languages.tracing import Tracer
    from judge.languages.vocabulary import Vocabulary

#: Every interpreter reads this version. It writes no back-references, so equal rows arrive as
#: separate lists.
_MARSHAL_VERSION = 2
#: A line of faulthandler's output, innermost first.
_DUMPED_FRAME = re.compile(rb'File "<solution>", line (\d{1,9}) in (\S+)')


def _harness_file(name: str) -> str:
    return os.path.join(os.path.dirname(__file__), "harness", name)


class Python(SandboxedLanguage):
    name = "python"
    title = "Python"
    menu_position = 1
    # numpy reserves memory for each of its threads.
    environment = Environment(fixed=(("OPENBLAS_NUM_THREADS", "1"),))
    unknown_name_pattern = "not defined|no attribute|local variable"
    unknown_name_errors = ("NameError", "UnboundLocalError", "AttributeError")
    slowness = 30
    least_batch = 6
    can_sample = True
    sample_solution = "solution = lambda n: 2 * n"
    program_starter = "line = input()\nprint(line)\n"

    def __init__(self, interpreter: str | None = None) -> None:
        script = _harness_file("main.py")
        self.program = Program(interpreter or sys.executable, script, environment=self.environment)

    @property
    def vocabulary(self) -> "Vocabulary":
        from judge.languages.vocabulary import Vocabulary
        from judge.messages import kinds as say

        types = {int: say.AnInt, float: say.AFloat, str: say.AStr, bool: say.ABool, list: say.AList}
        return Vocabulary(
            null="None",
            true="True",
            false="False",
            nan="nan",
            infinity="inf",
            types=types,
            if_absent=say.ReturnedNone,
        )

    @property
    def tracer(self) -> "Tracer | None":
        from judge.languages.python.tracing import PythonTracer

        return PythonTracer()

    def tools(self) -> list[str]:
        return [self.program.interpreter]

    def function_starter(self, signature: Signature, wide: set[str]) -> str:
        params, returns = signature.params, signature.returns
        blank = [] if returns.depth else (returns.scalar or int)()
        return f"def solution({', '.join(params)}):\n    answer = {blank!r}\n    return answer\n"

    def read_signatures(self, source: str) -> list[Signature]:
        from judge.languages.python.signature import read_signatures

        return read_signatures(source)

    def hint(self, fault: Fault, call: Call, signature: Signature) -> Message | None:
        from judge.languages.python.hints import hint

        return hint(fault, call, signature) or super().hint(fault, call, signature)

    def debug_command(self, call: Call) -> tuple[list[str], bytes] | None:
        if call.mode is not Mode.CALL:
            return None
        solution, names, arguments, *_ = call
        request = (str(solution.path.absolute()), solution.source, list(names), list(arguments))
        command = [self.program.interpreter, _harness_file("debugger.py")]
        return command, marshal.dumps(request, _MARSHAL_VERSION)

    def compilation(self, source: str, mode: Mode, is_warm: bool = False) -> Compilation:
        return Compilation(self.program, marshal.dumps(("compile", source), _MARSHAL_VERSION))

    def request(self, compiled: str, call: Call) -> tuple[Program, bytes]:
        given = (
            call.arguments if call.mode is Mode.STDIO else (list(call.names), list(call.arguments))
        )
        seconds = [call.limits.seconds] * (call.mode is Mode.BATCH)
        request = (call.mode.value, bytes.fromhex(compiled), *given, *seconds)
        if call.window:
            program = self.program._replace(script=_harness_file("tracing_main.py"))
            return program, marshal.dumps(("trace", list(call.window), *request), _MARSHAL_VERSION)
        whole = ("sample", *request) if call.is_sampled else request
        return self.program, marshal.dumps(whole, _MARSHAL_VERSION)

    def code_of(self, source: str) -> str:
        from judge.languages.blanking import blanked
        from judge.languages.python.signature import COMMENTS_AND_STRINGS

        return blanked(source, *COMMENTS_AND_STRINGS)

    def repairs(self, source: str) -> "Repairs":
        from judge.languages.python.repairs import PythonCode

        return PythonCode(source)

    def accepts(self, odd: "OddCharacter", fault: Fault, code: str) -> bool:
        """Python reads a full-width letter as the plain one, except in a keyword."""
        from keyword import iskeyword
        from unicodedata import normalize

        name = normalize("NFKC", odd.word)
        is_read_as_meant = normalize("NFKC", odd.character) == odd.meant
        return is_read_as_meant and odd.word.isidentifier() and not iskeyword(name)

    def can_batch(self, source: str) -> bool:
        """Only where there is no fork, which is cheap and isolates each call completely."""
        return starts_each_job() and self.keeps_calls_apart(source)

    def keeps_calls_apart(self, source: str) -> bool:
        from judge.languages.python.batching import is_self_contained

        return is_self_contained(source)

    def read_samples(self, reply: bytes) -> tuple[int, ...]:
        stacks = map(_DUMPED_FRAME.search, reply.split(b"most recent call first"))
        return tuple(int(innermost[1]) for innermost in stacks if innermost)

    def read_stack(self, dump: bytes) -> tuple[Frame, ...]:
        for thread in dump.split(b"\n\n"):
            if found := _DUMPED_FRAME.findall(thread):
                return tuple(
                    Frame(int(line), name.decode("unicode_escape", "replace"))
                    for line, name in reversed(found)
                )
        return ()
