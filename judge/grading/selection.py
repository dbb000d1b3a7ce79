"""Narrows runs to the cases that were asked for, under the limits that were asked for."""

from fnmatch import fnmatchcase

from judge.grading.verdicts import Run
from judge.problems.model import Limits
from judge.workspace.names import fold


def with_cases_named(runs: list[Run], patterns: tuple[str, ...]) -> list[Run]:
    """Keeps the cases that a pattern names exactly, or failing that, those that contain it."""
    if not patterns:
        return runs
    names = {case.name for run in runs for case in run.cases}
    picked: set[str] = set()
    for pattern in map(fold, patterns):
        exact = {name for name in names if fold(name) == pattern}
        picked |= exact or {
            name for name in names if pattern in fold(name) or fnmatchcase(fold(name), pattern)
        }
    runs = [run._replace(cases=[case for case in run.cases if case.name in picked]) for run in runs]
    return [run for run in runs if run.cases]


def overridden(limits: Limits, seconds: float | None, megabytes: float | None) -> Limits:
    return Limits(seconds or limits.seconds, megabytes or limits.megabytes)


def with_limits(run: Run, seconds: float | None, megabytes: float | None) -> Run:
    cases = [
        case._replace(limits=overridden(case.limits, seconds, megabytes)) for case in run.cases
    ]
    return run._replace(cases=cases)
