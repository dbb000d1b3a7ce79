"""The file that a user starts from."""

from pathlib import Path

from judge.languages.language import Language
from judge.problems.catalog import Catalog
from judge.problems.model import Problem
from judge.problems.text import write_atomically


def start_attempt(catalog: Catalog, problem: Problem, language: Language) -> tuple[Path, bool]:
    """The attempt's path, and whether it is new. One that exists is left as it is."""
    path = catalog.make_workspace() / "practice" / f"{problem.name}{language.suffix}"
    if path.exists() or path.is_symlink():
        return path, False
    write_atomically(path, language.starter(problem.signature).encode())
    return path, True
