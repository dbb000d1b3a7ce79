"""The documents that --json prints. Keys may be added, but never removed or changed."""

import json
import math
from itertools import groupby
from typing import Any

from judge.grading.verdicts import Result, Verdict
from judge.kinds.registry import kind_of
from judge.languages.language import Solution
from judge.languages.replies import Returned
from judge.messages.errors import InputError
from judge.problems.model import Problem
from judge.problems.types import UNKNOWN
from judge.report.explain import message
from judge.report.text import shown_path
from judge.sandbox.model import MB

Json = dict[str, Any]


def dumps(document: Json) -> str:
    """ASCII, so it means the same whatever the console's encoding."""
    return json.dumps({"version": 1, **document}, allow_nan=False)


def by_run(results: list[Result]) -> list[list[Result]]:
    return [list(group) for _, group in groupby(results, lambda result: id(result.run))]


def run_document(results: list[Result], errors: list[InputError]) -> Json:
    passed = all(result.verdict is Verdict.AC for result in results)
    return {
        "ok": bool(results) and passed and not errors,
        "runs": [
            run_fields(*group[0].run[:2]) | {"cases": list(map(case_document, group))}
            for group in by_run(results)
        ],
        **errors_document(errors),
    }


def run_fields(problem: Problem, solution: Solution) -> Json:
    return {
        "problem": problem.name,
        "solution": shown_path(solution.path),
        "language": solution.language.name,
    }


def errors_document(errors: list[InputError]) -> Json:
    return {
        "errors": [
            {
                "file": error.path and shown_path(error.path),
                "line": error.line,
                "cause": error.cause,
                "remedy": error.remedy,
            }
            for error in errors
        ]
    }


def case_document(result: Result) -> Json:
    _, seconds, peak, output = result.outcome
    entry = {
        "name": result.case.name,
        "verdict": result.verdict.name,
        "time_ms": round(seconds * 1000, 3),
        "memory_mb": round(peak / MB, 1),
        "output": output,
        "message": message(result),
    }
    return entry if result.verdict is Verdict.AC else entry | failure_fields(result)


def failure_fields(result: Result) -> Json:
    ending = result.outcome.ending
    return {
        "input": kind_of(result.run.problem).json_input(result.run.problem, result.case.arguments),
        "expected": result.case.expected,
        "actual": _finite(ending.value) if isinstance(ending, Returned) else None,
    }


def _finite(value: Any) -> Any:
    """JSON has no NaN or Infinity, so they become those words."""
    if isinstance(value, list):
        return list(map(_finite, value))
    return json.dumps(value) if isinstance(value, float) and not math.isfinite(value) else value


def problem_summary(problem: Problem) -> Json:
    return {
        "name": problem.name,
        "id": problem.id,
        "title": problem.title,
        "level": problem.level,
        "tags": problem.tags,
        "file": shown_path(problem.path),
    }


def standing_fields(best: float | None) -> Json:
    status = "untried" if best is None else "solved" if best == 100 else "unsolved"
    return {"status": status, "best_score": best}


def problem_document(problem: Problem) -> Json:
    returns = problem.signature.returns
    return problem_summary(problem) | {
        "url": problem.url,
        "statement": problem.statement,
        "style": problem.style,
        "params": kind_of(problem).json_params(problem),
        "returns": None if returns == UNKNOWN else str(returns),
        "constraints": [each.text for each in problem.constraints],
        "limits": {"time_s": problem.limits.seconds, "memory_mb": problem.limits.megabytes},
        "cases": [
            {
                "name": case.name,
                "input": kind_of(problem).json_input(problem, case.arguments),
                "expected": case.expected,
            }
            for case in problem.cases
        ],
    }
