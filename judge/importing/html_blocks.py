"""Turns HTML into blocks. Spaces inside cells and code are kept, since examples depend on them."""

from selectolax.lexbor import LexborNode

from judge.importing.blocks import Block
from judge.importing.nesting import MOST_DEPTH
from judge.importing.text_blocks import pipe_cells
from judge.messages.importing import NestedTooDeeply

#: Stands for a `*` or `_` that the site's Markdown took for emphasis.
LOST_MARK = "\ue000"

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_CONTAINERS = {"p", "div", "ul", "ol", "li", "blockquote", "section", "details", "hr", "body"}
_IGNORED = {"script", "style", "-comment", "_comment"}
_WRAPPED = {"q": ('"', '"'), "sup": ("^", ""), "br": ("\n", ""), "img": ("[image]", "")}


def html_blocks(root: LexborNode) -> list[Block]:
    reader = _Reader()
    reader.visit(root, 0, 0)
    reader.flush(0)
    return reader.blocks


def _text(node: LexborNode, level: int, in_cell: bool = False) -> str:
    if level > MOST_DEPTH:
        raise NestedTooDeeply(MOST_DEPTH)
    if node.tag == "-text":
        return (node.text_content or "").replace("\xa0", " ")
    if node.tag in _IGNORED:
        return ""
    inner = "".join(_text(child, level + 1, in_cell) for child in node.iter(include_text=True))
    is_partial = in_cell and node.tag == "em" and (node.prev or node.next)
    before, after = (LOST_MARK,) * 2 if is_partial else _WRAPPED.get(node.tag or "", ("", ""))
    return before + inner + after


class _Reader:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._pending = ""

    def visit(self, node: LexborNode, depth: int, level: int) -> None:
        tag = node.tag
        if tag not in (*_CONTAINERS, *_HEADINGS, "pre", "table") or level > MOST_DEPTH:
            self._pending += _text(node, level)
            return
        self.flush(depth)
        if tag in _HEADINGS:
            self.blocks.append(Block("heading", _text(node, level).strip()))
        elif tag == "pre":
            self.blocks.append(Block("code", _text(node, level)))
        elif tag == "table":
            rows = (
                [
                    _text(cell, level, True).strip()
                    for cell in row.iter()
                    if cell.tag in ("td", "th")
                ]
                for row in node.css("tr")
            )
            self.blocks.append(Block("table", rows=tuple(row for row in rows if row)))
        else:
            depth += tag == "li"
            for child in node.iter(include_text=True):
                self.visit(child, depth, level + 1)
            self.flush(depth)

    def flush(self, depth: int) -> None:
        lines = [line.strip() for line in self._pending.split("\n") if line.strip()]
        self._pending = ""
        if not lines:
            return
        if not all(line.startswith("|") for line in lines):
            self.blocks.append(Block("item" if depth else "text", "\n".join(lines), depth=depth))
            return
        # Markdown that the site failed to render: a whole table, or the rest of the one above.
        rows = tuple(filter(None, map(pipe_cells, lines)))
        if self.blocks and self.blocks[-1].kind == "table":
            rows = self.blocks.pop().rows + rows
        self.blocks.append(Block("table", rows=rows))
