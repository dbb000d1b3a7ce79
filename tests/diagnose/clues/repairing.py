"""Finds the traps and edits of a source, on a problem whose cases a function answers."""

import inspect
import json
from functools import partial

import pytest

from judge.app.subject import find_subject
from judge.app.why import find_failure, more_clues
from judge.diagnose.clues import edits, evidence, screening, traps
from judge.languages.names import suffix_of
from tests.sql.rentals import TABLES


@pytest.fixture
def unhurried(monkeypatch):
    """Takes away the time limits, which a busy machine would run into."""
    monkeypatch.setattr(traps, "SECONDS", 300)
    monkeypatch.setattr(edits, "SECONDS", 300)
    monkeypatch.setattr(screening, "_BATCH_SECONDS", 5)
    patient = partial(evidence.Evidence.results_of, seconds=60)
    monkeypatch.setattr(evidence.Evidence, "results_of", lambda *given: patient(*given))


def function_problem(right, inputs):
    names = list(inspect.signature(right).parameters)
    rows = [each if len(names) > 1 else [each] for each in inputs]
    cases = [{"input": dict(zip(names, row, strict=True)), "expected": right(*row)} for row in rows]
    return json.dumps({"limits": {"time": 2}, "cases": cases})


def sql_problem(*cases):
    """Takes the rows of CAR, of RENTAL and of the answer, for each case."""
    listed = [{"input": {"CAR": a, "RENTAL": b}, "expected": rows} for a, b, rows in cases]
    tables = TABLES.replace("nullable: strict", "nullable: true").replace("DATE,", "DATETIME,")
    return f"{tables}cases: {json.dumps(listed, ensure_ascii=False)}\n"


def clues_to(folder, kind, language, source, problem, before=lambda context: None):
    def use_case(context):
        report = yield from find_failure(context, find_subject(context, str(path), "p"))
        assert report.diagnosis.counterexample.depends_on_input
        before(context)
        return (yield from more_clues(context, report, [kind]))

    folder.problem(problem, None)
    path = folder.write(f"attempt{suffix_of(language)}", source.encode())
    clues = folder.call(use_case)
    assert path.read_bytes() == source.encode()
    return clues
