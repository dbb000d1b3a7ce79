"""The library's problems, and the files under this folder that test them.

brute_force/<problem>.py   `solution`, a slow and literal reading of the statement; `allowed`, the
                           page's guarantees, read apart from the constraints; and `random_input`
right/<problem>/*.py       other sound solutions
wrong/<problem>/*.py       plausible mistakes. Each starts with `# VERDICT, smallest CELLS`, or with
                           `# VERDICT, large` if no small input shows it
"""

import re
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from judge.kinds.registry import read_problem
from tests.folder import ROOT

HERE = Path(__file__).parent


class Mistake(NamedTuple):
    path: Path
    verdict: str
    smallest: int | None

    @property
    def problem(self):
        return self.path.parent.name

    def __str__(self):
        return f"{self.problem}/{self.path.stem}"


def _read(path):
    verdict, smallest = re.match(r"# (\w+), (?:smallest (\d+)|large)", path.read_text()).groups()
    return Mistake(path, verdict, smallest and int(smallest))


def brute_force(name):
    return import_module(f"{__package__}.brute_force.{name}")


def sound_solutions(name):
    """The reference first."""
    return [ROOT / f"solutions/{name}.py", *sorted(HERE.glob(f"right/{name}/*.py"))]


PROBLEMS = {path.stem: read_problem(path) for path in sorted(ROOT.glob("cases/*.yaml"))}
FOUNDING = ("light_path_cycles", "little_friends_shisen", "ricochet_robot")
MISTAKES = [_read(path) for path in sorted(HERE.glob("wrong/*/*.py"))]
SMALL_MISTAKES = [each for each in MISTAKES if each.smallest]
