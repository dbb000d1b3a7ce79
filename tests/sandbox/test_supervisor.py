"""The time allowed for a reply. It is shortened here, since through the command it takes 30 s."""

import sys
from contextlib import closing
from threading import Event

import pytest

from judge.sandbox import supervisor
from judge.sandbox.box import Box
from judge.sandbox.model import MB, Breach, Job, Program

#: Like a compiler's, its stop mark does not say how long it took.
HARNESS = """
    import os, time

    def prepare(folder, seconds=0):
        def run():
            with open(os.path.join(folder, "request")) as request:
                working, replying = map(float, request.read().split())
            with open(os.path.join(folder, "reply"), "ab", buffering=0) as reply:
                reply.write(b"start\\n")
                time.sleep(working)
                reply.write(b"stop 0 1\\n")
                time.sleep(replying)
            os._exit(0)

        return run
    """


@pytest.mark.parametrize(
    ("working", "replying", "breaches"), [(3.5, 0.2, set()), (0, 30, {Breach.TIME})]
)
@pytest.mark.sweep
def test_the_time_for_a_reply_begins_at_the_stop(folder, monkeypatch, working, replying, breaches):
    monkeypatch.setattr(supervisor, "_TRANSFER_ALLOWANCE", 3)
    program = Program(sys.executable, str(folder.write("harness.py", HARNESS)), False)
    job = Job(program, f"{working} {replying}".encode(), 60, 256 * MB)
    with closing(Box(None)) as box:
        measured = box.run(job, Event())
    assert (measured.stopped, measured.breaches) == (True, breaches)
