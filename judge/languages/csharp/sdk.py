"""Finds a .NET SDK, and the parts of it that a build needs. MSBuild and NuGet are never run."""

import json
import re
from functools import cache
from pathlib import Path
from shutil import which
from typing import NamedTuple

from judge.languages.asking import output_of
from judge.languages.toolchains import Toolchain
from judge.languages.tools import Tool
from judge.messages.language_csharp import NoDotnetSdk

DOTNET = Tool(
    "JUDGE_DOTNET",
    ("dotnet",),
    {
        "win32": "winget install Microsoft.DotNet.SDK.10",
        "darwin": "brew install --cask dotnet-sdk",
        "apt": "sudo apt install dotnet-sdk-8.0",
        "dnf": "sudo dnf install dotnet-sdk-10.0",
        "pacman": "sudo pacman -S dotnet-sdk",
    },
    toolchain=Toolchain("csharp", ("dotnet-sdk 10.*",), program_folders=("lib/dotnet", "dotnet")),
)
_OLDEST = 6
_LISTED = re.compile(r"^(?P<version>(?P<major>\d+)\.\S+) \[(?P<folder>.+)\]\s*$", re.MULTILINE)


class Sdk(NamedTuple):
    #: The real `dotnet`, which the one on PATH may be a link or a script for.
    host: Path
    #: The folder of the compiler, `csc.dll`, and of its libraries.
    roslyn: Path
    #: The folder of the assemblies that programs are compiled against.
    references: Path
    #: The name and version of the runtime that the compiler runs on.
    framework: dict[str, str]

    def readable(self) -> list[Path]:
        """Returns what a build or a call reads. Its own folder may also hold the user's files."""
        root = self.host.parent
        found = [root / "host", root / "shared", self.roslyn, self.references]
        if root.parent.name == "lib":  # A conda prefix has ICU and libstdc++ beside it.
            found += root.parent.glob("lib*.so*")
        return found


def find_sdk() -> Sdk:
    return DOTNET.find_parts(_newest_sdk)


@cache
def _newest_sdk(dotnet: str) -> Sdk:
    listing = output_of([dotnet, "--list-sdks"]).decode(errors="replace")
    for listed in reversed([*_LISTED.finditer(listing)]):
        folder = Path(listed["folder"], listed["version"])
        if int(listed["major"]) >= _OLDEST and (sdk := _sdk_in(folder)):
            return sdk
    raise NoDotnetSdk(dotnet, _OLDEST, DOTNET.advice())


def _sdk_in(folder: Path) -> Sdk | None:
    """Returns None if a part is missing."""
    root, roslyn = folder.parent.parent, folder / "Roslyn" / "bincore"
    try:
        options = json.loads((roslyn / "csc.runtimeconfig.json").read_bytes())["runtimeOptions"]
        framework = options["framework"]
        major = framework["version"].partition(".")[0]
        references = max(root.glob(f"packs/{framework['name']}.Ref/{major}.*/ref/net*"))
    except (OSError, ValueError, KeyError):
        return None
    host = which("dotnet", path=root)
    return Sdk(Path(host), roslyn, references, framework) if host else None
