"""Converts a constraint line to Python syntax, and formats terms and values for such a line."""

import ast
import json
import keyword
import re
import string
import unicodedata
from collections.abc import Container

from judge.constraints.keys import Path

#: The characters of each whole range, by its spelling.
CLASSES = {"a-z": string.ascii_lowercase, "A-Z": string.ascii_uppercase, "0-9": string.digits}

#: The names for index variables, in the order that they are used.
INDEX_LETTERS = "ijkpqrtuvw"
_SYMBOLS = str.maketrans(
    {"≤": "<=", "≦": "<=", "≥": ">=", "≧": ">=", "≠": "!=", "×": "*", "−": "-", "^": "**"}
)
_QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_QUOTED_OR_LISTED = re.compile(rf"({_QUOTED}|\bin\s*[\[({{][^\])}}]*)")
_OWN_KEYWORDS = ("and", "or", "not", "in")


def as_python(text: str, params: list[str]) -> ast.expr:
    """Parses a line, accepting the site's notation: `≤`, `10^9`, `10⁹`, `100,000`, a single `=`."""
    parts = _QUOTED_OR_LISTED.split(text)
    for index in range(0, len(parts), 2):
        part = re.sub("[⁰¹²³⁴-⁹]+", r"^\g<0>", parts[index])
        part = unicodedata.normalize("NFKC", part).translate(_SYMBOLS)
        part = re.sub(r"(?<=\d),(?=\d{3}\b)", "", part)
        parts[index] = re.sub(r"(?<![<>=!])=(?!=)", "==", part)
    # A parameter may be called `from`, or have a letter that Python's parser would change.
    spellings = {_stand_in(unicodedata.normalize("NFKC", name)): name for name in params}

    def safely_spelt(found: re.Match[str]) -> str:
        word = found[0]
        return _stand_in(word) if _stand_in(word) in spellings else _without_warnings(word)

    source = re.sub(rf"{_QUOTED}|\d[\w.]*|\w+", safely_spelt, "".join(parts).strip())
    if re.search(r"\b(?i:[bft]r?|r[bft])\"", re.sub(_QUOTED, '""', source)):
        raise SyntaxError  # Bytes and f-strings mean nothing here, and Python may warn of them.
    tree = ast.parse(source, mode="eval").body
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            node.id = spellings.get(node.id, node.id)
    return tree


def _stand_in(name: str) -> str:
    return f"{name}__" if keyword.iskeyword(name) and name not in _OWN_KEYWORDS else name


def _without_warnings(word: str) -> str:
    """Rewrites `"\\d"` and `1or`, for which Python would print a warning on standard error."""
    if word[0].isdigit():
        return re.sub(r"(and|else|for|i[fns]|or|not).*", r" \g<0>", word)
    return re.sub(r"\\(.)", lambda m: m[0] if m[1] in "\\'\"abfnrtvxuUN0123" else "\\" + m[0], word)


def alphabet(spelling: str) -> str:
    """Returns the characters meant. `a-z`, `A-Z`, `0-9` and parts of them are ranges, and any
    other dash is itself."""

    def spelt_out(found: re.Match[str]) -> str:
        return "".join(map(chr, range(ord(found[0][0]), ord(found[0][2]) + 1))) or found[0]

    return "".join(
        dict.fromkeys(re.sub("[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]", spelt_out, spelling))
    )


def spelt(name: str, path: Path, params: Container[str]) -> str:
    """Returns a place in a parameter as a term, such as `g[i][0]`."""
    letters = [letter for letter in INDEX_LETTERS if letter not in params]
    return name + "".join(f"[{letters[n] if at is None else at}]" for n, at in enumerate(path))


def written(value: object) -> str:
    """Returns a value as a constraint spells it."""
    return json.dumps(value, ensure_ascii=False)
