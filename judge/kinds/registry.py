"""The kinds that there are, and the reading of a problem file, which picks one."""

from pathlib import Path

from judge.kinds.function import Function
from judge.kinds.kind import Kind
from judge.kinds.sql import Sql
from judge.kinds.stdio import Stdio
from judge.problems.document import Document
from judge.problems.model import Problem
from judge.problems.reader import read_document
from judge.problems.text import MOST_PROBLEM_BYTES, read_text

#: By style. The first is the default.
KINDS: dict[str, Kind] = {kind.style: kind for kind in (Function(), Stdio(), Sql())}


def kind_of(problem: Problem) -> Kind:
    return KINDS[problem.style]


def require_language(problem: Problem, language: str, file: Path | None = None) -> None:
    """Raises an InputError if the problem cannot be solved in that language."""
    if language not in (languages := kind_of(problem).languages):
        from judge.messages.languages import LanguageNotForProblem

        raise LanguageNotForProblem(problem.name, language, languages).at(file)


def read_problem(path: Path, original: Problem | None = None) -> Problem:
    """Returns what one file holds. `original` is the library problem that it adds to, if any."""
    return problem_from(Document(read_text(path, MOST_PROBLEM_BYTES).text, path), original)


def problem_from(document: Document, original: Problem | None = None) -> Problem:
    return read_document(document, KINDS, original)
