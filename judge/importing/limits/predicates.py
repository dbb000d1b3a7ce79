"""Reads what one clause says about its subject: `길이가 1 이상 8 이하인 문자열입니다`.

A clause is a row of known phrases, with nothing before, between or after them. Any other word,
be it a negation, a condition or one more demand, leaves the whole clause unread.
"""

import re
from collections.abc import Callable

from judge.importing.limits.chains import EXPRESSION
from judge.importing.limits.listings import LISTING, read_choices, read_parts
from judge.importing.limits.terms import Terms

#: The endings of a verb's stem, at the end of a sentence or before another clause.
_ENDS = r"(?:습니다|다|으며|고|음)$"
IS = r" ?(?:입니다|이다|이며|이고|임)$"
_HAS = rf"(?:가집니다|가진다|가지며|갖{_ENDS})"
_CONSISTS = rf"(?:이루어져|이뤄져|구성되어) ?있{_ENDS}|(?:이루어집|구성됩)니다$"
_HOLDS = rf"(?:담겨|들어) ?있{_ENDS}"
_RELATIONS = {
    "이상": ">=",
    "이하": "<=",
    "미만": "<",
    "초과": ">",
    "보다 크거나 같": ">=",
    "보다 같거나 크": ">=",
    "보다 같거나 큰": ">=",
    "보다 작거나 같": "<=",
    "보다 같거나 작": "<=",
    "보다 크": ">",
    "보다 큰": ">",
    "보다 큽": ">",
    "보다 작": "<",
}
_BOUND = (
    rf"({EXPRESSION}) ?(자리|글자|개|명)? ?({'|'.join(_RELATIONS)})"
    rf"(?:니다$|{_ENDS}|[은인의고]|이고(?!$)|이며(?!$)|까지의?)?"
)
_LENGTH = r"(?:배열의 |문자열의 )?(?:길이|크기)[가는]? "
_THING = r"(?:원소|요소|값|숫자|수|정수|번호|단어|문자열|아이디|이름|(?P<letter>문자|알파벳|글자))"
_CONTENTS = rf"(?:원소|숫자|정수|단어|문자열)[이가] (?:있{_ENDS}|{_HOLDS})"
_REPEATS = (
    rf"(?:중복(?:된|되는) {_THING}[이가은는을를]|중복[은이]) "
    r"(?:없|(?:존재하|갖|(?:들어가? ?있|들어가))지 않)",
    rf"(?:같은 {_THING}[이가] )?중복(?:되지|(?:해서?|되어) (?:들어 ?있|주어지)지) 않",
)

#: Takes a phrase into a reading, and returns whether it makes sense for the subject.
_Action = Callable[["_Reading", re.Match[str]], bool]
_PHRASES: list[tuple[re.Pattern[str], _Action]] = []


def read_predicate(said: str, subject: str, terms: Terms) -> list[str] | None:
    """Returns all that a clause says about its subject, or None if a word of it is not known."""
    reading, index = _Reading(subject, terms), 0
    while index < len(said):
        for pattern, action in _PHRASES:
            if (found := pattern.match(said, index)) and action(reading, found):
                index = found.end()
                break
        else:
            return None
    return reading.constraints()


def _phrase(*patterns: str) -> Callable[[_Action], _Action]:
    """Adds a phrase to the known ones. They are tried in the order of this file."""

    def add(action: _Action) -> _Action:
        _PHRASES.extend((re.compile(pattern), action) for pattern in patterns)
        return action

    return add


class _Reading:
    """What the phrases of a clause have said so far."""

    def __init__(self, subject: str, terms: Terms) -> None:
        self.subject, self.terms = subject, terms
        #: The list or the text itself, where the subject is its length.
        self.owner = re.sub(r"^len\((.*)\)$", r"\1", subject)
        #: What a bound at this point of the clause bounds.
        self.measured = terms.leaf(subject)
        #: For each term, its lower bound under ">" and its upper one under "<".
        self.bounds: dict[str, dict[str, str]] = {}
        self.positive: str | None = None
        self.has_noun = False
        self.facts: list[str] = []

    def is_about(self, *scalars: type) -> bool:
        return self.terms.kind(self.measured).scalar in scalars

    def note(self, fact: str | None) -> bool:
        self.facts += [fact] if fact else []
        return fact is not None

    def turn_to_length(self) -> bool:
        if self.terms.is_sized(self.owner):
            self.measured = f"len({self.owner})"
        return self.terms.is_sized(self.owner)

    def turn_to_values(self) -> None:
        self.measured = self.terms.leaf(self.subject)

    def turn_to_noun(self, noun: re.Match[str]) -> bool:
        """Settles whose kind of number a noun tells, and returns False if that is unclear.

        It is the elements' in `길이가 3인 홀수 배열`, and the length's in `길이가 홀수인 배열`.
        """
        self.has_noun = True
        is_of_elements = re.match(r" (배열|리스트)|[이가] |으?로", noun.string[noun.end(1) :])
        if not is_of_elements or self.measured == self.terms.leaf(self.subject):
            return True
        self.turn_to_values()
        return noun.string[: noun.start()].endswith("인 ")

    def constraints(self) -> list[str]:
        if self.positive:
            self.bounds.setdefault(self.positive, {}).setdefault(">", "1 <=")
        ranges = [
            f"{ends.get('>', '')} {term} {ends.get('<', '')}".strip()
            for term, ends in self.bounds.items()
        ]
        return ranges + self.facts


