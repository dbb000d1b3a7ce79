"""A problem's page, saved as HTML or as the README.md of a BaekjoonHub archive."""

import re
import unicodedata
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser

from judge.importing.blocks import Block, in_sections, is_sql, prose_of
from judge.importing.html_blocks import html_blocks
from judge.importing.nesting import refuse_deep_nesting
from judge.importing.text_blocks import text_blocks
from judge.languages.signatures import find_signature
from judge.messages.importing import (
    InteractivePage,
    NotAProblemPage,
    PageOfAnotherSite,
    SpreadsheetExport,
)
from judge.problems.model import Signature

MOST_BYTES = 5 * 1024 * 1024
SITE = "https://school.programmers.co.kr"
LESSONS = "/learn/courses/30/lessons/"

#: The class of the element that holds the statement, by which a saved page is recognised.
_SAVED_PAGE_MARK = "guide-section-description"
_TITLE = re.compile(r"(?m)^#\s*\[(?P<level>[^\]\n]*)\](?P<title>.*?)-\s*(?P<id>\d{1,9})\s*$")
_WINDOW_TITLE = re.compile(r"(?:코딩 ?테스트|알고리즘) 연습 - (.+?)(?: \| 프로그래머스.*)?")
_STATEMENT = re.compile(r"(?m)^#+\s*문제\s*설명\s*$")
#: The header of a CSV file, or of one with every cell quoted.
_EXPORT = re.compile(r'(?m)^(?:"?\w+"?[,;])+"?(result|return|answer|결과)"?$|^("\w+"\t)+"\w+"$')
_HTML = re.compile(r"</(p|table|ul|div|h\d)>|\A\s*<(!doctype|html|div|table)\b", re.IGNORECASE)
_OTHER_SITES = re.compile(r"\[문제\s*링크\]\([^)]*(acmicpc|swexpertacademy|goorm|leetcode)")


class Page(NamedTuple):
    blocks: list[Block]
    starter: Signature | None = None
    id: int | None = None
    title: str | None = None
    level: int | None = None
    tags: tuple[str, ...] = ()


def _as_shown(text: str) -> str:
    """Returns the text with one kind of line end, and with macOS's decomposed Hangul composed."""
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def read_page(text: str) -> Page:
    text = _as_shown(text)
    if _OTHER_SITES.search(text):
        raise PageOfAnotherSite
    page = _saved_page(text) if _SAVED_PAGE_MARK in text else _readme(text)
    _refuse_interactive(page)
    return page


def read_pasted(text: str) -> Page:
    text = _as_shown(text)
    if _EXPORT.search(text):
        raise SpreadsheetExport
    if _SAVED_PAGE_MARK in text or _TITLE.search(text):
        return read_page(text)
    return Page(_blocks(text), find_signature(text))


def _parsed(html: str) -> LexborHTMLParser:
    refuse_deep_nesting(html)
    return LexborHTMLParser(html)


def _blocks(text: str) -> list[Block]:
    body = _parsed(text).body if _HTML.search(text) else None
    blocks = html_blocks(body) if body else text_blocks(text)
    if body or not is_sql(blocks):
        return blocks
    from judge.importing.sql.plain_text import query_blocks

    return query_blocks(text)


def _number(text: str | None) -> int | None:
    found = re.search(r"[0-9]{1,9}", text or "")
    return int(found[0]) if found else None


def _tidy(title: str | None) -> str | None:
    return " ".join((title or "").split())[:200] or None


def _readme(text: str) -> Page:
    heading, statement = _TITLE.search(text[:2000]), _STATEMENT.search(text)
    if not heading or not statement:
        raise NotAProblemPage
    topic = re.search(r"코딩테스트\s연습\s>\s*(.+)", text[: statement.start()])
    tag = topic and _tidy(unicodedata.normalize("NFKC", topic[1]))
    facts = int(heading["id"]), _tidy(heading["title"]), _number(heading["level"])
    return Page(
        _blocks(text[statement.end() :].partition("\n> 출처")[0]),
        None,
        *facts,
        (tag,) if tag else (),
    )


def _saved_page(html: str) -> Page:
    tree = _parsed(html)
    statement = tree.css_first(f"div.{_SAVED_PAGE_MARK} div.markdown")
    if not statement:
        raise NotAProblemPage
    codes = [
        *_values(tree, 'input[name^="initial_code_"]', "value"),
        *_texts(tree, "textarea#code"),
    ]
    signatures = sorted(
        filter(None, map(find_signature, codes)), key=lambda each: not each.returns.scalar
    )
    number, title = _saved_id(tree, html), _saved_title(tree)
    if not (number or title):
        raise NotAProblemPage
    levels = _values(tree, "div.lesson-content", "data-challenge-level")
    starter = signatures[0] if signatures else None
    return Page(html_blocks(statement), starter, number, title, _number(" ".join(levels)))


def _saved_id(tree: LexborHTMLParser, html: str) -> int | None:
    """Returns the page's id. Older layouts have it only in the page's own address."""
    addresses = [
        *_values(tree, 'meta[property="og:url"]', "content"),
        *_values(tree, 'link[rel="canonical"]', "href"),
        *re.findall(r"<!-- saved from url=(\S+)", html[:2000]),
        *_values(tree, 'a[href*="?language="]', "href"),
    ]
    in_addresses = re.findall(r"/lessons/(\d+)", " ".join(addresses))
    return _number(
        " ".join([*_values(tree, "div.lesson-content", "data-lesson-id"), *in_addresses])
    )


def _saved_title(tree: LexborHTMLParser) -> str | None:
    """Returns the page's title, from the first place that its layout has."""
    of_window = map(_WINDOW_TITLE.fullmatch, filter(None, map(_tidy, _texts(tree, "title"))))
    titles = [
        *_values(tree, "div.lesson-content", "data-lesson-title"),
        *_texts(tree, ".challenge-title"),
        *(found[1] for found in of_window if found),
        *_texts(tree, "li.algorithm-title"),
    ]
    return next(filter(None, map(_tidy, titles)), None)


def _values(tree: LexborHTMLParser, selector: str, attribute: str) -> list[str]:
    return [node.attributes.get(attribute) or "" for node in tree.css(selector)]


def _texts(tree: LexborHTMLParser, selector: str) -> list[str]:
    return [node.text() for node in tree.css(selector)]


def _refuse_interactive(page: Page) -> None:
    prose = prose_of(page.blocks)
    limits = " ".join(
        block.text for section, block in in_sections(page.blocks) if section == "limits"
    )
    callback = re.search(r"\b(?!solution)([a-z_]+) ?함수", limits)
    if re.search("인터랙티브 문제|인터렉티브 문제", prose) or (
        callback and re.search(rf"{callback[1]}[^.]{{0,40}}(매개변수|호출|초기 코드)", prose)
    ):
        raise InteractivePage
