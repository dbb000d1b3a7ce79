"""Chooses among the library's problems that the site gave one title."""

import re
from contextlib import suppress
from pathlib import Path

from judge.messages.errors import InputError
from judge.problems.text import MOST_PROBLEM_BYTES, read_text
from judge.workspace.shelf import Entry

#: Scripts name these by their titles, which released versions gave to no other problem.
FIRST_TO_THEIR_TITLES = {"find_primes"}


def fitting(namesakes: list[Entry], solution: Path) -> list[Entry]:
    """Returns those whose parameters a solution has, by the names that the site's starter gives."""
    import yaml  # Few titles are shared.

    def params(entry: Entry) -> set[str]:
        return set(yaml.safe_load(entry.path.read_bytes()).get("params", ()))

    with suppress(InputError):
        source = read_text(solution, MOST_PROBLEM_BYTES).text
        if declared := re.search(r"\bsolution\s*\(([^()]*)", source):
            words = set(re.findall(r"\w+", declared[1]))
            return [entry for entry in namesakes if params(entry) <= words]
    return []
