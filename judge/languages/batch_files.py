"""Starts a command on any system, even if its program is a Windows batch file.

cmd would split a batch file's arguments at `=` and `,`, and interpret `&` and `%` in them. It does
not expand a variable's value again, so each argument is passed as a quoted variable.

The sandbox's harnesses load this module, so it imports nothing else from the judge.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from subprocess import Popen
    from typing import Any


def start(command: list[str], env: dict[str, str] | None = None, **options: Any) -> Popen[bytes]:
    """Like `subprocess.Popen`. No argument may hold a double quote or end in a backslash."""
    import subprocess  # Imported late, since the gateway seldom needs it.

    if sys.platform == "win32" and command[0].lower().endswith((".bat", ".cmd")):
        words = {f"JUDGE_WORD_{number}": word for number, word in enumerate(command)}
        line = " ".join(f'"%{name}%"' for name in words)
        shell = os.path.join(os.environ["SYSTEMROOT"], "System32", "cmd.exe")
        variables = {**(env or os.environ), **words}
        return subprocess.Popen(
            f'cmd /d /v:off /s /c "{line}"', executable=shell, env=variables, **options
        )
    return subprocess.Popen(command, env=env, **options)
