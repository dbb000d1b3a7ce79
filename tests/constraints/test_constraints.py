"""The constraint language: what it accepts, refuses and generates."""

import hashlib
import subprocess
from contextlib import suppress
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.constraints.parser import parse_constraints
from judge.constraints.validity import breach_of
from judge.generating.draw import LARGEST, Draw, Scale
from judge.generating.space import InputSpace
from judge.messages.errors import InputError
from tests.folder import ROOT, interpreter
from tests.shapes import INTS, SHAPES, TABLE, WORDS, problem_with

PARAMS = {"n": "int", "xs": INTS, "s": "str", "g": TABLE, "ws": WORDS}
INPUT = [3, [1, 2, 2], "ab-", [[0, 1], [1, 0]], ["ab", "c"]]


def breach(line):
    problem = problem_with(PARAMS, line)
    return breach_of(problem, parse_constraints(problem), INPUT)


def samples(shape, count=200):
    space = InputSpace(problem_with(*SHAPES[shape]))
    return [space.generate("random", str(n), Scale(n % 8)).arguments for n in range(count)]


@pytest.mark.parametrize(
    ("met", "broken"),
    [
        ("1 <= n <= len(xs)", "1 <= n < len(xs)"),
        ("1 ≤ n ≤ 1,000", "n ≥ 10⁹"),
        ("n <= 10^2 - 97", "n <= 1e2 / 50"),
        ("len(xs) = n", "len(xs) != n"),
        ("0 < xs[i] <= 2", "xs[i] < 2"),
        ("xs[i - 1] <= xs[i]", "xs[i] < xs[i + 1]"),
        ("xs[i] <= i + 1", "xs[i] <= i"),
        ("xs[-1] == 2 and xs[9] == 0", "xs[0] == 2"),
        ("g[i][j] == g[j][i]", "g[i][i] == 1"),
        ("len(g[i]) == len(g[0])", "len(ws[i]) == len(ws[0])"),
        ("g[i][0] != g[i][1]", "g[i][0] <= g[i][1]"),
        ('chars(s, "a-z-")', 'chars(s, "a-z")'),
        ('chars(ws[i][j], "abc")', 'chars(s[0], "b")'),
        ('chars(ws, "abc")', 'chars(ws[i], "ab")'),
        ('count(ws, "c") == 1', 'count(ws, "ab") == 0'),
        ("count(g, 1) == 2", "count(g[i], 1) == 2"),
        ("distinct(g) and distinct(g[i][0]) and distinct(s)", "distinct(xs)"),
        ("sorted(xs)", "sorted(g[i])"),
        ('ws[i][1] == "b"', 'ws[i][-1] == "b"'),
        ("g[i][0] <= 1 and g[0][j] <= 1", "g[i][1] >= 1"),
        ("xs[i] in [1,2,300]", "n in [1, 2]"),
        ('s[i] not in "xyz"', "n in xs"),
        ("n % 2 == 1", "sum(xs) * max(xs) < 10"),
        ("n == 0 or abs(n - 5) == 2", "n == 0 or min(n, 1) > 1"),
    ],
)
def test_a_line_means_what_it_says(met, broken):
    assert breach(met) is None
    assert breach(broken).reason.constraint == broken


@pytest.mark.parametrize(
    ("line", "met", "broken"),
    [
        ("simple(g)", [[1, 2], [2, 3]], [[1, 2], [2, 1]]),
        ("simple(g)", [], [[2, 2]]),
        ("connected(g, n)", [[2, 1], [3, 2]], [[1, 2], [2, 1]]),
        ("acyclic(g)", [[1, 2], [2, 3], [1, 3]], [[1, 2], [2, 3], [3, 1]]),
    ],
)
def test_a_line_about_a_graph_means_what_it_says(line, met, broken):
    problem = problem_with({"n": "int", "g": TABLE}, line)
    assert breach_of(problem, parse_constraints(problem), [3, met]) is None
    assert breach_of(problem, parse_constraints(problem), [3, broken]).reason.constraint == line


