"""Rewrites a page's Korean names for parts of the input: `arr의 원소의 길이` is `len(arr[i])`.

Such an expression is called a term. In a rewritten line, it stands between ⟨ and ⟩.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, count, islice
from typing import Any

from judge.constraints.spelling import INDEX_LETTERS
from judge.problems.types import ValueType

_KIND_WORD = r"(?: ?(?:배열|문자열|리스트)(?=의| |은|는))?"
#: Nouns that name an element and say nothing more of it, as `홀수` or `합` would.
_ITEM = r"(?:문자열|단어|숫자|정수|수|값|행|칸|문자|항목|가격|점수|무게|높이|번호|이름)"
_ELEMENT = re.compile(
    r"(?:의|에 담긴|에 있는|에 들어 ?있는)? ?"
    rf"(?:(?:각|모든) ?{_ITEM}(?=들?[의은는에 ])|(?:문자열|단어)(?=들)"
    r"|(?:각 ?|모든 ?)?(?:원소|요소|행(?=[은는])))들?"
)
_LENGTH = re.compile(
    r"(?:의)? ?(?:(?P<both>행열)|(?P<across>열|가로|컬럼)|행|세로|로우|한 변)?(?:\([a-z]+\))?"
    r"(?:의)? ?(?:길이|개수|자릿수|크기)"
)
_TOTAL = re.compile(
    r"(?:의)? ?(?:모든 )?(?:(?:원소|요소|수|값)들?(?:의| 중)? ?)?"
    r"(?:(?P<sum>(?:총 ?)?합)|(?P<max>최[댓대]값)|(?P<min>최[솟소]값))(?![가-힣]{2})"
)
_VALUE = re.compile(r"(?:의 ?크기)?(?:의 ?(?:값|범위))?")
#: What a rewritten term looks like. The brackets keep it apart from the Korean round it.
TERM = r"⟨[^⟩]+⟩"
#: The same, with what is between the brackets as a group.
TERM_GROUP = r"⟨([^⟩]+)⟩"
#: The types that a page may call a grid: rows of characters, or of numbers.
GRIDS = (ValueType(str, 1), ValueType(int, 2))

_WORD = re.compile(r"(?<![A-Za-z0-9_\[\"'])[A-Za-z_][A-Za-z0-9_]*(?![A-Za-z0-9_\"'])")
_INDEXING = re.compile(rf"((?:\[\w+\])*){_KIND_WORD}")


def terms_in(text: str) -> list[str]:
    """Returns the terms of a rewritten text, without their brackets."""
    return re.findall(TERM_GROUP, text)


def bracketed(terms: list[str]) -> str:
    """Returns the terms as a rewritten text lists them."""
    return ", ".join(f"⟨{term}⟩" for term in terms)


@lru_cache(maxsize=1024)
def root(term: str) -> str:
    """Returns the parameter that a term is a part or a measure of."""
    return re.sub(r"^\w+\(|[\[.)].*", "", term)


class Terms:
    """Knows the parameters, and the names that the page gives their parts as it goes."""

    def __init__(self, params: dict[str, ValueType], examples: list[dict[str, Any]]) -> None:
        self.params, self._examples = params, examples
        #: The type of each field of a text that has a format.
        self.fields: dict[str, type] = {}
        self._korean: list[str] = []
        self._aliases = {name: name for name in params}
        self._rewritten: dict[str, str] = {}

    def define(self, alias: str, term: str) -> None:
        if alias not in self.params:
            self._aliases[alias] = term
            self._rewritten.clear()
            if not alias.isascii() or " " in alias:
                self._korean = sorted({*self._korean, alias}, key=len, reverse=True)

    def values(self, term: str) -> list[Any]:
        """Returns every value that a parameter, or a part of it, has in the examples."""
        values = [example[root(term)] for example in self._examples]
        for index in re.findall(r"\[(\w+)\]", term):
            part = slice(int(index), int(index) + 1) if index.isdecimal() else slice(None)
            values = [
                item for each in values if isinstance(each, list | str) for item in each[part]
            ]
        return values

    def is_numeral(self, term: str) -> bool:
        """Returns whether a text is all digits in every example."""
        is_text = self.kind(term) == (str, 0) and "." not in term
        return is_text and all(str(value).isdecimal() for value in self.values(term))

    def kind(self, term: str) -> ValueType:
        if term.endswith(")"):
            return ValueType(int)
        if term in self.fields:
            return ValueType(self.fields[term])
        scalar, depth = self.params[root(term)]
        return ValueType(scalar, max(0, depth - term.count("[")))

    def is_sized(self, term: str) -> bool:
        return bool(self.kind(term).depth) or self.kind(term).scalar is str

    def element(self, term: str) -> str:
        return f"{term}[{next(islice(self._indexes(), term.count('['), None))}]"

    def leaf(self, term: str) -> str:
        while self.kind(term).depth:
            term = self.element(term)
        return term

    def spelled(self, expression: str) -> str:
        """Returns rewritten arithmetic as a constraint has it."""
        text = re.sub(TERM_GROUP, lambda found: self._as_number(found[1]), expression)
        text = text.replace(";", ", ")
        return re.sub(r"(?<![\w.])[1-9]\d{4,}", lambda found: f"{int(found[0]):,}", text)

    def _as_number(self, term: str) -> str:
        """Returns what a bound on a term bounds: a text's length, or every number in a row."""
        if self.kind(term).scalar is str and not self.is_numeral(term):
            return f"len({term})"
        return self.leaf(term) if "[" in term else term

    def _indexes(self) -> Iterator[str]:
        names = chain(INDEX_LETTERS, (f"i{number}" for number in count()))
        return (name for name in names if name not in self.params)

    def rewrite(self, line: str) -> str:
        """Returns the line with each name of a part of the input as a term."""
        if line not in self._rewritten:
            self._rewritten[line] = self._rewrite(line)
        return self._rewritten[line]

    def _mentions(self, line: str) -> list[tuple[int, int, str]]:
        """Returns where each known name starts and ends, and its term, the longest first."""
        found = [
            (*word.span(), term)
            for word in _WORD.finditer(line)
            if (term := self._aliases.get(word[0]) or self._aliases.get(word[0].swapcase()))
        ]
        for name in self._korean:
            for spelling in (f'"{name}"', name):
                start = -1
                while (start := line.find(spelling, start + 1)) >= 0:
                    if not line[start - 1 : start].isalnum():
                        found.append((start, start + len(spelling), self._aliases[name]))
        return sorted(found, key=lambda each: (each[0], -each[1]))

    def _indexed(self, term: str, positions: list[str]) -> str:
        """Returns a term with the page's indexes renamed. `xs[a][a]` keeps its two alike."""
        if positions == ["j", "i"] and term in self.params:  # The mirror image of `xs[i][j]`.
            return re.sub(r"(\[\w+\])(\[\w+\])$", r"\2\1", self.element(self.element(term)))
        renamed = {each: f"[{each}]" for each in positions if each.isdigit() or each in self.params}
        for position in positions:
            term += renamed.setdefault(position, self.element(term)[len(term) :])
        return term

    def _rewrite(self, line: str) -> str:
        parts, index = [], 0
        for start, end, name in self._mentions(line):
            if start >= index and (indexing := _INDEXING.match(line, end)):
                parts.append(line[index:start])
                term = self._indexed(name, re.findall(r"\w+", indexing[1]))
                term, index = self._extended(term, line, indexing.end())
                parts.append(f"⟨{term}⟩")
        return re.sub(
            rf"{TERM}(?: ?(?:,|와|과|및) ?{TERM})+", self._shared, "".join(parts) + line[index:]
        )

    def _shared(self, listing: re.Match[str]) -> str:
        """Returns a list of terms, in which `a와 b의 길이` means the length of each."""
        *firsts, last = terms = terms_in(listing[0])
        owner = root(last)
        # `a, b의 행과 열의 길이` has two measures for each.
        if len(terms) > 2 and terms[-2:] == [f"len({owner})", f"len({owner}[0])"]:
            if all(each in self.params for each in terms[:-2]):
                measures = [f"len({each}{part})" for each in terms[:-2] for part in ("", "[0]")]
                terms = measures + terms[-2:]
        elif all(self.params.get(each) == self.params[owner] for each in firsts):
            terms = [re.sub(rf"\b{owner}\b", each, last) for each in firsts] + [last]
        return bracketed(terms)

    def _extended(self, term: str, line: str, index: int) -> tuple[str, int]:
        """Extends a term by words such as `의 길이` after it. Also returns the index past them."""
        while self.is_sized(term) and term.count("[") < 4:
            if length := _LENGTH.match(line, index):
                if length["both"]:
                    return f"len({term})⟩, ⟨len({term}[0])", length.end()
                return f"len({term}[0])" if length["across"] else f"len({term})", length.end()
            if self.kind(term) == (int, 1) and (total := _TOTAL.match(line, index)):
                return f"{total.lastgroup}({term})", total.end()
            if not (element := _ELEMENT.match(line, index)):
                break
            index = element.end()
            if re.compile(r"의? ?개수").match(line, index):
                continue
            term = self.element(term)
        value = _VALUE.match(line, index)
        return term, value.end() if value else index