@_phrase(r"[ ,]+", r"(?:모두|전부|각각|항상|오직|오로지|임의의) ", IS)
def _nothing(reading: _Reading, found: re.Match[str]) -> bool:
    return True


@_phrase(_LENGTH)
def _length(reading: _Reading, found: re.Match[str]) -> bool:
    rest = found.string[found.end() :]
    if reading.terms.kind(reading.owner) == (int, 0):
        # No number of the site's has so many digits, so it is itself some length.
        return bool(re.match(r"\d{3,} ?이하", rest))
    return bool(re.match(r"[-\d⟨홀짝]", rest)) and reading.turn_to_length()


@_phrase(r"(?:배열에 담긴 수|(?:각 |모든 )?원소들?)[은는] ")
def _elements(reading: _Reading, found: re.Match[str]) -> bool:
    if found.start() or not reading.terms.kind(reading.owner).depth:
        return False
    reading.owner = reading.subject = reading.terms.element(reading.owner)
    reading.turn_to_values()
    return True


@_phrase(_BOUND)
def _bound(reading: _Reading, found: re.Match[str]) -> bool:
    unit, relation = found[2], _RELATIONS[found[3]]
    is_text = reading.terms.kind(reading.owner) == (str, 0)
    if unit in ("자리", "글자") and not (is_text and reading.turn_to_length()):
        return False
    if unit in ("개", "명") and reading.measured not in (reading.subject, f"len({reading.owner})"):
        # Of a list, it may count the elements or be what each of them counts.
        is_count = re.search(rf"[상하]의 {_CONTENTS}", found.string)
        if not (is_count and reading.terms.kind(reading.owner).depth == 1):
            return False
        reading.turn_to_length()
    if not reading.is_about(int, float) or relation[0] in reading.bounds.get(reading.measured, ()):
        return False
    value = reading.terms.spelled(found[1])
    end = f"{value} {relation.replace('>', '<')}" if ">" in relation else f"{relation} {value}"
    reading.bounds.setdefault(reading.measured, {})[relation[0]] = end
    if re.match(r"인 [-\d⟨]", found.string[found.end() - 1 :]):  # 길이가 5 이하인 1 이상의 정수
        reading.turn_to_values()
    return True


@_phrase(_CONTENTS)
def _counted(reading: _Reading, found: re.Match[str]) -> bool:
    return bool(re.search(r"[개명] ?이[상하]의 $", found.string[: found.start()]))


@_phrase(r"모든 (?:정수|자연수|수)가 한 ?번씩 등장합니다$")
def _each_once(reading: _Reading, found: re.Match[str]) -> bool:
    is_full = reading.bounds.get(reading.measured) == {">": "1 <=", "<": f"<= len({reading.owner})"}
    return is_full and reading.note(f"distinct({reading.owner})")


@_phrase(rf"(?P<listing>{LISTING}) ?(?:만으로|으?로만?) (?:이루어진|이뤄진|구성된|{_CONSISTS})")
def _parts(reading: _Reading, found: re.Match[str]) -> bool:
    return reading.note(read_parts(found["listing"], reading.owner, reading.terms))


@_phrase(rf"(?P<listing>(?:알파벳 |영어 ?|영)?[대소]문자){IS}")
def _case(reading: _Reading, found: re.Match[str]) -> bool:
    return _parts(reading, found)


@_phrase(rf"({EXPRESSION})(?:인|{IS})")
def _exactly(reading: _Reading, found: re.Match[str]) -> bool:
    measured, terms = reading.measured, reading.terms
    is_area = "*" in found[1] and terms.kind(reading.owner).depth > 1
    if is_area or not reading.is_about(int) or measured in reading.bounds:
        return False
    if measured not in (reading.subject, f"len({reading.owner})"):
        return False
    reading.turn_to_values()
    return reading.note(f"{measured} == {terms.spelled(found[1])}")


@_phrase(rf"({LISTING}) ?(?:(?:둘 |셋 )?중 하나(?:의 값(?:을 {_HAS})?)?|의 값만 {_HAS}|{IS})")
def _choices(reading: _Reading, found: re.Match[str]) -> bool:
    is_plain = found.start() == 0 or reading.measured == reading.terms.leaf(reading.subject)
    return is_plain and reading.note(read_choices(found[1], reading.subject, reading.terms))


