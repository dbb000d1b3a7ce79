"""Finds solution()'s signature in code of any of the site's languages."""

from collections.abc import Iterator
from pathlib import Path

from judge.languages.declarations import BLOCK_COMMENT, LINE_COMMENT, keyword_first, without
from judge.languages.language import SandboxedLanguage
from judge.languages.registry import Languages, language_name
from judge.problems.model import Signature


def find_signature(code: str, path: Path | None = None) -> Signature | None:
    """Returns the first signature. Unless `path` tells the language, each is tried in turn."""
    return next(_signatures(code, language_name(path) if path else None), None)


def _signatures(code: str, name: str | None) -> Iterator[Signature]:
    if not name:
        if "solution" not in code:
            return
        # Of the languages that have no adapter, only those with `func` look like none that has.
        yield from keyword_first(without(code, LINE_COMMENT, BLOCK_COMMENT), "func")
    for language in [Languages()[name]] if name else Languages():
        if isinstance(language, SandboxedLanguage):
            yield from language.read_signatures(code)
