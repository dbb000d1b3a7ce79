import json
import re

import pytest

import judge
from judge.app.add import add
from judge.app.check import check
from judge.kinds.registry import kind_of, read_problem
from judge.messages import adding as say
from judge.messages.errors import InputError
from tests.folder import DOUBLE, ROOT

NEW = "- input: {n: 2}\n  expected: 4\n"
WORDS = "params:\n  s: str\n  xs: list[int]\nreturns: str\ncases: []\n"


def added(folder, given, expected=None, query="p", is_forced=False):
    """Adds a case, typed as on the command line."""

    def typing(context):
        entry = context.catalog.find(query)
        problem = context.problem(entry)
        case = kind_of(problem).typed_case(given, problem.signature)
        if expected:
            case = case._replace(
                expected=kind_of(problem).typed_answer(expected, problem.signature)
            )
        return add(context, entry, case, is_forced)

    folder.call(typing)


def stored(folder):
    problem = read_problem(folder.call(lambda context: context.catalog.find("p").path))
    return [(problem.by_name(case.arguments), case.expected) for case in problem.cases]


def indented(text, margin):
    return "".join(margin + line for line in text.splitlines(keepends=True))


@pytest.mark.parametrize(
    ("before", "margin", "after"),
    [
        ("# top\ncases:\n  - input: {n: 1}  # why\n    expected: 2\n", "  ", ""),
        ("cases:\n- input: {n: 1}\n  expected: 2\n  # under it\n", "", "\n# about id\nid: 7\n"),
        ("cases:\n    -   {input: {n: 1}, expected: 2}\n", "    ", "...\n"),
        ("params: {n: int}\ncases:  # none yet\n", "  ", "id: 7\n"),
        ("cases:\n- input: &a {n: 1}\n  expected: 2\n- expected: 2\n  input: *a\n", "", "id: 7"),
    ],
)
def test_only_the_new_lines_change(folder, before, margin, after):
    folder.problem((before + after).encode())
    added(folder, "[2]", "4")
    assert folder.read("cases/p.yaml") == before + indented(NEW, margin) + after


