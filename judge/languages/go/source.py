"""Reads Go code without parsing it, and makes a solution's file into one that compiles."""

import re
from functools import lru_cache

from judge.languages.blanking import C_COMMENTS, QUOTED, blanked
from judge.languages.declarations import keyword_first
from judge.problems.model import Signature

#: What the solution's own `main` is renamed to, since the harness has the real one.
OWN_MAIN = "judgeMain"
#: The name by which a changed copy of a solution uses `harness/repairs.go`.
REPAIRS = "judgeRepairs"
_COMMENTS_AND_STRINGS = (*C_COMMENTS, r"`[^`]*`?", *QUOTED)
_PACKAGE = re.compile(r"\s*(package\s+\w+(?:[ \t]*;)?)")
_MAIN = re.compile(r"\bfunc\s+(main)\s*\(")
_IMPORTS = re.compile(r"\bimport\b[ \t]*(?:\([^)]*|[^\n;]*)")
_SOLUTION = re.compile(r"\bfunc\s+solution\s*\(([^():]{0,1000})\)([\w\s\[\]()]{0,200})\{")
#: Packages in which a call can leave nothing for the next.
_STATELESS_PACKAGES = re.compile(
    r"bytes|cmp|container/\w+|errors|fmt|maps|math(/big|/bits|/cmplx)?|regexp|slices|sort|strconv"
    r"|strings|unicode(/\w+)?"
)


def code_of(source: str) -> str:
    return blanked(source, *_COMMENTS_AND_STRINGS)


def as_compiled(source: str) -> str:
    """Puts the file in the package `main`, whether it names a package or not. No line moves."""
    code = code_of(source)
    if main := _MAIN.search(code):
        source = source[: main.start(1)] + OWN_MAIN + source[main.end(1) :]
    if package := _PACKAGE.match(code):
        start, end = package.span(1)
        source = source[:start] + re.sub(r"\S", " ", source[start:end]) + source[end:]
    imports = f'import {REPAIRS} "judge/repairs";' * uses_repairs(source)
    return f"package main;{imports}/*line solution.go:1:1*/{source.rstrip()}"


def uses_repairs(source: str) -> bool:
    return f"{REPAIRS}." in code_of(source)


def imported(source: str) -> set[str]:
    spans = (each.span() for each in _IMPORTS.finditer(code_of(source)))
    texts = (re.finditer("|".join(_COMMENTS_AND_STRINGS), source[a:b]) for a, b in spans)
    return {each[0][1:-1] for found in texts for each in found if each[0][0] in '"`'}


@lru_cache(maxsize=32)
def is_stateless(source: str) -> bool:
    """Tells whether it has no global variable, no goroutine and no package that remembers."""
    depth = 0
    for word in re.findall(r"[{}]|\b(?:var|go|init)\b", code_of(source)):
        depth += (word == "{") - (word == "}")
        if word == "go" or (word in ("var", "init") and not depth):
            return False
    return all(map(_STATELESS_PACKAGES.fullmatch, imported(source)))


def read_signatures(source: str) -> list[Signature]:
    found = []
    for declaration in _SOLUTION.finditer(code_of(source)):
        params: list[str] = []
        kind = ""
        for each in reversed(declaration[1].split(",")):  # In `a, b int`, both have the last type.
            if param := re.match(r"\s*(\w+)(.*)", each, re.DOTALL):
                kind = param[2].strip() or kind
                params.insert(0, f"{param[1]}: {kind}")
        returns = re.sub(r"\(\s*\w+\s+|[()\s]", "", declaration[2])
        found += keyword_first(f"func solution({', '.join(params)}): {returns}", "func")
    return found
