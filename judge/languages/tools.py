"""Finds compilers and runtimes, and the files that they need in order to run."""

import os
from collections.abc import Sequence
from glob import escape, glob
from shutil import which

from judge.messages.base import Message
from judge.messages.languages import SettingIsNotAProgram, ToolNotFound

#: Only these: a tool may be installed in ~/.local, beside the user's own files.
_INSTALLED_PARTS = ("bin", "lib", "lib64", "libexec", "include", "conf", "*-linux-*")


def find_tool(
    setting: str, names: Sequence[str], install: Message, folder: str | None = None
) -> str:
    """Returns the program that the variable `setting` names, or else one in `folder` or on PATH."""
    if chosen := os.environ.get(setting):
        if found := which(chosen):
            return os.path.abspath(found)
        raise SettingIsNotAProgram(setting, chosen, install)
    for name in names:
        if found := (folder and which(name, path=folder)) or which(name):
            return os.path.abspath(found)
    raise ToolNotFound(names[0], setting, install)


def installation(tool: str) -> list[str]:
    """Returns the tool's path and, if it is in a bin folder, the folders installed with it."""
    found = [tool]
    for folder in {os.path.dirname(tool), os.path.dirname(os.path.realpath(tool))}:
        prefix, name = os.path.split(folder)
        if name == "bin":
            patterns = (os.path.join(escape(prefix), part) for part in _INSTALLED_PARTS)
            found += [path for pattern in patterns for path in glob(pattern)]
    return sorted(found)
