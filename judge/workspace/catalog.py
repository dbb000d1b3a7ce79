"""Finds the problem that a person means, by what they typed or by what they named a file."""

import os
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from judge.messages.workspace import NoSuchProblem, SeveralProblems
from judge.workspace import names, namesakes
from judge.workspace.holdings import Holdings
from judge.workspace.places import ATTEMPTS, BRUTE, REFERENCES, is_in_exam_or_review
from judge.workspace.searching import id_in_address
from judge.workspace.shelf import PROBLEM_SUFFIXES, Entry

_MOST_MATCHES_LISTED = 8


class Catalog(Holdings):
    """Adds loose matching to Holdings. Use it for what people type, never for stored names."""

    def find(self, query: str, *, is_begun: bool = False) -> Entry:
        """Returns the one problem with this path, name, id, URL or title, or a part of one.

        With `is_begun`, a problem that has an attempt wins over those that have none.
        """
        if query.lower().endswith(PROBLEM_SUFFIXES) and os.path.isfile(self.folder / query):
            return self._at(self.folder / query)
        matches = self._matching(query)
        if is_begun and len(matches) > 1:
            matches = [entry for entry in matches if self.attempts(entry)] or matches
        if found := _only(matches, query):
            return found
        labels = (label for entry in self.entries for label in (entry.name, entry.title))
        raise NoSuchProblem(query).suggesting(unicodedata.normalize("NFC", query), labels)

    def is_of_another_site(self, solution: Path) -> bool:
        return names.is_of_another_site(Path(os.path.abspath(self.folder / solution)), self.root)

    def problem_of(self, solution: Path) -> Entry | None:
        """Returns the problem that a solution is for, going by its name or else its folder's."""
        solution = Path(os.path.abspath(self.folder / solution))
        stem, folder = names.name_of(solution), solution.parent.name
        homes = (self.root / ATTEMPTS, self.root / REFERENCES)
        if solution.parent in homes or is_in_exam_or_review(self.root, solution):
            for name in (stem, stem.removesuffix(BRUTE)):  # We named it, so nothing is guessed.
                if found := _only(self._exactly(name), name):
                    return found
        if self.is_of_another_site(solution):
            return None  # Their ids and titles overlap this site's.
        if named := self._own.named(stem):
            return _only(named, stem)
        if (own := self._own_at_start(stem)) and names.ids_in(own.name):
            return own  # The id is a part of its name, and does not mean the library's problem.
        if re.match(r"\d{3,}\.", folder):  # In an archive, the folder has the problem's id.
            return self._named_in(folder, solution)
        found = self._named_in(stem, solution)
        if not (found or names.ids_in(stem)):
            found = self._named_in(folder, solution)
        # `name_dfs` comes last, because `name_2` may be a problem of its own.
        if found or names.ids_in(stem) or names.ids_in(folder):
            return found or self._own_at_start(stem)
        return self._own_at_start(stem) or self._first_called(names.shortenings(stem), solution)

    def _matching(self, query: str) -> list[Entry]:
        if (number := id_in_address(query)) is not None:
            return [entry for entry in [self.with_key(number)] if entry]
        key = names.squeeze(query)
        return (
            self._exactly(query)
            or self._own.named(query)
            or self._called(key)
            or self._containing(key)
        )

    def _exactly(self, name: str) -> list[Entry]:
        """Returns the problem of that name. There are two if it has a .yaml and a .yml file."""
        own = [entry for entry in self._own.named(name) if entry.name == name]
        return own or [entry for entry in [self.with_name(name)] if entry]

    def _called(self, key: str) -> list[Entry]:
        """Returns the problems with that whole name, id or title. The user's own come first."""
        if named := self._own.by_name.get(key):
            return named
        shipped = [*map(self._here, self._library.called(key, are_ids_unique=True))]
        own = self._own.called(key)
        return [entry for entry in own if entry.original is None] or shipped or own

    def _containing(self, key: str) -> list[Entry]:
        """Returns the problems whose name or title starts with the key, or else holds it."""
        labels = {entry: entry.labels for entry in self.entries if key}
        starting = [e for e in labels if any(each.startswith(key) for each in labels[e])]
        own = [entry for entry in starting if entry in self.own]
        return own or starting or [e for e in labels if any(key in each for each in labels[e])]

    def _own_at_start(self, stem: str) -> Entry | None:
        """Returns the user's problem whose name begins the file's name, as in `NAME_v2`."""
        cuts = [cut.start() for cut in re.finditer(r"[._(]", stem)][::-1]
        starts = (self._own.named(stem[:cut]) for cut in cuts if cut)
        return next((own[0] for own in starts if len(own) == 1 and not own[0].original), None)

    def _named_in(self, label: str, solution: Path) -> Entry | None:
        """Returns the problem that a file or folder name refers to. An id wins over a title."""
        whole, *bare = names.titles_in(label) or [""]
        return self._first_called([whole, *(names.ids_in(label) or bare)], solution)

    def _first_called(self, keys: Iterable[str], solution: Path) -> Entry | None:
        for key in keys:
            found = self._called(key)
            if len(found) > 1:
                found = namesakes.fitting(found, solution) or found
            if found:
                return _only(found, key)
        return None


def _only(matches: list[Entry], query: str) -> Entry | None:
    """Returns the one match, if there is any. Several raise an error that lists them."""
    if len(matches) > 1:
        names_differ = len({entry.name for entry in matches}) == len(matches)
        listed = [
            f"{e.name if names_differ else e.path.name} {e.title} {e.id or ''}".strip()
            for e in matches
        ]
        listed[_MOST_MATCHES_LISTED:] = ["..."] * (len(listed) > _MOST_MATCHES_LISTED)
        raise SeveralProblems(query, listed)
    return matches[0] if matches else None
