"""What every use case promises: it is quiet, can be cancelled, and can share a process."""

import gc
import os
import random
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import judge
from judge.app.events import Progress, follow
from judge.app.history import submissions
from judge.app.run import RunRequest, run
from judge.app.stress import StressRequest, stress
from judge.app.submit import SubmitOptions, submit
from judge.grading.runner import CancelledError
from tests.folder import DOUBLE, eventually
from tests.largest import DECLARED, RIGHT, WRONG
from tests.processes import SPIN


def process_state():
    digits = getattr(sys, "get_int_max_str_digits", int)()
    streams = sys.stdin, sys.stdout, sys.stderr
    limits = digits, sys.getrecursionlimit(), gc.get_threshold(), gc.isenabled()
    return streams, limits, os.getcwd(), dict(os.environ), random.getstate(), list(sys.path)


@pytest.mark.sweep
def test_several_run_at_once_print_nothing_and_change_nothing(folder, capfd):
    folder.problem(DECLARED, RIGHT)
    paths = [folder.write(f"{n}/p.py", source) for n, source in enumerate([RIGHT, WRONG] * 2)]
    before = process_state()
    with ThreadPoolExecutor(6) as pool:
        submits = [pool.submit(judge.submit, path, workspace=folder.path) for path in paths]
        searches = [
            pool.submit(judge.stress, p, workspace=folder.path, tries=30, seed=1) for p in paths[:2]
        ]
    assert [each.result().score for each in submits] == [100, 75, 100, 75]
    assert [each.result().ok for each in searches] == [True, False]
    assert sorted(each.result().to_dict()["id"] for each in submits) == [1, 2, 3, 4]
    assert (process_state(), capfd.readouterr()) == (before, ("", ""))


def test_integers_past_pythons_digit_limit_need_no_change_to_it(folder):
    folder.problem(
        "constraints: [5000 <= n <= 5003]\ncases: [{input: {n: 1}, expected: 10, forced: true}]",
        "solution = lambda n: 10**n",
    )
    folder.write("practice/p.py", "solution = lambda n: 10**n + (n > 1)")
    for call in (judge.submit, judge.stress):
        assert call("p", workspace=folder.path).to_dict()["counterexample"]["expected"] == 10**5000


@pytest.mark.parametrize(
    "use_case",
    [
        lambda context: run(context, RunRequest(targets=["practice/p.py"])),
        lambda context: submit(context, "p", None, SubmitOptions()),
        lambda context: stress(context, StressRequest(target="p", seconds=60)),
    ],
)
def test_cancelling_ends_it_and_its_processes(folder, use_case):
    folder.problem("limits: {time: 60}\nconstraints: [1 <= n <= 99]\n" + DOUBLE)
    folder.write("practice/p.py", f"def solution(n):\n    {SPIN}")
    with folder.context() as context, pytest.raises(CancelledError):
        threading.Timer(0.3, context.cancel).start() or follow(use_case(context))
    assert eventually(lambda: not folder.processes())
    assert folder.call(submissions) == []


def test_closing_the_events_ends_it_too(folder):
    folder.problem(DECLARED, RIGHT)
    with folder.context() as context:
        events = stress(context, StressRequest(target="p", seconds=60))
        next(event for event in events if isinstance(event, Progress))
        events.close()
    assert eventually(lambda: not folder.processes())
