"""Compiles or calls one Python solution, inside the sandbox, and says what came of it.

The request is marshalled: ("compile", SOURCE), ("call", CODE, NAMES, ARGUMENTS) or
("stdio", CODE, TEXT). The reply is the JSON that `replies.py` reads.

This file runs under the user's interpreter (3.8 and later), imports nothing of ours, and binds what
it needs first: a solution may replace anything.
"""

from __future__ import annotations

import faulthandler
import io
import marshal
import os
import sys
from _json import encode_basestring_ascii as quote
from os import _exit, getpid, write
from sys import setrecursionlimit
from time import perf_counter_ns

TYPE_CHECKING = False  # Importing typing would double the launcher's start-up.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import TracebackType
    from typing import Any

if sys.platform != "win32":
    from resource import RUSAGE_CHILDREN, RUSAGE_SELF, getrusage

__builtins__ = dict(vars(sys.modules["builtins"]))  # type: ignore[assignment]

SOURCE_NAME = "<solution>"
#: Far from any descriptor that a solution guesses. One more, and Linux stalls to grow its table.
REPLY_FD = 63
BINARY = getattr(os, "O_BINARY", 0)
MOST_REPLY_BYTES = 64 * 1024 * 1024
MOST_OUTPUT_BYTES = 16 * 1024 * 1024
MOST_DEPTH = 64
MOST_INTEGER_BITS = 332_200  # 100,000 digits.
MOST_FRAMES = 1000
#: Lines written at once, so that they survive a kill. After these, printing is made cheap.
EAGER_LINES = 2000


class Prints(io.BufferedWriter):
    flushes = 0

    def flush(self) -> None:
        self.flushes += 1
        if self.flushes < EAGER_LINES:
            super().flush()


def flush_each(streams: list[Any], flush: Callable[[Any], object]) -> None:
    for stream in streams:
        try:
            flush(stream)
        except Exception:
            continue  # The solution closed it.


class UnsendableError(Exception):
    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.path: list[int] = []


class Encoder:
    """Writes JSON, calling no method that a solution could have overridden."""

    def __init__(self) -> None:
        self.room = MOST_REPLY_BYTES

    def spend(self, text: str) -> str:
        self.room -= len(text) + 1
        if self.room < 0:
            raise OverflowError
        return text

    def encode(self, value: Any, depth: int = 0) -> str:
        kind = type(value)
        if not issubclass(kind, (list, tuple)):
            return self.spend(encode_scalar(value))
        if depth > MOST_DEPTH:
            raise UnsendableError("endless list")
        items = list.copy(value) if issubclass(kind, list) else [*tuple.__iter__(value)]
        if set(map(type, items)) == {int} and max(max(items), -min(items)) < 1 << 64:
            return self.spend(repr(items))
        texts: list[str] = []
        try:
            for item in items:
                texts.append(self.encode(item, depth + 1))
        except UnsendableError as error:
            error.path.insert(0, len(texts))
            raise
        self.spend("[")
        return "[" + ",".join(texts) + "]"


def encode_scalar(value: Any) -> str:
    kind = type(value)
    if issubclass(kind, str):
        return quote(value)
    if kind is bool:
        return "true" if value else "false"
    if issubclass(kind, int):
        if int.bit_length(value) > MOST_INTEGER_BITS:
            raise OverflowError
        return int.__repr__(value)
    if issubclass(kind, float):
        return float.__repr__(value).replace("inf", "Infinity").replace("nan", "NaN")
    if value is None:
        return "null"
    is_numpy = str(kind.__module__).startswith("numpy")
    raise UnsendableError("numpy." + kind.__name__ if is_numpy else kind.__name__)


def fault(kind: str, name: str = "", text: str = "", **more: object) -> str:
    fields = {"fault": kind, "name": name, "text": text, **more}
    return "{" + ",".join(quote(key) + ":" + Encoder().encode(fields[key]) for key in fields) + "}"


def returned(value: object) -> str:
    try:
        return '{"value":' + Encoder().encode(value) + "}"
    except UnsendableError as error:
        return fault("unsendable", error.kind, path=error.path[:8])
    except (OverflowError, MemoryError):
        return fault("too large")


def own_frames(traceback: TracebackType | None) -> list[tuple[int, str]]:
    frames = []
    while traceback:
        code = traceback.tb_frame.f_code
        if code.co_filename == SOURCE_NAME:
            frames.append((traceback.tb_lineno or 0, code.co_name))
        traceback = traceback.tb_next
    return frames


