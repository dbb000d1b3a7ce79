"""Rules that are guessed from the examples. The problems and their sentences are invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.generating.draw import Scale
from judge.generating.space import InputSpace
from tests.shapes import INTS, TABLE, WORDS, problem_with


def space_of(params, lines, unread, *inputs):
    problem = problem_with(params, lines, [{"input": each, "expected": 0} for each in inputs])
    return InputSpace(problem._replace(not_understood=unread.splitlines()))


def made(space, count=40):
    return [space.generate("random", str(n), Scale(n % 8)).arguments for n in range(count)]


PORTS = ["08:05 s1 DOCK", "09:30 k7 DOCK", "11:00 s1 SAIL", "13:45 k7 SAIL", "20:10 s1 DOCK"]
TREES = [5, [[1, 2], [2, 3], [2, 4], [5, 1]]], [4, [[1, 2], [3, 2], [4, 1]]]
MAZES = [["S.#", "..#", "#.E"]], [["..S.", "#E..", "...."]]


@pytest.mark.parametrize(
    ("params", "unread", "inputs", "wanted"),
    [
        (
            {"log": WORDS},
            "기록은 시각 순으로 주어집니다.",
            [[PORTS]],
            ['format(log[i], "{f1=08:05..20:10} {f2=k7|s1} {f3=DOCK|SAIL}")', "sorted(log[i].f1)"],
        ),
        (
            {"n": "int", "e": TABLE},
            "모든 섬은 이어져 있습니다.",
            TREES,
            ["len(e[i]) == 2", "len(e) == n - 1", "1 <= e[i][0] <= n", "connected(e, n)"],
        ),
        (
            {"m": WORDS},
            "길은 항상 있습니다.",
            MAZES,
            ["len(m[i]) == len(m[0])", 'count(m, "E") == 1', 'count(m, "S") == 1'],
        ),
        (
            {"spans": TABLE},
            "구간은 닫혀 있습니다.",
            [[[[10, 40], [25, 31], [70, 95], [12, 13]]]],
            ["spans[i][0] < spans[i][1]"],
        ),
        (
            {"ids": WORDS, "votes": WORDS},
            "같은 아이디는 없습니다.",
            [[["ab", "cde", "f"], ["ab f", "f cde", "cde ab"]]],
            ["distinct(ids)", 'format(votes[i], "{f1=@ids} {f2=@ids}")'],
        ),
        ({"s": "str"}, "s는 여러 자리의 수입니다.", [["4021"], ["77"]], ['s[0] != "0"']),
        (
            {"w": INTS},
            "짐은 2개 이상 1,000개 이하입니다.\n짐은 40kg 이상 240kg 이하입니다.",
            [[[70, 50, 80, 50]]],
            ["2 <= len(w) <= 1,000", "40 <= w[i] <= 240"],
        ),
    ],
)
def test_what_every_example_shows_is_guessed_and_kept(params, unread, inputs, wanted):
    space = space_of(params, "", unread, *inputs)
    assert set(wanted) <= set(space.guessed)
    assert space.may_be_illegal
    assert not any(map(space.breach, made(space)))
    assert len(set(map(repr, made(space)))) > 15


def test_a_rule_needs_evidence_and_the_page_can_speak_against_it():
    def guesses(unread, xs):
        return space_of({"xs": INTS}, "len(xs) <= 99; 1 <= xs[i] <= 99", unread, [xs]).guessed

    assert "distinct(xs)" not in guesses("잘 모르는 말", [5, 2, 9])
    assert "distinct(xs)" in guesses("중복된 값은 없습니다.", [5, 2, 9])
    assert "distinct(xs)" in guesses("잘 모르는 말", [*range(60, 20, -1)])
    assert "distinct(xs)" not in guesses("같은 값이 있을 수도 있습니다.", [*range(60, 20, -1)])


@pytest.mark.parametrize(
    ("guess", "is_kept"),
    [
        ("1 <= len(xs)", False),
        ("2 <= len(xs) < 101", False),
        ("2 < len(xs)", True),
        ("0 <= xs[i] <= 99", False),
        ("0 <= xs[i] <= 8", True),
        ("distinct(xs)", True),
    ],
)
def test_a_guess_that_the_constraints_imply_is_not_called_a_guess(guess, is_kept):
    cases = [{"input": [[1, 5, 3]], "expected": 0}]
    problem = problem_with({"xs": INTS}, "2 <= len(xs) <= 100; 1 <= xs[i] <= 9", cases)
    space = InputSpace(problem._replace(guesses=[problem.constraints[0]._replace(text=guess)]))
    assert space.guessed == [guess] * is_kept


def test_the_files_guesses_replace_ours_and_yield_to_a_case():
    cases = [{"input": [[3, 1]], "expected": 0}]
    problem = problem_with({"xs": INTS}, "1 <= len(xs) <= 9; 1 <= xs[i] <= 9", cases)
    guesses = [
        problem.constraints[0]._replace(text=each) for each in ("distinct(xs)", "sorted(xs)")
    ]
    space = InputSpace(problem._replace(guesses=guesses))
    assert (space.guessed, space.may_be_illegal) == (["distinct(xs)"], False)
    assert all(len(set(xs)) == len(xs) for (xs,) in made(space))


def test_a_text_of_unknown_form_is_only_varied():
    space = space_of({"s": "str"}, "", "식은 올바릅니다.", ["(12+a)*[7]"], ["(b*30)+[41]"])
    texts = {text for (text,) in made(space)}
    assert len(texts) > 5
    assert all(text[0] == "(" and text[-1] == "]" and text.count(")") == 1 for text in texts)


def test_the_weak_rules_that_an_input_breaks_are_listed():
    space = space_of({"xs": INTS}, "len(xs) <= 9; 0 <= xs[i] <= 9", "잘 모르는 말", [[5, 2, 9]])
    assert space.suspects([[5, 2, 9]]) == []
    assert set(space.suspects([[0, 0]])) == {"distinct(xs)", "1 <= xs[i]"}


TEXT = st.text("ab 1:-{|*\\@.", max_size=6) | st.sampled_from(["10:00", "2020.01.31", "1+2"])
SHAPES = {
    "int": st.integers(-2, 9),
    "str": TEXT,
    WORDS: st.lists(TEXT, max_size=4),
    INTS: st.lists(st.integers(-1, 5), max_size=4),
    TABLE: st.lists(st.lists(st.integers(0, 4), min_size=0, max_size=3), max_size=3),
    "list[list[str]]": st.lists(st.lists(TEXT, min_size=2, max_size=2), max_size=3),
}


@given(st.data(), st.lists(st.sampled_from(list(SHAPES)), min_size=1, max_size=2))
def test_any_examples_keep_the_rules_that_are_learnt_from_them(data, kinds):
    inputs = data.draw(
        st.lists(st.tuples(*map(SHAPES.get, kinds)).map(list), min_size=1, max_size=2)
    )
    unread = "중복은 없고 항상 오름차순입니다.\n값은 9 이하이고 a, b 중 하나입니다."
    space = space_of(dict(zip("pq", kinds, strict=False)), "", unread, *inputs)
    assert not any(map(space.suspects, inputs))
    assert not any(map(space.breach, [*inputs, *made(space, 2)]))
