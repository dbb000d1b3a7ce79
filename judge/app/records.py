"""Adds a submission to the history, and reads them back with the problem that each belongs to."""

import os
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from pathlib import Path

from judge.app.context import Context
from judge.app.subject import Subject
from judge.app.suite import Suite
from judge.messages.errors import InputError
from judge.practice.failures import kind_of_wrong_answers
from judge.practice.history import Submission, read_history, record
from judge.practice.score import Score
from judge.practice.testing import TestResult
from judge.upgrading.stored_names import has_hidden_test, key_of_name
from judge.workspace.shelf import ProblemKey


def record_submission(
    context: Context,
    subject: Subject,
    at: float,
    suite: Suite,
    scored: list[TestResult],
    score: Score,
    imported_as: str | None = None,
) -> int:
    root, path = context.catalog.root, Path(os.path.abspath(subject.solution.path))
    submission = Submission(
        id=0,
        at=at,
        problem=subject.problem.name,
        tags=subject.problem.tags,
        language=subject.solution.language.name,
        path=(path.relative_to(root) if path.is_relative_to(root) else path).as_posix(),
        source=subject.solution.source,
        accuracy=score.accuracy,
        efficiency=score.efficiency,
        total=score.total,
        had_hidden_tests=suite.has_hidden_tests,
        key=subject.entry.key,
        tests=[each.record() for each in scored],
        failure=kind.value if (kind := kind_of_wrong_answers(scored)) else None,
        imported_as=imported_as,
    )
    return record(root, submission)


def recorded_submissions(
    context: Context, keys: Collection[ProblemKey] | None = None
) -> list[Submission]:
    """Returns the submissions to those problems, or to all, oldest first.

    Each has its problem's key and present name.
    """
    catalog = context.catalog

    @cache
    def identity(
        name: str, key: ProblemKey | None, tests: tuple[str, ...]
    ) -> tuple[str, ProblemKey]:
        key = key_of_name(catalog, name, tests) if key is None else catalog.present_key(key)
        entry = catalog.with_key(key)
        return entry.name if entry else name, key

    @cache
    def met_hidden_tests(key: ProblemKey, tests: tuple[str, ...]) -> bool:
        problem = None
        with suppress(InputError):
            if entry := catalog.with_key(key):
                problem = context.whole_problem(entry)
        return has_hidden_test(problem, tests)

    found = []
    for each in read_history(catalog.root, keys):
        tests = tuple(test.name for test in each.tests) if each.key is None else ()
        name, key = identity(each.problem, each.key, tests)
        is_tested = each.had_hidden_tests
        if is_tested is None:
            is_tested = any(test.is_timed for test in each.tests) or met_hidden_tests(key, tests)
        found.append(each._replace(problem=name, key=key, had_hidden_tests=is_tested))
    wanted = (each for each in found if keys is None or each.key in keys)
    return sorted(wanted, key=lambda each: each.at)  # An import records old ones late.
