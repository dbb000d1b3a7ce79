"""Asks a problem's reference about one input."""

from collections.abc import Iterator
from typing import Any

from judge.app.context import Context
from judge.app.exam_rules import ExamSecrets
from judge.app.subject import reference_if_runnable
from judge.constraints.parser import parse_constraints
from judge.constraints.validity import breach_of
from judge.grading.reasons import reason_with_line
from judge.grading.trusted import trusted_call_for, trusted_result
from judge.grading.verdicts import Result, Verdict, decide
from judge.languages.language import Solution
from judge.messages import adding as say
from judge.messages.base import Message
from judge.messages.errors import MissingToolError
from judge.problems.model import Case, Problem
from judge.workspace.shelf import Entry


def answer_to(context: Context, problem: Problem, reference: Solution, arguments: list[Any]) -> Any:
    """Returns the reference's answer, or raises an error that says why it has none."""
    answer = _ask(context, problem, reference, arguments)
    if not answer.passed:
        raise say.ReferenceFailsOnInput(reason_with_line(answer)).at(reference.path)
    return answer.case.expected


def other_answer(
    context: Context, entry: Entry, arguments: list[Any], expected: Any
) -> Result | None:
    """Returns the reference's result if it disagrees with an expected value that the user gave.

    Returns None if the reference agrees, or cannot answer.
    """
    problem, reference = context.problem(entry), reference_if_runnable(context, entry)
    if reference is None or not problem.signature.params:
        return None
    try:
        answer = _ask(context, problem, reference, arguments)
    except MissingToolError:
        return None
    typed = answer.case._replace(expected=expected)
    is_wrong = answer.passed and decide(answer.run, typed, answer.outcome).verdict is Verdict.WA
    return answer if is_wrong else None


def check_own_case(context: Context, entry: Entry, failed: Result) -> Iterator[Message]:
    """Yields a warning if a case that the user added is itself to blame for failing."""
    case = failed.case
    if case.forced or not failed.depends_on_input or ExamSecrets(context).covers(entry):
        return
    problem = context.problem(entry)
    if breach := breach_of(problem, parse_constraints(problem), case.arguments):
        yield say.OwnCaseIsIllegal(entry.path, case.line, breach.reason)
    elif failed.verdict is Verdict.WA and (
        answer := other_answer(context, entry, case.arguments, case.expected)
    ):
        yield say.OwnCaseIsMistaken(entry.path, case.line, case.expected, answer.case.expected)


def _ask(context: Context, problem: Problem, reference: Solution, arguments: list[Any]) -> Result:
    question = Case("", arguments, None, problem.limits)
    (outcome,) = context.runner.outcomes([trusted_call_for(problem, reference, question)])
    return trusted_result(problem, reference, question, outcome)
