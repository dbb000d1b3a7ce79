"""Asks conda-forge what a toolchain needs, and downloads that, each through `worker.py`."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

import psutil

from judge.languages.tools import Tool
from judge.messages import installing as say
from judge.messages.errors import InputError
from judge.sandbox.model import NO_WINDOW

#: A package, as the channel's index describes it.
Package = dict[str, Any]
#: Called repeatedly during a wait. It raises an exception to cancel the wait.
Check = Callable[[], None]
_POLL, _SECONDS_TO_DIE = 0.05, 10


def channel_name() -> str:
    return os.environ.get("JUDGE_CHANNEL") or "conda-forge"


def packages_for(tool: Tool, draft: Path, check: Check) -> list[Package]:
    """Returns what the tool's toolchain needs. Only the index is downloaded, into `draft`."""
    assert tool.toolchain
    request = {
        "step": "solve",
        "channel": channel_name(),
        "packages": tool.toolchain.packages,
        "has_dependencies": not tool.toolchain.runs_on,
    }
    (reply,) = _replies(request, tool, draft, check)
    return list(reply["result"])


def download(
    tool: Tool, packages: list[Package], draft: Path, check: Check
) -> Generator[int, None, None]:
    """Installs the packages in `draft`, and yields the bytes that have been downloaded so far."""
    with closing(_replies({"step": "install", "packages": packages}, tool, draft, check)) as lines:
        yield from (line["downloaded"] for line in lines if "downloaded" in line)


def _replies(
    request: dict[str, Any], tool: Tool, draft: Path, check: Check
) -> Generator[dict[str, Any], None, None]:
    """Yields a worker's lines, up to its result. However this ends, the worker is gone by then."""
    with subprocess.Popen(
        [sys.executable, str(Path(__file__).with_name("worker.py"))],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,  # It outlives a closed terminal, in order to clear up.
        creationflags=NO_WINDOW,
    ) as worker:
        lines: SimpleQueue[bytes] = SimpleQueue()
        request = request | {"draft": str(draft), "owner": os.getpid()}
        talking = Thread(target=_talk, args=[worker, request, lines])
        talking.start()
        try:
            said = ""
            while line := _next_line(lines, check):
                if not line.startswith(b'{"'):  # A warning, or the last words of a crash.
                    said = line.decode(errors="replace").strip() or said
                    continue
                reply = json.loads(line)
                if "failure" in reply:
                    raise _error_for(reply["failure"], reply["said"], tool)
                yield reply
                if "result" in reply:
                    return
            raise say.InstallFailed(said or f"exit {worker.wait()}", tool.system_advice())
        finally:
            _end(worker)
            talking.join()


def _talk(worker: "subprocess.Popen[bytes]", request: object, lines: "SimpleQueue[bytes]") -> None:
    assert worker.stdin
    assert worker.stdout
    with suppress(OSError), worker.stdin:
        worker.stdin.write(json.dumps(request).encode())
    for line in worker.stdout:
        lines.put(line)
    lines.put(b"")


def _next_line(lines: "SimpleQueue[bytes]", check: Check) -> bytes:
    while True:
        check()
        with suppress(Empty):
            return lines.get(timeout=_POLL)


def _end(worker: "subprocess.Popen[bytes]") -> None:
    """Kills it and waits. On Windows, a venv's python.exe only starts the real one."""
    if worker.poll() is None:
        with suppress(psutil.Error):
            for child in psutil.Process(worker.pid).children():
                child.kill()
                child.wait(_SECONDS_TO_DIE)
    worker.kill()
    worker.wait()


def _error_for(kind: str, said: str, tool: Tool) -> InputError:
    causes = [line.removeprefix("Caused by: ") for line in said.strip().splitlines()] or [""]
    if kind == "no package":
        return say.NoPackage(tool.names[0], tool.system_advice())
    if kind == "no network":
        return say.NoNetwork(channel_name(), causes[-1])
    if kind == "no index":
        return say.NoIndex(channel_name(), causes[-1])
    return say.InstallFailed(": ".join(dict.fromkeys(causes)), tool.system_advice())
