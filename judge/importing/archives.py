"""Finds the solutions in an archive, with what the page beside each says of it.

The BaekjoonHub extension saves an accepted solution beside a `README.md`, its page, which links
to the problem and gives the date and a test's time.
"""

import re
import time
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import NamedTuple

from judge.languages.registry import SOURCE_SUFFIXES
from judge.messages.errors import InputError
from judge.problems.text import MOST_PROBLEM_BYTES, read_text
from judge.workspace.searching import id_in_address
from judge.workspace.targets import files_in

#: The extension ends a file's name so when it does not know the language.
_UNKNOWN_SUFFIX = ".undefined"
_STATEMENT = re.compile(r"#+\s*문제\s*설명")
_LINK = re.compile(r"\[문제\s*링크\]\(([^)]*)\)")
_ID_IN_TITLE = re.compile(r"^\s*#.* - (\d{1,9})\s*$", re.MULTILINE)
_TIME = re.compile(r"시간: (\d+(?:\.\d+)?) ?ms")
_DATE = re.compile(
    r"제출\s*일자\W*(20\d\d)\s*[년./-]\s*(\d\d?)\s*[월./-]\s*(\d\d?)(?!\d)[일.]?"
    r"(?:\s*(\d\d?):(\d\d?)(?::(\d\d?))?)?"
)
_KOREAN_TIME = timezone(timedelta(hours=9))
#: Up to this month, the extension wrote the day of the week, 0 to 6, for the day of the month.
_LAST_MONTH_OF_WEEKDAYS = (2024, 2)


class Page(NamedTuple):
    """What a page says of the solution that the site accepted."""

    problem_id: int
    #: When it was submitted, in seconds since 1970.
    at: float | None = None
    #: The time of one of the site's tests, mostly the slowest. A page that several solutions
    #: share gives none, since it does not say whose it is.
    site_ms: float | None = None


class Archived(NamedTuple):
    path: Path
    #: Without one, only the path can tell which problem it is for.
    page: Page | None


def archived_solutions(folder: Path) -> Iterator[Archived]:
    """Yields each source file under the folder, unless its page is another site's."""
    sources: dict[Path, list[Path]] = defaultdict(list)
    headings = {}
    for path in files_in(folder, {*SOURCE_SUFFIXES, _UNKNOWN_SUFFIX, ".md"}):
        if path.name.lower() == "readme.md":
            headings[path.parent] = _heading_of(path)
        elif path.suffix.lower() != ".md":
            sources[path.parent].append(path)
    for parent, paths in sources.items():
        heading, page = headings.get(parent, ""), None
        if len(links := set(_LINK.findall(heading))) == 1:  # With more, it is a list of problems.
            if "programmers.co.kr" not in (link := links.pop()):
                continue
            page = _page_of(heading, link, is_shared=len(paths) > 1)
        yield from (Archived(path, page) for path in paths)


def _heading_of(page: Path) -> str:
    """Returns what comes before a page's statement, or nothing if it cannot be read."""
    with suppress(InputError):
        text = unicodedata.normalize("NFKC", read_text(page, MOST_PROBLEM_BYTES).text)
        return _STATEMENT.split("\n".join(text.splitlines()), maxsplit=1)[0]
    return ""


def _page_of(heading: str, link: str, is_shared: bool) -> Page | None:
    problem_id = id_in_address(link) or _number(_ID_IN_TITLE, heading)
    if not problem_id:
        return None
    site_ms = None if is_shared else _number(_TIME, heading)
    return Page(int(problem_id), _date_in(heading), site_ms)


def _number(pattern: re.Pattern[str], text: str) -> float | None:
    found = pattern.search(text)
    return float(found[1]) if found else None


def _date_in(heading: str) -> float | None:
    """Returns a page's date, unless it has none, or one that is impossible or still to come."""
    if not (found := _DATE.search(heading)):
        return None
    year, month, day, hour, minute, second = map(int, found.groups("0"))
    if len(found[3]) == 1 and day <= 6 and (year, month) <= _LAST_MONTH_OF_WEEKDAYS:
        day, hour, minute, second = 1, 0, 0, 0  # Only the month is known.
    with suppress(ValueError):
        at = datetime(year, month, day, hour, minute, second, tzinfo=_KOREAN_TIME).timestamp()
        return at if at <= time.time() else None
    return None
