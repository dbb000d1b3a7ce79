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

    def no_cases_error(self) -> InputError:
        remedy = f"Add one with `judge add {self.name}`."
        return InputError("the problem has no cases", remedy, self.path, 1)
