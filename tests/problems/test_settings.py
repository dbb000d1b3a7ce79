from pathlib import Path

import pytest

from judge.kinds.registry import KINDS
from judge.messages.errors import InputError
from judge.problems.document import Document
from judge.problems.reader import read_document


def with_keys(keys):
    return read_document(Document(f"{keys}\ncases: []\n", Path("p.yaml")), KINDS)


@pytest.mark.parametrize(
    ("written", "korean", "english"),
    [
        ("", None, None),
        ("statement: Add them.", "Add them.", "Add them."),
        ("statement: {ko: 더하세요., en: Add them.}", "더하세요.", "Add them."),
        ("statement: {ko: 더하세요., en: }", "더하세요.", "더하세요."),
        ("statement: {en: Add them.}", "Add them.", "Add them."),
    ],
)
def test_a_statement_is_in_the_language_asked_for_or_whichever_there_is(written, korean, english):
    problem = with_keys(written)
    assert (problem.statement_in("ko"), problem.statement_in("en")) == (korean, english)
    assert problem.statement == english


def test_sets_and_extends_are_optional():
    plain, full = with_keys(""), with_keys("sets: [kit, 2020 카카오]\nextends: library")
    assert (plain.sets, plain.extends_library) == ([], False)
    assert (full.sets, full.extends_library) == (["kit", "2020 카카오"], True)


@pytest.mark.parametrize("written", ["extends: other", "statement: {kr: 글}", "sets: kit"])
def test_a_wrong_setting_is_refused_at_its_line(written):
    with pytest.raises(InputError) as raised:
        with_keys(f"id: 1\n{written}")
    assert raised.value.line == 2
