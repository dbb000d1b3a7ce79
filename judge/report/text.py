"""Pads and wraps text for a terminal, and escapes its control characters."""

import re

from judge.messages.columns import width

# Controls, separators, direction overrides, and what neither UTF-8 nor XML can hold.
_HARMFUL = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def harmless(text: str) -> str:
    """Escapes the characters that a terminal would act on. Newlines and tabs stay."""
    return _HARMFUL.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    return harmless(text).replace("\n", "\\n").expandtabs(4)


def pad(text: str, room: int) -> str:
    return text + " " * (room - width(text))


def pad_left(text: str, room: int) -> str:
    return " " * (room - width(text)) + text


def wrap(text: str, room: int) -> list[str]:
    """Breaks a text into lines, at spaces only, so a path or a command can still be copied."""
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


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.2f} ms" if seconds < 1 else f"{seconds:.2f} s"
