"""Which file `judge watch` judges, and which saves it notices."""

import os

import pytest

from judge.app.exam import ExamRequest, start_exam
from judge.app.exam_results import end_exam
from judge.app.watch import Watch
from tests.folder import DOUBLER


def watching(folder, target, wants_reference=False):
    return Watch(folder.context(), target, None, wants_reference)


def judged(folder, watch):
    path, _ = watch.solution()
    assert path in watch.files()
    return path.relative_to(folder.path).as_posix()


@pytest.mark.parametrize(
    ("target", "wants_reference", "before", "during"),
    [
        ("p", False, "practice/p.py", "exams/1/p.py"),
        (None, False, "practice/p.py", "exams/1/p.py"),
        ("practice/p.py", False, "practice/p.py", "practice/p.py"),
        ("p", True, "solutions/p.py", "solutions/p.py"),
    ],
)
def test_a_problem_is_followed_into_an_exam_and_a_file_is_not(
    folder, target, wants_reference, before, during
):
    folder.problem()
    folder.write("practice/p.py", DOUBLER)
    watch = watching(folder, target, wants_reference)
    assert judged(folder, watch) == before
    folder.call(start_exam, ExamRequest(problems=["p"]))
    assert judged(folder, watch) == during
    folder.call(end_exam)
    assert judged(folder, watch) == before


def test_a_problem_means_its_latest_attempt_and_no_other_problems(folder):
    for name in "pq":
        folder.problem(name=name)
    watch = watching(folder, "p")
    assert judged(folder, watch) == "solutions/p.py"
    os.utime(folder.write("practice/p.py", DOUBLER), (1, 1))
    assert folder.write("practice/q.py", DOUBLER) not in watch.files()
    assert judged(folder, watch) == "practice/p.py"
    folder.write("practice/p.js", "")
    assert judged(folder, watch) == "practice/p.js"
