"""The limits of hidden tests: this computer's pace, the efficiency limit, and a tight one."""

from textwrap import dedent

import pytest

import judge
from judge.app.submit import SubmitOptions, submit
from judge.messages.errors import InputError
from judge.messages.practice import LimitFollowsThisComputer
from judge.practice import pace
from tests.largest import DECLARED, HIDDEN, LARGEST, RIGHT

TIGHT = LARGEST | {"hidden": HIDDEN | {"python_seconds": 0.08}}


def sleeping(seconds, on_import=0):
    """Returns a solution that is right, and takes that long on the efficiency test."""
    return f"""
        import time
        time.sleep({on_import})

        def solution(xs):
            time.sleep({seconds} * (len(xs) == 2000))
            return max(xs)
        """


def submitted(folder, source, problem="p"):
    path = folder.write("attempt.py", source)
    return judge.submit(path, problem=problem, workspace=folder.path, explain=False).to_dict()


@pytest.mark.parametrize(("share", "limit"), [(0.01, 5), (0.39, 6), (0.99, 15), (50, 20)])
def test_the_sites_limit_follows_this_computers_speed_within_bounds(monkeypatch, share, limit):
    tries = iter([1.0, share * pace._SITE_SECONDS, *[1.0] * 100])  # The others were interrupted.
    monkeypatch.setattr(pace, "_seconds_to_work", lambda: next(tries))
    assert pace.paced(10) == limit


@pytest.mark.sweep
def test_a_library_timeout_says_which_limit_applied_and_why(folder, monkeypatch):
    monkeypatch.setattr("judge.practice.testing.paced", lambda _: 0.5)
    source = """
        import time

        def solution(n):
            time.sleep(2 * (n == 11))
            return [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200][n - 1]
        """
    path = folder.write("attempt.py", source)
    report = folder.call(submit, str(path), "n_queens", SubmitOptions(explains=False))
    assert report.score.total < 100
    assert LimitFollowsThisComputer(10, 0.5) in folder.events


def test_the_users_own_limit_is_taken_as_written(folder, monkeypatch):
    monkeypatch.setattr("judge.practice.testing.paced", lambda _: 0.01)
    folder.problem(LARGEST | {"hidden": {"accuracy": [{"name": "big"}]}}, RIGHT)
    assert submitted(folder, sleeping(0.2))["ok"]


@pytest.mark.sweep
def test_a_tight_limit_fails_what_the_usual_one_lets_through(folder):
    folder.problem(DECLARED, sleeping(0.01))
    assert submitted(folder, sleeping(0.2))["score"]["efficiency"] == 50
    folder.problem(TIGHT, sleeping(0.01))
    for seconds in (0.2, 1.5):  # Under the usual limit, and over it.
        result = submitted(folder, sleeping(seconds))
        assert result["score"] == {"accuracy": 50, "efficiency": 0, "total": 50}
        assert "ran past the time limit of 0." in result["runs"][0]["cases"][-1]["message"]


@pytest.mark.parametrize("source", [sleeping(0.02), sleeping(0.01, on_import=0.3)])
@pytest.mark.sweep
def test_a_tight_limit_passes_a_near_equal_and_does_not_count_imports(folder, source):
    folder.problem(TIGHT, sleeping(0.01))
    assert submitted(folder, source)["score"]["total"] == 100


@pytest.mark.parametrize(
    ("source", "points"), [(sleeping(0.4), 0), (sleeping(0.01, on_import=0.3), 50)]
)
@pytest.mark.sweep
def test_a_tight_limit_is_the_same_for_code_that_crashes_on_the_example(folder, source, points):
    folder.problem(TIGHT, sleeping(0.01))
    crashing = "\nright = solution\nsolution = lambda xs: 1 / 0 if xs == [1, 3] else right(xs)\n"
    assert submitted(folder, dedent(source) + crashing)["score"]["efficiency"] == points


@pytest.mark.sweep
def test_a_problem_can_allow_more_than_the_usual_second(folder):
    folder.problem(LARGEST | {"hidden": HIDDEN | {"efficiency_seconds": 5}}, RIGHT)
    assert submitted(folder, sleeping(1.1))["score"]["total"] == 100


@pytest.mark.parametrize("key", ["efficiency_seconds", "python_seconds"])
def test_a_limit_that_is_no_time_is_refused(folder, key):
    folder.problem(LARGEST | {"hidden": HIDDEN | {key: "soon"}}, RIGHT)
    with pytest.raises(InputError, match="soon"):
        submitted(folder, RIGHT)


@pytest.mark.parametrize(
    ("problem", "is_timed", "is_tight"),
    [(LARGEST, False, False), (DECLARED, True, False), (TIGHT, True, True)],
)
def test_the_statement_gives_the_efficiency_limit(folder, problem, is_timed, is_tight):
    folder.problem(problem, RIGHT)
    said = " ".join(folder.judge("show", "p", status=0).stdout.split())
    assert ("Efficiency tests (50 points): 1 s for each, or 20 times" in said) == is_timed
    assert ("For Python they are tighter: about 0." in said) == is_tight