@pytest.mark.parametrize(
    "text",
    [
        "cases: []",
        "cases:",
        "cases: [{input: {n: 1}, expected: 2},]  # flow\n",
        '{"cases": []}',
        json.dumps({"cases": [{"input": {"n": 1}, "expected": 2}]}, indent=2),
        "cases:\n  - input: {n: 1}\n    expected: 2",
        "cases:\n  - input: {n: 1}\n    expected: 2\n    name: |\n      text\n\n",
    ],
)
def test_any_layout_takes_a_case(folder, text):
    folder.problem(text)
    before = stored(folder)
    added(folder, '{"n": 2}', "4")
    assert stored(folder) == [*before, ({"n": 2}, 4)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_encoding_newlines_permissions_and_links_are_kept(folder, encoding):
    old = ("# 한글\n" + WORDS.replace(" []", "")).replace("\n", "\r\n").encode(encoding)
    real = folder.write("real.yaml", old)
    real.chmod(0o640)
    (folder.path / "cases").mkdir()
    (folder.path / "cases/p.yml").symlink_to(real)
    added(folder, '["가😀", []]', "나")
    assert real.read_bytes().startswith(old)
    assert real.read_bytes().decode(encoding).endswith('expected: "나"\r\n')
    assert real.stat().st_mode & 0o777 == 0o640
    assert stored(folder) == [({"s": "가😀", "xs": []}, "나")]


@pytest.mark.parametrize(
    ("solution", "words"),
    [(None, "--expected"), ("solution = lambda n: 1 / 0", "ZeroDiv"), ("solution = print", "null")],
)
def test_with_no_answer_from_a_reference_nothing_is_added(folder, solution, words):
    folder.problem(solution=solution)
    with pytest.raises(InputError, match=words):
        added(folder, "[4]")
    assert folder.read("cases/p.yaml") == DOUBLE


@pytest.mark.parametrize(
    ("given", "expected", "words"),
    [
        ("[1, [1]]", "a", "`s` must be str"),
        ('["a", [true]]', "a", "`xs` must be list[int]"),
        ('["a", [1.5]]', "a", "`xs` must be list[int]"),
        ('["a", [NaN]]', "a", "not a number"),
        ('["a", [1,000]]', "a", "not JSON"),
        ('["a", null]', "a", "must be list[int]"),
        ('["a"]', "a", "has 1 value"),
        ('{"s": "a", "xss": []}', "a", "Did you mean `xs`?"),
        ('{"s": "a", "s": "b", "xs": []}', "a", "repeated"),
        ("[" * 5000, "a", "nested"),
        ('["a", []]', "5", "must be str"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_value_is_refused_and_nothing_changes(folder, given, expected, words):
    folder.problem(WORDS)
    with pytest.raises(InputError, match=re.escape(words)):
        added(folder, given, expected)
    assert folder.read("cases/p.yaml") == WORDS


@pytest.mark.parametrize(
    ("setting", "reference", "typed", "warns"),
    [
        ("", "[n, 0]", "[4, 1]", True),
        ("", "[n, 0]", "[4, 0]", False),
        ("compare: unordered\n", "[n, 0]", "[0, 4]", False),
        ("", "1 / 0", "[4, 1]", False),
    ],
)
def test_a_typed_answer_is_kept_with_a_warning_if_the_reference_disagrees(
    folder, setting, reference, typed, warns
):
    folder.problem(
        setting + "cases: [{input: [1], expected: [1, 0]}]", f"solution = lambda n: {reference}"
    )
    added(folder, "[4]", typed)
    assert [each.answer for each in folder.yielded(say.ReferenceDisagrees)] == [[4, 0]] * warns
    assert stored(folder)[-1][1] == json.loads(typed)


def test_an_input_outside_the_constraints_is_refused_unless_forced(folder):
    folder.problem("constraints:\n  - 1 <= n <= 100\n" + DOUBLE)
    with pytest.raises(say.InputNotAllowed, match=r"p\.yaml:2: the input breaks `1 <= n <= 100`"):
        added(folder, "[101]")
    added(folder, "[101]", is_forced=True)
    assert stored(folder)[-1] == ({"n": 101}, 202)
    assert folder.call(check, []).errors == []
    folder.problem(folder.read("cases/p.yaml").replace("forced: true", ""))
    assert "`case 2`" in folder.call(check, []).errors[0].cause


def test_a_problems_own_validate_is_asked_also_once_it_has_additions(folder):
    added(folder, '[1, 2, ["BB"]]', query="1836")
    with pytest.raises(say.InputNotAllowed, match="exactly two"):
        added(folder, '[1, 2, ["AB"]]', query="1836")


def test_a_duplicate_is_noticed_and_a_contradiction_refused(folder):
    folder.problem()
    added(folder, "[21]")
    assert say.DuplicateCase("case 1") in folder.events
    with pytest.raises(say.ContradictsACase, match=r"p\.yaml:3"):
        added(folder, "[21]", "0")
    assert folder.read("cases/p.yaml") == DOUBLE


def test_only_the_case_is_written_for_a_library_problem(folder):
    added(folder, '[["RR"]]', query="86052")
    (file,) = folder.path.glob("cases/*")
    assert file.read_text("utf-8").startswith(
        'id: 86052\nextends: library\ncases:\n  - input: {grid: ["RR"]}\n    expected: ['
    )
    shipped = read_problem(ROOT / "cases/light_path_cycles.yaml").cases
    assert judge.run("86052", workspace=folder.path).verdicts == ("AC",) * (len(shipped) + 1)


def test_a_case_of_the_librarys_is_neither_added_again_nor_contradicted(folder):
    added(folder, "[10, 2]", query="carpet")
    assert say.DuplicateCase("example 1") in folder.events
    with pytest.raises(say.ContradictsTheLibrary, match=r"its answer is \[4, 3\]"):
        added(folder, "[10, 2]", "[3, 4]", query="carpet")
    assert not (folder.path / "cases/carpet.yaml").exists()
