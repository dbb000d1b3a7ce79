"""Rewrites a page's Korean names for parts of the input: `arr의 원소의 길이` is `len(arr[i])`."""

import re

from judge.problems.types import ValueType

_INDEXES = "ijkpqrtuvw"
_KIND_WORD = r"(?: ?(?:배열|문자열|리스트)(?=의| |은|는))?"
_ELEMENT = (
    r"(?:의|에 담긴|에 있는|에 들어있는)? ?(?:각 ?|모든 ?)?"
    r"(?:원소|요소|(?<=각 )[가-힣]{1,4}?(?=들?[의은는])"
    r"|(?<=모든 )[가-힣]{1,4}?(?=들?[의은는])|행(?=[은는]))들?"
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
        self._indexes = [letter for letter in _INDEXES if letter not in params]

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

    def element(self, term: str) -> str:
        return f"{term}[{self._indexes[term.count('[')]}]"

    def leaf(self, term: str) -> str:
        while self.kind(term).depth:
            term = self.element(term)
        return term

    def rewrite(self, line: str) -> str:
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
        """In `a와 b의 길이`, the length is both's."""
        *firsts, last = terms = re.findall(r"⟨([^⟩]+)⟩", listing[0])
        owner = re.sub(r"^len\(|[\[)].*", "", last)
        if all(self.params.get(each) == self.params[owner] for each in firsts):
            terms = [re.sub(rf"\b{owner}\b", each, last) for each in firsts] + [last]
        return ", ".join(f"⟨{term}⟩" for term in terms)

    def _extended(self, term: str, line: str, index: int) -> tuple[str, int]:
        while self.is_sized(term) and term.count("[") < 4:
            if length := re.compile(_LENGTH).match(line, index):
                return f"len({term}[0])" if length["across"] else f"len({term})", length.end()
            if not (element := re.compile(_ELEMENT).match(line, index)):
                break
            index = element.end()
            if re.compile(r"의? ?개수").match(line, index):
                continue
            term = self.element(term)
        value = re.compile(rf"(?:의 ?크기)?{_VALUE}").match(line, index)
        return term, value.end() if value else index
