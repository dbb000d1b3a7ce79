"""What a kind of problem must provide. A new kind is a subclass, and a row in `registry.py`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import Any, NamedTuple

from judge.kinds.compare import Difference
from judge.kinds.explain import indexes
from judge.languages.language import Call, Language, Mode, Solution
from judge.languages.names import LANGUAGES
from judge.languages.replies import Returned
from judge.messages.base import Message
from judge.messages.errors import InputError
from judge.problems.case_reader import CaseReader
from judge.problems.model import Case, NewCase, Problem, Signature
from judge.problems.size import cells, size_of


class Lines(NamedTuple):
    """A text to show line by line."""

    text: str


class Mark(Enum):
    MISSING = auto()
    EXTRA = auto()
    CHANGED = auto()
    MISPLACED = auto()


class Grid(NamedTuple):
    """Rows to show under their columns' names."""

    columns: list[str]
    rows: list[list[Any]]
    #: What is wrong with each marked row, by its position.
    marks: Mapping[int, Mark] = MappingProxyType({})
    changed_cells: frozenset[tuple[int, int]] = frozenset()
    #: False if it only describes a table. A blank cell is then not shown as an empty text.
    holds_data: bool = True


class Kind(ABC):
    #: Its name in a problem file's `style`.
    style: str
    #: How a harness runs its solutions.
    mode: Mode
    #: The languages that its solutions can be written in. The first is the default.
    languages = tuple(name for name in LANGUAGES if name != "mysql")
    #: The keys of a problem file that it has no use for.
    refused_keys: tuple[str, ...] = ()
    #: Whether inputs can be made from constraints, without a generator.
    has_constraints: bool
    #: Whether a prompt asks for an input one parameter at a time, rather than as one text.
    has_parameters: bool
    #: Whether the tests that pass earn their share, although others fail.
    has_partial_scores = True
    #: Whether its declarations alone are enough to make inputs from.
    declares_its_inputs = False
    #: Whether a problem's own `check` may judge an answer.
    allows_check = True
    #: Whether its solutions are run by a server, which is slow to start and so is kept running.
    needs_server = False
    #: Why the growth of a solution's time cannot be measured, if it cannot.
    growth_refusal: type[InputError] | None = None

    # Reading, from a file or as a user types.

    @abstractmethod
    def read_cases(self, reader: CaseReader) -> tuple[Signature, list[Case]]: ...

    @abstractmethod
    def typed_case(self, text: str, signature: Signature) -> NewCase:
        """Returns a case with the input that was typed on a command line."""

    @abstractmethod
    def piped_case(self, text: str, signature: Signature) -> NewCase:
        """Returns the case that a file or a pipe holds."""

    def typed_argument(self, text: str, name: str, signature: Signature) -> Any:
        from judge.problems.typed_input import typed_value

        return typed_value(text, signature.params[name], name)

    @abstractmethod
    def typed_answer(self, text: str, signature: Signature) -> Any: ...

    def answer_as_shown(self, text: str, signature: Signature) -> Any:
        """Parses an answer typed in the browser, where it needs none of a shell's quoting."""
        return self.typed_answer(text, signature)

    @abstractmethod
    def generated_arguments(self, made: Any, signature: Signature) -> list[Any]:
        """Returns the arguments in what a problem's generator returned, or raises InputError."""

    @abstractmethod
    def written_input(self, arguments: list[Any], signature: Signature) -> Any:
        """Returns the `input` of a case as a problem file writes it."""

    def typed_input(self, arguments: list[Any], signature: Signature) -> Any:
        """Returns the value whose JSON `typed_case` reads as these arguments."""
        return arguments

    def with_quotes_back(self, text: str, signature: Signature, is_answer: bool) -> str:
        """Returns a typed input or answer as it was before a shell removed its double quotes."""
        return text

    # Calling.

    @abstractmethod
    def starter(self, language: Language, signature: Signature, wide: set[str]) -> str: ...

    def call(self, problem: Problem, solution: Solution, case: Case) -> Call:
        names = list(problem.signature.params) if problem.signature.named else []
        return Call(solution, names, case.arguments, case.limits, self.mode)

    def trusted_answer(self, value: Any, signature: Signature) -> Any:
        """Returns what a trusted solution returned as an expected value, or raises InputError."""
        from judge.problems.typed_input import checked_value

        return checked_value(value, signature.returns, "expected")

    def is_unsettled(self, value: Any, signature: Signature) -> bool:
        """Tells whether a trusted solution's value shows that the input has no single answer."""
        return False

    # Comparing.

    @abstractmethod
    def difference(self, problem: Problem, expected: Any, actual: Any) -> Difference | None: ...

    def difference_in(
        self, problem: Problem, solution: Solution, case: Case, actual: Any
    ) -> Difference | None:
        """Returns what makes a solution's answer to a case wrong."""
        return self.difference(problem, case.expected, actual)

    def severity(self, difference: Difference | None) -> int:
        """Ranks how serious a failure is. Shrinking never accepts a less serious one."""
        return 0

    @abstractmethod
    def explain(
        self, difference: Difference, returned: Returned, language: Language
    ) -> Message: ...

    @abstractmethod
    def hint(
        self, difference: Difference, returned: Returned, printed: str, solution: Solution
    ) -> Message | None:
        """Returns advice for a wrong answer that shows a misunderstanding of this kind."""

    def size_of(self, arguments: list[Any]) -> int:
        """Returns an input's size, as a report gives it."""
        return size_of(arguments)

    def bulk(self, arguments: list[Any]) -> int:
        """Returns how much of an input there is to read. Shrinking tries to lower this first."""
        return cells(arguments)

    def comparable_parts(self, arguments: list[Any]) -> list[Any]:
        """Returns the values that decide which of two equally long inputs is simpler."""
        return arguments

    # Showing.

    @abstractmethod
    def task(self, problem: Problem) -> Message:
        """Returns one line that says what a solution must do."""

    def prompt_for(self, name: str, signature: Signature) -> str:
        """Returns what to tell someone who types a parameter, or with no name, the answer."""
        return str(signature.params.get(name, signature.returns))

    def place_name(self, problem: Problem, place: tuple[int, ...]) -> str:
        """Returns the name of a part of an input, given a parameter's position and indexes."""
        return f"`{list(problem.signature.params)[place[0]]}{indexes(place[1:])}`"

    def shown_tables(self, problem: Problem) -> dict[str, Grid]:
        """Returns the description of each table that a solution reads."""
        return {}

    def shown_input(self, problem: Problem, arguments: list[Any]) -> dict[str, Any]:
        """Returns the arguments by name, as a report should draw them."""
        return problem.by_name(arguments)

    def shown_expected(self, problem: Problem, value: Any, difference: Difference | None) -> Any:
        return value

    def shown_actual(self, value: Any, difference: Difference | None) -> Any:
        return value

    def json_actual(self, value: Any) -> Any:
        return value

    def json_input(self, problem: Problem, arguments: list[Any]) -> Any:
        return problem.by_name(arguments)

    def json_params(self, problem: Problem) -> dict[str, str]:
        return {name: str(each) for name, each in problem.signature.params.items()}
