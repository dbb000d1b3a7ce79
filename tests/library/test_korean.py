import re

import pytest

from judge.messages.case_names import display_name
from judge.messages.translation import wording_for
from tests.library.problems import PROBLEMS


@pytest.mark.parametrize("name", PROBLEMS)
def test_every_case_and_test_has_a_korean_name(name):
    problem, words = PROBLEMS[name], wording_for("ko")
    names = [display_name(each.name, words) for each in (*problem.cases, *problem.hidden.tests)]
    assert [each for each in names if not re.search("[가-힣]", each)] == []
