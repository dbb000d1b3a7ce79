"""Other programs' use of the processor changes no verdict, whichever thread does the work."""

import os
import sys

import pytest

from tests.folder import DOUBLE
from tests.processes import start_busy_program
from tests.toolchains import needing

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells who waited")

STDIO = 'style: stdio\ncases:\n  - {input: "21", expected: "42"}\n'
#: Each uses 0.4 s of processor time. Among the crowd, that takes over two seconds.
PYTHON_THREAD = """
    import threading, time

    def work():
        while time.thread_time() < 0.4:
            pass

    def solution(n):
        worker = threading.Thread(target=work)
        worker.start()
        worker.join()
        return 42
    """
JAVA = """
    class Solution {
        int solution(int n) {
            var threads = java.lang.management.ManagementFactory.getThreadMXBean();
            while (threads.getCurrentThreadCpuTime() < 4e8) {}
            return 42;
        }
    }
    """
JAVASCRIPT_PROGRAM = """
    const before = process.cpuUsage();
    for (let used = before; used.user + used.system < 4e5; ) used = process.cpuUsage(before);
    console.log(42);
    """
CPP_PROGRAM = """
    #include <cstdio>
    #include <ctime>
    int main() { while (clock() < 0.4 * CLOCKS_PER_SEC) {} puts("42"); }
    """
COMPILER = """
    import sys, time
    while time.process_time() < 0.4:
        pass
    sys.exit("Solution.cpp:1:1: error: read to the end")
    """


def on_one_core():
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


@pytest.fixture
def crowd():
    """Call it to start five programs that never rest."""
    members = []

    def gather():
        # The scheduler may share a core out by session, and each job has its own.
        options = {"preexec_fn": on_one_core, "start_new_session": True}
        members.extend(start_busy_program(120, **options) for _ in range(5))

    yield gather
    for member in members:
        member.kill()
        member.wait()


def compile_with(folder, source, seconds):
    """Stands in for g++, under a limit shorter than the real two minutes."""
    script = folder.write("compiler.py", source)
    compiler = folder.write("compiler", f'#!/bin/sh\nexec "{sys.executable}" "{script}" "$@"\n')
    compiler.chmod(0o755)
    folder.environment["JUDGE_CXX"] = str(compiler)
    main = (
        "from judge.cli import main; from judge.languages.external import ExternalLanguage as it\n"
        f"it.compile_limits = it.compile_limits._replace(seconds={seconds}); main()"
    )
    folder.command = [sys.executable, "-c", main]


@pytest.mark.sweep
@pytest.mark.crowding
@pytest.mark.parametrize(
    ("name", "problem", "source"),
    [
        needing("python", "p.py", DOUBLE, PYTHON_THREAD),
        needing("java", "p.java", DOUBLE, JAVA),
        needing("javascript", "p.js", STDIO, JAVASCRIPT_PROGRAM),
        needing("cpp", "p.cpp", STDIO, CPP_PROGRAM),
    ],
)
def test_a_solutions_wait_for_the_processor_is_not_counted(folder, crowd, name, problem, source):
    folder.problem(problem, None)
    path = folder.write(f"practice/{name}", source)
    assert folder.verdicts(path) == ["AC"]  # It is compiled in peace.
    crowd()
    assert folder.verdicts(path, "--time-limit", 1.5, preexec_fn=on_one_core) == ["AC"]
    assert folder.verdicts(path, "--time-limit", 0.15, preexec_fn=on_one_core) == ["TLE"]


@pytest.mark.sweep
@pytest.mark.crowding
def test_a_compilers_wait_for_the_processor_is_not_counted(folder, crowd):
    folder.problem(solution=None)
    path = folder.write("practice/p.cpp", "int solution(int n);")
    compile_with(folder, COMPILER, seconds=4)  # It is run three times, with more headers each time.
    crowd()
    (case,) = folder.cases(path, "--no-sandbox", preexec_fn=on_one_core)
    assert "read to the end" in case["message"]


def test_waiting_for_its_own_threads_is_counted(folder):
    source = """
        import hashlib, threading, time

        def work():
            block = bytes(2**20)
            while time.thread_time() < 0.3:
                hashlib.sha256(block)  # It lets the other threads run.

        def solution(n):
            workers = [threading.Thread(target=work) for _ in range(7)]
            [worker.start() for worker in workers]
            work()
            [worker.join() for worker in workers]
            return 42
        """
    folder.problem(solution=source)
    assert folder.verdicts("--time-limit", 1, preexec_fn=on_one_core) == ["TLE"]


@pytest.mark.sweep
def test_a_compiler_that_never_ends_is_stopped(folder):
    folder.problem(solution=None)
    path = folder.write("practice/p.cpp", "int solution(int n);")
    compile_with(folder, "import sys, time; time.sleep(30 * ('main.cpp' in sys.argv))", seconds=2)
    (case,) = folder.cases(path, "--no-sandbox")
    assert case["verdict"] == "CE"
    assert "stopped at its limit of 2 s" in case["message"]
