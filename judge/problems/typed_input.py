"""Values that a user types for a new case, checked against the problem's signature."""

import ast
import json
import math
import os
from typing import Any

from judge.messages.errors import InputError
from judge.problems.document import MOST_DEPTH
from judge.problems.errors import (
    OldInputError,
    did_you_mean,
    excerpt,
)
from judge.problems.model import NewCase, Signature
from judge.problems.types import UNKNOWN, ValueType, type_of, unify

_CASE_KEYS = ("input", "expected", "name")
_HOW_TO_WRITE = (
    """Write it like "[3, 'text', [1, 2]]" on a command line, or leave --input out to be asked."""
    if os.name == "nt"
    else 'Write it like [3, "text", [1, 2]], inside single quotes on a command line.'
)


def case_from_text(text: str, signature: Signature) -> NewCase:
    return NewCase(None, checked_input(_parse(text, "input"), signature), None)


def case_from_file(text: str, signature: Signature) -> NewCase:
    """Reads an input alone, or a whole case: {"input": ..., "expected": ..., "name": ...}."""
    if not (text := text.strip()):
        raise OldInputError("no input was given", "Pass --input JSON, or pipe it in.")
    given = _parse(text, "input")
    if not isinstance(given, dict) or "input" not in given or set(given) == set(signature.params):
        return NewCase(None, checked_input(given, signature), None)
    if unknown := [key for key in given if key not in _CASE_KEYS]:
        remedy = did_you_mean(unknown[0], _CASE_KEYS, "A case has input, expected and name.")
        raise OldInputError(f"unknown key {excerpt(unknown[0])}", remedy)
    case = NewCase(
        str(given.get("name") or "").strip() or None, checked_input(given["input"], signature), None
    )
    if "expected" not in given:
        return case
    return case._replace(expected=checked_value(given["expected"], signature.returns, "expected"))


def typed_value(text: str, kind: ValueType, what: str) -> Any:
    """Where the type is str, a word needs no quotes."""
    try:
        value = _parse(text, what)
    except InputError:
        if kind != ValueType(str) or text.strip().startswith(('"', "'", "“", "‘")):
            raise
        value = text
    return checked_value(value, kind, what)


def _parse(text: str, what: str) -> Any:
    """JSON, or a list as Python prints it."""
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise _too_deep(what) from None
    except ValueError as error:
        if "[" * (MOST_DEPTH + 1) in text:  # Newer Pythons go deep enough to find another fault.
            raise _too_deep(what) from None
        try:
            return ast.literal_eval(_python_literal(text))
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            raise OldInputError(f"`{what}` is not JSON: {error}", _HOW_TO_WRITE) from error


def _python_literal(text: str) -> ast.Expression:
    """Only what JSON could also say: Python would read `[1,000]` as `[1, 0]`."""
    tree = ast.parse(text.strip(), mode="eval")
    for node in ast.walk(tree):
        if isinstance(node, ast.Tuple | ast.Dict):
            raise ValueError
        if isinstance(node, ast.Constant) and type(node.value) is int:
            typed_length = (node.end_col_offset or 0) - node.col_offset
            if typed_length != len(str(node.value)):
                raise ValueError
    return tree


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise OldInputError(f"the key {excerpt(key)} is repeated", "Keep one.")
        mapping[key] = value
    return mapping


def _too_deep(what: str) -> InputError:
    return OldInputError(
        f"`{what}` is nested more than {MOST_DEPTH} levels deep", "Check the brackets."
    )


def checked_value(value: Any, kind: ValueType, what: str) -> Any:
    """The value as the problem's type has it: `5` for a float is `5.0`, `5.0` for an int is `5`."""

    def convert(item: Any, depth: int) -> Any:
        if depth > MOST_DEPTH:
            raise _too_deep(what)
        if isinstance(item, list):
            return [convert(each, depth + 1) for each in item]
        if isinstance(item, float) and not math.isfinite(item):
            raise OldInputError(
                f"`{what}` holds {item}, which is not a number", "Correct the value."
            )
        if kind.scalar is int and isinstance(item, float) and item.is_integer():
            return int(item)
        if kind.scalar is float and type(item) is int and item.bit_length() < 1000:
            return float(item)
        return item

    value = convert(value, 0)
    found = type_of(value)
    merged = found and unify(kind, found)
    if not merged or (kind.scalar and merged != kind):
        wanted = "int, float, str, bool or a list of one of them" if kind == UNKNOWN else kind
        shown = excerpt(json.dumps(value, ensure_ascii=False, default=repr))
        remedy = "Correct the value (mind brackets and quotes), or the type in the problem file."
        raise OldInputError(f"`{what}` must be {wanted}, not {shown}", remedy)
    return value


def checked_input(given: Any, signature: Signature) -> dict[str, Any] | list[Any]:
    """By name and in the problem's order, or by position if the problem names nothing."""
    params = signature.params
    if not params and isinstance(given, dict):  # The first case of a problem sets its signature.
        params = dict.fromkeys(given, UNKNOWN)
    elif not params and isinstance(given, list):
        return [checked_value(value, UNKNOWN, "input") for value in given]

    form = ", ".join(f'"{name}": ...' for name in params)
    remedy = f"Write {{{form}}}, or a list with one value for each parameter."
    if isinstance(given, list):
        if len(given) != len(params):
            cause = f"the input has {len(given)} value(s) for {len(params)} parameter(s)"
            raise OldInputError(cause, remedy)
        given = dict(zip(params, given, strict=True))
    if not isinstance(given, dict):
        raise OldInputError("the input must hold the arguments", remedy)
    if unknown := [name for name in given if name not in params]:
        cause = f"there is no parameter called {excerpt(unknown[0])}"
        raise OldInputError(cause, did_you_mean(unknown[0], params, remedy))
    if missing := [name for name in params if name not in given]:
        raise OldInputError(f"the input has no `{missing[0]}`", remedy)
    checked = {name: checked_value(given[name], kind, name) for name, kind in params.items()}
    return checked if signature.named or not signature.params else list(checked.values())
