"""A problem, once read."""

from pathlib import Path
from typing import Any, NamedTuple

from judge.problems.errors import InputError
from judge.problems.hooks import Hooks
from judge.problems.types import ValueType


class Limits(NamedTuple):
    seconds: float = 10.0
    megabytes: float = 1024.0


MOST_LIMITS = Limits(seconds=600.0, megabytes=65536.0)


class Comparison(NamedTuple):
    #: Whether the order of the outermost list matters.
    ordered: bool = True
    #: Absolute or relative, and only where a float is expected.
    tolerance: float = 1e-6


class Signature(NamedTuple):
    params: dict[str, ValueType]
    returns: ValueType
    #: False when the file gives no names, and ours (`arg1`...) only label the report.
    named: bool
    #: True for a problem that reads standard input and prints its answer.
    is_stdio: bool = False

    def as_input(self, arguments: list[Any]) -> Any:
        """The way that a problem file writes them: text, a mapping or a list."""
        if self.is_stdio:
            return arguments[0]
        return dict(zip(self.params, arguments, strict=True)) if self.named else arguments


STDIO_SIGNATURE = Signature({"input": ValueType(str)}, ValueType(str), named=False, is_stdio=True)
#: Starts a comment that holds a line of the page that `judge import` could not translate.
NOT_UNDERSTOOD = "# not understood:"


class Case(NamedTuple):
    name: str
    arguments: list[Any]
    expected: Any
    limits: Limits
    line: int = 0
    #: Kept on purpose although it breaks the constraints.
    forced: bool = False


class Constraint(NamedTuple):
    text: str
    line: int | None = None


class HiddenTest(NamedTuple):
    """How to make one hidden test."""

    name: str
    family: str = "random"
    #: None for the largest that the constraints allow.
    size: int | None = None
    inputs: int = 1
    #: Whether it is in the efficiency group.
    is_timed: bool = False
    line: int | None = None


class Hidden(NamedTuple):
    tests: list[HiddenTest]
    efficiency_points: int = 30


class Problem(NamedTuple):
    name: str
    path: Path
    signature: Signature
    cases: list[Case]
    limits: Limits
    comparison: Comparison
    constraints: list[Constraint]
    not_understood: list[str]
    hooks: Hooks
    hidden: Hidden | None
    id: int | None
    title: str | None
    level: int | None
    tags: list[str]
    url: str | None
    statement: str | None

    def by_name(self, arguments: list[Any]) -> dict[str, Any]:
        return dict(zip(self.signature.params, arguments, strict=True))

    def shown_input(self, arguments: list[Any]) -> Any:
        return arguments[0] if self.signature.is_stdio else self.by_name(arguments)

    def no_cases_error(self) -> InputError:
        remedy = f"Add one with `judge add {self.name}`."
        return InputError("the problem has no cases", remedy, self.path, 1)
