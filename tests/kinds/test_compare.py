import math
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.kinds.compare import Mismatch, compare
from judge.problems.model import Comparison
from tests.strategies import typed_values

EXACT, UNORDERED = Comparison(), Comparison(ordered=False)


@pytest.mark.parametrize(
    ("expected", "actual"),
    [(144, 144.0), (0.5, 0.5000009), (1e12, 1e12 + 1e5), (2.0, 2), (0.0, -0.0), ([[]], [[]])],
)
def test_equal(expected, actual):
    assert compare(expected, actual, EXACT) is None


@pytest.mark.parametrize(
    ("expected", "actual", "mismatch", "path"),
    [
        (1, "1", Mismatch.TYPE, ()),
        (1, True, Mismatch.TYPE, ()),
        ([False], [0], Mismatch.TYPE, (0,)),
        ([1, 1], [1, True], Mismatch.TYPE, (1,)),
        ([], None, Mismatch.TYPE, ()),
        (["a"], "a", Mismatch.TYPE, ()),
        (1, 1.0000001, Mismatch.VALUE, ()),
        (10**18 + 1, 1e18, Mismatch.VALUE, ()),
        (0.5, 0.500002, Mismatch.VALUE, ()),
        (0.5, math.nan, Mismatch.VALUE, ()),
        (0.5, math.inf, Mismatch.VALUE, ()),
        (0.5, 10**400, Mismatch.VALUE, ()),
        ("a", "a ", Mismatch.VALUE, ()),
        ([[1, 2], [3, 4]], [[1, 2], [3, 5]], Mismatch.VALUE, (1, 1)),
        ([[1], [2]], [[1], [2, 3]], Mismatch.LENGTH, (1,)),
        ([1, 2], [2, 1], Mismatch.ORDER, (0,)),
    ],
)
def test_different(expected, actual, mismatch, path):
    assert compare(expected, actual, EXACT)[:2] == (mismatch, path)


def test_unordered_counts_repeats_and_keeps_inner_order():
    assert compare([1, 1, 2], [1, 2, 2], UNORDERED).expected == 1
    assert compare([[1, 2], [3]], [[3], [1, 2]], UNORDERED) is None
    assert compare([[1, 2], [3]], [[3], [2, 1]], UNORDERED)


@given(typed_values(), st.randoms())
def test_a_value_equals_itself_and_unordered_its_shuffle(value, random):
    assert compare(value, value, EXACT) is None
    if isinstance(value, list):
        assert compare(value, random.sample(value, len(value)), UNORDERED) is None


NEAR = st.sampled_from([0.0, 6e-7, 12e-7, 18e-7, 1.0])
ODD = st.sampled_from([True, "1", None, math.nan, 1, [1.0]])


@given(
    st.data(), st.integers(1, 4), st.sampled_from([NEAR, st.lists(NEAR, min_size=2, max_size=2)])
)
def test_unordered_passes_just_when_some_order_does(data, size, element):
    expected = data.draw(st.lists(element, min_size=size, max_size=size))
    actual = data.draw(st.lists(element | element | ODD, min_size=size, max_size=size))
    some_order = any(compare(expected, [*each], EXACT) is None for each in permutations(actual))
    assert (compare(expected, actual, UNORDERED) is None) == some_order


def test_the_problem_file_chooses_the_comparison(folder):
    cases = [{"input": [0], "expected": [1.0, 2.0]}]
    for compare_by, answer in (("unordered", "[2, 1]"), (0.01, "[1.005, 2]")):
        folder.problem({"cases": cases}, f"solution = lambda n: {answer}")
        assert folder.verdicts() == ["WA"]
        folder.problem({"cases": cases, "compare": compare_by}, None)
        assert folder.verdicts() == ["AC"]
