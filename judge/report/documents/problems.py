"""The documents of `list`, `check` and `show`."""

from judge.app.browse import Listing
from judge.app.check import CheckReport
from judge.kinds.registry import kind_of
from judge.messages.wording import Wording
from judge.problems.model import Problem
from judge.problems.types import UNKNOWN
from judge.report.documents.common import Json, errors_document
from judge.workspace.summaries import Summary


def listing_document(listing: Listing, words: Wording) -> Json:
    problems = [
        _summary(each.problem, words)
        | {
            "status": each.standing.value,
            "best_score": each.experience and each.experience.best_score,
        }
        for each in listing.problems
    ]
    return {"problems": problems, **errors_document(listing.errors, words)}


def check_document(report: CheckReport, words: Wording) -> Json:
    problems = [_summary(problem, words) for problem in report.sound]
    return {"ok": not report.errors, "problems": problems, **errors_document(report.errors, words)}


def problem_document(problem: Problem, words: Wording) -> Json:
    returns = problem.signature.returns
    return _summary(problem, words) | {
        "url": problem.url,
        "statement": problem.statement,
        "statements": {key: text for key, text in problem.statements.items() if key},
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
                **({"own": True} if case.is_own else {}),
            }
            for case in problem.visible_cases
        ],
    }


def _summary(problem: Problem | Summary, words: Wording) -> Json:
    return {
        "name": problem.name,
        "id": problem.id,
        "title": problem.title,
        "level": problem.level,
        "tags": problem.tags,
        "sets": problem.sets,
        "file": words.path(problem.path),
    }
