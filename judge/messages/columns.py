"""Text measured in a terminal's columns, where a Korean syllable takes two."""

import unicodedata


def width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_columns, text))


def _columns(char: str) -> int:
    if unicodedata.combining(char) or "\u1160" <= char <= "\u11ff":
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1


def head(text: str, room: int) -> str:
    """Returns as much of the start as fits."""
    text = text[: max(room, 0)]
    while width(text) > room and text:
        text = text[:-1]
    return text


def clip(text: str, room: int) -> str:
    return text if width(text[: room + 1]) <= room else head(text, room - 3) + "..."
