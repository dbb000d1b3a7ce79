"""Rewrites a page's Korean names for parts of the input: `arr의 원소의 길이` is `len(arr[i])`."""

import re
from collections.abc import Iterator
from itertools import chain, count, islice

from judge.problems.types import ValueType

_INDEXES = "ijkpqrtuvw"
_KIND_WORD = r"(?: ?(?:배열|문자열|리스트)(?=의| |은|는))?"
#: Nouns that name an element and say nothing more of it, as `홀수` or `합` would.
_ITEM = r"(?:문자열|단어|숫자|정수|수|값|행|칸|문자|항목|가격|점수|무게|높이|번호|이름)"
_COUNT = r"에 (?:담긴|있는|들어 ?있는) (?:숫자|정수|수)의 개수"
_ELEMENT = (
    r"(?:의|에 담긴|에 있는|에 들어 ?있는)? ?"
    rf"(?:(?:각|모든) ?{_ITEM}(?=들?[의은는에 ])"
    r"|(?:각 ?|모든 ?)?(?:원소|요소|행(?=[은는])))들?"
)
_LENGTH = (
    r"(?:의)? ?(?:(?P<across>열|가로)|행|세로|한 변)?(?:의)? ?(?:길이|개수|자릿수|(?P<size>크기))"
)
_VALUE = r"(?:의 ?(?:값|범위))?"
#: What a rewritten term looks like. The brackets keep it apart from the Korean round it.
TERM = r"⟨[^⟩]+⟩"


class Terms:
    """Knows the parameters, and the names that the page gives their parts as it goes."""

    def __init__(self, params: dict[str, ValueType]) -> None:
        self.params = params
        self._aliases = {name: name for name in params}
        self._rewritten: dict[str, str] = {}

    def define(self, alias: str, term: str) -> None:
        if alias not in self.params:
            self._aliases[alias] = term
            self._rewritten.clear()

    def kind(self, term: str) -> ValueType:
        if term.startswith("len("):
            return ValueType(int)
        scalar, depth = self.params[term.partition("[")[0]]
        return ValueType(scalar, max(0, depth - term.count("[")))

    def is_sized(self, term: str) -> bool:
        return bool(self.kind(term).depth) or self.kind(term).scalar is str

    def is_character(self, term: str) -> bool:
        declared = self.params.get(term.partition("[")[0])
        return declared is not None and declared.scalar is str and term.count("[") > declared.depth

    def element(self, term: str) -> str:
        return f"{term}[{next(islice(self._indexes(), term.count('['), None))}]"

    def leaf(self, term: str) -> str:
        while self.kind(term).depth:
            term = self.element(term)
        return term

    def spelled(self, expression: str) -> str:
        """Returns rewritten arithmetic as a constraint has it."""
        text = re.sub(r"⟨([^⟩]+)⟩", lambda found: self._as_number(found[1]), expression)
        return re.sub(r"(?<![\w.])[1-9]\d{4,}", lambda found: f"{int(found[0]):,}", text)

    def _as_number(self, term: str) -> str:
        """Returns what a bound on a term bounds: a text's length, or every number in a row."""
        if self.kind(term).scalar is str:
            return f"len({term})"
        return self.leaf(term) if "[" in term else term

    def _indexes(self) -> Iterator[str]:
        names = chain(_INDEXES, (f"i{number}" for number in count()))
        return (name for name in names if name not in self.params)

    def rewrite(self, line: str) -> str:
        """Returns the line with each name of a part of the input as a term."""
        if line not in self._rewritten:
            self._rewritten[line] = self._rewrite(line)
        return self._rewritten[line]

    def _rewrite(self, line: str) -> str:
        aliases = {alias.swapcase(): term for alias, term in self._aliases.items()} | self._aliases
        names = "|".join(map(re.escape, sorted(aliases, key=len, reverse=True)))
        name = re.compile(
            rf"(?<![A-Za-z0-9_\[\"'])({names})(?![A-Za-z0-9_\"'])((?:\[\w+\])*){_KIND_WORD}"
        )
        parts, index = [], 0
        while names and (found := name.search(line, index)):
            term = aliases[found[1]]
            for position in re.findall(r"\w+", found[2]):
                term = f"{term}[{position}]" if position.isdigit() else self.element(term)
            parts.append(line[index : found.start()])
            term, index = self._extended(term, line, found.end())
            parts.append(f"⟨{term}⟩")
        return re.sub(
            rf"{TERM}(?: ?(?:,|와|과|및) ?{TERM})+", self._shared, "".join(parts) + line[index:]
        )

    def _shared(self, listing: re.Match[str]) -> str:
        """Returns a list of terms, in which `a와 b의 길이` means the length of each."""
        *firsts, last = terms = re.findall(r"⟨([^⟩]+)⟩", listing[0])
        owner = re.sub(r"^len\(|[\[)].*", "", last)
        if all(self.params.get(each) == self.params[owner] for each in firsts):
            terms = [re.sub(rf"\b{owner}\b", each, last) for each in firsts] + [last]
        return ", ".join(f"⟨{term}⟩" for term in terms)

    def _extended(self, term: str, line: str, index: int) -> tuple[str, int]:
        """Returns a term with the words after it taken in, and the index past them."""
        while self.is_sized(term) and term.count("[") < 4:
            if length := re.compile(_LENGTH).match(line, index):
                return f"len({term}[0])" if length["across"] else f"len({term})", length.end()
            if self.kind(term) == (int, 1) and (counted := re.compile(_COUNT).match(line, index)):
                return f"len({term})", counted.end()
            if not (element := re.compile(_ELEMENT).match(line, index)):
                break
            index = element.end()
            if re.compile(r"의? ?개수").match(line, index):
                continue
            term = self.element(term)
        value = re.compile(rf"(?:의 ?크기)?{_VALUE}").match(line, index)
        return term, value.end() if value else index
