"""The library's problems, and the files under this folder that test them.

brute_force/<problem>.py   `solution`, a slow and literal reading of the statement; `allowed`, the
                           page's guarantees, read apart from the constraints; and `random_input`
right/<problem>/*.py       other sound solutions
wrong/<problem>/*          plausible mistakes, which cost points
accepted/<problem>/*       approaches that the site accepts, sound or not

A mistake starts with the comment `VERDICT, smallest CELLS`, or `VERDICT, large` if no small input
shows it. So does an accepted solution that fails a strict test on any machine, and it adds
`, in "NAME OF THE TEST"`.
"""

import re
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from judge.kinds.registry import read_problem
from tests.folder import ROOT

HERE = Path(__file__).parent
_HEADER = re.compile(r'(?:(?:#|//) (\w+), (?:smallest (\d+)|large)(?:, in "(.+)")?\n)?')


class Attempt(NamedTuple):
    """A solution under wrong/ or accepted/, with what its first line says."""

    path: Path
    verdict: str | None
    smallest: int | None
    strict_test: str | None

    @property
    def problem(self):
        return self.path.parent.name

    def __str__(self):
        return f"{self.problem}/{self.path.name}"


def _read(path):
    verdict, smallest, strict_test = _HEADER.match(path.read_text("utf-8")).groups()
    return Attempt(path, verdict, smallest and int(smallest), strict_test)


def brute_force(name):
    return import_module(f"{__package__}.brute_force.{name}")


def sound_solutions(name):
    """Returns the reference, and then the other sound solutions."""
    return [ROOT / f"solutions/{name}.py", *sorted(HERE.glob(f"right/{name}/*.py"))]


PROBLEMS = {path.stem: read_problem(path) for path in sorted(ROOT.glob("cases/*.yaml"))}
FOUNDING = ("light_path_cycles", "little_friends_shisen", "ricochet_robot")
MISTAKES = [_read(path) for path in sorted(HERE.glob("wrong/*/*.*"))]
ACCEPTED = [_read(path) for path in sorted(HERE.glob("accepted/*/*.*"))]
SMALL_MISTAKES = [each for each in MISTAKES + ACCEPTED if each.smallest]
