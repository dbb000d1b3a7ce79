"""Changes a problem file's constraints, and leaves the rest of its text as it was."""

import re

from judge.problems.document import Document
from judge.problems.lines import column_at, newline_of, next_line, with_lines, without_lines
from judge.problems.model import NOT_UNDERSTOOD
from judge.problems.nodes import Scalar, Sequence
from judge.problems.speller import Speller


def with_constraint(document: Document, line: str, encoding: str) -> str:
    """Returns the text with the line as its last constraint, and no longer among its guesses."""
    document = Document(_without_guess(document, line), document.path)
    root, text, speller = document.mapping, document.text, Speller(encoding)
    newline = newline_of(text)
    given = root.values.get("constraints")
    if isinstance(given, Sequence) and given.flow:
        end = given.items[-1].end if given.items else given.start + 1
        return f"{text[:end]}{', ' * bool(given.items)}{speller.flow(line)}{text[end:]}"
    if given is None:
        at = root.keys["cases"].start
        after = " " if root.flow else newline + " " * column_at(text, at)
        items = f" [{speller.flow(line)}]," if root.flow else f"{after}  - {speller.rule(line)}"
        return f"{text[:at]}constraints:{items}{after}{text[at:]}"
    key = root.keys["constraints"]
    last, margin = key.end, column_at(text, key.start) + 2
    if isinstance(given, Sequence):
        last, margin = (
            given.items[-1].end,
            column_at(text, text.rindex("-", 0, given.items[-1].start)),
        )
    item = f"{' ' * margin}- {speller.rule(line)}"
    return with_lines(text, next_line(text, last - 1), [item], newline)


def _without_guess(document: Document, line: str) -> str:
    guesses, text = document.mapping.values.get("guesses"), document.text
    for item in guesses.items if isinstance(guesses, Sequence) and not guesses.flow else ():
        if isinstance(item, Scalar) and item.text == line:
            return without_lines(text, item.start, item.end)
    return text


def without_unread_line(text: str, line: str) -> str:
    comment = rf"(?m)^ *{NOT_UNDERSTOOD} *{re.escape(line)}(?:\r\n?|\n|\Z)"
    return re.sub(comment, "", text, count=1)


def with_unread_line(document: Document, line: str) -> str:
    """Returns the text with a `# not understood:` comment for the line put back, above `cases`."""
    root, text = document.mapping, document.text
    at = 0 if root.flow else text.rfind("\n", 0, root.keys["cases"].start) + 1
    return f"{text[:at]}{NOT_UNDERSTOOD} {line}{newline_of(text)}{text[at:]}"
