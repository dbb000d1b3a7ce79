"""judge watch and judge run --debug, on a terminal."""

import subprocess

import pytest

from tests.folder import DOUBLE, DOUBLER
from tests.processes import SPIN

KEYS = "q quit"


@pytest.mark.parametrize("events", [True, False])
def test_each_save_is_judged_however_the_editor_saves(folder, events):
    if not events:
        stub = folder.write(
            "stub/watchfiles.py", "def watch(*a, **k):\n    raise OSError(28, 'full')"
        )
        folder.environment["PYTHONPATH"] = str(stub.parent)
    folder.problem()
    path = folder.write("practice/p.py", "solution = lambda n: 0")
    terminal = folder.terminal("watch")
    terminal.expect(f"(?s)got 0.*{KEYS}")
    for answer in (1, 2):
        folder.write("practice/.p.swap", f"solution = lambda n: {answer}").replace(path)
        terminal.expect(f"(?s)got {answer}.*{KEYS}")
    folder.problem(DOUBLE.replace("42", "2"))
    terminal.expect("1 of 1 case passed")
    folder.problem("cases: [")
    terminal.answer(f"(?s)not valid YAML.*{KEYS}", "q")
    assert terminal.finish() == 0


@pytest.mark.sweep
def test_a_stale_run_is_cancelled_and_keys_submit_and_stress(folder):
    folder.problem("limits: {time: 500s}\nconstraints: [1 <= n <= 30]\n" + DOUBLE)
    folder.write("practice/p.py", SPIN)
    terminal = folder.terminal("watch", "p")
    terminal.expect("judged 0 of 1")
    folder.write("practice/p.py", DOUBLER)
    terminal.answer(f"(?s)cancelled.*1 of 1 case passed.*{KEYS}", "s")
    terminal.answer(f"(?s)합계: 100.0.*{KEYS}", "ㅅ")
    terminal.answer("No counter-example", "q")
    assert terminal.finish() == 0
    assert len(folder.json("history")["submissions"]) == 1


def test_with_nothing_to_watch_it_says_how_to_begin(folder):
    assert "judge start" in folder.judge("watch", status=2).stderr


def test_debug_stops_at_a_breakpoint_with_no_time_limit(folder):
    folder.problem(
        solution="def solution(n):\n    twice = 2 * n\n    breakpoint()\n    return twice"
    )
    terminal = folder.terminal("run", "p", "--debug", "--time-limit", 0.001)
    terminal.answer(r"\(Pdb\)", "p twice + 1000\n")
    terminal.answer(r"(?s)1042.*\(Pdb\)", "c\n")
    terminal.expect("1 of 1 case passed")
    assert terminal.finish() == 0


def test_debug_opens_a_post_mortem_where_the_exception_was(folder):
    folder.problem(
        DOUBLE + "  - {input: [0], expected: 0}\n",
        "def solution(n):\n    m = n - 7\n    return 1 // n",
    )
    assert "-k 'case 1'" in folder.judge("run", "p", "--debug", status=2).stderr
    done = folder.judge(
        "run", "p", "-k", "case 2", "--debug", stdin="p m\nq\n", status=1, stderr=subprocess.STDOUT
    )
    assert "(Pdb) -7" in done.stdout
    assert "debugger.py" not in done.stdout


def test_with_no_target_it_follows_the_attempt_saved_last(folder):
    for name in "pq":
        folder.problem(name=name)
    folder.write("practice/p.py", DOUBLER)
    terminal = folder.terminal("watch")
    terminal.expect(f"(?s)practice/p.py.*{KEYS}")
    folder.write("practice/q.py", "solution = lambda n: 7")
    terminal.expect(f"(?s)practice/q.py.*got 7.*{KEYS}")
    folder.write("practice/p.py", "solution = lambda n: 8")
    terminal.answer(f"(?s)practice/p.py.*got 8.*{KEYS}", "q")
    assert terminal.finish() == 0
