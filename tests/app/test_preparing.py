"""Hidden tests are made ahead of the first submission."""

from contextlib import closing

from judge.app.events import Progress
from judge.app.preparing import Preparer
from judge.app.submit import SubmitOptions, submit
from judge.workspace.places import hidden_tests_file
from tests.folder import eventually
from tests.largest import DECLARED, RIGHT
from tests.processes import SPIN


def test_a_submission_finds_the_tests_that_watch_has_made(folder):
    folder.problem(DECLARED, RIGHT)
    folder.write("practice/p.py", RIGHT)
    terminal = folder.terminal("watch")
    terminal.expect("q quit")
    assert eventually(hidden_tests_file(folder.path, "p").exists)
    terminal.answer("", "q")
    assert terminal.finish() == 0
    assert folder.call(submit, "p", None, SubmitOptions()).score.total == 100
    assert not [each for each in folder.yielded(Progress) if "Hidden" in type(each.doing).__name__]


def test_start_on_a_terminal_makes_them_and_leaves_nothing_running(folder):
    folder.problem(DECLARED, RIGHT)
    assert folder.terminal("start", "p").finish() == 0
    assert eventually(hidden_tests_file(folder.path, "p").exists)
    assert eventually(lambda: not folder.processes())


def test_a_submission_during_the_preparation_gets_the_same_score(folder):
    folder.problem(DECLARED, RIGHT)
    with folder.context() as context, closing(Preparer(context)) as preparer:
        preparer.prepare(folder.path / "cases/p.yaml")
        assert folder.call(submit, "p", None, SubmitOptions()).score.total == 100


def test_closing_ends_a_preparation_that_is_under_way(folder):
    folder.problem(DECLARED, SPIN)
    with folder.context() as context, closing(Preparer(context)) as preparer:
        preparer.prepare(folder.path / "cases/p.yaml")
        assert eventually(lambda: len(folder.processes()) > 2)
    assert eventually(lambda: not folder.processes(), 5)
