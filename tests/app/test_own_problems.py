"""Renaming and removing the user's problems, and taking back a rule or a reference."""

import pytest

import judge
from judge.app.add import add, put_back
from judge.app.attempts import kept_copies, replace_attempt
from judge.app.exam import ExamRequest, start_exam
from judge.app.exam_results import end_exam, exam_status
from judge.app.history import submissions
from judge.app.rules import add_rule
from judge.app.undoing import noting_edit, undo
from judge.messages.own_problems import ChangedSince
from judge.problems.model import NewCase
from tests.largest import DECLARED, LARGEST, RIGHT, WRONG


def files_in(folder):
    paths = (path for path in folder.path.rglob("*") if path.is_file())
    found = {path.relative_to(folder.path).as_posix(): path.read_bytes() for path in paths}
    return {name: data for name, data in found.items() if not name.endswith("lock")}


@pytest.fixture
def practised(folder):
    folder.problem(DECLARED, RIGHT)
    folder.write("cases/p.py", "")
    folder.write("practice/p_brute.py", RIGHT)
    folder.call(start_exam, ExamRequest(problems=["p"]))
    judge.submit(folder.write("exams/1/p.py", RIGHT), workspace=folder.path)
    folder.call(end_exam)
    folder.call(replace_attempt, folder.write("practice/p.py", "earlier"), WRONG)
    return folder


@pytest.mark.sweep
def test_everything_follows_a_renamed_problem(practised):
    practised.judge("rename", "p", "가장 큰 값", status=0)
    left = [name for name in files_in(practised) if "/p." in name or "/p/" in name or "/p_" in name]
    assert left == [".judge/cache/p.tests"]
    assert practised.read("practice/가장 큰 값_brute.py") == RIGHT
    assert [each.problem for each in practised.call(submissions)] == ["가장 큰 값"]
    assert practised.call(exam_status).results[0][:1] == ("가장 큰 값",)
    assert practised.call(exam_status).score == 100
    copies = practised.call(lambda c: kept_copies(c, c.catalog.find("가장 큰 값")))
    assert {each.source for each in copies} == {"earlier", RIGHT}
    assert judge.submit("가장 큰 값", workspace=practised.path).score == 75
    practised.judge("history", "restore", 1, "--force", status=0)  # It was made in the exam.
    assert practised.read("practice/가장 큰 값.py") == RIGHT


def test_what_was_submitted_before_a_problem_had_an_id_follows_it_too(folder):
    folder.problem(LARGEST, None)
    judge.submit(folder.write("practice/p.py", RIGHT), workspace=folder.path)
    folder.problem(LARGEST | {"id": 999001}, None)
    folder.judge("rename", "p", "q", status=0)
    assert len(folder.call(submissions, "q")) == 1


def test_a_changed_case_can_be_put_back_after_other_changes(folder):
    def change(context):
        entry = context.catalog.find("p")
        yield from add(context, entry, NewCase(None, [[2]], 2), replacing=old)
        yield from add(context, entry, NewCase(None, [[9]], 9))

    folder.problem(LARGEST, None)
    (old,) = folder.call(lambda c: c.problem(c.catalog.find("p")).cases)
    folder.call(change)
    folder.call(lambda context: put_back(context, context.catalog.find("p"), old, [[2]]))
    assert [case["expected"] for case in folder.json("show", "p")["cases"]] == [3, 9]


def test_a_title_is_renamed_too_since_lists_show_it(folder):
    folder.problem("id: 999001\ntitle: 옛 이름  # kept\ncases: [{input: [1], expected: 2}]\n")
    folder.judge("rename", "p", "새 이름", status=0)
    assert folder.json("show", "999001")["title"] == "새 이름"
    assert "# kept" in folder.read("cases/새 이름.yaml")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["rename", "p", "Carpet"], "another problem is called"),
        (["rename", "p", "q"], "would be replaced"),
        (["rename", "p", "../up"], "../up"),
        (["rename", "carpet", "mine"], "not a problem that you made"),
        (["remove", "carpet"], "not a problem that you made"),
        (["remove", "--undo", "p"], "no removed problem"),
        (["rule", "p", "1 <= 2", "--undo"], "has no constraint"),
        (["trust", "carpet", "--undo"], "no reference that you kept"),
    ],
)
def test_a_refusal_changes_nothing(folder, arguments, words):
    folder.problem(DECLARED, RIGHT)
    folder.write("practice/p.py", WRONG)
    folder.write("practice/q.py", "of no problem")
    before = files_in(folder)
    assert words in folder.judge(*arguments, status=2).stderr
    assert files_in(folder).items() - before.items() <= {(".judge/.gitignore", b"*\n")}
    assert before.items() <= files_in(folder).items()


def test_a_removed_problem_comes_back_whole_but_never_over_another(practised):
    before = files_in(practised)
    practised.judge("remove", "p", status=0)
    assert {name.split("/")[0] for name in files_in(practised)} == {".judge"}
    practised.write(".judge/editor/p.py", WRONG)  # An open page has noticed that its file is gone.
    practised.problem(LARGEST, None)
    assert practised.call(submissions, "p") == []
    assert "Rename that one first" in practised.judge("remove", "--undo", "p", status=2).stderr
    (practised.path / "cases/p.yaml").unlink()
    practised.judge("remove", "--undo", "p", status=0)
    assert files_in(practised) | {".judge/history.db": b""} == before | {".judge/history.db": b""}
    assert (len(practised.call(submissions, "p")), practised.call(exam_status).score) == (1, 100)


def test_a_wrong_reference_is_named_and_can_be_taken_back(folder):
    folder.problem(DECLARED, WRONG)
    folder.write("practice/p.py", RIGHT)
    said = " ".join(folder.judge("submit", "p", status=1).stdout.split())
    assert "come from your own reference" in said
    assert "judge trust p --undo" in said
    folder.judge("trust", "p", "--undo", status=0)
    assert judge.submit("p", workspace=folder.path).score == 100
    assert [path.read_text() for path in folder.path.glob(".judge/kept/p/*")] == [WRONG]


@pytest.mark.parametrize("rules", ["\n  - xs[i] >= 0  # mine\n", " ['xs[i] >= 0']\n"])
def test_a_rule_can_be_taken_away(folder, rules):
    folder.problem(f"constraints:{rules}cases: [{{input: {{xs: [1]}}, expected: 1}}]\n")
    folder.judge("rule", "p", "distinct(xs)", status=0)
    for rule, left in (("xs[i] >= 0", ["distinct(xs)"]), ("distinct(xs)", [])):
        folder.judge("rule", "p", rule, "--undo", status=0)
        assert folder.json("show", "p")["constraints"] == left


def test_an_undo_is_exact_and_never_takes_a_later_change_with_it(folder):
    def edited(use_case, *arguments):
        def noted(context):
            return noting_edit(path, use_case(context, context.catalog.find("p"), *arguments))

        return folder.call(noted)

    folder.problem(LARGEST, RIGHT)
    path = folder.path / "cases/p.yaml"
    before = path.read_bytes()
    rule, case = edited(add_rule, "distinct(xs)"), edited(add, NewCase(None, [[7]], 7))
    with pytest.raises(ChangedSince):
        folder.call(undo, rule)
    folder.call(undo, case)
    folder.call(undo, rule)
    assert path.read_bytes() == before
