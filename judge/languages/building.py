"""The sandbox's harness for builds: runs the other languages' compilers.

The request is marshalled: (FILES, RECIPES, INTERMEDIATE, BASE, SERVER), as `external.py` has them.
A failed build replies "complaints\\n" and what each recipe's tool said, with NUL between them.
With a server it stays for more requests, as `sandbox/staying.py` describes.

It imports nothing of ours from outside its folder.
"""

from __future__ import annotations

import marshal
import os
import shutil
import subprocess
import time
from tempfile import TemporaryFile

from .batch_files import start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MOST_COMPLAINT_CHARACTERS = 1024 * 1024
#: The server's own folder, which lasts from build to build.
SERVER_FOLDER = "server"
IDLE_POLL_SECONDS = 0.01


def complaint(command: list[str]) -> str | None:
    """Runs a command, and returns what it said if it failed."""
    with TemporaryFile() as said:  # A pipe would stay open in any helper that it leaves.
        status = start(command, stdout=said, stderr=said).wait()
        said.seek(0)
        return said.read().decode(errors="replace") if status else None


def write(files: dict[str, str]) -> None:
    for name, text in files.items():
        os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
        with open(name, "wb") as file:
            file.write(text.encode(errors="replace"))


class Server:
    """A process that does what the commands would. `java/CompileServer.java` has the protocol."""

    def __init__(self, files: dict[str, str], command: list[str]) -> None:
        write(files)
        self.process = start(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self.is_sound = True

    def complaint(self, command: list[str]) -> str | None:
        """Does as `complaint`. If the server itself fails, the real command has the last word."""
        assert self.process.stdin
        assert self.process.stdout
        try:
            os.write(self.process.stdin.fileno(), "\t".join(command).encode() + b"\n")
            status, size = map(int, self.process.stdout.readline().split())
            said = self.process.stdout.read(size).decode(errors="replace")
        except (OSError, ValueError):
            status, said = -1, ""
        if status == 0 or (status == 1 and ": error: " in said):
            return said if status else None
        self.is_sound = False
        return complaint(command)

    def close(self) -> None:
        self.process.kill()
        self.process.communicate()


class Builder:
    def __init__(self, folder: str) -> None:
        self.request, self.reply = (os.path.join(folder, name) for name in ("request", "reply"))
        self.server: Server | None = None

    def run(self) -> None:
        os.environ["LC_MESSAGES"] = "C"
        while True:
            with open(self.request, "rb") as request:
                files, recipes, intermediate, base, server = marshal.load(request)
            has_succeeded = self.answer(files, recipes, intermediate, base, server)
            if not server:
                os._exit(0 if has_succeeded else 1)  # The sandbox keeps only what succeeded.
            self.wait_for_the_next("succeeded" if has_succeeded else "failed")

    def answer(
        self,
        files: dict[str, str],
        recipes: list[list[list[str]]],
        intermediate: list[str],
        base: str | None,
        server: tuple[dict[str, str], list[str]] | None,
    ) -> bool:
        self.send(b"start\n")
        try:
            self.server = self.server or (Server(*server) if server else None)
            copy_into_scratch(base)
            write(files)
            complaints = self.follow(recipes)
        except OSError as error:
            complaints = [str(error)]
        for name in filter(os.path.exists, intermediate):
            os.remove(name)
        reply = (
            b"complaints\n" + "\0".join(complaints).encode() if complaints else b'{"value":null}'
        )
        self.send(b"stop 0 1\n" + reply)
        return not complaints

    def follow(self, recipes: list[list[list[str]]]) -> list[str]:
        """Builds in the scratch folder. If every recipe fails, returns what each tool said."""
        run, complaints = self.server.complaint if self.server else complaint, []
        for commands in recipes:
            said = next((said for said in map(run, commands) if said is not None), None)
            if said is None:
                return []
            complaints.append(said[:MOST_COMPLAINT_CHARACTERS])
        return complaints

    def wait_for_the_next(self, mark: str) -> None:
        if self.server and not self.server.is_sound:
            self.server.close()
            self.server = None
        write({mark: ""})
        while os.path.exists(mark):
            time.sleep(IDLE_POLL_SECONDS)
        for name in set(os.listdir()) - {SERVER_FOLDER}:
            (shutil.rmtree if os.path.isdir(name) else os.remove)(name)

    def send(self, data: bytes) -> None:
        with open(self.reply, "ab") as reply:
            reply.write(data)


def copy_into_scratch(base: str | None) -> None:
    """Copies a folder's contents only, as the sandbox lets no file's mode or dates be set."""

    def fail(error: OSError) -> None:
        raise error  # Or a build without its harness would be kept.

    for folder, _, names in os.walk(base, onerror=fail) if base else ():
        inside = os.path.relpath(folder, base)
        os.makedirs(inside, exist_ok=True)
        for name in names:
            shutil.copyfile(os.path.join(folder, name), os.path.join(inside, name))


def prepare(folder: str, seconds: float = 0) -> Callable[[], None]:
    for name in ("LD_BIND_NOW", "MALLOC_ARENA_MAX"):  # They suit the launcher only.
        os.environ.pop(name, None)
    return Builder(folder).run
