"""Asks for a new case on a terminal."""

from contextlib import suppress
from typing import Any

import click

from judge.cli.status import show_errors
from judge.messages.errors import InputError
from judge.problems.model import NewCase, Signature
from judge.problems.typed_input import case_from_text, checked_input, typed_value
from judge.problems.types import ValueType


def ask_case(signature: Signature, ask_expected: bool, ask_name: bool) -> NewCase:
    with suppress(ImportError):
        import readline  # noqa: F401 (it gives arrow keys, and lifts the limit on a line's length)

    given: Any
    if signature.params:
        values = [_ask(name, kind) for name, kind in signature.params.items()]
        given = checked_input(values, signature)
    else:
        given = case_from_text(click.prompt("input (JSON)"), signature).input
    expected = _ask("expected", signature.returns, "ask the reference") if ask_expected else None
    name = click.prompt("name (optional)", default="", show_default=False) if ask_name else ""
    return NewCase(name.strip() or None, given, expected)


def _ask(label: str, kind: ValueType, if_empty: str = "") -> Any:
    question = f"{label} ({kind}; Enter to {if_empty})" if if_empty else f"{label} ({kind})"
    while True:
        text = click.prompt(question, default="" if if_empty else None, show_default=False)
        try:
            return typed_value(text, kind, label) if text else None
        except InputError as error:
            show_errors([error])