@_phrase(
    r"(자연수|양의 정수|정수|실수|숫자|값|수)"
    rf"(?:[이가] (?:{_HOLDS}|(?=오름차순))|로만? (?:{_CONSISTS}))?"
)
def _number(reading: _Reading, found: re.Match[str]) -> bool:
    if found[1] == "숫자" and reading.terms.kind(reading.subject) == (str, 0):
        return reading.note(read_parts("숫자", reading.subject, reading.terms))
    if not reading.turn_to_noun(found):
        return False
    if found[1] in ("자연수", "양의 정수"):
        reading.positive = reading.measured
    return reading.is_about(float if found[1] == "실수" else int) or (
        found[1] in ("숫자", "값", "수") and reading.is_about(float)
    )


@_phrase(rf"(홀수|짝수|([1-9]\d*)의 배수)(?:인|로만? (?:{_CONSISTS}))?")
def _multiple(reading: _Reading, found: re.Match[str]) -> bool:
    if not (reading.turn_to_noun(found) and reading.is_about(int)):
        return False
    return reading.note(f"{reading.measured} % {found[2] or 2} == {int(found[1] == '홀수')}")


@_phrase(r"(문자열 )?(?:(\d)차원 )?(정수 |문자열 )?(?:배열|리스트)(?:로$)?")
def _list(reading: _Reading, found: re.Match[str]) -> bool:
    scalar, depth = reading.terms.kind(reading.subject)
    if reading.terms.leaf(reading.subject) in reading.bounds and not reading.has_noun:
        return False  # `1 이상 9 이하인 배열` may mean its length.
    named = (found[1] or found[3] or "").strip()
    is_of_kind = not named or scalar is (int if named == "정수" else str)
    return is_of_kind and bool(depth) and int(found[2] or depth) == depth


@_phrase("문자열")
def _text(reading: _Reading, found: re.Match[str]) -> bool:
    scalar, depth = reading.terms.kind(reading.subject)
    return scalar is str and not (depth and "길이" in found.string)


@_phrase(
    rf"\[\] ?(?:(?:의|[과와] 같은)? ?(?:형태|형식|구조)|(?=으?로 ))"
    rf"(?:의|으?로$|으?로 (?:{_CONSISTS}|주어집니다$))?"
)
def _record(reading: _Reading, found: re.Match[str]) -> bool:
    """`[]` stands for a row's named fields, which are already read."""
    while reading.terms.kind(reading.owner).depth > 1:
        reading.owner = reading.subject = reading.terms.element(reading.owner)
    return bool(reading.terms.kind(reading.owner).depth)


@_phrase(*(pattern + _ENDS for pattern in _REPEATS))
def _no_repeats(reading: _Reading, found: re.Match[str]) -> bool:
    kind = reading.terms.kind(reading.owner)
    if found["letter"]:
        return kind == (str, 0) and reading.note(f"distinct({reading.owner})")
    if (kind.depth == 1 and "원소" in found[0]) or "[" not in reading.owner:
        return reading.terms.is_sized(reading.owner) and reading.note(f"distinct({reading.owner})")
    return _all_differ(reading, found)


@_phrase(r"(?:서로 )?(?:다릅니다|다르다|다르며|다르고)$")
def _all_differ(reading: _Reading, found: re.Match[str]) -> bool:
    # The elements of a list, or one field of its rows.
    each = re.fullmatch(r"(\w+)\[[a-z]\](\[\d+\])?", reading.subject)
    if each:
        return reading.note(f"distinct({reading.subject if each[2] else each[1]})")
    is_list = "[" not in reading.subject and reading.terms.kind(reading.subject).depth
    return bool(is_list) and reading.note(f"distinct({reading.subject})")


@_phrase(rf"(?:오름차순|비내림차순)으로 정렬(?:된|되어 ?있{_ENDS})")
def _sorted(reading: _Reading, found: re.Match[str]) -> bool:
    whole = re.sub(r"\[[a-z]\]$", "", reading.subject)
    is_flat = "[" not in whole and reading.terms.kind(whole).depth == 1
    is_itself = whole == reading.subject and reading.terms.is_sized(whole) and "[" not in whole
    return (is_flat or is_itself) and reading.note(f"sorted({whole})")


@_phrase(rf"(?:서로 )?(?:같{_ENDS}|동일(?:합니다|하다|하며|하고)$)")
def _equally_long(reading: _Reading, found: re.Match[str]) -> bool:
    rows = re.fullmatch(r"len\((\w+)\[[a-z]\]\)", reading.subject)
    return rows is not None and reading.note(f"{reading.subject} == len({rows[1]}[0])")


@_phrase(r"직사각형(?: 모양| 형태)?")
def _rectangular(reading: _Reading, found: re.Match[str]) -> bool:
    grid, terms = reading.subject, reading.terms
    is_grid = "[" not in grid and terms.kind(grid).depth and terms.is_sized(terms.element(grid))
    return bool(is_grid) and reading.note(f"len({terms.element(grid)}) == len({grid}[0])")


@_phrase(rf"""["']?0["']?으로 시작하지 않{_ENDS}""")
def _no_leading_zero(reading: _Reading, found: re.Match[str]) -> bool:
    is_text = reading.terms.kind(reading.owner) == (str, 0)
    return is_text and reading.note(f'{reading.owner}[0] != "0"')
