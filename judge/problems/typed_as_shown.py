"""Converts values that were copied from a report into text that `typed_input.py` can parse."""

import json
import re
from contextlib import suppress

from judge.messages.typed_input import RowsDiffer
from judge.problems.lines import LINE_END
from judge.problems.types import ValueType

#: A text in either kind of quotes, with its escapes.
QUOTED_TEXT = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_IN_PYTHON = {"NULL": "None", "null": "None", "true": "True", "false": "False"}
#: A page shows this many characters of a longer text.
_SHOWN_CHARACTERS = 300


def in_python_words(text: str) -> str:
    """Rewrites `null`, `true` and `false` as Python does, and JavaScript's `12n` as `12`."""
    words = rf"{QUOTED_TEXT}|\b(?:{'|'.join(_IN_PYTHON)})\b|\b(\d+)n\b"
    return re.sub(words, lambda found: found[1] or _IN_PYTHON.get(found[0], found[0]), text)


def is_shortened(text: str) -> bool:
    """Returns whether this is a list or a text that a report has shortened."""
    text = text.strip()
    if text.startswith('"'):
        is_cut = text.startswith('"…') or '…"' in text[_SHOWN_CHARACTERS:]
        return (is_cut and len(text) > _SHOWN_CHARACTERS) or bool(re.search(r'" \(\d.*\)$', text))
    return text.startswith("[") and bool(
        re.search(r'…|\.\.\.|" \(\d', re.sub(QUOTED_TEXT, '""', text))
    )


def grid_as_list(text: str, kind: ValueType, key: str) -> str | None:
    """Rewrites a grid that has one row on each line as a list, or returns None for other text.

    A browser copies a grid with tabs between its cells, and an empty line between two grids.
    """
    text = LINE_END.sub("\n", text).strip("\n")
    levels = kind.depth + (kind.scalar is str)
    if levels < 2 or not kind.depth or not re.search(r"[\t\n]", text):
        return None
    if "\t" in text and levels == 3 and (kind.scalar is not str or '"' not in text):
        grids = [grid_as_list(each, kind.element, key) for each in re.split(r"\n{2,}", text)]
        if kind.scalar is not str or all(len(cell) <= 2 for cell in text.split()):
            return f"[{', '.join(map(str, grids))}]" if all(grids) else None
    lines = [line for line in text.split("\n") if line]
    if kind.depth == 1:
        rows = _texts(lines, key)
    else:
        rows = [_row(line, kind.scalar is str) for line in lines]
        if "\t" in text and len({line.strip().count("\t") for line in lines}) > 1:
            raise RowsDiffer(key)
    return None if rows is None or is_shortened(text) else f"[{', '.join(rows)}]"


def _row(line: str, has_texts: bool) -> str:
    line = line.strip().removesuffix(",")
    if line.startswith("["):
        return line
    cells = re.findall(rf"{QUOTED_TEXT}|[^\s,]+", line)
    return f"[{', '.join(map(_quoted, cells) if has_texts else cells)}]"


def _quoted(cell: str) -> str:
    return cell if re.fullmatch(QUOTED_TEXT, cell) else json.dumps(cell, ensure_ascii=False)


def _texts(lines: list[str], key: str) -> list[str] | None:
    if not any("\t" in line for line in lines):
        bare = [line.strip().removesuffix(",") for line in lines]
        if all(re.fullmatch(QUOTED_TEXT, each) for each in bare):
            return bare
        is_mistyped_list = any(each.startswith(("[", '"', "'")) for each in bare)
        return None if is_mistyped_list else list(map(_quoted, lines))
    rows = [[_character(cell) for cell in line.split("\t")] for line in lines]
    # Blank cells at the very end are lost when the text is trimmed.
    rows[-1] += [" "] * (len(rows[0]) - len(rows[-1]))
    if any(len(row) != len(rows[0]) or {*map(len, row)} != {1} for row in rows):
        raise RowsDiffer(key)
    return [json.dumps("".join(row), ensure_ascii=False) for row in rows]


def _character(cell: str) -> str:
    with suppress(ValueError):
        return str(json.loads(f'"{cell}"')) or " "
    return cell
