"""Pasted text into blocks. A table's columns may be set off by tabs, pipes or runs of spaces."""

import re
from collections.abc import Callable

from judge.importing.blocks import Block, SkippedError, section_named
from judge.importing.columns import is_result_name
from judge.problems.errors import (
    excerpt,
)

_QUOTED = r"""(?:["“”](?:[^"“”\\]|\\.)*["“”]|(?<!\w)['‘](?:[^'’\\]|\\.)*['’])"""
_STDIO_LABEL = re.compile(r"(입력|출력)\s*(#\s*\d+|예시)")
_ODD_SPACES = dict.fromkeys([0xA0, 0x202F, 0x3000, *range(0x2000, 0x200B)], " ")

Splitter = Callable[[str], list[str]]


def split_outside(line: str, separator: str) -> list[str]:
    """At the separators that lie outside quotes, and unless they are pipes, outside brackets."""
    cells, start, depth = [], 0, 0
    for found in re.finditer(rf"{_QUOTED}|\\\||[\[\]]|(?P<gap>{separator})", line):
        depth = max(0, depth + (found[0] == "[") - (found[0] == "]"))
        if found["gap"] and (not depth or found[0] == "|"):
            cells.append(line[start : found.start()])
            start = found.end()
    return [cell.strip() for cell in (*cells, line[start:])]


def pipe_cells(line: str) -> list[str]:
    """Nothing for the line of dashes under a header."""
    cells = split_outside(line.strip().removeprefix("|").removesuffix("|"), r"\|")
    if all(re.fullmatch(r":?-+:?", cell) for cell in cells):
        return []
    bare = (re.sub(r"^(`+|\*\*)(.+)\1$", r"\2", cell) for cell in cells)
    return [cell.replace("\\|", "|") for cell in bare]


def _tab_cells(line: str) -> list[str]:
    return [cell.strip() for cell in re.split(r"\t+", line.strip())]


def _wide_cells(line: str) -> list[str]:
    return split_outside(line.strip(), " {2,}")


def _spaced_cells(line: str) -> list[str]:
    return split_outside(line.strip(), " +")


def _is_prose(line: str) -> bool:
    bare = re.sub(_QUOTED, "", line)
    return bool(
        section_named(line)
        or re.search(r"[가-힣]|^\s*(#+ |```|>|[-=]{3})|[a-z]{2} [a-z]{2}|[:.{]$", bare)
    )


def _splitters(line: str, under_heading: bool) -> list[Splitter]:
    """The ways to cut up a table whose header this is; none if it is no header."""
    if "|" in line and len(pipe_cells(line)) > 1:
        return [pipe_cells]
    ways: list[Splitter] = [_tab_cells, _wide_cells, _spaced_cells]
    for way in ways:
        cells = way(line)
        are_names = all(re.fullmatch(r"[\w ()#-]{1,30}", cell) for cell in cells)
        if way is _spaced_cells:
            are_names = all(re.fullmatch(r"[A-Za-z_]\w*", cell) for cell in cells)
        is_likely = under_heading or way is _tab_cells or any(map(is_result_name, cells))
        if len(cells) > 1 and are_names and is_likely:
            return ways
    return []


def text_blocks(text: str) -> list[Block]:
    lines = re.split(r"\r\n?|\n", text.translate(_ODD_SPACES | {0x200B: None, 0xFEFF: None}))[::-1]
    blocks: list[Block] = []
    while lines:
        line = lines.pop()
        bare = line.strip()
        under_heading = bool(blocks) and section_named(blocks[-1].text) == "examples"
        if not bare or bare.startswith("```"):
            continue
        if _STDIO_LABEL.fullmatch(bare):
            blocks += [Block("text", bare), _code(lines)]
        elif section_named(bare) or re.match("#+ ", bare):
            blocks.append(Block("heading", bare.strip("#* ")))
        elif ways := _splitters(line, under_heading):
            blocks.append(_table(line, ways, lines))
        else:
            item = re.match(r"( *)[-*•] +", line)
            words = line[item.end() :] if item else bare
            depth = len(item[1]) // 2 + 1 if item else 0
            blocks.append(Block("item" if item else "text", words.replace("`", ""), depth=depth))
    return blocks


def _code(lines: list[str]) -> Block:
    taken = []
    while lines and not (_STDIO_LABEL.fullmatch(lines[-1].strip()) or section_named(lines[-1])):
        taken.append(lines.pop())
    return Block(
        "code", "\n".join(line for line in taken if not line.startswith("```")).strip("\n") + "\n"
    )


def _table(header: str, ways: list[Splitter], lines: list[str]) -> Block:
    """Takes its rows from the end of `lines`."""
    rows = [next(cells for way in ways if len(cells := way(header)) > 1)]
    is_marked = "\t" in header.strip() or ways == [pipe_cells]
    while lines:
        line = lines[-1]
        has_marks = "|" in line if ways == [pipe_cells] else "\t" in line.strip()
        cuts = [way(line) for way in (ways[:1] if has_marks else ways)]
        fitting = [cells for cells in cuts if len(cells) == len(rows[0])]
        if line.strip() and cuts[0]:
            is_wide = not is_marked and len(_wide_cells(line)) == len(rows[0])
            if not (has_marks or is_wide) and _is_prose(line):
                break
            if not fitting and any(map(is_result_name, rows[0])):
                raise SkippedError(
                    f"the row {excerpt(line.strip())} does not have {len(rows[0])} cells"
                )
            if not fitting:
                break
            rows.append(fitting[0])
        lines.pop()
    return Block("table", rows=tuple(rows))
