"""The site's usual problem: `solution` is called on the arguments, and returns the answer."""

import re
from typing import Any

from judge.kinds.compare import Difference, compare
from judge.kinds.explain import explain
from judge.kinds.kind import Kind
from judge.languages.language import Language, Mode, SandboxedLanguage, Solution
from judge.languages.replies import Returned
from judge.messages.base import Message, Verbatim
from judge.messages.kinds import PrintedInsteadOfReturning
from judge.messages.localised import EXPECTED
from judge.problems.case_reader import CaseReader
from judge.problems.model import Case, NewCase, Problem, Signature
from judge.problems.reader import SQL_KEYS


class Function(Kind):
    style = "function"
    mode = Mode.CALL
    refused_keys = SQL_KEYS
    has_constraints = True
    has_parameters = True

    def read_cases(self, reader: CaseReader) -> tuple[Signature, list[Case]]:
        return reader.read_calls()

    def typed_case(self, text: str, signature: Signature) -> NewCase:
        from judge.problems.typed_input import case_from_text

        return case_from_text(text, signature)

    def piped_case(self, text: str, signature: Signature) -> NewCase:
        from judge.problems.typed_input import case_from_file

        return case_from_file(text, signature)

    def typed_answer(self, text: str, signature: Signature) -> Any:
        from judge.problems.typed_input import typed_value

        return typed_value(text, signature.returns, EXPECTED)

    def generated_arguments(self, made: Any, signature: Signature) -> list[Any]:
        from judge.problems.typed_input import checked_input

        given = checked_input(made, signature)
        return list(given.values()) if isinstance(given, dict) else given

    def written_input(self, arguments: list[Any], signature: Signature) -> Any:
        return dict(zip(signature.params, arguments, strict=True)) if signature.named else arguments

    def with_quotes_back(self, text: str, signature: Signature, is_answer: bool) -> str:
        from judge.problems.unquoted import requoted_input, requoted_value

        if is_answer:
            return requoted_value(text, signature.returns)
        return requoted_input(text, signature)

    def starter(self, language: Language, signature: Signature, wide: set[str]) -> str:
        assert isinstance(language, SandboxedLanguage), "it is one of `languages`"
        return language.function_starter(signature, wide)

    def difference(self, problem: Problem, expected: Any, actual: Any) -> Difference | None:
        return compare(expected, actual, problem.comparison)

    def explain(self, difference: Difference, returned: Returned, language: Language) -> Message:
        return explain(difference, returned, language)

    def hint(
        self, difference: Difference, returned: Returned, printed: str, solution: Solution
    ) -> Message | None:
        words = solution.language.vocabulary
        if not words.is_no_answer(returned.value, returned.marks):
            return None
        has_return = re.search(r"\breturn\b", solution.language.code_of(solution.source))
        is_printed = printed.strip() and (
            not has_return or _ends_with(printed, difference.expected)
        )
        return PrintedInsteadOfReturning() if is_printed else words.if_absent()

    def task(self, problem: Problem) -> Message:
        params = ", ".join(f"{name}: {each}" for name, each in problem.signature.params.items())
        return Verbatim(f"solution({params}) -> {problem.signature.returns}")


def _ends_with(printed: str, answer: Any) -> bool:
    """Tells whether the last thing printed is the answer, whatever its brackets and quotes."""
    said, wanted = (re.findall(r"\w+", text.lower()) for text in (printed, str(answer)))
    return bool(wanted) and said[-len(wanted) :] == wanted
