"""A problem, once read."""

from collections.abc import Mapping
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from judge.messages.errors import InputError
from judge.messages.problem_file import NoCases
from judge.problems.hooks import Hooks
from judge.problems.schema import Schema
from judge.problems.types import ValueType


class Limits(NamedTuple):
    seconds: float = 10.0
    megabytes: float = 1024.0
    #: The stack of a Java or Kotlin solution, or 0 for the JVM's default.
    jvm_stack_megabytes: float = 0.0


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
    #: The parameters that are declared `long`. "" is the answer.
    longs: tuple[str, ...] = ()
    #: Only an SQL problem has one. Its parameters are then its tables.
    schema: Schema | None = None


#: Starts a comment that holds a line of the page that `judge import` could not translate.
NOT_UNDERSTOOD = "# not understood:"
#: Starts the name of a case that was kept from a search.
COUNTEREXAMPLE = "counter-example"


class Case(NamedTuple):
    name: str
    arguments: list[Any]
    expected: Any
    limits: Limits
    line: int = 0
    #: Kept on purpose although it breaks the constraints.
    forced: bool = False
    #: Whether the user added it to a library problem. Such a case earns and costs no points.
    is_own: bool = False
    #: Whether an answer also fails for a form that the site may or may not accept.
    is_exact: bool = False

    @property
    def is_example(self) -> bool:
        """Whether it is one of the page's own."""
        return not self.is_own and self.name.startswith("example")

    @property
    def is_counterexample(self) -> bool:
        return self.name.startswith(COUNTEREXAMPLE)


class NewCase(NamedTuple):
    name: str | None
    #: By name, or by position for a problem that names no parameters; for stdio, the text.
    input: dict[str, Any] | list[Any] | str
    #: None until it is known.
    expected: Any
    forced: bool | None = None

    @property
    def arguments(self) -> list[Any]:
        if isinstance(self.input, str):
            return [self.input]
        return list(self.input.values()) if isinstance(self.input, dict) else self.input


class Constraint(NamedTuple):
    text: str
    line: int | None = None


class Group(Enum):
    """What a test counts toward."""

    ACCURACY = "accuracy"
    EFFICIENCY = "efficiency"
    #: Legal inputs beyond those that the site tries. They cost no points.
    STRICT = "strict"
    #: The cases that the user added to a library problem. They cost no points either.
    OWN = "own"


class HiddenTest(NamedTuple):
    """How to make one hidden test."""

    name: str
    family: str = "random"
    #: None for the largest that the constraints allow.
    size: int | None = None
    inputs: int = 1
    group: Group = Group.ACCURACY
    #: Whether lengths reach `size`, rather than vary up to it.
    is_full: bool = False
    line: int | None = None
    #: Whether an answer also fails for a form that the site may or may not accept.
    is_exact: bool = False


class Hidden(NamedTuple):
    tests: list[HiddenTest]
    efficiency_points: int = 30
    #: The least time that an efficiency or a strict test allows.
    efficiency_seconds: float = 1.0
    #: A shorter limit for Python in the efficiency tests, in seconds on the site's machine.
    python_seconds: float | None = None


class Problem(NamedTuple):
    name: str
    path: Path
    #: The name of its kind.
    style: str
    signature: Signature
    #: The cases that count toward the score.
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
    #: By language. A statement that names no language is under "".
    statements: Mapping[str, str]
    #: The site's groupings that it belongs to.
    sets: list[str]
    #: Whether the file holds only what the user added to one of the library's problems.
    extends_library: bool
    #: Rules that were guessed from the examples. None if the file leaves the guessing to us.
    guesses: list[Constraint] | None = None
    #: The cases that the user added to a library problem.
    own_cases: tuple[Case, ...] = ()

    @property
    def visible_cases(self) -> list[Case]:
        """Every case that can be seen and run: the problem's, then those that the user added."""
        return [*self.cases, *self.own_cases]

    @property
    def statement(self) -> str | None:
        """The statement in English, or else whichever there is."""
        return self.statement_in("en")

    def statement_in(self, language: str) -> str | None:
        """Returns the statement in that language, or else whichever there is."""
        return self.statements.get(language) or next(iter(self.statements.values()), None)

    @property
    def examples(self) -> list[Case]:
        """The page's examples, or if none is marked as one, all the cases."""
        return [case for case in self.cases if case.is_example] or self.cases

    def by_name(self, arguments: list[Any]) -> dict[str, Any]:
        return dict(zip(self.signature.params, arguments, strict=True))

    def no_cases_error(self) -> InputError:
        return NoCases(self.name).at(self.path, 1)
