"""The environment variables that a job sees."""

import os

from judge.sandbox.exchange import Exchange
from judge.sandbox.launcher import IS_LINUX

#: What runtimes need in order to find themselves. Under confinement, nothing else is passed on.
_NEEDED = """
    PATH HOME LANG LC_CTYPE TZ LD_LIBRARY_PATH JAVA_HOME JUDGE_PORTABLE
    PYTHONHOME PYTHONUSERBASE PYTHONPYCACHEPREFIX PYENV_ROOT PYENV_VERSION DEVELOPER_DIR SDKROOT
    SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE APPDATA LOCALAPPDATA
"""
#: These would change how a runtime behaves, and so a verdict.
_MEDDLING = ("PYTHON", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "NODE_OPTIONS")
_FIXED = {
    "PYTHONHASHSEED": "0",  # The order of a set, and so a verdict, is the same on every run.
    "PYTHONUTF8": "1",
    "LD_BIND_NOW": "1",  # Or every fork would look up the same symbols again.
    "MALLOC_ARENA_MAX": "1",  # The launcher's thread allocates as a main thread would.
    "OPENBLAS_NUM_THREADS": "1",  # numpy reserves memory for each of its threads.
    "OBJC_DISABLE_INITIALIZE_FORK_SAFETY": "YES",
}


def environment(exchange: Exchange, is_confined: bool) -> dict[str, str]:
    needed = _NEEDED.split()
    variables = {
        name: value
        for name, value in os.environ.items()
        if name in needed or not (is_confined or name.startswith(_MEDDLING))
    }
    if IS_LINUX:
        variables["LC_ALL"] = "C.UTF-8"  # Errors are in English, and paths may be in Hangul.
    temporary = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), exchange.scratch)
    return variables | _FIXED | temporary