def raised(error: BaseException) -> str:
    try:
        text = str(error)[:1000]
    except BaseException:
        text = ""
    frames = own_frames(error.__traceback__)
    if len(frames) > MOST_FRAMES:
        del frames[MOST_FRAMES // 2 : -MOST_FRAMES // 2]
    kind = "memory" if isinstance(error, MemoryError) else "exception"
    return fault(kind, type(error).__name__, text, frames=frames)


def misfit(function: Any, count: int) -> str | None:
    """The function's signature, if it cannot take `count` arguments."""
    import inspect

    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return None
    try:
        signature.bind(*range(count))
    except TypeError:
        return ", ".join(signature.parameters)
    return None


def in_their_order(function: Any, names: list[str], arguments: list[Any]) -> list[Any]:
    for _ in range(8):
        function = getattr(function, "__wrapped__", function)
    code = getattr(function, "__code__", None)
    theirs = code.co_varnames[: code.co_argcount][: len(names)] if code else ()
    if not names or sorted(theirs) != sorted(names):
        return arguments
    return [arguments[names.index(name)] for name in theirs]


def peak_bytes() -> int:
    if sys.platform == "win32":
        import ctypes

        counters = (ctypes.c_size_t * 10)()  # Two 32-bit fields, and then the peak working set.
        this_process, size = ctypes.c_void_p(-1), ctypes.sizeof(counters)
        ctypes.windll.kernel32.K32GetProcessMemoryInfo(this_process, counters, size)
        return int(counters[8 // ctypes.sizeof(ctypes.c_size_t)])
    unit = 1 if sys.platform == "darwin" else 1024
    return max(getrusage(RUSAGE_SELF).ru_maxrss, getrusage(RUSAGE_CHILDREN).ru_maxrss) * unit


def lift_c_recursion_limit() -> None:
    """Python 3.12 and 3.13 cap recursion through C (@cache, sum, max) whatever the user's limit.

    The site has no such cap and our stack has room. No API raises it, so the counter is found by
    watching which field of the thread's state Py_LeaveRecursiveCall moves.
    """
    try:
        import ctypes

        api = ctypes.pythonapi
    except (ImportError, AttributeError):
        return
    api.PyThreadState_Get.restype = ctypes.c_void_p
    fields = (ctypes.c_int * 24).from_address(api.PyThreadState_Get())
    before = fields[:]
    api.Py_LeaveRecursiveCall()
    moved = [index for index, value in enumerate(fields[:]) if value == before[index] + 1]
    if len(moved) == 1:
        fields[moved[0]] = 1 << 30


def behave_like_the_site() -> None:
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    if (3, 12) <= sys.version_info < (3, 14):
        lift_c_recursion_limit()
    sys.argv[:] = ["solution.py"]


def nameless_file() -> io.FileIO:
    flags = os.O_RDWR | os.O_CREAT | os.O_EXCL | BINARY | getattr(os, "O_TEMPORARY", 0)
    name = os.urandom(8).hex()
    file = io.FileIO(os.open(name, flags), "r+")
    if sys.platform != "win32":
        os.unlink(name)
    return file


def finish_program() -> None:
    """As the interpreter would: programs recurse in a thread, or print from atexit."""
    threading: Any = sys.modules.get("threading")
    for thread in threading.enumerate() if threading else ():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()


class Harness:
    def __init__(self, folder: str, dump_after: float) -> None:
        self.dump_after = dump_after
        self.request = io.FileIO(os.path.join(folder, "request"))
        self.output_path = os.path.join(folder, "output")
        self.reply_path = os.path.join(folder, "reply")
        self.buffers = [Prints(io.FileIO(fd, "w", closefd=False)) for fd in (1, 2)]
        self.stdout, self.stderr = sys.stdout, sys.stderr = [
            io.TextIOWrapper(buffer, "utf-8", "backslashreplace", "\n", True, write_through=True)
            for buffer in self.buffers
        ]
        self.open_reply(self.reply_path)

    def rehearse(self) -> None:
        """Fills the interpreter's caches now, or every fork would copy their pages to do so."""
        self.open_reply(os.devnull)
        code = marshal.dumps(compile("def solution(a): return a", SOURCE_NAME, "exec"))
        for value in [0, "", [0], [""]] * 4:
            self.answer(marshal.dumps(("call", code, ["a"], [value]), 2))
            self.request.seek(0)
            self.request.readall()
        self.open_reply(self.reply_path)

    def open_reply(self, path: str) -> None:
        opened = os.open(path, os.O_WRONLY | os.O_APPEND | BINARY)
        os.dup2(opened, REPLY_FD, inheritable=False)
        os.close(opened)

    def send(self, data: bytes) -> None:
        try:
            while data:
                data = data[write(REPLY_FD, data) :]
        except OSError:  # The solution closed it.
            self.open_reply(self.reply_path)
            write(REPLY_FD, data)

    def start(self) -> None:
        self.pid = getpid()
        self.send(b"start\n")
        if self.dump_after:
            faulthandler.dump_traceback_later(self.dump_after, file=REPLY_FD)
        self.began = perf_counter_ns()

    def stop(self) -> None:
        elapsed = perf_counter_ns() - self.began
        if self.dump_after:
            faulthandler.cancel_dump_traceback_later()
        setrecursionlimit(1000)
        if sys.stdout is not self.stdout or sys.stderr is not self.stderr:
            flush_each([sys.stdout, sys.stderr], lambda stream: stream.flush())
        flush_each(self.buffers, io.BufferedWriter.flush)
        if getpid() != self.pid:  # The solution forked, and its copy came back here too.
            _exit(0)
        self.send(b"stop %d %d\n" % (elapsed, peak_bytes()))

    def compile(self, source: str) -> str:
        self.start()
        try:
            code = compile(source, SOURCE_NAME, "exec", dont_inherit=True)
        except Exception as error:
            line, text = getattr(error, "lineno", None), getattr(error, "msg", str(error))
            frames = [(line, "")] if line else []
            column = getattr(error, "offset", None) or 0
            return fault("compile", type(error).__name__, text, frames=frames, column=column)
        finally:
            self.stop()
        return returned(marshal.dumps(code).hex())

    def call(self, code: bytes, names: list[str], arguments: list[Any]) -> str:
        module = sys.modules["solution"] = type(sys)("solution")
        space = vars(module)
        space.update(__file__="solution.py", __builtins__=sys.modules["builtins"])
        function = value = None
        self.start()
        try:
            exec(marshal.loads(code), space)
            function = space.get("solution")
            if callable(function):
                value = function(*in_their_order(function, names, arguments))
        except BaseException as error:
            self.stop()
            if isinstance(error, TypeError) and function and not own_frames(error.__traceback__):
                theirs = misfit(function, len(arguments))
                if theirs is not None:
                    return fault("signature", text=theirs)
            return raised(error)
        self.stop()
        if not callable(function):
            own = [n for n, v in space.items() if getattr(v, "__module__", "") == "solution"]
            return fault("no solution", text=", ".join(own))
        return returned(value)

    def stdio(self, code: bytes, text: str) -> str:
        """Standard output stays the watched file, so its cap holds. Standard error goes aside."""
        given, aside = nameless_file(), nameless_file()
        given.write(text.encode("utf-8", "replace"))
        given.seek(0)
        os.dup2(given.fileno(), 0)
        os.dup2(aside.fileno(), 2)
        sys.stdin = io.TextIOWrapper(io.BufferedReader(io.FileIO(0, closefd=False)), "utf-8")
        module = sys.modules["__main__"] = type(sys)("__main__")
        vars(module).update(__file__="solution.py", __builtins__=sys.modules["builtins"])
        reply = ""
        self.start()
        try:
            exec(marshal.loads(code), vars(module))
        except BaseException as error:
            is_clean_exit = isinstance(error, SystemExit) and not error.code
            reply = "" if is_clean_exit else raised(error)
        finish_program()
        self.stop()
        with io.FileIO(self.output_path, "r+") as output:
            printed = output.readall()
            if not reply and len(printed) <= MOST_OUTPUT_BYTES:  # It is the answer, not a print.
                output.truncate(output.seek(0))
            aside.seek(0)
            output.write(aside.read(MOST_OUTPUT_BYTES + 1))
        return reply or returned(printed.decode("utf-8", "replace"))

    def run(self) -> None:
        self.request.seek(0)
        self.answer(self.request.readall())

    def answer(self, request: bytes) -> None:
        action, *details = marshal.loads(request)
        self.send(getattr(self, action)(*details).encode())


def prepare(folder: str, seconds: float = 0) -> Callable[[], None]:
    """Does, once, all that is the same for every job."""
    for name in ("bisect", "collections", "functools", "heapq", "itertools", "math"):
        __import__(name)  # Nearly every solution imports some of these.
    behave_like_the_site()
    harness = Harness(folder, seconds)
    if not seconds:
        harness.rehearse()
    # Handlers written in C, so they work in the middle of a long builtin call too.
    faulthandler.enable(REPLY_FD, all_threads=False)
    if sys.platform != "win32":
        from _signal import SIGUSR2  # type: ignore[import-not-found]

        faulthandler.register(SIGUSR2, REPLY_FD, all_threads=True)
    return harness.run
