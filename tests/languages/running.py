"""Runs a source in the sandbox, with no problem file and no command."""

from pathlib import Path
from textwrap import dedent

from judge.grading.runner import Runner
from judge.languages.language import Call, Mode, Solution
from judge.languages.registry import Languages
from judge.problems.model import Limits, Signature
from judge.problems.types import UNKNOWN
from judge.sandbox.model import Confinement


class Ran:
    """What came of calling `solution` on the arguments, or of giving a program "3\\n"."""

    def __init__(self, language, source, mode, arguments, python=None):
        solution = Solution(Path("p"), dedent(source).lstrip("\n"), Languages(python)[language])
        self.call = Call(solution, (), arguments, Limits(seconds=20), mode)
        with Runner(1, Confinement(())) as runner:
            (outcome,) = runner.outcomes([self.call])
        self.ending, self.printed, self.seconds = outcome.ending, outcome.output, outcome.seconds

    @property
    def value(self):
        assert hasattr(self.ending, "value"), (self.ending, self.printed)
        return self.ending.value

    @property
    def lines(self):
        return [frame.line for frame in self.ending.frames]

    @property
    def hint(self):
        signature = Signature({"n": UNKNOWN}, UNKNOWN, named=True)
        return self.call.solution.language.hint(self.ending, self.call, signature)


def function(language, source, arguments=(3,), **options):
    return Ran(language, source, Mode.CALL, arguments, **options)


def program(language, source, **options):
    return Ran(language, source, Mode.STDIO, ["3\n"], **options)
