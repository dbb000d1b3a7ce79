from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from judge.kinds.registry import problem_from
from judge.problems.document import Document
from judge.problems.model import NewCase
from judge.problems.writer import with_case
from tests.strategies import typed_values


@given(
    typed_values(), typed_values(), st.text(st.characters(exclude_categories=["Cs"]), max_size=9)
)
def test_whatever_is_written_reads_back_the_same(argument, expected, name):
    new = NewCase(name.strip(), {"x": argument}, expected)
    text = with_case(Document("cases: []\n", Path("p.yaml")), new, "utf-8")
    (case,) = problem_from(Document(text, Path("p.yaml"))).cases
    assert repr(case[:3]) == repr((name.strip() or "case 1", [argument], expected))
