"""The documents of one submission, and of several."""

import sys
from dataclasses import asdict

from judge.app.diagnosis import Diagnosis
from judge.app.status import Status
from judge.app.submit import SubmitReport
from judge.app.submit_many import GroupReport
from judge.grading.verdicts import Result
from judge.messages.wording import Wording
from judge.practice.testing import TestResult
from judge.report.documents.common import Json, errors_document
from judge.report.documents.diagnosing import certainty_fields, growth_document
from judge.report.documents.run import case_document, failure_document, run_fields, skipped_document
from judge.report.explained_answers import explanation_lines


def submit_document(report: SubmitReport, words: Wording) -> Json:
    subject, is_blind = report.subject, report.options.is_blind
    cases = [
        _case(each, each.result, number if is_blind else None, words)
        for number, each in enumerate(report.scored, 1)
        if each.result
    ]
    strict = [
        {
            "name": f"strict {number}" if is_blind else each.test.name,
            "verdict": each.result and each.result.verdict.name,
        }
        for number, each in enumerate(report.strict, 1)
    ]
    about_strict = diagnosis_document(report.strict_diagnosis, words)
    return {
        "ok": all(each.passed for each in report.counted),
        "status": report.standing.value,
        "score": asdict(report.score) if report.is_scored else None,
        "hidden_tests": sum(each.test.hidden is not None for each in report.scored),
        "not_judged": len(report.scored) - len(cases),
        "highest_total": report.highest if report.is_scored else None,
        "blind": is_blind,
        **diagnosis_document(report.diagnosis, words),
        "own_cases": [
            _case(each, each.result, number if is_blind else None, words)
            for number, each in enumerate(report.own, 1)
            if each.result
        ],
        "strict": strict,
        **{f"strict_{key}": value for key, value in about_strict.items()},
        "guessed": report.suite.space.guessed if report.suite.space else [],
        "caveats": [words.say(each) for each in report.suite.caveats],
        "id": report.number,
        "runs": [run_fields(subject.problem, subject.solution, words) | {"cases": cases}],
        **errors_document(report.errors, words),
    }


def group_document(report: GroupReport, words: Wording) -> Json:
    submissions = [submit_document(each, words) for each in report.submissions]
    return {
        "ok": report.status is Status.PASSED,
        "submissions": submissions,
        "runs": [run for each in submissions for run in each["runs"]],
        **errors_document(report.errors, words),
        **skipped_document(report.skipped, words),
    }


def diagnosis_document(diagnosis: Diagnosis, words: Wording) -> Json:
    growth = diagnosis.profile and growth_document(diagnosis.profile, words)
    found = failure_document(diagnosis.counterexample, words)
    return {
        "counterexample": found and found | certainty_fields(diagnosis.uncertainty),
        "size_note": diagnosis.size_note and words.say(diagnosis.size_note),
        "profile": growth,
        **clues_fields(diagnosis, words),
    }


def clues_fields(diagnosis: Diagnosis, words: Wording) -> Json:
    found = diagnosis.explanation
    return {
        "explanation": found and "\n".join(explanation_lines(found, words, sys.maxsize)),
        "clues": [
            {"kind": clue.kind.value, "text": words.say(clue.text), "line": clue.line}
            for clue in diagnosis.clues
        ],
    }


def _case(tested: TestResult, result: Result, blind_number: int | None, words: Wording) -> Json:
    entry = case_document(result, words)
    if blind_number:
        kept = {key: entry[key] for key in ("verdict", "time_ms", "memory_mb")}
        entry = {"name": f"test {blind_number}", **kept, "output": "", "message": ""}
    return entry | {"group": tested.test.group.value, "hidden": tested.test.hidden is not None}
