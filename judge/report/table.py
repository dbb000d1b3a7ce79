"""Rows of text in columns that line up, wide characters included."""

from judge.messages.columns import clip, width
from judge.report.console import Console
from judge.report.text import one_line, pad


def table(rows: list[list[str]], console: Console) -> list[str]:
    """Returns the lines, the first row as a heading. Columns that do not fit go, from the right."""
    rows = [list(map(one_line, row)) for row in rows]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    while len(widths) > 2 and sum(widths) + 2 * (len(widths) - 1) > console.width:
        widths.pop()
    lines = [clip("  ".join(map(pad, row, widths)).rstrip(), console.width) for row in rows]
    return [console.dim(lines[0]), *lines[1:]]
