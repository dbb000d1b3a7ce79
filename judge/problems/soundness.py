"""Faults in a problem that reads well but could not be judged fairly."""

from judge.problems.errors import InputError
from judge.problems.model import Case, Problem


def no_cases_error(problem: Problem) -> InputError:
    remedy = f"Add one with `judge add {problem.name}`."
    return InputError("the problem has no cases", remedy, problem.path, 1)


def faults_of(problem: Problem) -> list[InputError]:
    faults = [] if problem.cases else [no_cases_error(problem)]
    seen: dict[str, Case] = {}
    for case in problem.cases:
        twin = seen.setdefault(repr(case.arguments), case)
        if twin.expected != case.expected and problem.comparison.ordered:
            cause = f"`{case.name}` has the input of `{twin.name}`, with another expected value"
            faults.append(InputError(cause, "Correct one of them.", problem.path, case.line))
    return faults
