"""The documents of `stress`, `profile` and `doctor`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from judge.app.status import Status
from judge.diagnose.profile import Profile
from judge.diagnose.projection import Basis, Estimate
from judge.diagnose.stopwatch import finished
from judge.grading.outcome import Outcome
from judge.messages.wording import Wording
from judge.report.documents.common import Json
from judge.report.documents.run import failure_document
from judge.report.growth import quantity_text

if TYPE_CHECKING:  # A submission's document uses this module, and needs none of these.
    from judge.app.profile import ProfileReport
    from judge.app.stress import StressReport
    from judge.app.uncertainty import Uncertainty
    from judge.diagnose.health import Checkup


def stress_document(report: StressReport, words: Wording) -> Json:
    findings, problem = report.findings, report.subject.problem
    found = failure_document(findings.counterexample, words)
    return {
        "ok": report.status is Status.PASSED,
        "conclusive": findings.is_conclusive,
        "doubt": findings.why_inconclusive and words.say(findings.why_inconclusive),
        "problem": problem.name,
        "tried": len(findings.sizes),
        "skipped": findings.too_slow + findings.unanswered,
        "sizes": [min(findings.sizes, default=0), max(findings.sizes, default=0)],
        "seed": report.seed,
        "guessed": report.space.guessed,
        "not_understood": problem.not_understood,
        "counterexample": found and found | certainty_fields(report.uncertainty),
        "size_note": findings.size_note and words.say(findings.size_note),
        "trusted_failure": failure_document(findings.trusted_failure, words),
        "solution": words.path(report.subject.solution.path),
        "against": report.trusted and words.path(report.trusted.path),
        "command": words.command(*report.command),
    }


def certainty_fields(uncertainty: Uncertainty | None) -> Json:
    unchecked, rules = uncertainty or ([], [])
    return {"certain": uncertainty is None, "unchecked": unchecked, "suggested_rules": rules}


def profile_document(report: ProfileReport, words: Wording) -> Json:
    return {
        "ok": report.status is Status.PASSED,
        "problem": report.subject.problem.name,
        "solution": words.path(report.subject.solution.path),
        **growth_document(report.profile, words),
    }


def growth_document(profile: Profile, words: Wording) -> Json:
    def figures(outcome: Outcome | None) -> Json | None:
        if not (outcome and finished(outcome)):
            return None
        return {"time_ms": outcome.time_ms, "memory_mb": outcome.memory_mb}

    def time(estimate: Estimate | None) -> Json:
        if not estimate:
            return {"seconds": None, "basis": None}
        return {"seconds": estimate.seconds, "basis": estimate.basis.value}

    growth, english, largest = profile.growth, words.in_english(), time(profile.at_largest)
    return {
        "family": profile.family,
        "n_is": quantity_text(profile.n, english),
        "grows_with_n": [quantity_text(each.quantity, english) for each in profile.companions],
        "points": [
            {"n": p.size, "attempt": figures(p.attempt), "reference": figures(p.reference)}
            for p in profile.points
        ],
        "growth": growth.name,
        "growth_at_least": growth.at_least and growth.at_least.name,
        "reference_growth": profile.reference_growth and profile.reference_growth.name,
        "largest_n": profile.largest,
        "seconds_at_largest": largest["seconds"],
        "basis_at_largest": largest["basis"],
        "projected": largest["basis"] != Basis.MEASURED.value,
        "test": {
            "name": profile.test.hidden.name or None,
            "n": profile.at_test and profile.at_test.size,
            **time(profile.at_test),
        },
        "time_limit": profile.limit,
        "hot_lines": [each._asdict() for each in profile.hot_lines],
        "failure": failure_document(profile.failure, words),
    }


def doctor_document(checkups: list[Checkup], words: Wording) -> Json:
    return {
        "ok": all(each.state != "broken" for each in checkups),
        "findings": [
            {
                "subject": words.say(each.subject),
                "state": each.state,
                "detail": words.say(each.detail),
            }
            for each in checkups
        ],
    }
