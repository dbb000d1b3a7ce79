"""The largest inputs are of full size, or say that they are not."""

from datetime import date

import pytest

from judge.generating.draw import LARGEST, Draw, Scale
from judge.generating.space import InputSpace
from judge.generating.styles import FAMILIES
from tests.generating.hard_shapes import HARD_SHAPES, XS
from tests.shapes import WORDS, problem_with


def space_of(shape, size):
    params, lines, _ = HARD_SHAPES[shape]
    return InputSpace(problem_with(params, lines.replace("{n}", str(size))))


def assert_full_size(shape, size, family):
    space = space_of(shape, size)
    sample = space.generate(family, "0", LARGEST)
    wanted = [
        {"n": size, "n-1": size - 1}.get(each) or int(each)
        for each in HARD_SHAPES[shape][2].split()
    ]
    assert [len(each) for each in sample.arguments if isinstance(each, list | str)] == wanted
    assert not sample.is_undersized
    assert not space.guessed
    assert space.breach(sample.arguments) is None


@pytest.mark.parametrize("shape", HARD_SHAPES)
def test_the_largest_input_is_of_full_size(shape):
    assert_full_size(shape, 300, "random")
    assert_full_size(shape, 300, "equal")


@pytest.mark.sweep
@pytest.mark.parametrize("shape", HARD_SHAPES)
def test_it_is_so_in_every_family(shape):
    for family in FAMILIES:
        assert_full_size(shape, 1000, family)


@pytest.mark.sweep
@pytest.mark.parametrize("shape", list(HARD_SHAPES)[date.today().toordinal() % 15 :: 15])
def test_it_is_so_at_a_large_size(shape):
    """Each takes seconds, so the shapes take turns by the day."""
    assert_full_size(shape, 100_000, "random")


@pytest.mark.parametrize("shape", HARD_SHAPES)
@pytest.mark.sweep
def test_small_inputs_vary(shape):
    space = space_of(shape, 300)
    samples = [space.generate("random", str(seed), Scale(6)) for seed in range(12)]
    assert len({repr(sample.arguments) for sample in samples}) > 4
    assert not any(sample.is_undersized for sample in samples)


def largest(shape, family="random"):
    return space_of(shape, 1000).generate(family, "0", LARGEST).arguments


def test_large_inputs_keep_their_promises_and_are_not_dull():
    (parents,) = largest("parents")
    assert parents[0] == -1
    assert all(0 <= parent < node for node, parent in enumerate(parents) if node)
    assert len(set(parents)) > 300
    (rows,) = largest("disjoint intervals")
    ends = [end for row in rows for end in row]
    assert ends == sorted(set(ends))
    assert 10**8 < ends[len(ends) // 2] < 9 * 10**8
    names, calls = largest("member")
    assert set(calls) <= set(names)
    assert len(set(calls)) > 500


def test_some_family_makes_a_deep_tree():
    def depth(parents):
        depths = [0]
        for parent in parents[1:]:
            depths.append(depths[parent] + 1)
        return max(depths)

    assert max(depth(*largest("parents", family)) for family in FAMILIES) > 300


@pytest.mark.parametrize(
    ("params", "lines"),
    [
        (XS, "1 <= len(xs) <= 500; 1 <= xs[i] <= 10^9; 2 * xs[i] <= xs[i + 1]"),
        (XS, "1 <= len(xs) <= 500; 1 <= xs[i] <= 500; xs[i] % 10 == 0; distinct(xs)"),
        ({"a": WORDS}, '1 <= len(a) <= 10^6; a[i] in ["x", "y"]'),
    ],
)
def test_an_input_that_falls_short_says_so(params, lines):
    space = InputSpace(problem_with(params, lines))
    sample = space.generate("random", "0", LARGEST)
    assert sample.is_undersized
    assert space.breach(sample.arguments) is None


def test_one_element_short_is_full_size():
    sample = space_of("balanced text", 1001).generate("random", "0", LARGEST)
    assert (len(sample.arguments[0]), sample.is_undersized) == (1000, False)


@pytest.mark.parametrize("shape", ["parents", "wide gaps", "member", "three shares", "floats"])
def test_an_input_is_a_function_of_its_draws(shape):
    space, scale = space_of(shape, 300), Scale(80, full=True)
    draw = Draw("0", scale)
    made = space._from_constraints(draw, "random", space.breach)
    assert space._from_constraints(Draw("", scale, draw.choices), "random", space.breach) == made
