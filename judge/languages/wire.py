"""How arguments reach a harness that is not written in Python.

Its command may name the request file, an offset and the reply file (see `external.py`). From that
offset, the request is one list of arguments (for a batch, a list of such lists), in tokens:

    L<count>␣ and that many values    I<digits>␣    F<decimal>␣    B0␣ or B1␣    S<bytes>␣<UTF-8>
    G<digits>␣ for the integers of an argument that has one beyond 2^53
"""

from functools import lru_cache
from itertools import chain
from typing import Any

from judge.languages.language import Call, Mode, SandboxedLanguage, Solution


def encoded(call: Call) -> bytes:
    if call.mode is Mode.STDIO:
        return str(call.arguments[0]).encode(errors="replace")
    order = declared_order(call.solution, tuple(call.names))
    rows = call.arguments if call.mode is Mode.BATCH else [call.arguments]
    parts = [b"L%d " % len(rows)] if call.mode is Mode.BATCH else []
    for row in rows:
        parts.append(b"L%d " % len(row))
        parts += [_argument(row[at]) for at in order or range(len(row))]
    return b"".join(parts)


@lru_cache(maxsize=32)
def declared_order(solution: Solution, names: tuple[str, ...]) -> list[int] | None:
    """Returns each parameter's index among the arguments, if it has the problem's names.

    Returns None if they differ, or if several declarations disagree. The arguments are then passed
    by position, as on the site.
    """
    assert isinstance(solution.language, SandboxedLanguage)
    signatures = solution.language.read_signatures(solution.source) if len(names) > 1 else []
    orders = {tuple(each.params) for each in signatures if len(each.params) == len(names)}
    if len(orders) == 1 and sorted(order := orders.pop()) == sorted(names):
        return [names.index(name) for name in order]
    return None


def _argument(value: Any) -> bytes:
    """Formats all of an argument's integers in one step, which is several times as quick."""
    scalars = [value]
    while (types := set(map(type, scalars))) == {list}:
        scalars = list(chain.from_iterable(scalars))
    if types != {int}:
        return _tokens(value)
    token = b"G%d " if max(max(scalars), -min(scalars)) > 2**53 else b"I%d "
    return _form(value, token) % tuple(scalars)


def _form(value: Any, token: bytes) -> bytes:
    """Returns the value's tokens, with this one in place of each integer."""
    if not isinstance(value, list):
        return token
    if not (value and isinstance(value[0], list)):
        return b"L%d " % len(value) + token * len(value)
    return b"L%d " % len(value) + b"".join([_form(row, token) for row in value])


def _tokens(value: Any) -> bytes:
    if isinstance(value, list):
        return b"L%d " % len(value) + b"".join(map(_tokens, value))
    if isinstance(value, str):
        data = value.encode(errors="replace")
        return b"S%d " % len(data) + data
    if isinstance(value, bool):
        return b"B%d " % value
    return f"{'F' if isinstance(value, float) else 'I'}{value!r} ".encode()
