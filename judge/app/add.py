"""Adds a case to a problem, the user's or a counter-example, and changes or removes one."""

import re
from itertools import count
from typing import Any

from judge.app.asking import answer_to, other_answer
from judge.app.case_file import append_case, replace_case
from judge.app.context import Context
from judge.app.events import Events
from judge.app.exam_rules import ExamSecrets
from judge.app.subject import Subject, missing_solution_error, reference_of
from judge.constraints.parser import parse_constraints
from judge.constraints.validity import breach_of
from judge.grading.verdicts import Result
from judge.kinds.registry import kind_of, read_problem
from judge.messages import adding as say
from judge.messages.base import Message
from judge.messages.commands import typed_form
from judge.messages.exams import ExamHidesExpected, ExamHidesThatCase
from judge.messages.workspace import NoReferenceToAsk
from judge.problems.model import COUNTEREXAMPLE, Case, NewCase, Problem
from judge.workspace.shelf import Entry

_MOST_COMMAND_CHARACTERS = 300


def add(
    context: Context,
    entry: Entry,
    case: NewCase,
    is_forced: bool = False,
    replacing: Case | None = None,
) -> Events[None]:
    """Adds a case. The reference supplies a missing expected value, and checks a given one."""
    problem = context.problem(entry)
    case = _allowed(problem, case, is_forced)
    is_secret = ExamSecrets(context).covers(entry)
    if is_secret:
        kept = [
            each for each in context.whole_problem(entry).visible_cases if each.is_counterexample
        ]
        if any(each.arguments == case.arguments for each in kept):
            raise ExamHidesThatCase()
    if case.expected is None:
        if is_secret:
            raise ExamHidesExpected(entry.name)
        reference = reference_of(context, entry)
        if reference is None:
            raise missing_solution_error(
                context, entry, NoReferenceToAsk(entry.name).at(entry.path)
            )
        answer = answer_to(context, problem, reference, case.arguments)
        if entry.original:  # The library's path is long, and its file is not the user's to mend.
            yield say.ReferenceAnswers(answer)
        else:
            yield say.YourReferenceAnswers(reference.path, answer)
        yield from _save(context, entry, case._replace(expected=answer), replacing)
        return
    yield from _save(context, entry, case, replacing)
    if not is_secret and (warning := _disagreement(context, entry, case)):
        yield warning


def remove(context: Context, entry: Entry, case: Case) -> Events[None]:
    replace_case(context.catalog.writable_path(entry), case, None, _original(context, entry))
    yield say.CaseRemoved(case.name)


def put_back(context: Context, entry: Entry, case: Case, instead_of: list[Any] | None) -> None:
    """Brings a case back: in place of the one with those arguments, or else as the last."""
    problem, path = context.whole_problem(entry), context.catalog.writable_path(entry)
    given = kind_of(problem).written_input(case.arguments, problem.signature)
    is_taken = any(each.name == case.name for each in problem.visible_cases)
    name = None if is_taken or re.fullmatch(r"case \d+", case.name) else case.name
    new = NewCase(name, given, case.expected, case.forced or None)
    if changed := [each for each in own_cases(context, entry) if each.arguments == instead_of]:
        replace_case(path, changed[0], new, _original(context, entry))
    else:
        append_case(path, new, _original(context, entry))


def own_cases(context: Context, entry: Entry) -> list[Case]:
    """Returns the cases that the user added: neither the page's examples nor the library's."""
    problem = context.problem(entry)
    if entry.original:
        return list(problem.own_cases)
    return [case for case in problem.cases if not case.is_example]


def keep_counterexample(context: Context, entry: Entry, case: Case) -> Events[None]:
    problem, target = context.whole_problem(entry), context.catalog.writable_path(entry)
    # The file may have gained a case since it was read.
    cases = read_problem(target, _original(context, entry)).cases if target.exists() else []
    name = _name_for_counterexample([*problem.cases, *cases])
    given = kind_of(problem).written_input(case.arguments, problem.signature)
    yield from _save(context, entry, NewCase(name, given, case.expected))


def _name_for_counterexample(cases: list[Case]) -> str:
    taken = {each.name for each in cases}
    return next(name for n in count(1) if (name := f"{COUNTEREXAMPLE} {n}") not in taken)


def keep_or_advise(
    context: Context, subject: Subject, found: Result | None, saves: bool
) -> Events[None]:
    """Adds a counter-example to the problem's cases, or else says how to."""
    if not (found and found.depends_on_input):
        return
    problem, case = subject.problem, found.case
    if saves:
        yield from keep_counterexample(context, subject.entry, case)
    elif any(each.arguments == case.arguments for each in problem.visible_cases):
        yield say.IsAVisibleCase()
    else:
        given = typed_form(kind_of(problem).typed_input(case.arguments, problem.signature))
        expected = typed_form(case.expected)
        is_handy = given and expected and len(given + expected) <= _MOST_COMMAND_CHARACTERS
        command = ["add", problem.name, "--input", given, "--expected", expected]
        command += ["--name", _name_for_counterexample(problem.visible_cases)]
        yield say.KeepWithCommand(command) if is_handy else say.KeepWithSave()


def _allowed(problem: Problem, case: NewCase, is_forced: bool) -> NewCase:
    """Returns the case if it may be saved. One that breaks the constraints is marked as forced."""
    if not problem.signature.params:
        return case
    breach = breach_of(problem, parse_constraints(problem), case.arguments)
    if breach and not is_forced:
        raise say.InputNotAllowed(breach.reason).at(problem.path, breach.line)
    return case._replace(forced=True) if breach else case


def _disagreement(context: Context, entry: Entry, case: NewCase) -> Message | None:
    if answer := other_answer(context, entry, case.arguments, case.expected):
        return say.ReferenceDisagrees(case.expected, answer.case.expected)
    return None


def _save(
    context: Context, entry: Entry, case: NewCase, replacing: Case | None = None
) -> Events[None]:
    target, original = context.catalog.writable_path(entry), _original(context, entry)
    if replacing:
        replace_case(target, replacing, case, original)
        return
    saved, is_new = append_case(target, case, original)
    if not is_new:
        yield say.DuplicateCase(saved.name)
        return
    yield say.CaseAdded(saved.name, target, saved.line)
    if original:
        yield say.OwnCasesDoNotScore()


def _original(context: Context, entry: Entry) -> Problem | None:
    """Returns the library's problem, less any cases that a running exam hides."""
    if entry.original is None:
        return None
    shipped = context.scored_problem(entry)
    return (
        shipped._replace(cases=shipped.examples) if ExamSecrets(context).covers(entry) else shipped
    )
