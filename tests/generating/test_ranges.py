"""Solving a condition for one number agrees with trying every number."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.constraints.evaluate import evaluator
from judge.constraints.parser import parse_constraints
from judge.generating.ranges import range_finder
from tests.shapes import problem_with

NUMBERS = st.integers(-9, 9)


@pytest.mark.parametrize(
    "side",
    ["x", "a - x", "x - a", "3 * x + a", "x * -2", "abs(x - a)", "x // 3", "(x + a) % 20", "x / 2"],
)
@settings(max_examples=40)
@given(st.sampled_from(["<", "<=", "==", "!=", ">", ">="]), NUMBERS, NUMBERS)
def test_the_ranges_hold_the_numbers_that_fit(side, op, a, b):
    problem = problem_with(
        {"x": "int", "a": "int", "b": "int"}, f"{side} {op} b or x == 7 and a < 0"
    )
    ((node, *_),) = parse_constraints(problem)
    unknown = frozenset(term for term in node.terms() if term.value == "x")
    ranges = range_finder(node, unknown)({"x": 0, "a": a, "b": b})
    found = {x for x in range(-10, 11) if any(low <= x <= high for low, high in ranges)}
    fitting = {x for x in range(-10, 11) if evaluator(node)({"x": x, "a": a, "b": b})}
    # A fraction has no next number, so the end of a strict comparison stays in.
    assert found - fitting <= ({2 * b} if side == "x / 2" else set())
    assert fitting <= found
