"""Finds the slip behind a YAML parser's complaint."""

import re

from judge.messages import yaml_syntax as said
from judge.messages.base import Message
from judge.messages.errors import InputError
from judge.problems.scalars import special_space_in

_KEY = r"(?m)^[ -]*\w+: +"
_SLIPS: list[tuple[str, type[InputError]]] = [
    (_KEY + r"(\[[^\[\]\n]*\] *[^\s#,;*\[\]{}][^\n]*)", said.TextStartsWithBracket),
    (_KEY + r'"[^"\\\n]*" *([^\s#,\]}][^\n]*)', said.TextAfterQuote),
    (_KEY + r"""([^\s"'\[{#|>][^\n#]*: [^\n]*)""", said.ColonInText),
]
_ADVICE: list[tuple[str, type[Message]]] = [
    (r"(?m)^```", said.DeleteBackticks),
    (r"(?m)^ *\t", said.IndentWithSpaces),
    (r"\{.*list\[", said.QuoteListType),
    (r"[“”‘’]", said.StraightenQuotes),
    (r"[\[,]\s*#", said.QuoteHash),
    (r"(?:[-:] |[\[,]) *[*&!|>%@`?]", said.QuoteSymbol),
    (r'"[^"]*\\', said.DoubleBackslash),
    (r"(?m)^[\s-]*\w+:[^\s/]", said.SpaceAfterColon),
    (r"[，：［］｛｝]", said.UsePlainSigns),
]


def diagnosis(complaint: str, lines: list[str], is_unclosed: bool) -> InputError:
    """Returns the error for a complaint about the last of these lines."""
    for line in reversed(lines):
        if space := special_space_in(line):
            return space
    for pattern, slip in _SLIPS:
        if found := re.search(pattern, lines[-1]):
            return slip(found[1])
    nearby = "\n".join(lines)
    advice = next((each() for pattern, each in _ADVICE if re.search(pattern, nearby)), None)
    return said.NotYaml(complaint).advising(
        advice or (said.CheckPunctuation() if is_unclosed else None)
    )
