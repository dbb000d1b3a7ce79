"""A problem file reads as it was meant, or is refused with its line and a remedy."""

import json
from contextlib import suppress
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from judge.kinds.registry import problem_from, read_problem
from judge.messages.errors import InputError
from judge.messages.integers import json_text
from judge.problems.case_reader import CASE_KEYS
from judge.problems.document import Document
from judge.problems.hidden import HIDDEN_KEYS, TEST_KEYS
from judge.problems.model import Limits
from judge.problems.reader import PROBLEM_KEYS
from judge.problems.schema_reader import COLUMN_KEYS
from judge.problems.text import decode
from tests.folder import ROOT
from tests.strategies import typed_values

KOREAN = "title: 한글 제목\ncases:\n  - input: {s: 가나다}\n    expected: 3\n"
LONG = ", ".join(map(str, range(100)))
#: As it is typed, the type that was meant, and words of the refusal.
HABITS = [
    ("[(1,2),(3,4)]", "list[list[int]]", "round brackets"),
    ("(1, 2)", "list[int]", "round brackets"),
    ('("a", "b")', "list[str]", "round brackets"),
    ("{1, 2, 3}", "list[int]", "braces"),
    ("{1, 1}", "list[int]", "braces"),
    ("[1，2，3]", "list[int]", "FULLWIDTH COMMA"),
    ("［1, 2］", "list[int]", "FULLWIDTH LEFT SQUARE BRACKET"),
    ("１２", "int", "FULLWIDTH DIGIT ONE"),
    ("−1", "int", "MINUS SIGN"),
    ("[3, –1]", "list[int]", "EN DASH"),
    ("[1 2 3]", "list[int]", "no comma"),
    ("[1, 2 3]", "list[int]", "no comma"),
    ("1 2 3", "list[int]", "no comma"),
    ("1, 2", "list[int]", "no brackets"),
    ("1, 2]", "list[int]", "do not pair"),
    ("5,", "int", "no item beside"),
    ("5;", "int", "semicolon"),
    ("[1;2]", "list[int]", "semicolon"),
    ("5 // five", "int", "comment"),
    ("10**9", "int", "arithmetic"),
    ("1e9+7", "int", "arithmetic"),
    ("5000000000L", "int", "suffix"),
    ("1'000'000", "int", "separator"),
    ("None", "int", "no value"),
    ("Infinity", "float", "finite"),
    ("listOf(1, 2)", "list[int]", "is code"),
    ("new int[]{1, 2}", "list[int]", "is code"),
]


def read(text):
    return problem_from(Document(text, Path("p.yaml")))


def with_value(typed, kind=None):
    """The value is on line 4."""
    params = f"params: {{x: '{kind}'}}" if kind else ""
    return f"{params}\ncases:\n  - input:\n      x: {typed}\n    expected: 0\n"


def rows(*lines):
    return "".join(f"\n        {line}" for line in lines)


@pytest.mark.parametrize(
    ("typed", "kind", "value"),
    [
        *[(word, None, word) for word in ("NO", "on", "Yes", "TRUE", "13:00", "2022-05-19", "=")],
        ("True", None, True),
        ("false", None, False),
        ("1e5", None, 100000),
        ("1e-6", None, 1e-6),
        ("-0.5", None, -0.5),
        ("[5, 2.5]", None, [5.0, 2.5]),
        ("[[], [1]]", None, [[], [1]]),
        ("[1,100,  0]", None, [1, 100, 0]),
        ("'011'", None, "011"),
        (r'["\ud83d\ude00", "\\ud83d"]', None, ["😀", r"\ud83d"]),
        ("!!str 5", None, "5"),
        ("abc  # a comment", None, "abc"),
        ("[C#, ..#]", None, ["C#", "..#"]),
        *[(word, "str", word) for word in ("010", "1.10", "1e5", "true", "null", "1,000", "0x1F")],
        ("[01011, 7]", "list[str]", ["01011", "7"]),
        ("1 2 3", "str", "1 2 3"),
        ('[1 2, "3 4"]', None, ["1 2", "3 4"]),
        ("[(), ((), )(]", None, ["()", "(()", ")("]),
        *[(text, None, text) for text in ("Hello, world", "100-200*300", "(None)", "010-12-34")],
        ("9" * 5000, None, 10**5000 - 1),
        ("011", "int", 11),
        ("1e18", "int", 10**18),
        ("1,000,000", "int", 10**6),
        ("5", "float", 5.0),
        ("[[1]]", "list", [[1]]),
        (f"[{LONG}]", None, list(range(100))),
        (f"[{LONG}]", "list[float]", list(map(float, range(100)))),
        (f"[{LONG}]", "list[str]", list(map(str, range(100)))),
        (f'"[{LONG}]"', None, f"[{LONG}]"),
        (f"1 # [{LONG}]", None, 1),
    ],
    ids=lambda value: json_text(value)[:20],
)
def test_a_value_means_what_was_typed(typed, kind, value):
    assert json_text(read(with_value(typed, kind)).cases[0].arguments) == json_text([value])


