"""The plausible wrong solutions in wrong/<problem>/.

Each starts with `# VERDICT, smallest CELLS`, or `# VERDICT, large` if no small input shows it.
"""

import re
from pathlib import Path
from typing import NamedTuple


class Mistake(NamedTuple):
    path: Path
    verdict: str
    smallest: int | None

    def __str__(self):
        return f"{self.path.parent.name}/{self.path.stem}"


def _read(path):
    verdict, smallest = re.match(r"# (\w+), (?:smallest (\d+)|large)", path.read_text()).groups()
    return Mistake(path, verdict, smallest and int(smallest))


MISTAKES = [_read(path) for path in sorted(Path(__file__).parent.glob("wrong/*/*.py"))]
SMALL_MISTAKES = [each for each in MISTAKES if each.smallest]