def test_a_subset_counts_repeats():
    problem = problem_with({"a": INTS, "b": INTS}, "subset(a, b)")
    assert breach_of(problem, parse_constraints(problem), [[2, 1, 2], [1, 2, 2]]) is None
    assert breach_of(problem, parse_constraints(problem), [[1, 1], [1, 2, 2]])


def test_a_breach_names_its_place():
    assert breach("g[i][j] < 1").reason.place == "i = 0, j = 1"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("1 <= len(sx)", "no parameter called `sx`"),
        ("1 <= m <= 5", "no parameter called `m`"),
        ("1 <= xs <= 5", "len(xs) or xs[i]"),
        ("n[i] > 0", "not an element"),
        ("s == 1", "compares str with int"),
        ("distint(xs)", "Did you mean `distinct`?"),
        ("chars(xs, 'a')", "needs text"),
        ("n은 자연수입니다", "not a comparison"),
        ("xs[i] != xs[j]", "distinct()"),
        ("n < 9**9**9", "out of range"),
        ("n < 1 / 0", "out of range"),
        ("__import__('os').system('true') == 0", "no meaning"),
        ("n > " + "1 + " * 200 + "1", "longer than 500"),
        ("5 <= n <= 3", "no input can meet"),
        ("len(xs) <= 5; 10 <= n <= len(xs)", "no input can meet"),
        ("len(xs) >= 9; 1 <= xs[i] <= 3; distinct(xs)", "no input can meet"),
        ('s in ["a"]; s == "b"', "no input can meet"),
        ("len(xs) == 2; xs[0] != xs[1]; xs[i] == 1", "no input"),
        ('len(s) == 2; count(s, "a") == 2; count(s, "b") == 1', "no input"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_refused_at_once_with_its_place(line, words):
    with pytest.raises(InputError) as refusal:
        InputSpace(problem_with(PARAMS, line)).generate("random", "0", Scale(3))
    assert words in f"{refusal.value.cause} {refusal.value.remedy}"
    assert refusal.value.path


TERMS = st.sampled_from(
    [
        "n",
        "0",
        "3",
        "-2",
        "2.5",
        "i",
        "xs[i]",
        "xs[0]",
        "xs[i+1]",
        "xs[n]",
        "len(xs)",
        "len(s)",
        "sum(xs)",
        "max(xs)",
        "g[i][j]",
        "g[i][0]",
        "len(g[i])",
        "count(xs,1)",
        "abs(n)",
        "s[i]",
        "s",
        "'a'",
        "xs",
    ]
)
SIDES = TERMS | st.tuples(TERMS, st.sampled_from(["+", "-", "*", "/", "//", "%", "**"]), TERMS).map(
    "".join
)
LINES = st.tuples(SIDES, st.sampled_from(["<", "<=", "==", "!=", " in "]), SIDES).map("".join)


@pytest.mark.sweep
@settings(max_examples=60)
@given(st.lists(LINES, min_size=1, max_size=2))
def test_any_lines_give_a_valid_input_or_a_clear_error(lines):
    with suppress(InputError):
        space = InputSpace(problem_with(PARAMS, ";".join(lines)))
        assert space.breach(space.generate("random", "0", Scale(2)).arguments) is None


@pytest.mark.parametrize("shape", SHAPES)
def test_ordinary_constraints_give_varied_inputs_with_no_code(shape):
    assert len(set(map(repr, samples(shape)))) > 50


def test_generated_inputs_keep_their_promises_by_an_independent_reading():
    for (p,) in samples("permutation"):
        assert sorted(p) == list(range(1, len(p) + 1))
    for n, edges in samples("edges"):
        assert all(1 <= a < b <= n for a, b in edges)
        assert len({*map(tuple, edges)}) == len(edges)
    for m, n, grid in samples("grid"):
        assert [len(row) for row in grid] == [n] * m
        assert "".join(grid).count("S") == 1


@pytest.mark.sweep
def test_generation_leans_on_what_breaks_programs():
    lists = [xs for xs, _ in samples("window", 400)]
    long = [xs for xs in lists if len(xs) > 4]
    assert any(len(xs) == 1 for xs in lists)
    assert any(len(set(xs)) == 1 for xs in long)
    assert any(xs == sorted(xs) and len(set(xs)) > 3 for xs in long)
    assert any({10**9, -(10**9)} <= set(xs) for xs in long)
    assert {(2, 8), (8, 2), (8, 8)} <= {(m, n) for m, n, _ in samples("grid", 2000)}


@pytest.mark.parametrize(
    ("shape", "lengths"),
    [("window", [100_000]), ("grid", [99]), ("sorted", [500]), ("queries", [100, 50])],
)
def test_the_largest_input_reaches_the_bounds(shape, lengths):
    largest = InputSpace(problem_with(*SHAPES[shape])).generate("random", "0", LARGEST)
    assert [len(each) for each in largest.arguments if isinstance(each, list)] == lengths


def test_with_no_constraints_they_are_guessed_from_the_cases():
    cases = [
        {"input": [2, ["R....", "....."], [[1, 20]]], "expected": 0},
        {"input": [3, ["......", "..#...", "R..#.."], [[2, 300]]], "expected": 0},
    ]
    guessed = InputSpace(problem_with({"m": "int", "g": WORDS, "e": TABLE}, "", cases)).guessed
    wanted = {"len(g) == m", "len(g[i]) == len(g[0])", 'count(g, "R") == 1', "len(e[i]) == 2"}
    assert wanted | {'chars(g[i], "#.R")', "e[i][1] <= 1000"} <= set(guessed)


@given(st.integers(1, 9), st.integers(0, 40), st.text(max_size=3))
def test_a_drawn_graph_is_simple_and_connected(nodes, edges, seed):
    graph = Draw(seed, Scale(9)).graph(nodes, edges)
    assert len({frozenset(edge) for edge in graph if edge[0] != edge[1]}) == len(graph)
    assert len(graph) == max(nodes - 1, min(edges, nodes * (nodes - 1) // 2))
    reached = {1}
    for _ in range(nodes):
        reached |= {node for edge in graph if reached & set(edge) for node in edge}
    assert reached == set(range(1, nodes + 1))


@given(st.integers(1, 12), st.integers(1, 12), st.text(max_size=3))
def test_a_corridor_is_one_path_that_never_touches_itself(rows, columns, seed):
    cells = Draw(seed, Scale(9)).corridor(rows, columns)
    assert all(0 <= row < rows and 0 <= column < columns for row, column in cells)
    for (i, one), (j, other) in combinations(enumerate(cells), 2):
        distance = abs(one[0] - other[0]) + abs(one[1] - other[1])
        assert distance == 1 if j == i + 1 else distance > 1


@pytest.mark.sweep
def test_a_million_different_words_are_cut_to_what_can_be_made_quickly():
    lines = '1 <= len(s) <= 10**6; 1 <= len(s[i]) <= 20; chars(s, "0-9"); distinct(s)'
    (words,) = (
        InputSpace(problem_with({"s": WORDS}, lines)).generate("random", "", LARGEST).arguments
    )
    assert len(set(words)) == 100_000


def test_a_seed_gives_the_inputs_that_it_always_has():
    made = repr([samples(shape, 20) for shape in SHAPES])
    assert hashlib.sha256(made.encode()).hexdigest()[:12] == "d90d9f274092"


@pytest.mark.parametrize("version", ["3.10", "3.13"])
def test_a_seed_draws_the_same_on_other_pythons(version):
    python = interpreter(version) or pytest.skip(f"Python {version} is not installed")
    drawing = "(d.int(0, 10**30), d.length(1, 99), d.graph(9, 12), d.grid(3, 3, 'ab', 'c'))"
    code = f"from judge.generating.draw import *; d = Draw('7/1', Scale(50)); print({drawing})"
    theirs = subprocess.check_output([python, "-c", code], cwd=ROOT, text=True)
    assert theirs == f"{eval(drawing, {'d': Draw('7/1', Scale(50))})}\n"
