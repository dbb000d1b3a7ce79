"""Calls one Python solution on the user's terminal, with no limits and with pdb at hand.

    debugger.py REQUEST_FILE REPLY_FILE

The request is marshalled (PATH, SOURCE, NAMES, ARGUMENTS); the reply is as the harness's.
"""

from __future__ import annotations

import bdb
import linecache
import marshal
import pdb
import runpy
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

HARNESS = runpy.run_path(str(Path(__file__).with_name("main.py")))


def call(path: str, source: str, names: list[str], arguments: list[Any]) -> Any:
    linecache.cache[path] = (len(source), None, source.splitlines(keepends=True), path)
    module = sys.modules["solution"] = ModuleType("solution")
    try:
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
        function = module.solution
        return HARNESS["returned"](function(*HARNESS["in_their_order"](function, names, arguments)))
    except bdb.BdbQuit:
        return ""
    except BaseException as error:
        theirs = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(type(error), error, theirs)
        if theirs:
            print("Post-mortem: `p NAME` prints a value, `up` goes to the caller, `q` quits.")
            pdb.post_mortem(theirs)
        return HARNESS["raised"](error)


def main(request: str, reply: str) -> None:
    del sys.path[0]
    HARNESS["behave_like_the_site"]()
    if sys.platform != "win32":
        import resource

        with suppress(OSError, ValueError):
            hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
            resource.setrlimit(resource.RLIMIT_STACK, (hard, hard))
    Path(reply).write_text(call(*marshal.loads(Path(request).read_bytes())), "ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
