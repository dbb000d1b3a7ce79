"""Text formats: what one line accepts, refuses, generates and shrinks to."""

import re
from contextlib import suppress
from datetime import date, timedelta
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.constraints.formats.parser import parse_format
from judge.diagnose.shrinking.field_passes import shrink_fields
from judge.diagnose.shrinking.shrinker import Shrinker
from judge.generating.draw import LARGEST, Scale
from judge.generating.space import InputSpace, Sample
from judge.messages import formats as said
from judge.messages.constraints import UnreadableConstraint
from judge.messages.errors import InputError
from tests.diagnose.shrinking.test_search import shrunk
from tests.shapes import WORDS, problem_with

PROBLEMS = {
    "parking": (
        {"log": WORDS},
        '1 <= len(log) <= 1000; format(log[i], "{at=00:00..23:59} {0000..9999} {IN|OUT}");'
        "sorted(log[i].at)",
    ),
    "reports": (
        {"report": WORDS, "ids": WORDS},
        '2 <= len(ids) <= 1000; format(ids[i], "{[a-z]*1..10}"); distinct(ids);'
        '1 <= len(report) <= 2000; format(report[i], "{by=@ids} {of=@ids}");'
        "report[i].by != report[i].of",
    ),
    "terms": (
        {"today": "str", "terms": WORDS, "held": WORDS},
        'format(today, "{2000.01.01..2022.12.31}"); 1 <= len(terms) <= 20; 1 <= len(held) <= 100;'
        'format(terms[i], "{kind=[A-Z]} {1..100}"); distinct(terms[i].kind);'
        'format(held[i], "{day=2000.01.01..2022.12.31} {@terms.kind}"); held[i].day <= today',
    ),
    "spans": (
        {"spans": WORDS},
        '1 <= len(spans) <= 500; format(spans[i], "{a=0..999}-{b=0..999}");spans[i].a < spans[i].b',
    ),
    "sum": ({"s": "str"}, 'format(s, "{0..999}{{+|-|*}{0..999}}*1..49"); len(s) <= 100'),
    "queue": (
        {"ops": WORDS},
        '1 <= len(ops) <= 100; format(ops[i], "{D {1|-1}|I {n=-500..500}}"); ops[i].n != 7',
    ),
}


def space_of(name):
    return InputSpace(problem_with(*PROBLEMS[name]))


@pytest.mark.parametrize(
    ("spelling", "accepted", "refused"),
    [
        ("{1..500}", ["1", "500"], ["0", "501", "01", "+1", " 1", "1_0", "１", ""]),
        ("{-9..9}", ["-9", "0"], ["-0", "--1", "-10"]),
        ("{0000..9999}", ["0000", "0148"], ["148", "00148"]),
        ("{00:00..23:59}", ["00:00", "23:59"], ["24:00", "09:60", "9:00", "09:00:00"]),
        ("{00:00:00.000..99:59:59.999}", ["99:59:59.999"], ["00:00:60.000", "00:00:01.5"]),
        ("{2000.01.01..2022.12.31}", ["2020.02.29"], ["2021.02.29", "2020-02-28", "2023.01.01"]),
        ("{[a-c_]*2..3}", ["a_", "ccc"], ["a", "aaaa", "ad"]),
        ("{[A-Z]}{[^\\]]*0..1}", ["A", "A]", "A^"], ["", "AB"]),
        ("{1..9}{|#|*}", ["1", "1#", "1*"], ["1#*", "#"]),
        ("{-|1..9} x", ["- x", "3 x"], ["-3 x"]),
        ("{0..10}{0..10}", ["1010", "110", "10"], ["1", "111"]),
        ("{[a-z]*1..3}a", ["aa", "bbba"], ["a", "bbbb"]),
        ("{U|D}*3", ["UDU"], ["UD", "UDUD"]),
        ("{|a}*2..1000", ["", "aaa"], ["b"]),
        ("\\{{1..9}\\}|{a\\|b|c}", ["{1}|a|b", "{1}|c"], ["1|c", "{1}|a"]),
    ],
)
def test_what_a_format_accepts(spelling, accepted, refused):
    form = parse_format(spelling)
    assert [text for text in accepted + refused if form.accepts(text)] == accepted


def test_a_date_is_one_of_the_calendar():
    form = parse_format("{2023/12/30..2024/03/02}")
    days = {f"{date(2023, 12, 30) + timedelta(n):%Y/%m/%d}" for n in range(64)}
    texts = (f"{y}/{m:02}/{d:02}" for y, m, d in product((2023, 2024), range(14), range(33)))
    assert set(filter(form.accepts, texts)) == days


#: A field, and a regular expression that means the same.
FIELDS = st.recursive(
    st.sampled_from(
        [("{0..11}", "(1[01]|[0-9])"), ("{[a1]*0..2}", "[a1]{0,2}"), ("{a|1a}", "1?a")]
    ),
    lambda fields: st.one_of(
        st.tuples(fields, fields).map(lambda p: (p[0][0] + p[1][0], p[0][1] + p[1][1])),
        st.tuples(fields, fields).map(
            lambda p: (f"{{{p[0][0]}|{p[1][0]}}}", f"({p[0][1]}|{p[1][1]})")
        ),
        fields.map(lambda f: (f"{{{f[0]}}}*2..3", f"({f[1]}){{2,3}}")),
    ),
    max_leaves=3,
)


@given(FIELDS, st.lists(st.text("a10", max_size=6), max_size=20))
def test_a_format_accepts_what_its_regular_expression_does(field, texts):
    with suppress(said.FormatTooLarge):
        form = parse_format(field[0])
        assert [*filter(form.accepts, texts)] == [t for t in texts if re.fullmatch(field[1], t)]


