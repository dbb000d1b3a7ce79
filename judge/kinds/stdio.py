"""A problem whose solution is a program: it reads standard input, and prints the answer."""

import json
import re
from contextlib import suppress
from typing import Any

from judge.kinds.compare import Difference, Mismatch, compare
from judge.kinds.explain import explain
from judge.kinds.kind import Kind, Lines
from judge.languages.language import Language, Mode, Solution
from judge.languages.replies import Returned
from judge.messages.base import Message
from judge.messages.integers import parse_integer
from judge.messages.kinds import NothingPrinted, OnLine, ReadAndPrint, WrongLineCount
from judge.problems.case_reader import CaseReader
from judge.problems.model import Case, NewCase, Problem, Signature
from judge.problems.reader import SQL_KEYS
from judge.problems.types import ValueType

SIGNATURE = Signature({"input": ValueType(str)}, ValueType(str), named=False)


class Stdio(Kind):
    style = "stdio"
    mode = Mode.STDIO
    refused_keys = ("params", "returns", "constraints", "guesses", "compare", *SQL_KEYS)
    has_constraints = False
    has_parameters = False

    def read_cases(self, reader: CaseReader) -> tuple[Signature, list[Case]]:
        return SIGNATURE, reader.read_whole_inputs(SIGNATURE)

    def typed_case(self, text: str, signature: Signature) -> NewCase:
        return NewCase(None, self.typed_answer(text, signature), None)

    def piped_case(self, text: str, signature: Signature) -> NewCase:
        return NewCase(None, text.replace("\r\n", "\n"), None)

    def typed_answer(self, text: str, signature: Signature) -> str:
        """Returns the text of a JSON string, or else the text just as it is."""
        with suppress(ValueError, RecursionError):
            if isinstance(value := json.loads(text), str):
                return value
        return text

    def answer_as_shown(self, text: str, signature: Signature) -> str:
        return text.replace("\r\n", "\n")

    def generated_arguments(self, made: Any, signature: Signature) -> list[Any]:
        from judge.problems.typed_input import checked_value

        return [checked_value(made, ValueType(str), "input")]

    def written_input(self, arguments: list[Any], signature: Signature) -> Any:
        return arguments[0]

    def typed_input(self, arguments: list[Any], signature: Signature) -> Any:
        return arguments[0]

    def starter(self, language: Language, signature: Signature, wide: set[str]) -> str:
        return language.program_starter

    def difference(self, problem: Problem, expected: Any, actual: Any) -> Difference | None:
        return compare(_lines(expected), _lines(actual), problem.comparison)

    def explain(self, difference: Difference, returned: Returned, language: Language) -> Message:
        if difference.mismatch is Mismatch.LENGTH:
            return WrongLineCount(len(difference.expected), len(difference.actual))
        within_line = explain(difference._replace(path=()), Returned(difference.actual), language)
        return OnLine(difference.path[0] + 1, within_line) if difference.path else within_line

    def hint(
        self, difference: Difference, returned: Returned, printed: str, solution: Solution
    ) -> Message | None:
        has_function = re.search(r"\bsolution\b", solution.language.code_of(solution.source))
        return NothingPrinted() if has_function and not returned.value else None

    def comparable_parts(self, arguments: list[Any]) -> list[Any]:
        """Returns the words, with numbers as numbers: as characters, 60 is no more than 51."""
        return [[parse_integer(w) if w.isdecimal() else w for w in arguments[0].split()]]

    def task(self, problem: Problem) -> Message:
        return ReadAndPrint()

    def shown_input(self, problem: Problem, arguments: list[Any]) -> dict[str, Any]:
        return problem.by_name(list(map(Lines, arguments)))

    def shown_expected(self, problem: Problem, value: Any, difference: Difference | None) -> Lines:
        return Lines(value)

    def shown_actual(self, value: Any, difference: Difference | None) -> Lines:
        return Lines(value)

    def json_input(self, problem: Problem, arguments: list[Any]) -> Any:
        return arguments[0]

    def json_params(self, problem: Problem) -> dict[str, str]:
        return {}


def _lines(text: str) -> list[str]:
    """Returns the lines, without the white space at the end of each, or of the text."""
    return [line.rstrip(" \t\r") for line in text.rstrip(" \t\r\n").split("\n")]
