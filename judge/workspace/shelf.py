"""The problem files of one folder, looked up by name, id or title."""

import os
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from judge.messages.workspace import CannotReadFolder
from judge.workspace import names
from judge.workspace.heading import Heading, read_heading, read_library_heading
from judge.workspace.places import LIBRARY, PROBLEMS

PROBLEM_SUFFIXES = (".yaml", ".yml")
#: Users' scripts and files rely on these names, and their titles, meaning the library's problems.
FIRST_RELEASED = {
    *("boxing_ranks", "carpet", "disk_controller", "farthest_nodes", "feature_releases"),
    *("find_primes", "game_map", "h_index", "immigration", "integer_triangle", "joystick"),
    *("largest_number", "light_path_cycles", "little_friends_shisen", "phone_book"),
    *("remove_digits", "ricochet_robot", "spicier", "stepping_stones", "stock_prices"),
    *("travel_route", "unfinished_runner", "way_to_school"),
}


class Entry:
    """A problem file, not yet read."""

    def __init__(self, path: Path, read: Callable[[Path], Heading] = read_heading) -> None:
        self.path = path
        self._read_heading = read
        self.name = names.name_of(path)

    @property
    def root(self) -> Path:
        return self.path.parent.parent

    @cached_property
    def heading(self) -> Heading:
        return self._read_heading(self.path)

    @cached_property
    def parameters(self) -> set[str]:
        from judge.workspace.parameters import parameters_in  # Few lookups need to parse a file.

        return parameters_in(self.path)

    @property
    def title_key(self) -> str:
        return names.squeeze(self.heading.title)

    @property
    def labels(self) -> list[str]:
        """Its name and its title, in the form that queries are matched against."""
        return [names.squeeze(self.name), self.title_key]

    def is_same_problem(self, other: "Entry") -> bool:
        if self.heading.id and other.heading.id:
            return self.heading.id == other.heading.id
        if self.name != other.name:
            return False
        # A problem of the user's may have a name as plain as `average` by chance.
        is_beyond_doubt = self.path == other.path or self.name in FIRST_RELEASED
        return is_beyond_doubt or self.parameters == other.parameters


class Shelf:
    """The problems of one folder. Files are opened only when an id or a title is looked up."""

    def __init__(self, root: Path | None) -> None:
        files = visible_files(root / PROBLEMS, PROBLEM_SUFFIXES) if root else []
        read = read_library_heading if root == LIBRARY else read_heading
        self.entries = [Entry(path, read) for path in files]

    def _index(self, keys: list[str]) -> dict[str, list[Entry]]:
        index = defaultdict(list)
        for key, entry in zip(keys, self.entries, strict=True):
            index[key].append(entry)
        index.pop("", None)
        return dict(index)

    @cached_property
    def by_name(self) -> dict[str, list[Entry]]:
        return self._index([names.squeeze(entry.name) for entry in self.entries])

    @cached_property
    def by_id(self) -> dict[str, list[Entry]]:
        return self._index([entry.heading.id for entry in self.entries])

    @cached_property
    def by_title(self) -> dict[str, list[Entry]]:
        return self._index([entry.title_key for entry in self.entries])

    def named(self, name: str) -> list[Entry]:
        """Returns the entries of that name, whatever its case and its spaces."""
        alike = self.by_name.get(key, []) if (key := names.squeeze(name)) else self.entries
        return [entry for entry in alike if names.fold(entry.name) == names.fold(name)]

    def called(self, key: str) -> list[Entry]:
        return self.by_name.get(key) or self.by_id.get(key) or self.by_title.get(key, [])

    def twins(self, other: Entry) -> list[Entry]:
        """Returns its files of the same problem as that one."""
        named = self.by_name.get(names.squeeze(other.name), [])
        numbered = self.by_id.get(other.heading.id, []) if other.heading.id else []
        return [each for each in dict.fromkeys(numbered + named) if each.is_same_problem(other)]


def visible_files(folder: Path, suffixes: tuple[str, ...] = ("",)) -> list[Path]:
    try:
        found = sorted(os.listdir(folder), key=os.path.normcase)  # Paths are slow to compare.
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise CannotReadFolder(error.strerror).at(folder) from error
    return [folder / name for name in found if name[0] != "." and name.lower().endswith(suffixes)]