@given(st.lists(st.sampled_from([*"{}|*\\[]@=.:-a019 ", "..", "00:00", "2020.01.01"]), max_size=14))
def test_any_spelling_is_read_or_refused(parts):
    with suppress(InputError):
        assert parse_format("".join(parts)).root.longest >= 0


def test_an_ambiguous_format_is_read_without_trying_every_split():
    assert not parse_format("{[a-z]*1..10}*1..40!").accepts("a" * 200)


@pytest.mark.parametrize(
    ("lines", "error"),
    [
        ('format(ws, "{1..9}")', said.MisusedFormat),
        ('format(ws[i], "{1..9}") or len(ws) == 1', said.MisusedFormat),
        ('format(ws[i], "{1..9}"); format(ws[0], "{1..5}")', said.SecondFormat),
        ('format(ws[i], "{1..9")', said.UnpairedBrace),
        ('format(ws[i], "1..9}")', said.UnpairedBrace),
        ('format(ws[i], "{time}")', said.UnknownField),
        ('format(ws[i], "{9..1}")', said.BadRange),
        ('format(ws[i], "{00:00..24}")', said.BadRange),
        ('format(ws[i], "{[a]*3..1}")', said.BadRange),
        ('format(ws[i], "{[a]*9999}*9999")', said.FormatTooLarge),
        (f'format(ws[i], "{"{" * 11}1..2{"}" * 11}")', said.FormatTooLarge),
        ('format(ws[i], "{n=1..9}*2")', said.RepeatedName),
        ('format(ws[i], "{n=1..9}"); ws[i].m > 1', said.NoSuchField),
        ('format(ws[i], "{@vs.m}")', said.NoSuchField),
        ('format(ws[i], "{@ws}")', said.BadSource),
        ('format(ws[i], "{@nothing}")', said.BadSource),
        ('format(ws[i], "{@vs}"); format(vs[i], "{@ws}")', said.BadSource),
    ],
)
def test_a_bad_line_is_refused_by_its_cause(lines, error):
    with pytest.raises(UnreadableConstraint) as refusal:
        InputSpace(problem_with({"ws": WORDS, "vs": WORDS}, lines))
    assert type(refusal.value.reason) is error
    assert refusal.value.line
    assert "{{" not in str(refusal.value.reason.remedy)


@pytest.mark.parametrize(
    ("name", "arguments", "broken"),
    [
        ("parking", [["01:00 0001 IN", "00:59 0001 IN"]], "sorted"),
        ("reports", [["a c"], ["a", "b"]], "format"),
        ("reports", [["a a"], ["a", "b"]], "!="),
        ("terms", ["2020.01.01", ["A 1", "A 2"], ["2020.01.01 A"]], "distinct"),
        ("terms", ["2020.01.01", ["A 1"], ["2020.01.01 B"]], "format"),
        ("terms", ["2020.01.01", ["A 1"], ["2020.01.02 A"]], "<= today"),
        ("spans", [["10-9"]], "a < "),
        ("queue", [["D 1", "I 7"]], "!= 7"),
    ],
)
def test_fields_are_checked(name, arguments, broken):
    assert broken in space_of(name).breach(arguments).reason.constraint


@pytest.mark.parametrize("name", PROBLEMS)
def test_every_family_makes_varied_legal_inputs_with_no_guess(name):
    space = space_of(name)
    made = [
        space.generate(family, str(seed), Scale(seed)).arguments
        for family in space.families
        for seed in range(15)
    ]
    assert space.guessed == []
    assert [each for each in made if space.breach(each)] == []
    assert len(set(map(repr, made))) > 50


@pytest.mark.parametrize(
    ("name", "lengths"),
    [("parking", [1000]), ("reports", [2000, 1000]), ("terms", [10, 20, 100]), ("spans", [500])],
)
def test_the_largest_input_is_of_full_size(name, lengths):
    assert list(map(len, space_of(name).generate("random", "1", LARGEST).arguments)) == lengths


@pytest.mark.parametrize(
    ("name", "fails", "minimal"),
    [
        ("parking", lambda log: log[-1] >= "10", [["10:00 0000 IN"]]),
        ("reports", lambda report, ids: len(set(report)) < len(report), None),
        ("terms", lambda today, terms, held: len(terms[0]) > 3, None),
        ("spans", lambda spans: any(len(each) > 4 for each in spans), [["0-100"]]),
        ("sum", lambda s: s.count("*") > 1, ["0*0*0"]),
        ("queue", lambda ops: any("I -" in each for each in ops), [["I -1"]]),
    ],
)
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.sweep
def test_it_shrinks_field_by_field(name, fails, minimal, seed):
    found = shrunk(space_of(name), fails, seed)
    if name == "reports":
        assert (sorted(found[1]), len(found[0])) == (["a", "b"], 2)
    elif name == "terms":
        assert found == ["2000.01.01", ["A 10"], ["2000.01.01 A"]]
    else:
        assert found == minimal


def test_a_value_is_renamed_together_with_the_fields_that_refer_to_it():
    lines = 'len(ids) == 3; 1 <= len(ids[i]) <= 9; chars(ids, "a-z"); distinct(ids);'
    space = InputSpace(
        problem_with({"ids": WORDS, "s": "str"}, lines + 'format(s, "{@ids} {@ids}")')
    )
    start = Sample([["a", "aa", "aaa"], "aa aaa"])
    shrinker = Shrinker(
        space, start, lambda each: each.arguments[1].split() == each.arguments[0][1:], 60
    )
    shrink_fields(shrinker)
    assert shrinker.best.arguments == [["a", "b", "c"], "b c"]