@pytest.mark.parametrize(
    ("typed", "kind", "line", "words"),
    [
        *[(word, None, 4, "number or text") for word in ("011", "0x1F", "1,000", "1_000")],
        ("[1,000]", None, 4, "thousands"),
        ("[1,000]", "list[int]", 4, "thousands"),
        (f"[{LONG}, 1,000]", "list[int]", 4, "thousands"),
        (rows("- ...", "- #.."), "list[str]", 6, "comment"),
        (rows("- ...", "- . #"), None, 6, "comment"),
        (rows("[...,", " #..,", " ...]"), None, 6, "comment"),
        ("[..., #..]", None, 4, "`#`"),
        (rows("- ...", "- *.A"), None, 6, "double quotes"),
        (rows("- ...", "- *A"), None, 6, "alias"),
        (rows("- ...", "- &AB"), None, 6, "no value"),
        (rows("- ...", "- |"), None, 6, "no value"),
        (rows("- ...", "- !AB"), None, 6, "tag"),
        (rows("abc", "def"), None, 5, "joined"),
        ("", None, 4, "no value"),
        ("null", None, 4, "no value"),
        ("“abc”", "str", 4, "curly"),
        ("[1,\xa02]", None, 4, "special space"),
        ("[a234, 1234]", None, 4, "mixes types"),
        ("[[1], 2]", None, 4, "mixes types"),
        ("{a: 1}", None, 4, "key: value"),
        ("abc", "int", 4, "not a number"),
        ("'5'", "int", 4, "should have int"),
        ("2.5", "int", 4, "whole number"),
        ("true", "int", 4, "not a number"),
        ("yes", "bool", 4, "`true` or `false`"),
        ("5", "list[int]", 4, "should have list[int]"),
        ("[5]", "int", 4, "should have int"),
        ("1e999", "float", 4, "too large"),
        ("9" * 100_001, None, 4, "digits"),
        ("[" * 30_000 + "]" * 30_000, None, 4, "nested"),
        ("&a [*a]", None, 4, "alias"),
        ("[1, 2", None, 4, "brackets"),
        ("a\x00", None, 4, "invisible"),
        ("1", "integer", 1, "not a type"),
        *[
            (typed, kind, 4, words)
            for typed, declared, words in HABITS
            for kind in (None, declared)
        ],
        ("[(a, b), (c, d)]", "list[str]", 4, "round brackets"),
        ("[가，나]", "list[str]", 4, "FULLWIDTH COMMA"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_doubtful_value_is_refused(typed, kind, line, words):
    with pytest.raises(InputError) as refusal:
        read(with_value(typed, kind))
    assert words in f"{refusal.value.cause} {refusal.value.remedy}"
    assert refusal.value.line == line


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "no `cases`"),
        ("- 1", 1, "key: value"),
        ("case: []", 1, "Did you mean `cases`?"),
        ("cases:\n- input: [1]\n  expcted: 1", 3, "Did you mean `expected`?"),
        ("cases:\n- input: [1]", 2, "no `expected`"),
        ("cases:\n- input: [1]\n  expected: 1\n  input: [2]", 4, "repeated"),
        ("cases:\n- {input: {n: 1,500}, expected: 1}", 2, "thousands"),
        ("cases:\n- {input: {n:1}, expected: 1}", 2, "space after the colon"),
        ("cases:\n- {input: 5, expected: 1}", 2, "must hold the arguments"),
        ("params: {xs: list}\ncases:\n- {input: [1, 2], expected: 1}", 3, "{xs: ...}"),
        ("params: {board: int}\ncases:\n- {input: {bord: 1}, expected: 1}", 3, "`board`?"),
        ("params: {a: int, b: int}\ncases:\n- {input: {a: 1}, expected: 1}", 3, "no `b`"),
        ("cases:\n- {input: [1], expected: 1}\n- {input: [1], expected: a}", 3, "mixes"),
        ("cases:\n\t- input: [1]", 2, "tabs"),
        ("cases: []\n---\ncases: []", 3, "second document"),
        ("cases: []\nlimits: {time: 2000}", 2, "500ms"),
        ("cases: []\nlimits: {time: 0}", 2, "not a time limit"),
        ("cases: []\nlimits: {memory: lots}", 2, "256MB"),
        ("cases: []\ncompare: unorderd", 2, "`unordered`?"),
        ("params: {xs: list[int]}\ncases: []", 1, "line of its own"),
        ("cases: []\nhidden:\n  accuracy: [{name: a}, {name: a}]", 3, "two hidden tests"),
        ("cases: []\nhidden:\n  accuracy: [{name: a, count: 0}]", 3, "1 to 1000"),
        ("cases: []\nhidden:\n  accuracy: [{size: 3}]", 3, "no `name`"),
        ("cases: []\nid: x1", 2, "whole number"),
        ("title: [1차] 캐시\ncases: []", 1, "starts with the bracket `[`"),
        ("title: [1차]\ncases: []", 1, "starts with the bracket `[`"),
        ("title: PCCP: 1번\ncases: []", 1, "has a colon"),
        ('title: "a" b\ncases: []', 1, "after the closing quote"),
        ("cases:\n\xa0\xa0- input: {a: 1}\n\xa0\xa0\xa0\xa0expected: 2", 2, "NO-BREAK SPACE"),
        ("cases:\n  - input:\u3000{a: 1}\n    expected: 2", 2, "IDEOGRAPHIC SPACE"),
    ],
)
def test_a_faulty_file_is_refused(text, line, words):
    with pytest.raises(InputError) as refusal:
        read(text)
    assert words in f"{refusal.value.cause} {refusal.value.remedy}"
    assert refusal.value.line == line


