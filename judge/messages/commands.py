"""Commands to suggest, quoted for the system's shell: on Windows, for cmd and PowerShell."""

import os
import re
from collections.abc import Iterable

from judge.messages.integers import json_text


def command_line(words: Iterable[object]) -> str:
    import shlex

    def quoted(word: str) -> str:
        if re.fullmatch(r"[\w./:-]+", word.replace(os.sep, "/")):
            return word
        return f'"{word}"' if os.name == "nt" else shlex.quote(word)

    return " ".join(["judge", *(quoted(str(word)) for word in words)])


def typed_form(value: object) -> str | None:
    """Returns a value as a command line takes it, or None if no quoting suits Windows's shells."""
    text = json_text(value, ensure_ascii=False)
    if os.name != "nt":
        return text
    return None if re.search(r"['\\%$`!“”„]|true|false", text) else text.replace('"', "'")
