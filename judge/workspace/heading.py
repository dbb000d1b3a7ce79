"""A problem file's id, title and `extends`, found without reading its cases."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from judge.messages.errors import InputError
from judge.problems.text import MOST_PROBLEM_BYTES, read_text

#: How the library's files, and imported ones, begin. Matching it is ten times quicker than parsing.
_USUAL_START = re.compile(r'id: (\d+)\r?\ntitle: (?:"([^"\\\r\n]*)"|(\w[^\r\n#:]*?)) *\r?\n\w')

_EXTENDS = re.compile(r"""\n["']?extends["']? *: *["']?library""")


class Heading(NamedTuple):
    id: str = ""
    title: str = ""
    extends: str = ""


def read_heading(path: Path) -> Heading:
    """Returns what can be read of it. A broken file must still be found, to show its error."""
    try:
        text = read_text(path, MOST_PROBLEM_BYTES).text
    except InputError:
        return Heading()
    if usual := _usual(text) or _usual_addition(text):
        return usual._replace(extends="library") if _EXTENDS.search(text) else usual
    wanted = {key for key in Heading._fields if key in text}
    return _parsed(text, wanted) if wanted else Heading()


def read_library_heading(path: Path) -> Heading:
    """Reads only the start of a file that is known to be UTF-8. Finding a title opens them all."""
    with suppress(OSError), open(path, "rb", buffering=0) as file:
        if usual := _usual(file.read(256).decode(errors="ignore")):
            return usual
    return read_heading(path)


def _usual(text: str) -> Heading | None:
    found = _USUAL_START.match(text)
    return Heading(found[1], found[2] or found[3] or "") if found else None


def _usual_addition(text: str) -> Heading | None:
    found = re.match(r"id: (\d+)\r?\nextends: library", text)
    return Heading(found[1]) if found and "title" not in text else None


def _parsed(text: str, wanted: set[str]) -> Heading:
    import yaml  # A list of usual files needs none of it.

    from judge.problems.document import MOST_DEPTH, events

    found: dict[str, str] = {}
    with suppress(yaml.YAMLError):
        depth, key = 0, None
        for event in events(text):
            if len(found) == len(wanted) or depth > MOST_DEPTH:
                break
            if depth == 1 and isinstance(event, yaml.NodeEvent):
                value = getattr(event, "value", "")
                if key and key in wanted:
                    found[key] = value
                key = value if key is None else None
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
    return Heading(**found)