def test_aliases_cannot_blow_a_small_file_up():
    levels = "".join(f"- &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9))
    with pytest.raises(InputError, match="aliases add"):
        read("tags:\n- &a0 [x]\n" + levels)


def test_aliases_cannot_nest_past_the_limit():
    with pytest.raises(InputError, match="nested"):
        read("tags:\n- &a0 []\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(40)))


def test_an_oversized_file_is_refused(folder):
    with pytest.raises(InputError, match="larger than 16 MB"):
        read_problem(folder.write("p.yaml", b" " * (2**24 + 1)))


def test_limits_read_in_their_units():
    problem = read("limits: {time: 500ms, memory: 1.5 GB}\ncases: []")
    assert problem.limits == Limits(0.5, 1536)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp949"])
def test_a_file_saved_on_windows_reads_like_a_clean_one(folder, encoding, newline):
    clean = read_problem(folder.write("p.yaml", KOREAN))
    saved = folder.write("p.yaml", KOREAN.replace("\n", newline).encode(encoding))
    assert read_problem(saved) == clean


@pytest.mark.parametrize("text", ["# …\n", "# ×\n", "# 카펫\n"])
def test_a_short_text_in_utf8_is_not_taken_for_another_encoding(text):
    assert decode(text.encode()).text == text


def test_western_text_is_not_taken_for_korean(folder):
    with pytest.raises(InputError, match="not UTF-8"):
        read_problem(folder.write("p.yaml", "cases: []\ntitle: Québec".encode("cp1252")))


@given(typed_values(), typed_values())
def test_json_reads_as_itself(argument, expected):
    text = json.dumps({"cases": [{"input": [argument], "expected": expected}]}, ensure_ascii=False)
    text = "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in text)
    (case,) = read(text).cases
    assert (case.arguments, case.expected) == ([argument], expected)


@given(st.lists(st.tuples(st.integers(0, 900), st.text("[]{},:-#&*!|>'\" \n\t0a가", max_size=3))))
def test_a_mangled_file_reads_or_is_refused_and_never_crashes(edits):
    text = (ROOT / "cases/ricochet_robot.yaml").read_text("utf-8")
    for back, typed in edits[:4]:
        index = len(text) - back
        text = text[:index] + typed + text[index + 1 :]
    with suppress(InputError):
        assert read(text).name == "p"


@pytest.mark.sweep
def test_the_schema_has_the_readers_keys_and_accepts_the_library(folder):
    schema = json.loads(folder.judge("schema", status=0).stdout)
    assert set(schema["properties"]) == set(PROBLEM_KEYS)
    assert set(schema["definitions"]["case"]["properties"]) == set(CASE_KEYS)
    assert set(schema["properties"]["hidden"]["properties"]) == set(HIDDEN_KEYS)
    assert set(schema["definitions"]["hiddenTest"]["properties"]) == set(TEST_KEYS)
    assert set(schema["definitions"]["column"]["properties"]) == set(COLUMN_KEYS)
    validator = jsonschema.Draft7Validator(schema)
    for path in (ROOT / "cases").glob("*.yaml"):
        validator.validate(
            yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        )
    assert not validator.is_valid({"cases": [{"input": [1]}]})


@given(
    st.text("가나다라한글제목입력값 [1],#.", min_size=1).map("x: 가{}".format),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949"]),
)
def test_korean_text_reads_and_writes_back_in_its_own_encoding(text, encoding):
    data = f"cases: []\n{text}\n".encode(encoding)
    file = decode(data)
    assert file.text == f"cases: []\n{text}\n"
    assert file.encode(file.text) == data
