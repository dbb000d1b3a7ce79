"""The sandbox's harness for the other languages: runs their compilers, or becomes their runtime.

The request starts with marshalled ("compile", FOLDER, FILES, RECIPES) or (MODE, COMMAND, STACK_MB).
It imports nothing of ours, and little else, since it is forked for every case.
"""

from __future__ import annotations

import marshal
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MB = 1024 * 1024
MOST_OUTPUT_BYTES = 16 * MB
#: It would make the JVM print a notice, and could change its limits.
DROPPED_VARIABLES = ("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "NODE_OPTIONS")


def compile_error(words: str) -> dict[str, object]:
    import re

    pattern = r"(?m)^(.*?):(\d+):(?:(\d+):)? (?:fatal )?error: (.*)(?:\n.*\n.*\n +(symbol:.*))?"
    errors = re.findall(pattern, words)
    own = [error for error in errors if "harness" not in error[0].lower() and "/" not in error[0]]
    if any("judge_harness_needs" in line for line in words.split("error:")[1:2]) and not own:
        return {"fault": "no solution", "name": "", "text": ""}
    lines = [
        f"line {line}: {' '.join(f'{text} {symbol}'.split())}" for _, line, _, text, symbol in own
    ]
    text = "\n".join(lines[:4] or [error[3] for error in errors[:1]]) or words.strip()[-1000:]
    frames, column = ([[own[0][1], ""]], own[0][2] or 0) if own else ([], 0)
    return {"fault": "compile", "name": "", "text": text, "frames": frames, "column": column}


def build(target: str, files: dict[str, str], recipes: list[list[list[str]]]) -> dict[str, object]:
    """Built in the scratch folder, then moved into the cache whole."""
    import shutil
    import subprocess

    for name, text in files.items():
        os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
        with open(name, "wb") as file:
            file.write(text.encode(errors="replace"))
    os.environ |= {"TMPDIR": os.path.dirname(os.getcwd()), "LC_MESSAGES": "C"}
    complaints = []
    for commands in recipes:
        runs = (
            subprocess.run(each, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
            for each in commands
        )
        if not (failed := next((run for run in runs if run.returncode), None)):
            break
        complaints.append(failed.stdout.decode(errors="replace"))
    else:
        is_the_codes = "error:" in complaints[0]
        broken = {
            "fault": "judge",
            "name": "the compiler failed",
            "text": complaints[0].strip()[-500:],
        }
        return compile_error(complaints[0]) if is_the_codes else dict(broken)
    draft = f"{target}.{os.getpid()}.tmp"
    shutil.copytree(".", draft)
    try:
        os.rename(draft, target)
    except OSError:  # Another judge built the same thing meanwhile.
        shutil.rmtree(draft, ignore_errors=True)
    return {"value": target}


def with_stack(command: list[str], megabytes: int) -> list[str]:
    """Sets the main thread's stack, and tells the command how much of it is safe to use."""
    granted = MB
    if sys.platform != "win32" and megabytes:
        import resource

        hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
        granted = megabytes * MB if hard == resource.RLIM_INFINITY else min(megabytes * MB, hard)
        try:
            resource.setrlimit(resource.RLIMIT_STACK, (granted, hard))
        except (OSError, ValueError):
            granted = 8 * MB
    return [word.replace("{stack_kb}", str(granted * 7 // 8 // 1024)) for word in command]


class Gateway:
    def __init__(self, folder: str) -> None:
        self.request, self.reply, self.output, self.input, self.errors = (
            os.path.join(folder, name) for name in ("request", "reply", "output", "input", "errors")
        )

    def send(self, data: bytes) -> None:
        with open(self.reply, "ab") as reply:
            reply.write(data)

    def send_json(self, fields: dict[str, object]) -> None:
        import json

        self.send(json.dumps(fields).encode())

    def run(self) -> None:
        with open(self.request, "rb") as request:
            mode, *details = marshal.load(request)
            offset = request.tell()
            text = request.read() if mode == "stdio" else b""
        if mode == "compile":
            self.compile(*details)
            return
        command = [*with_stack(*details), mode, self.request, str(offset), self.reply]
        if mode == "stdio":
            self.stdio(command, text)
        elif sys.platform == "win32":  # It has no real exec.
            import subprocess

            os._exit(subprocess.call(command))
        else:
            os.execv(command[0], command)

    def compile(self, target: str, files: dict[str, str], recipes: list[list[list[str]]]) -> None:
        self.send(b"start\n")
        if os.path.isdir(target):
            self.send(b'stop 0 1\n{"value":"%s"}' % escaped(target))
            return
        try:
            fields = build(target, files, recipes)
        except OSError as error:
            fields = {
                "fault": "judge",
                "name": "cannot compile (see JUDGE_CACHE)",
                "text": str(error),
            }
        self.send(b"stop 0 1\n")
        self.send_json(fields)

    def stdio(self, command: list[str], text: bytes) -> None:
        """The program may exit however it likes, so its answer is gathered from out here."""
        import subprocess

        with open(self.input, "w+b") as given, open(self.errors, "w+b") as errors:
            given.write(text)
            given.seek(0)
            began = time.perf_counter_ns()
            status = subprocess.call(command, stdin=given, stderr=errors)
            elapsed = time.perf_counter_ns() - began
            errors.seek(0)
            aside = errors.read(MOST_OUTPUT_BYTES + 1)
        with open(self.reply, "rb") as reply, open(self.output, "r+b", buffering=0) as output:
            said, printed = reply.read(), output.readall()
            has_answer = status == 0 and said.startswith(b"start") and b"{" not in said
            if has_answer and len(printed) <= MOST_OUTPUT_BYTES:  # It is no longer a print.
                output.truncate(output.seek(0))
            output.write(aside)
        if has_answer:
            self.send(b"" if b"stop" in said else b"stop %d 0\n" % elapsed)
            self.send_json({"value": printed.decode(errors="replace")})
        elif status < 0:
            os.kill(os.getpid(), -status)
        os._exit(status & 0xFF)


def escaped(text: str) -> bytes:
    from _json import encode_basestring_ascii

    return encode_basestring_ascii(text)[1:-1].encode()


def prepare(folder: str) -> Callable[[], None]:
    for name in (*DROPPED_VARIABLES, "LD_BIND_NOW", "MALLOC_ARENA_MAX"):
        os.environ.pop(name, None)
    return Gateway(folder).run
