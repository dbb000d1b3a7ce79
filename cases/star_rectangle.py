"""The one line of input: a width and a height."""

import re


def generate(draw):
    return f"{draw.length(1, 1000)} {draw.length(1, 1000)}\n"


def validate(text):
    return bool(re.fullmatch(r"(1000|[1-9]\d{0,2}) (1000|[1-9]\d{0,2})\n?", text))
