from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.kinds.registry import problem_from, read_problem
from judge.problems.document import Document
from judge.problems.model import NewCase
from judge.problems.writer import with_case
from judge.upgrading.problem_files import upgraded_text
from tests.folder import ROOT

LIBRARY = sorted(ROOT.glob("cases/*.yaml"))
CARPET = read_problem(ROOT / "cases/carpet.yaml")


def upgraded(text, original):
    text = upgraded_text(Document(text, original.path), original)
    return text, problem_from(Document(text, Path("cases/p.yaml")), original)


@settings(max_examples=60)
@given(st.sampled_from(LIBRARY), st.sampled_from(["\n", "\r\n"]))
def test_of_any_copy_only_what_was_added_is_left(path, line_end):
    original = read_problem(path)
    names, (case, *_) = original.signature.params, original.cases
    given = (
        case.arguments[0]
        if original.style == "stdio"
        else dict(zip(names, case.arguments, strict=True))
    )
    copy = Document(path.read_text("utf-8").replace("\n", line_end), path)
    text, added = upgraded(
        with_case(copy, NewCase("mine", given, case.expected), "utf-8"), original
    )
    assert text.startswith(f"id: {original.id}{line_end}extends: library{line_end}cases:")
    assert [(c.name, c.arguments, c.expected) for c in added.cases] == [
        ("mine", case.arguments, case.expected)
    ]


@pytest.mark.parametrize(
    "text",
    [
        '{"id": 42842, "cases": [{"input": [14, 6], "expected": [5, 4]}]}',
        "id: 42842\ncases: [{input: {yellow: 6, brown: 14}, expected: [5, 4]}]",
        "  id: 42842\n  cases:\n  - input: {b: 14, y: 6}\n    expected: [5, 4]",
        "id: 42842\ncases:\n- name: example 9\n  input: [14, 6]\n  expected: [5, 4]\n",
    ],
)
def test_any_layout_and_any_names_are_upgraded(text):
    _, added = upgraded(text, CARPET)
    assert added.extends_library
    assert [(case.arguments, case.expected) for case in added.cases] == [([14, 6], [5, 4])]


def test_nothing_that_another_case_leans_on_is_taken_out():
    text = (
        "id: 42842\ncases:\n- name: example 1\n  input: [10, 2]\n  expected: &a [4, 3]\n"
        "- input: [14, 6]\n  expected: *a\n"
    )
    assert [case.expected for case in upgraded(text, CARPET)[1].cases] == [[4, 3], [4, 3]]
