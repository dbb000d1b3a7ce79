"""Reads one line of a page's limits, by cutting it into asides, sentences and clauses.

Every word ends up in exactly one of those, and the line is whole only if each of them is read.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from judge.importing.limits.chains import read_chains
from judge.importing.limits.predicates import IS, read_predicate
from judge.importing.limits.terms import TERM, Terms
from judge.problems.types import ValueType

_MOST_LINE = 300
_MOST_RECORDS = 20
_ASIDE = re.compile(r"\s*\((?!= ?[A-Za-z]\w*\))([^()]*[가-힣][^()]*|단,[^()]*)\)")
_SENTENCE_END = re.compile(r"(?<=[다음임])\. ?|\.$")
_CLAUSE_END = re.compile(
    r"(?:(?<=[가-힣]며)|(?<=[이있없않하되]고)|(?<=배열로|형태로)(?! (?:이루|구성|주어)))"
    r",? (?![-\d⟨][^가-힣]*(?:이[상하]|미만|초과|보다))"
)
#: Words that may take back what the other clauses of their sentence say.
_HEDGE = re.compile(
    r"경우|때[는에만,]?(?: |$)|[라다이으하되니]면|(?<![크작같])거나"
    r"|수도? [있없]|아[니닙닌닐]|예를|제외|예외|않아도"
)
_SUBJECTS = re.compile(
    rf"([^⟨]*?) ?({TERM}(?:, {TERM})*) ?(?::|(?:에는|에|은|는|이|가)(?= |\d)) ?(.*)"
)
_FIELDS = re.compile(r"\[((?:[^\W\d][\w ]*, ?)+[^\W\d][\w ]*)\]")
#: Words that only say what a quantity is, as in `섬의 개수 n` or `(세로 길이)`.
_QUANTITY = (
    r"(?![가-힣 ]*(?:[홀짝배소양음]수|이상|이하|미만|초과|같은|다른|[없않]|중복|정렬|최[대소]))"
    r"(?:[가-힣 ]*(?:개수|갯수|길이|크기|거리|자릿수|너비|높이|의 수|의 합)|행|열|가로|세로)"
)
_GLOSS = re.compile(rf"(?:= ?|즉, )?(?:{_QUANTITY}|문자열)")
#: Says what each of the values just listed stands for.
_LEGEND = re.compile(
    r"(?:각각|순서대로) (?:[가-힣 ]{1,12}, )+[가-힣 ]{1,12}[을를] (?:의미합|나타냅)니다"
)
_LABEL = re.compile(r"(?:모든|각)? ?(?:배열|문자열|행렬|리스트|정수|숫자)?")
#: Words before a subject that may pick out only some of it: `마지막`, `홀수 번째`.
_SELECTOR = re.compile(r"번째|마지막|처음|첫|일부|어떤|하나|나머지|[홀짝]수|\d|[인한된는은의중,]$")


class Reading(NamedTuple):
    constraints: list[str]
    #: Whether they say all that the text does.
    is_whole: bool


_UNREAD = Reading([], False)


class LineReader:
    """Reads a page's lines in order, since one may name a length or a field for the next."""

    def __init__(self, params: dict[str, ValueType], prose: str) -> None:
        self._terms = Terms(params)
        # The statement may name a row's fields before the limits bound them.
        for fields in [*re.finditer(r"\[[^\[\]]{3,60}\]", prose)][:_MOST_RECORDS]:
            lead = prose[max(0, fields.start() - 80) : fields.start()].rpartition(".")[2]
            self._record(_normalised(lead + fields[0]))

    def read(self, line: str) -> Reading:
        if len(line) > _MOST_LINE:
            return _UNREAD
        text = _normalised(line)
        asides = [aside for aside in _ASIDE.findall(text) if not _GLOSS.fullmatch(aside)]
        text = _ASIDE.sub(self._aside_in_place, text)
        asides = [aside for aside in asides if not self._is_term(aside)]
        sentences = [each for part in (text, *asides) for each in _SENTENCE_END.split(part) if each]
        return _together([self._sentence(sentence) for sentence in sentences])

    def _is_term(self, text: str) -> bool:
        return bool(re.fullmatch(rf"{TERM}(?: ?[-+] ?\d+)?", self._terms.rewrite(text)))

    def _aside_in_place(self, aside: re.Match[str]) -> str:
        """Returns what stays of brackets: those of `(xs의 길이) 이하` hold no aside."""
        return f" {aside[1]}" if self._is_term(aside[1]) and not _is_named(aside) else ""

    def _sentence(self, text: str) -> Reading:
        text = self._with_subject(re.sub(r"^(?:단|또한|그리고|즉),? ", "", text.strip()))
        record = self._record(text)
        line = self._with_names_noted(_FIELDS.sub("[]", text) if record else text)
        readings = [Reading(record, True)]
        subjects: list[str] = []
        for clause in _CLAUSE_END.split(line):
            reading, subjects = self._clause(clause, subjects)
            is_denied = "[]" in clause and re.search("않|또는", clause)
            if not reading.is_whole and (_HEDGE.search(clause) or is_denied):
                return _UNREAD
            readings.append(reading)
        return _together(readings)

    def _clause(self, clause: str, subjects: list[str]) -> tuple[Reading, list[str]]:
        """Returns a clause's reading and its subjects. Without any, it has those given."""
        chains = re.sub(rf"^범위는 |(?:{IS}|[을를] 만족(?:합니다|한다))$", "", clause).strip()
        if constraints := read_chains(chains, self._terms):
            return Reading(constraints, True), []
        if subjects and _LEGEND.fullmatch(clause):
            return Reading([], True), []
        label, said = "", clause
        if parsed := _SUBJECTS.fullmatch(clause):
            label, subjects, said = parsed[1], re.findall(r"⟨([^⟩]+)⟩", parsed[2]), parsed[3]
        is_label_read = self._is_only_a_name(label, subjects)
        if not is_label_read and (_SELECTOR.search(label) or _HEDGE.search(label)):
            return _UNREAD, []
        constraints = self._predicate(said, subjects)
        if constraints is not None:
            return Reading(constraints, is_label_read), subjects
        # What follows an unread clause may be about something that it brought up.
        is_description = re.search(r"(?:배열|문자열)(?:이며|이고|로)$", said)
        return _UNREAD, subjects if is_description else []

    def _is_only_a_name(self, label: str, subjects: list[str]) -> bool:
        are_numbers = all(each in self._terms.params for each in subjects) and not any(
            map(self._terms.is_sized, subjects)
        )
        return bool(_LABEL.fullmatch(label) or (are_numbers and re.fullmatch(_QUANTITY, label)))

    def _predicate(self, said: str, subjects: list[str]) -> list[str] | None:
        if len(subjects) > 1 and re.fullmatch(r"(서로 |모두 )?(같습니다|같다|동일합니다)", said):
            return [f"{one} == {other}" for one, other in pairwise(subjects)]
        if len(subjects) > 1 and re.search("다[릅르]|같[습다으]|동일", said):
            if len(subjects) > 2 or not re.fullmatch(r"(서로 )?(다릅니다|다르다)", said):
                return None
            return None if any(map(self._terms.is_sized, subjects)) else [" != ".join(subjects)]
        found = [read_predicate(said, subject, self._terms) for subject in subjects]
        if not (found and said) or None in found:
            return None
        return [constraint for each in found for constraint in each or ()]

    def _with_subject(self, text: str) -> str:
        """Names the parameters that a bare `문자열의 길이` or `배열의 원소` can only mean."""
        params = self._terms.params
        texts = [name for name, kind in params.items() if kind.scalar is str]
        lists = [name for name, kind in params.items() if kind.depth]
        if re.search(TERM, self._terms.rewrite(text)):
            return text
        if texts and (found := re.match(r"(모든 |각 )?(문자열|단어)(?=의 길이|은|는)", text)):
            rest = text[found.end() :]
            tail, rest = ("의 길이", rest[4:]) if rest.startswith("의 길이") else ("", rest)
            return ", ".join(self._terms.leaf(name) + tail for name in texts) + rest
        if len(lists) == 1 and (found := re.match(r"배열(?=의)|(?=(각 |모든 )?원소)", text)):
            return lists[0] + ("" if found[0] else "의 ") + text[found.end() :]
        return text

    def _with_names_noted(self, text: str) -> str:
        """Returns the text rewritten, and learns the `n` of `xs의 길이 = n` or of `(= n)`."""
        naming = re.compile(
            rf"({TERM}) ?(?:\(= ?([A-Za-z]\w*)\)|= ?([A-Za-z]\w*)(?= ?(?:[≤≥<>]|$)))", re.ASCII
        )
        line = re.sub(rf"({TERM}) = {_QUANTITY}(?= [=≤])", r"\1", self._terms.rewrite(text))
        for term, one, other in naming.findall(line):
            self._terms.define(one or other, term[1:-1])
        line = re.sub(rf"({TERM}) ?\(= ?({TERM})\)", r"\1 = \2", naming.sub(r"\1", line))
        return re.sub(rf"({TERM}) = \1", r"\1", line)

    def _record(self, text: str) -> list[str]:
        """Returns the row length that `paths의 원소는 [i, j, w]` fixes, and learns its fields."""
        fields = _FIELDS.search(text)
        if not fields or "return" in text:
            return []
        subjects = re.findall(r"⟨([^⟩]+)⟩", self._terms.rewrite(text).partition(" [")[0])
        tables = [each for each in subjects if self._terms.kind(each).depth]
        if not tables:
            return []
        row = tables[-1]
        while self._terms.kind(row).depth > 1:
            row = self._terms.element(row)
        names = [name.strip() for name in fields[1].split(",")]
        for index, name in enumerate(names if len(tables) == 1 else []):
            self._terms.define(name, f"{row}[{index}]")
        is_only_form = len(_FIELDS.findall(text)) == 1 and len(tables) == 1
        return [f"len({row}) == {len(names)}"] if is_only_form else []


def _is_named(aside: re.Match[str]) -> bool:
    """Returns whether brackets follow a word directly, as a gloss does."""
    return not aside[0][0].isspace() and aside.start() > 0


def _together(readings: list[Reading]) -> Reading:
    constraints = [each for reading in readings for each in reading.constraints]
    return Reading(constraints, bool(readings) and all(each.is_whole for each in readings))


def _normalised(line: str) -> str:
    line = line.translate(str.maketrans("≦≧＜＞＝～“”‘’×−–⟨⟩", "≤≥<>=~\"\"''*--??"))
    for pattern, replacement in (
        (r"\s+", " "),
        (r"(?<=\d)[,'](?=\d{3}(?!\d))", ""),
        (r"(?<=\d) ?x ?(?=\d)", "*"),
        (r"(\d+)만(?= ?(이[상하]|개|미만|명))", r"\g<1>0000"),
        (r"(\d+)억", r"\g<1>00000000"),
        ("<=", "≤"),
        (">=", "≥"),
        ("==", "="),
        ("!=", "≠"),
        (r"(-?\d+) ?~ ?(-?\d+)( 사이)?", r"\1 이상 \2 이하"),
    ):
        line = re.sub(pattern, replacement, line)
    return line.strip()
