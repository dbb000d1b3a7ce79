"""Text measured in terminal columns, and made harmless."""

import os
import re
from pathlib import Path

from judge.messages.columns import clip, head, width

__all__ = ["clip", "head", "width"]
END_OF_INPUT = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
# Controls, separators, direction overrides, and what neither UTF-8 nor XML can hold.
_HARMFUL = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def harmless(text: str) -> str:
    """With everything that a terminal would obey spelt out. Newlines and tabs stay."""
    return _HARMFUL.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    return harmless(text).replace("\n", "\\n").expandtabs(4)


def pad(text: str, room: int) -> str:
    return text + " " * (room - width(text))


def wrap(text: str, room: int) -> list[str]:
    """Breaks at spaces only, so a path or a command can still be copied."""
    lines = []
    for paragraph in harmless(text).expandtabs(4).split("\n"):
        line, *words = paragraph.split(" ")
        for word in words:
            if line.strip() and width(line) + 1 + width(word) > room:
                lines.append(line)
                line = word
            else:
                line += " " + word
        lines.append(line)
    return lines


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.2f} ms" if seconds < 1 else f"{seconds:.2f} s"


def shown_path(path: Path) -> str:
    """Relative where that is the shorter way to say it."""
    try:
        return min(os.path.relpath(path), os.path.abspath(path), key=len)
    except ValueError:  # On another drive.
        return str(path)


def command_line(*words: object) -> str:
    """A command to suggest, quoted for the system's shell: on Windows, for cmd and PowerShell."""
    import shlex

    def quoted(word: str) -> str:
        if re.fullmatch(r"[\w./:-]+", word.replace(os.sep, "/")):
            return word
        return f'"{word}"' if os.name == "nt" else shlex.quote(word)

    return one_line(" ".join(["judge", *(quoted(str(word)) for word in words)]))


def typed_form(value: object) -> str | None:
    """How to give a value on a command line. None if no quoting suits both of Windows's shells."""
    import json

    text = json.dumps(value, ensure_ascii=False)
    if os.name != "nt":
        return text
    return None if re.search(r"['\\%$`!“”„]|true|false", text) else text.replace('"', "'")
