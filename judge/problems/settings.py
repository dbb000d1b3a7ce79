"""Reads a problem file's simple settings: types, limits, comparison and plain numbers."""

import re

from judge.messages.errors import InputError
from judge.messages.localised import LANGUAGES, Localised
from judge.messages.problem_file import (
    BadMemoryLimit,
    BadTimeLimit,
    ExtendsSomethingElse,
    SettingNotWholeNumber,
    UnknownComparison,
    UnknownType,
)
from judge.problems.document import Document
from judge.problems.model import MOST_LIMITS, Comparison, Limits
from judge.problems.nodes import Mapping, Node
from judge.problems.types import ValueType, parse_type

_AMOUNT = re.compile(r"([0-9]*\.?[0-9]+(?:e[-+]?[0-9]{1,2})?) ?([a-z초]*)")
_SECONDS = {"": 1.0, "s": 1.0, "sec": 1.0, "초": 1.0, "ms": 0.001}
_MEGABYTES = {"": 1.0, "m": 1.0, "mb": 1.0, "mib": 1.0, "g": 1024.0, "gb": 1024.0, "gib": 1024.0}
_MOST_STACK_MEGABYTES = 1024
_ORDERS = {"exact": True, "unordered": False}


def _amount(text: str, units: dict[str, float]) -> float | None:
    match = _AMOUNT.fullmatch(text.lower()) if len(text) < 40 else None
    return float(match[1]) * units[match[2]] if match and match[2] in units else None


def _read_limit(
    document: Document, node: Node, units: dict[str, float], most: float, error: type[InputError]
) -> float:
    text = document.words(node)
    amount = _amount(text, units)
    if not amount or amount > most:
        raise document.error(node, error(text, most))
    return amount


def read_seconds(document: Document, node: Node) -> float:
    return _read_limit(document, node, _SECONDS, MOST_LIMITS.seconds, BadTimeLimit)


def _read_megabytes(document: Document, node: Node) -> float:
    return _read_limit(document, node, _MEGABYTES, MOST_LIMITS.megabytes, BadMemoryLimit)


def _read_stack(document: Document, node: Node) -> float:
    megabytes = _read_limit(document, node, _MEGABYTES, _MOST_STACK_MEGABYTES, BadMemoryLimit)
    return max(1.0, megabytes)


def read_limits(document: Document, node: Node | None, defaults: Limits) -> Limits:
    given = document.fields(node, ("time", "memory", "jvm_stack")) if node else {}
    return Limits(
        read_seconds(document, given["time"]) if "time" in given else defaults.seconds,
        _read_megabytes(document, given["memory"]) if "memory" in given else defaults.megabytes,
        _read_stack(document, given["jvm_stack"])
        if "jvm_stack" in given
        else defaults.jvm_stack_megabytes,
    )


def read_comparison(document: Document, node: Node | None) -> Comparison:
    text = document.words(node) if node else "exact"
    if text in _ORDERS:
        return Comparison(ordered=_ORDERS[text])
    tolerance = _amount(text, {"": 1.0})
    if tolerance is None or tolerance >= 1:
        raise document.error(node or 0, UnknownComparison(text).suggesting(text, _ORDERS))
    return Comparison(tolerance=tolerance)


def read_type(document: Document, node: Node) -> ValueType:
    text = document.words(node)
    kind = parse_type(text)
    if kind is None:
        raise document.error(node, UnknownType(text))
    return kind


def read_whole_number(document: Document, node: Node | None, key: str) -> int | None:
    if node is None:
        return None
    text = document.words(node)
    if not re.fullmatch("[0-9]{1,18}", text):
        raise document.error(node, SettingNotWholeNumber(key, text))
    return int(text)


def read_by_language(document: Document, node: Node | None) -> dict[str, str]:
    """Returns a statement or a name by language. Plain text names none, and is under ""."""
    if node is None:
        return {}
    is_by_language = isinstance(node, Mapping)
    given = document.fields(node, LANGUAGES) if is_by_language else {"": node}
    texts = {language: document.words(each) for language, each in given.items()}
    return {language: text for language, text in texts.items() if text}


def read_name(document: Document, node: Node) -> str:
    """Returns the name of a case or a test, which may be given in each language."""
    if isinstance(node, Mapping):
        return Localised.of(read_by_language(document, node))
    return document.words(node)


def read_extends(document: Document, node: Node | None) -> bool:
    """Returns whether the file says `extends: library`."""
    if node and document.words(node) != "library":
        raise document.error(node, ExtendsSomethingElse())
    return node is not None
