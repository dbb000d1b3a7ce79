"""A submission, in the form that the site prints."""

from judge.grading.verdicts import Result, Verdict
from judge.practice.history import CaseRecord, case_record
from judge.practice.marking import Mark, Score
from judge.practice.submission import Diagnosis
from judge.report.console import Console
from judge.report.documents import Json, case_document
from judge.report.history import SiteLines
from judge.report.profile import profile_document, show_growth
from judge.report.stress import failure_document, show_failure
from judge.report.text import command_line, count, typed_form

_MOST_COMMAND = 300


def show_mark(lines: SiteLines, mark: Mark, blind: bool) -> None:
    record, inputs = case_record(mark), len(mark.test.questions)
    name = record.name + (f", {count(inputs, 'input')}" if inputs > 1 else "")
    lines.add(CaseRecord("" if blind else name, *record[1:]))


def show_diagnosis(diagnosis: Diagnosis, console: Console) -> None:
    found, timeout, profile = diagnosis
    if found:
        is_general = found.verdict in (Verdict.CE, Verdict.JE)
        show_failure(found.verdict.value if is_general else "counter-example", found, console)
    if timeout and profile:
        show_failure(f"too slow on `{timeout.case.name}`", timeout, console)
        show_growth(profile, timeout.run.solution, timeout.case.limits.seconds, console)


def save_advice(found: Result) -> str:
    problem, case = found.run.problem, found.case
    if any(each.arguments == case.arguments for each in problem.cases):
        return "This input is one of the problem's visible cases."
    given, expected = typed_form(case.arguments), typed_form(case.expected)
    command = command_line("add", problem.name, "--input", given, "--expected", expected)
    is_handy = given and expected and len(command) <= _MOST_COMMAND
    if problem.style == "stdio" or not is_handy:
        return "To keep it as a case: submit again with --save"
    return f"To keep it as a case: {command}"


def diagnosis_document(diagnosis: Diagnosis) -> Json:
    found, timeout, profile = diagnosis
    growth = profile_document(profile, timeout.case.limits.seconds) if profile and timeout else None
    return {"counterexample": failure_document(found), "profile": growth}


def marks_document(marks: list[Mark], score: Score, blind: bool) -> Json:
    """`cases` belongs in the one run; the rest, beside `runs`."""
    cases = []
    for number, mark in enumerate(marks, 1):
        if mark.result:
            entry = case_document(mark.result)
            if blind:
                kept = {key: entry[key] for key in ("verdict", "time_ms", "memory_mb")}
                entry = {"name": f"test {number}", **kept, "output": "", "message": ""}
            group = "efficiency" if mark.test.is_timed else "accuracy"
            cases.append(entry | {"group": group, "hidden": mark.test.hidden is not None})
    return {
        "ok": score.total == 100,
        "score": score._asdict(),
        "hidden_tests": sum(mark.test.hidden is not None for mark in marks),
        "not_judged": len(marks) - len(cases),
        "blind": blind,
        "cases": cases,
    }
