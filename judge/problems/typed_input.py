"""Values that a user types for a new case, checked against the problem's signature."""

import ast
import math
import os
import re
from contextlib import suppress
from typing import Any

from judge.messages.case_values import BadValue
from judge.messages.errors import InputError
from judge.messages.habits import RoundBrackets
from judge.messages.integers import json_text, parse_json
from judge.messages.typed_input import (
    ArgumentMissing,
    ArgumentsMiscounted,
    HoldsNonNumber,
    NoInputGiven,
    NotArguments,
    NotJson,
    NotJsonOnWindows,
    RepeatedJsonKey,
    UnknownCaseKey,
    UnknownParameter,
    ValueIsShortened,
    ValueOfNoType,
    ValueOfOtherType,
    ValueTooDeep,
)
from judge.problems.copying import copy_of
from judge.problems.document import MOST_DEPTH
from judge.problems.habits import habit_in, lookalike_in
from judge.problems.model import NewCase, Signature
from judge.problems.typed_as_shown import QUOTED_TEXT, grid_as_list, in_python_words, is_shortened
from judge.problems.types import UNKNOWN, ValueType, has_exactly, type_of, unify

_CASE_KEYS = ("input", "expected", "name")
_QUOTED = r"\"[^\"]*\"|'[^']*'"
#: With each text reduced to one quote: two texts with no comma between, or a zero before a digit.
_LIKELY_TYPO = re.compile(r'"\s*"|(?<![\w.])(?<![eE][-+])0\d')
_JSON_SCALARS = (int, float, str, bool, type(None))


def case_from_text(text: str, signature: Signature) -> NewCase:
    return NewCase(None, checked_input(parse_typed(text, "input"), signature), None)


def case_from_file(text: str, signature: Signature) -> NewCase:
    """Reads an input alone, or a whole case: {"input": ..., "expected": ..., "name": ...}."""
    if not (whole := whole_case_in(text, signature)):
        return case_from_text(text.strip(), signature)
    name, given, expected = whole
    case = NewCase(name, checked_input(given, signature), None)
    if expected is None:
        return case
    return case._replace(expected=checked_value(expected, signature.returns, "expected"))


def whole_case_in(text: str, signature: Signature) -> tuple[str | None, Any, Any] | None:
    """Returns the name, the input and the expected value, or None if the text is only an input."""
    if not (text := text.strip()):
        raise NoInputGiven()
    given = parse_typed(text, "input") if text.startswith("{") else None
    if not isinstance(given, dict) or "input" not in given or set(given) == set(signature.params):
        return None
    if unknown := [key for key in given if key not in _CASE_KEYS]:
        raise UnknownCaseKey(unknown[0]).suggesting(unknown[0], _CASE_KEYS)
    return str(given.get("name") or "").strip() or None, given["input"], given.get("expected")


def typed_value(text: str, kind: ValueType, key: str) -> Any:
    """Returns one value, typed as JSON or as a report shows it. A lone word needs no quotes."""
    if kind == ValueType(str) and not text.strip().startswith(('"', "'", "“", "‘")):
        try:
            return checked_value(parse_typed(text, key), kind, key)
        except (NotJson, BadValue, ValueTooDeep, RepeatedJsonKey):
            return text
    try:
        value = parse_shown(text, key)
    except InputError:
        if (listed := grid_as_list(text, kind, key)) is None:
            raise
        value = parse_shown(listed, key)
    return checked_value(value, kind, key)


def parse_shown(text: str, key: str) -> Any:
    """Like `parse_typed`, but also accepts the words that reports use, such as NULL."""
    if is_shortened(text):
        raise ValueIsShortened(key)
    try:
        return parse_typed(text, key)
    except (NotJson, BadValue):
        with suppress(InputError):
            return parse_typed(in_python_words(text), key)
        raise


