"""Nothing passes from one case to the next, and nothing outlives its case."""

import signal
import sys

import psutil
import pytest

from judge.sandbox.model import MB, Confinement, Program
from judge.sandbox.posix import ForkSpawner
from tests.folder import eventually
from tests.processes import SPIN, signalling_the_launcher

THREE = {"cases": [{"input": [n], "expected": n} for n in (1, 2, 3)]}


def daemon_then_spin(folder):
    source = f"""
        import os

        def solution(n):
            import time
            if os.fork() == 0:
                os.setsid()
                if os.fork() == 0:
                    open("ready", "w").close()
                    time.sleep(30)
                os._exit(0)
            {SPIN}
        """
    folder.problem(THREE, source)
    return lambda: any(folder.temporary.glob("*/scratch/ready"))


def start_a_long_run(folder, ending):
    """A background job inherits SIGINT as ignored, and nohup does that to SIGHUP."""

    def heed():
        if ending != signal.SIGKILL:
            signal.signal(ending, signal.SIG_DFL)

    return folder.start("run", "--time-limit", 600, preexec_fn=heed)


@pytest.mark.parametrize(
    "crash", ["os.abort()", "os._exit(1)", f"{signalling_the_launcher(9)}; time.sleep(30)"]
)
def test_a_crash_does_not_touch_the_next_case(folder, crash):
    folder.problem(
        THREE, f"import os, time\ndef solution(n):\n    if n == 2: {crash}\n    return n\n"
    )
    assert folder.verdicts("-j", 1, "--no-sandbox", status=1) == ["AC", "RE", "AC"]


def test_a_stopped_launcher_does_not_hang_the_run(folder):
    source = f"""
        import os, signal

        def solution(n):
            if n == 2:
                {signalling_the_launcher("signal.SIGSTOP")}
                {SPIN}
            return n
        """
    folder.problem(THREE, source)
    assert folder.verdicts("-j", 1, "--time-limit", 0.3, "--no-sandbox") == ["AC", "TLE", "AC"]


def test_files_modules_and_globals_start_fresh(either_way):
    source = """
        import math, os

        calls = []

        def solution(n, memo={}):
            assert not (calls or memo or os.listdir() or hasattr(math, "seen"))
            calls.append(n)
            memo[n] = math.seen = n
            open("note", "w").close()
            return n
        """
    either_way.problem(THREE, source)
    assert either_way.verdicts("-j", 1) == ["AC"] * 3
    assert not (either_way.path / "note").exists()


def test_a_daemon_is_dead_before_the_next_case_starts(folder):
    source = f"""
        import fcntl, os, time

        def solution(n):
            lock = open({str(folder.write("lock", ""))!r})
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if os.fork() == 0:
                os.setsid()
                time.sleep(30)
                os._exit(0)
            time.sleep(0.05)
            return n
        """
    folder.problem(THREE, source)
    assert folder.verdicts("-j", 1, "--no-sandbox") == ["AC"] * 3


def test_ctrl_c_ends_everything_at_once(either_way):
    ready = daemon_then_spin(either_way)
    process = start_a_long_run(either_way, signal.SIGINT)
    assert eventually(ready)
    process.send_signal(signal.SIGINT)
    _, errors = process.communicate(timeout=15)
    assert (process.returncode, errors.strip()) == (130, "interrupted")
    assert either_way.leftovers() == []


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM, signal.SIGHUP])
def test_nothing_outlives_a_killed_judge(folder, ending):
    ready = daemon_then_spin(folder)
    process = start_a_long_run(folder, ending)
    assert eventually(ready)
    assert len(folder.processes()) >= 4
    process.send_signal(ending)
    process.communicate(timeout=15)
    assert folder.leftovers() == []


def test_stopping_at_a_failure_kills_the_cases_in_flight(folder):
    folder.problem(THREE, "import time\nsolution = lambda n: time.sleep(0.3 if n == 1 else 30)\n")
    assert folder.verdicts("-x", "-j", 3, "--time-limit", 600, status=1, timeout=15) == ["WA"]
    assert folder.processes() == []


@pytest.mark.parametrize("confinement", [None, Confinement(private=())])
@pytest.mark.parametrize("is_launcher_stuck", [False, True])
@pytest.mark.sweep
def test_a_job_killed_before_it_began_does_not_run_on_in_the_next_fork(
    folder, monkeypatch, confinement, is_launcher_stuck
):
    """The moment is too short to hit through the command, so the waiting fork is held still."""
    monkeypatch.setenv("TMPDIR", str(folder.temporary))
    script = folder.write("idle.py", "import time\nprepare = lambda _: lambda: time.sleep(30)\n")
    forker = ForkSpawner(Program(sys.executable, str(script)), 64 * MB, confinement)
    held = psutil.Process(eventually(forker.newest_fork))
    launcher = held.parent()
    assert {held, launcher} <= set(folder.processes())
    held.suspend()
    assert eventually(lambda: held.status() == psutil.STATUS_STOPPED)
    forker.start(600)
    forker.kill()
    assert eventually(lambda: forker.newest_fork() not in (0, held.pid))
    if is_launcher_stuck:
        launcher.suspend()
    forker.close()
    assert folder.leftovers() == []


def test_a_closed_pipe_ends_the_run_quietly(folder):
    folder.problem(THREE, "import time\nsolution = lambda n: time.sleep(0.2) or n\n")
    process = folder.start("run", "-j", 1)
    process.stdout.close()
    assert process.stderr.read() == ""
    assert process.wait() != 0
