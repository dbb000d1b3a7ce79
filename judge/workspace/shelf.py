"""The problem files of one folder, looked up by name, id or title."""

from collections import defaultdict
from functools import cached_property
from pathlib import Path

from judge.messages.workspace import CannotReadFolder
from judge.workspace import names
from judge.workspace.heading import Heading, read_heading
from judge.workspace.places import PROBLEMS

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

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = names.name_of(path)
        self.root = path.parent.parent

    @cached_property
    def heading(self) -> Heading:
        return read_heading(self.path)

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
        files = visible_files(root / PROBLEMS) if root else []
        self.entries = [Entry(path) for path in files if path.suffix.lower() in PROBLEM_SUFFIXES]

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
        alike = dict.fromkeys([*self.by_id.get(other.heading.id, []), *named])
        return [entry for entry in alike if entry.is_same_problem(other)]


def visible_files(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise CannotReadFolder(error.strerror).at(folder) from error