def parse_typed(text: str, key: str) -> Any:
    """Reads JSON, or a list as Python prints it."""
    try:
        return parse_json(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise ValueTooDeep(key, MOST_DEPTH) from None
    except ValueError as error:
        if "[" * (MOST_DEPTH + 1) in text:  # Newer Pythons go deep enough to find another fault.
            raise ValueTooDeep(key, MOST_DEPTH) from None
        try:
            return ast.literal_eval(_python_literal(text))
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            raise _not_json(text, key, error) from error


def _not_json(text: str, key: str, error: ValueError) -> InputError:
    unquoted = re.sub(_QUOTED, '""', text[:2000])
    if habit := lookalike_in(unquoted) or habit_in(text.strip()):
        return BadValue(key, habit)
    if re.search(r"[\[,:]\s*\(", unquoted):
        return BadValue(key, RoundBrackets(text))
    return (NotJsonOnWindows if os.name == "nt" else NotJson)(key, str(error))


def _python_literal(text: str) -> ast.Expression:
    """Parses only what JSON could also say, and raises a ValueError for anything else.

    Python alone would read `[1,000]` as `[1, 0]`, and `["a" "b"]` as `["ab"]`.
    """
    if _LIKELY_TYPO.search(re.sub(QUOTED_TEXT, '"', text)):
        raise ValueError
    tree = ast.parse(text.strip(), mode="eval")
    for node in ast.walk(tree):
        if isinstance(node, ast.Tuple | ast.Dict | ast.Set):
            raise ValueError
        if isinstance(node, ast.Constant) and not isinstance(node.value, _JSON_SCALARS):
            raise ValueError
        if isinstance(node, ast.Constant) and type(node.value) is int:
            typed_length = (node.end_col_offset or 0) - node.col_offset
            if typed_length != len(json_text(node.value)):
                raise ValueError
    return tree


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise RepeatedJsonKey(key)
        mapping[key] = value
    return mapping


def checked_value(value: Any, kind: ValueType, key: str) -> Any:
    """Checks a value and converts it to the type: `5` to `5.0`, or `5.0` to `5`."""

    def convert(item: Any, depth: int) -> Any:
        if depth > MOST_DEPTH:
            raise ValueTooDeep(key, MOST_DEPTH)
        if isinstance(item, list):
            return [convert(each, depth + 1) for each in item]
        if isinstance(item, float) and not math.isfinite(item):
            raise HoldsNonNumber(key, item)
        if kind.scalar is int and isinstance(item, float) and item.is_integer():
            return int(item)
        if kind.scalar is float and type(item) is int and item.bit_length() < 1000:
            return float(item)
        return item

    if has_exactly(value, kind):  # The quick path, for nearly every large value.
        return copy_of(value)
    value = convert(value, 0)
    found = type_of(value)
    merged = found and unify(kind, found)
    if not merged or (kind.scalar and merged != kind):
        shown = json_text(value, ensure_ascii=False)
        raise (
            ValueOfNoType(key, shown)
            if kind == UNKNOWN
            else ValueOfOtherType(key, shown, str(kind))
        )
    return value


def checked_input(given: Any, signature: Signature) -> dict[str, Any] | list[Any]:
    """Returns the arguments by name and in order, or by position if the problem names nothing."""
    params = signature.params
    if not params and isinstance(given, dict):  # The first case of a problem sets its signature.
        params = dict.fromkeys(given, UNKNOWN)
    elif not params and isinstance(given, list):
        return [checked_value(value, UNKNOWN, "input") for value in given]

    form = "{" + ", ".join(f'"{name}": ...' for name in params) + "}"
    if isinstance(given, list):
        if len(given) != len(params):
            raise ArgumentsMiscounted(form, len(given), len(params))
        given = dict(zip(params, given, strict=True))
    if not isinstance(given, dict):
        raise NotArguments(form)
    if unknown := [name for name in given if name not in params]:
        raise UnknownParameter(form, unknown[0]).suggesting(unknown[0], params)
    if missing := [name for name in params if name not in given]:
        raise ArgumentMissing(form, missing[0])
    checked = {name: checked_value(given[name], kind, name) for name, kind in params.items()}
    return checked if signature.named or not signature.params else list(checked.values())
