"""The shrinker, with a predicate standing for the failing solution."""

import pytest

from judge.diagnose.shrinking.search import simplest
from judge.diagnose.shrinking.shrinker import Shrinker
from judge.generating.draw import Scale
from judge.generating.space import InputSpace
from judge.kinds.registry import read_problem
from tests.shapes import SHAPES, problem_with

TREE = """
def generate(draw):
    n = draw.length(2, 100)
    return {"n": n, "edges": draw.tree(n), "weights": [draw.int(1, 999) for _ in range(n)]}
"""


def shrunk(space, fails, seed):
    def still_fails(sample):
        assert space.breach(sample.arguments) is None
        return fails(*sample.arguments)

    starts = (space.generate("random", f"{seed}/{n}", Scale(12)) for n in range(10_000))
    return simplest(
        Shrinker(space, next(filter(still_fails, starts)), still_fails, 60), seed
    ).arguments


@pytest.mark.parametrize(
    ("shape", "fails", "minimal"),
    [
        ("window", lambda xs, k: max(xs) >= 1234, [[1234], 1]),
        ("window", lambda xs, k: k >= 3, [[0, 0, 0], 3]),
        ("window", lambda xs, k: len(set(xs)) < len(xs), [[0, 0], 1]),
        ("permutation", lambda p: p != sorted(p), [[2, 1]]),
        ("edges", lambda n, e: len(e) > 1, [3, [[1, 2], [1, 3]]]),
        ("symmetric", lambda n, g: any(0 in row for row in g), [2, [[1, 0], [0, 1]]]),
        ("parallel", lambda a, b: max(b) > 50, [[1, 1], [1, 51]]),
        ("phones", lambda s: any("7" in each for each in s), [["7"]]),
        ("triangle", lambda t: len(t) > 1, [[[0], [0, 0]]]),
        ("area", lambda m, n: m > 6, [7, 1]),
    ],
)
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.sweep) for n in range(1, 8))]
)
def test_it_reaches_the_minimal_input_through_valid_ones(shape, fails, minimal, seed):
    found = shrunk(InputSpace(problem_with(*SHAPES[shape])), fails, seed)
    assert fails(*found)
    assert [sorted(each) if isinstance(each, list) else each for each in found] == [
        sorted(each) if isinstance(each, list) else each for each in minimal
    ]


@pytest.mark.parametrize("seed", range(5))
def test_without_validate_it_replays_the_generator(folder, seed):
    folder.problem("params:\n  n: int\n  edges: list[list[int]]\n  weights: list[int]\ncases: []")
    folder.write("cases/p.py", TREE)

    def fails(n, edges, weights):
        assert {node for edge in edges for node in edge} == set(range(1, n + 1))
        return n >= 3 and max(weights) >= 500

    n, _, weights = shrunk(InputSpace(read_problem(folder.path / "cases/p.yaml")), fails, seed)
    assert (n, sorted(weights)) == (3, [1, 1, 500])
