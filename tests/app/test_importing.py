"""The use cases that bring problems into a workspace."""

import pytest

from judge.app.context import Context
from judge.app.events import Progress, follow
from judge.app.importing import PageState, ProblemWritten, import_pages, new_problem
from judge.app.status import Status
from judge.grading.runner import CancelledError
from judge.kinds.registry import read_problem
from judge.messages import importing as say
from judge.messages.text_files import UnknownEncoding
from tests.folder import ROOT
from tests.importing.pages import EXAMPLES, limits, readme, table

JOYSTICK = 42860
OWN_WORDS = "<p>글자를 바꿉니다.</p>" + limits("word의 길이는 3 이하입니다.") + EXAMPLES


def imported(folder, *pages):
    for number, page in enumerate(pages):
        (folder / f"{number}.md").write_text(page, "utf-8")
    return follow(import_pages(Context(folder), [f"{number}.md" for number in range(len(pages))]))


def made(folder, name, pasted):
    events = []
    follow(new_problem(Context(folder), name, pasted), events.append)
    return events


def test_each_page_of_a_folder_has_a_result(tmp_path):
    (tmp_path / "a").mkdir()
    pages = [readme(), readme(), readme("<p>예가 없다</p>", 900002), "# 일기"]
    for number, page in enumerate(pages):
        (tmp_path / f"a/{number}.md").write_text(page, "utf-8")
    (tmp_path / "a/4.md").write_bytes(b"\xff\xff\xff")
    report = follow(import_pages(Context(tmp_path), ["missing", "a"]))
    assert [(page.state.value, page.reason and type(page.reason)) for page in report.pages] == [
        ("imported", None),
        ("kept", None),
        ("skipped", say.NoExamples),
        ("other", say.NotAProblemPage),
        ("skipped", UnknownEncoding),
    ]
    assert (tmp_path / report.pages[0].source, report.pages[0].has_hidden_tests) == (
        tmp_path / "a/0.md",
        False,
    )
    assert ([*map(type, report.errors)], report.status) == ([say.NoSuchSource], Status.BAD_INPUT)


def test_importing_nothing_is_an_error_and_makes_no_workspace(tmp_path):
    assert [*map(type, imported(tmp_path, "# 일기").errors)] == [say.NothingImported]
    assert not (tmp_path / "cases").exists()


def test_the_page_of_a_library_problem_extends_it(tmp_path):
    page = readme(OWN_WORDS + table(["word", "result"], ['"JAN"', 23], ['"BBB"', 5]), JOYSTICK)
    (result,) = imported(tmp_path, page).pages
    assert (result.path, result.has_hidden_tests) == (tmp_path / "cases/joystick.yaml", True)
    context, shipped = Context(tmp_path), read_problem(ROOT / "cases/joystick.yaml")
    problem = context.problem(context.catalog.find(str(JOYSTICK)))
    assert problem.statement.startswith("글자를 바꿉니다.")
    assert (problem.title, problem.tags, problem.level) == (shipped.title, shipped.tags, 2)
    assert [case.name for case in problem.cases] == [case.name for case in shipped.cases]
    assert [(problem.by_name(c.arguments), c.expected) for c in problem.own_cases] == [
        ({"name": "BBB"}, 5)
    ]
    assert problem.hidden.tests
    assert problem.constraints

    edited = result.path.read_bytes() + b"# mine\n"
    result.path.write_bytes(edited)
    assert imported(tmp_path, page).pages[0].state is PageState.KEPT
    assert [path.read_bytes() for path in tmp_path.glob("cases/*")] == [edited]


def test_another_problem_with_the_librarys_name_is_not_replaced(tmp_path):
    made(tmp_path, "joystick", "n\tresult\n1\t2")
    page = readme(OWN_WORDS + table(["word", "result"], ['"B"', 1]), JOYSTICK)
    assert imported(tmp_path, page).pages[0].path.name == "joystick_42860.yaml"


def test_a_page_unlike_the_librarys_problem_leaves_that_in_use(tmp_path):
    report = imported(tmp_path, readme(EXAMPLES + table(["a", "b", "result"], [1, 2, 3]), JOYSTICK))
    (result,) = report.pages
    assert (result.state, [*map(type, result.warnings)]) == (PageState.KEPT, [say.LibraryKept])
    assert not (tmp_path / "cases").exists()


def test_a_cancelled_import_writes_no_more(tmp_path):
    for number in (900001, 900002):
        (tmp_path / f"{number}.md").write_text(readme(number=number), "utf-8")
    context = Context(tmp_path)
    with pytest.raises(CancelledError):
        follow(import_pages(context, ["."]), lambda e: isinstance(e, Progress) and context.cancel())
    assert len([*tmp_path.glob("cases/*")]) == 1


def test_new_writes_a_problem_and_an_attempt_once(tmp_path):
    written, attempt = made(tmp_path, "귤", "no\tk\tresult\n1\t5\t2")
    assert (written.is_template, written.warnings) == (False, (say.MayBeNumbering("no"),))
    assert read_problem(tmp_path / "cases/귤.yaml").cases[0].arguments == [1, 5]
    assert attempt.path.read_text("utf-8").startswith("def solution(no, k):")
    with pytest.raises(say.ProblemExists):
        made(tmp_path, "귤", "")


@pytest.mark.parametrize(("pasted", "notices"), [("\n", []), ("표가 없다", [say.NoTableFound()])])
def test_new_without_a_table_writes_a_template(tmp_path, pasted, notices):
    *said, written, _ = made(tmp_path, "p", pasted)
    assert (said, type(written), written.is_template) == (notices, ProblemWritten, True)


@pytest.mark.parametrize(
    ("name", "pasted", "error"),
    [
        ("../p", "", say.BadProblemName),
        ("NUL", "", say.BadProblemName),
        ("p", "a,result\n1,2", say.UnreadableExamples),
        ("p", "a\tb\tresult\n1\t2\n", say.UnreadableExamples),
        ("p", "a\tresult\n(1, 2)\t2\n", say.UnreadableExamples),
    ],
)
def test_new_refuses_bad_input_and_writes_nothing(tmp_path, name, pasted, error):
    (tmp_path / "work").mkdir()
    with pytest.raises(error):
        made(tmp_path / "work", name, pasted)
    assert [path.name for path in tmp_path.rglob("*")] == ["work"]
