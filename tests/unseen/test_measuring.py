"""The measuring script, on an invented page for a problem of the library."""

import pytest

from judge.importing.pages import read_pasted
from tests.unseen.__main__ import summary
from tests.unseen.measuring import measure

PAGE = """\
제한사항
- citations의 길이는 1 이상 1,000 이하입니다.
- citations의 원소는 0 이상 {most} 이하입니다.

입출력 예
| citations | return |
|---|---|
| [2, 0, 7, 4] | 2 |
"""


def test_inputs_that_the_library_forbids_are_counted(folder):
    right, loose = (
        measure(read_pasted(PAGE.format(most=most)), "h_index", folder.path, has_searches=False)
        for most in ("10,000", "90,000,000")
    )
    assert right.legal_share == 1 > loose.legal_share
    assert "with an illegal one: ['h_index']" in "".join(summary([right, loose]))


def test_inputs_of_a_misread_type_are_illegal(folder):
    page = read_pasted("| citations | return |\n|---|---|\n| 4 | 2 |")
    assert measure(page, "h_index", folder.path, has_searches=False).legal_share == 0


@pytest.mark.sweep
def test_the_librarys_mistakes_are_searched_for(folder):
    found = measure(read_pasted(PAGE.format(most="10,000")), "h_index", folder.path, True)
    assert found.searches
    assert all(each.is_legal and each.is_certain for each in found.searches)
