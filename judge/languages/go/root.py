"""Finds Go's compiler and linker, and keeps them from the network and the user's Go settings."""

import os
from functools import cache
from glob import escape, glob
from typing import NamedTuple

from judge.languages.asking import output_of
from judge.languages.toolchains import Toolchain
from judge.languages.tools import Tool
from judge.sandbox.model import Environment

GO = Tool(
    "JUDGE_GO",
    ("go",),
    {
        "win32": "winget install GoLang.Go",
        "darwin": "brew install go",
        "apt": "sudo apt install golang-go",
        "dnf": "sudo dnf install golang",
        "pacman": "sudo pacman -S go",
    },
    toolchain=Toolchain("go", ("go-nocgo 1.*",)),
)
_OFFLINE = {"GOTOOLCHAIN": "local", "GOPROXY": "off", "GO111MODULE": "off", "GOENV": "off"}
#: Go's tools record no telemetry when they have no folder for the user's settings.
_NO_TELEMETRY = {"HOME": "", "XDG_CONFIG_HOME": "", "APPDATA": ""}
ENVIRONMENT = Environment(
    dropped=("GO",), fixed=(*_OFFLINE.items(), *_NO_TELEMETRY.items(), ("CGO_ENABLED", "0"))
)
_EXE = ".exe" * (os.name == "nt")


class GoRoot(NamedTuple):
    """The folder that Go calls GOROOT, and its programs."""

    folder: str
    go: str
    compiler: str
    linker: str

    def has_package(self, name: str) -> bool:
        """Tells whether the standard library has a package that a program may import."""
        if {"cmd", "internal", "vendor", "", ".", ".."} & {*name.split("/")}:
            return False
        return bool(glob(escape(os.path.join(self.folder, "src", name)) + "/*.go"))


def find_root() -> GoRoot:
    return GO.find_parts(_root_of)


@cache
def _root_of(go: str) -> GoRoot:
    real = os.path.realpath(go)
    prefix = os.path.dirname(os.path.dirname(real))
    for root in (prefix, os.path.join(prefix, "go")):  # The second is conda's, on Windows.
        if found := _root_in(root, real):
            return found
    root = _root_behind_shim(go)
    if root and (found := _root_in(root, os.path.join(root, "bin", f"go{_EXE}"))):
        return found
    raise GO.not_found()


def _root_in(root: str, go: str) -> GoRoot | None:
    for compiler in glob(os.path.join(escape(root), "pkg", "tool", "*", f"compile{_EXE}")):
        tools = go, compiler, os.path.join(os.path.dirname(compiler), f"link{_EXE}")
        if all(map(os.path.isfile, tools)):
            return GoRoot(root, *tools)
    return None


def _root_behind_shim(go: str) -> str:
    """Asks a version manager's shim. It needs the user's home, so telemetry is sent nowhere."""
    variables = os.environ | _OFFLINE | {"TEST_TELEMETRY_DIR": os.devnull}
    return os.fsdecode(output_of([go, "env", "GOROOT"], variables=variables).strip())
