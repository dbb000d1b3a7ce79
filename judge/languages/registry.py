"""The languages that the judge runs."""

from pathlib import Path

from judge.languages.language import Language, Solution
from judge.languages.python import Python
from judge.problems.errors import InputError
from judge.problems.text import read_text

MOST_SOURCE_BYTES = 4 * 1024 * 1024
#: Of all the site's languages, whether or not the judge runs them.
SOURCE_SUFFIXES = {
    *(".py", ".java", ".kt", ".js", ".cpp", ".cc", ".c", ".cs"),
    *(".go", ".rb", ".scala", ".swift", ".sql"),
}


def all_languages(python: str | None = None) -> list[Language]:
    """In order of preference, for a problem with references in several."""
    return [Python(python)]


def language_named(name: str, python: str | None = None) -> Language:
    return {each.name: each for each in all_languages(python)}[name.lower()]


def language_of(path: Path, languages: list[Language]) -> Language | None:
    return next((each for each in languages if each.suffix == path.suffix.lower()), None)


def read_solution(path: Path, languages: list[Language]) -> Solution:
    language = language_of(path, languages)
    if language is None:
        suffixes = ", ".join(each.suffix for each in languages)
        raise InputError("not a kind of file that can be judged", f"Name a {suffixes} file.", path)
    return Solution(path, read_text(path, MOST_SOURCE_BYTES).text, language)
