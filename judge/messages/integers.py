"""Integers of any length, to and from text.

Python refuses to convert more than 4,300 digits, and that setting belongs to the whole process,
which may be a user's own program. Decimal has no such limit.
"""

import json
from typing import Any

#: Python's limit cannot be set lower than this.
_ALWAYS_ALLOWED_DIGITS = 640


def parse_integer(text: str) -> int:
    if len(text) <= _ALWAYS_ALLOWED_DIGITS:
        return int(text)
    from decimal import Decimal

    return int(Decimal(text))


def integer_text(number: int) -> str:
    if number.bit_length() <= 3 * _ALWAYS_ALLOWED_DIGITS:
        return str(number)
    from decimal import Decimal

    return str(Decimal(number))


def parse_json(text: str | bytes, **options: Any) -> Any:
    try:
        return json.loads(text, **options)
    except json.JSONDecodeError:
        raise
    except ValueError:  # Only now, since a parser with a hook is many times slower.
        return json.loads(text, parse_int=parse_integer, **options)


def json_text(value: Any, ensure_ascii: bool = True) -> str:
    try:
        return json.dumps(value, ensure_ascii=ensure_ascii, default=repr)
    except ValueError:
        if isinstance(value, int):
            return integer_text(value)
    if isinstance(value, dict):
        pairs = (f"{json.dumps(key)}: {json_text(value[key], ensure_ascii)}" for key in value)
        return f"{{{', '.join(pairs)}}}"
    return f"[{', '.join(json_text(item, ensure_ascii) for item in value)}]"
