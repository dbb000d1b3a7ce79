"""What a kind of problem must provide. A new kind is a subclass, and a row in `registry.py`."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from judge.kinds.compare import Difference
from judge.languages.language import Call, Language, Mode, Solution
from judge.messages.base import Message
from judge.problems.model import Case, NewCase, Problem, Signature
from judge.problems.reader import CaseReader


class Lines(NamedTuple):
    """A text to show line by line."""

    text: str


class Kind(ABC):
    #: Its name in a problem file's `style`.
    style: str
    #: How a harness runs its solutions.
    mode: Mode
    #: The keys of a problem file that it has no use for.
    refused_keys: tuple[str, ...] = ()
    #: Whether inputs can be made from constraints, without a generator.
    has_constraints: bool
    #: Whether a prompt asks for an input one parameter at a time, rather than as one text.
    has_parameters: bool

    # Reading, from a file or as a user types.

    @abstractmethod
    def read_cases(self, reader: CaseReader) -> tuple[Signature, list[Case]]: ...

    @abstractmethod
    def typed_case(self, text: str, signature: Signature) -> NewCase:
        """Returns a case with the input that was typed on a command line."""

    @abstractmethod
    def piped_case(self, text: str, signature: Signature) -> NewCase:
        """Returns the case that a file or a pipe holds."""

    @abstractmethod
    def typed_answer(self, text: str, signature: Signature) -> Any: ...

    @abstractmethod
    def generated_arguments(self, made: Any, signature: Signature) -> list[Any]:
        """Returns the arguments in what a problem's generator returned, or raises InputError."""

    @abstractmethod
    def written_input(self, arguments: list[Any], signature: Signature) -> Any:
        """Returns the `input` of a case as a problem file writes it."""

    def typed_input(self, arguments: list[Any]) -> Any:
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

    # Comparing.

    @abstractmethod
    def difference(self, problem: Problem, expected: Any, actual: Any) -> Difference | None: ...

    @abstractmethod
    def explain(self, difference: Difference) -> Message: ...

    @abstractmethod
    def hint(self, actual: Any, printed: str) -> Message | None:
        """Returns advice for a wrong answer that shows a misunderstanding of this kind."""

    def comparable_parts(self, arguments: list[Any]) -> list[Any]:
        """Returns the values by which one input is simpler than another."""
        return arguments

    # Showing.

    @abstractmethod
    def task(self, problem: Problem) -> Message:
        """Returns one line that says what a solution must do."""

    def shown(self, value: Any) -> Any:
        """Returns an argument or an answer as a report should draw it."""
        return value

    def json_input(self, problem: Problem, arguments: list[Any]) -> Any:
        return problem.by_name(arguments)

    def json_params(self, problem: Problem) -> dict[str, str]:
        return {name: str(each) for name, each in problem.signature.params.items()}
