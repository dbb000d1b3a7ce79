"""The values in a column of examples. Cells are parsed as literals, and never evaluated."""

import json
import re
import unicodedata
from contextlib import suppress
from typing import Any, NamedTuple

from judge.importing.blocks import SkippedError
from judge.messages.case_values import MisreadError
from judge.problems import scalars
from judge.problems.document import MOST_DEPTH
from judge.problems.errors import (
    excerpt,
)
from judge.problems.types import UNKNOWN, ValueType, type_of, unify

# A quote closes a text only where the cell or the element ends, so inner ones need no escape.
_STRING = re.compile(
    r"""(?:["“”]((?:[^\\]|\\.)*?\\??)["“”]|['‘’]((?:[^\\]|\\.)*?)['‘’])\s*(?=[,\]]|\Z)""", re.DOTALL
)
_WHOLE_STRING = re.compile(r"""["“”](.*)["“”]|['‘’](.*)['‘’]""", re.DOTALL)
_SPACE = re.compile(r"\s*")
_WORD = re.compile(r"""[^,\[\]"“”]+""")
_GROUPED_WORD = re.compile(r"-?\d{1,3}(?:,\d{3})+(?!\d)|" + _WORD.pattern)
_ESCAPE = re.compile(r"""(?:\\u[0-9a-fA-F]{4})+|\\["'\\nt]""")
_NUMBER = re.compile(r"[-+]?(0|[1-9]\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?([eE][-+]?\d+)?", re.ASCII)
#: A comma before 0dd can only be a thousands separator.
_SEPARATOR = re.compile(r"\d,0\d\d(?!\d)")


class Bare(NamedTuple):
    """Unquoted text, which the rest of its column may show to be a number or a word."""

    text: str


def is_abridged(cell: str) -> bool:
    return bool(re.search(r"[\d\"”\]] ?, ?(\.{3}|…)|생략", re.sub(r'"[^"]*"', '""', cell)))


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(
        lambda found: "'" if found[0] == "\\'" else json.loads(f'"{found[0]}"'), text
    )


def _list(text: str, index: int, word: re.Pattern[str], depth: int) -> tuple[list[Any], int]:
    """From just past a `[`. Raises ValueError if this is not a list after all."""
    items: list[Any] = []
    while depth < MOST_DEPTH - 8:
        index = _SPACE.match(text, index).end()  # type: ignore[union-attr]
        if text.startswith("]", index):
            return items, index + 1
        item: Any
        if text.startswith("[", index):
            item, index = _list(text, index + 1, word, depth + 1)
        elif found := _STRING.match(text, index):
            item, index = _unescaped(found[1] or found[2] or ""), found.end()
        elif found := word.match(text, index):
            item, index = Bare(found[0].strip()), found.end()
        else:
            break
        items.append(item)
        index = _SPACE.match(text, index).end()  # type: ignore[union-attr]
        if text.startswith(",", index):
            index += 1
        elif not text.startswith("]", index):
            break
    raise ValueError


def parse_cell(cell: str, has_separators: bool = False) -> Any:
    """A str, a Bare, or lists of them."""
    if found := _WHOLE_STRING.fullmatch(cell):
        return _unescaped(found[1] or found[2] or "")
    if cell.startswith("["):
        with suppress(ValueError):
            items, end = _list(cell, 1, _GROUPED_WORD if has_separators else _WORD, 0)
            if not cell[end:].strip():
                return items
    return Bare(cell)


def _leaves(value: Any) -> list[Any]:
    return (
        [leaf for item in value for leaf in _leaves(item)] if isinstance(value, list) else [value]
    )


def _in_ascii(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-")


def looks_like_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def _scalar_of(leaves: list[Any]) -> type | None:
    if not leaves:
        return None
    texts = [_in_ascii(leaf.text) if isinstance(leaf, Bare) else "" for leaf in leaves]
    if all(text.lower() in ("true", "false") for text in texts):
        return bool
    if all(map(_NUMBER.fullmatch, texts)):
        return float if any("." in text or "e-" in text.lower() for text in texts) else int
    return str


def _converted(value: Any, scalar: type) -> Any:
    if isinstance(value, list):
        return [_converted(item, scalar) for item in value]
    text = value.text if isinstance(value, Bare) else value
    return text if scalar is str else scalars.read(_in_ascii(text).lower(), scalar)


def read_column(
    name: str, cells: list[str], wanted: ValueType = UNKNOWN
) -> tuple[list[Any], ValueType]:
    """One unquoted word makes the whole column text: `a234` shows that `1234` is text too."""
    unquoted = [re.sub(r'"[^"]*"', "", cell) for cell in cells if cell.startswith("[")]
    has_separators = any(_SEPARATOR.search(cell) and ", " in cell for cell in unquoted)
    values = [parse_cell(cell, has_separators) for cell in cells]
    for cell, value in zip(cells, values, strict=True):
        _refuse_doubtful(name, cell, value, has_separators, wanted)
    if wanted == ValueType(str) or any(not isinstance(value, list) for value in values):
        if wanted != ValueType(str) and any(isinstance(v, list) and _leaves(v) for v in values):
            odd = next(c for c, v in zip(cells, values, strict=True) if not isinstance(v, list))
            raise SkippedError(f"`{name}` has lists, but {excerpt(odd)} is not one")
        values = [Bare(c) if isinstance(v, list) else v for c, v in zip(cells, values, strict=True)]
    scalar = wanted.scalar or _scalar_of(_leaves(values))
    try:
        values = _converted(values, scalar or str)
    except MisreadError as error:
        raise SkippedError(f"`{name}`: {error.args[0]}") from error
    found = type_of(values)
    kind = found and unify(wanted, found.element)
    if not kind:
        raise SkippedError(f"the values of `{name}` are not all of one type")
    return values, kind


def _refuse_doubtful(
    name: str, cell: str, value: Any, has_separators: bool, wanted: ValueType
) -> None:
    is_text = wanted.scalar is str
    if (
        isinstance(value, Bare)
        and not is_text
        and (not cell or re.match(r"""\[+\s*[-\d"'“]|["“]""", cell))
    ):
        raise SkippedError(f"a cell of `{name}` is empty or cut short: {excerpt(cell)}")
    if not isinstance(value, list) or is_text:
        return
    leaves = _leaves(value)
    bare = [leaf.text for leaf in leaves if isinstance(leaf, Bare)]
    if not has_separators and len(bare) == len(leaves) and _SEPARATOR.search(cell):
        raise SkippedError(f"in {excerpt(cell)}, a comma may or may not be inside a number")
    if (bare and len(bare) < len(leaves)) or any(
        re.fullmatch(r"-?\d+\s+-?\d+", each) for each in bare
    ):
        raise SkippedError(f"a quote or a comma seems to be missing in {excerpt(cell)}")
