"""Translates the ordinary lines of a page's 제한사항 into constraints.

A wrong constraint is worse than none, so a line is used only if it fits a known form, and the
examples have the last word.
"""

import json
import re
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from judge.constraints.evaluate import first_broken
from judge.constraints.parser import parse_constraints
from judge.importing.blocks import Block, in_sections
from judge.importing.terms import TERM, Terms
from judge.messages.errors import InputError
from judge.problems.model import Constraint, Problem
from judge.problems.types import ValueType

_MOST_LINE = 300
_ATOM = rf"(?:-?\d+(?:\.\d+)?|{TERM})"
_EXPRESSION = rf"{_ATOM}(?: ?[-+*/^] ?{_ATOM})*"
_SIDE = rf"{_EXPRESSION}(?:, ?{TERM})*"
_CHAIN = re.compile(
    rf"(?<![\w⟩!)]){_SIDE}(?: ?(?:≤|≥|<|>|=|≠) ?{_SIDE})+(?![\w!(]| ?[-+*/^×≤<])", re.ASCII
)
_BOUND = re.compile(
    rf"({_EXPRESSION}) ?[가-힣]{{0,2}}? ?"
    r"(이상|이하|미만|초과|보다 크거나 같|보다 작거나 같|보다 [크큰]|보다 작)"
)
_OPERATORS = {
    "이상": ">=",
    "이하": "<=",
    "미만": "<",
    "초과": ">",
    "보다 크거나 같": ">=",
    "보다 작거나 같": "<=",
    "보다 크": ">",
    "보다 큰": ">",
    "보다 작": "<",
}
_SUBJECTS = re.compile(rf"[^⟨]{{0,25}}?({TERM}(?:, {TERM})*) ?(?:은|는|:|에는|에|이|가) ?(.*)")
_CLASSES = {"소문자": "a-z", "대문자": "A-Z", "대소문자": "a-zA-Z", "숫자": "0-9", "공백": " "}
_LITERAL = r"""(?:"[^"]+"|'[^']+'|(?<![\w⟨\[])[A-Z](?![A-Za-z])|-?\d+)"""
#: Words that a sentence may have left over and still count as wholly understood.
_FILLER = re.compile(
    r"[\s,.:]|입니다|이다|이며|이고|모두|각각|항상|전부|각|자연수|정수|배열|문자열|길이|크기|형태|형식"
    r"|구조|같은|과|와|이루어[져진]|구성[되된]어?|있습니다|있다|만족합니다|주어집니다|다|고|으|만|범위|사이|1차원|2차원"
    r"|[은는이가인의을를로]"
)


class Translation(NamedTuple):
    constraints: list[str]
    not_understood: list[str]
    #: Those that an example breaks.
    dropped: list[str]


def translate(blocks: list[Block], problem: Problem) -> Translation:
    translator = _Translator(problem.signature.params)
    result = Translation([], [], [])
    prose = " ".join(block.text for block in blocks)
    translator.note_records(prose)
    for section, block in in_sections(blocks):
        for line in block.text.split("\n") if section == "limits" and block.kind != "code" else []:
            try:
                found, is_whole = translator.line(line[:_MOST_LINE])
            except (KeyError, IndexError):  # It indexes something that is not a list.
                found, is_whole = [], False
            grids = re.findall(r"len\((\w+)\[0\]\)", " ".join(found))  # Only a grid has a width.
            for text in dict.fromkeys([*found, *(f"len({g}[i]) == len({g}[0])" for g in grids)]):
                verdict = _holds(text, problem)
                is_whole &= verdict is not None
                if verdict is not None and text not in result.constraints:
                    (result.constraints if verdict else result.dropped).append(text)
            if not (found and is_whole):
                result.not_understood.append(line)
    return result


def _holds(text: str, problem: Problem) -> bool | None:
    """None if it is not a constraint at all."""
    try:
        conditions = parse_constraints(problem, [Constraint(text)])
    except InputError:
        return None
    return not any(
        first_broken(conditions, problem.by_name(each.arguments)) for each in problem.cases
    )


def _normalised(line: str) -> str:
    line = line.translate(str.maketrans("≦≧“”‘’×−–\u2005", "≤≥\"\"''*-- "))
    for pattern, replacement in (
        (r"(?<=\d)[,'](?=\d{3}(?!\d))", ""),
        (r"(?<=\d) ?x ?(?=\d)", "*"),
        (r"(\d+)만(?= ?(이|개|미|명))", r"\g<1>0000"),
        (r"(\d+)억", r"\g<1>00000000"),
        ("<=", "≤"),
        (">=", "≥"),
        ("==", "="),
        (r"(-?\d+) ?~ ?(-?\d+)", r"\1 이상 \2 이하"),
        (r"(?<![=(])\s*\((?!= ?[A-Za-z]\w*\))[^()≤<]*[가-힣][^()≤<]*\)", ""),
        (r"\s+", " "),
    ):
        line = re.sub(pattern, replacement, line)
    return line.strip()


def _is_about_the_input(chain: str) -> bool:
    """A term that is repeated stood for two different elements, which rewriting has merged."""
    terms = re.findall(TERM, chain)
    return bool(terms) and len(set(terms)) == len(terms)


def _is_filler(text: str) -> bool:
    return not _FILLER.sub("", re.sub(TERM, "", text))


class _Translator:
    def __init__(self, params: dict[str, ValueType]) -> None:
        self._terms = Terms(params)
        self._params = params

    def note_records(self, prose: str) -> None:
        """The statement may name a row's fields before the limits bound them."""
        for fields in [*re.finditer(r"\[[^\[\]]{3,60}\]", prose)][:20]:
            lead = prose[max(0, fields.start() - 80) : fields.start()].rpartition(".")[2]
            sentence = lead + fields[0]
            list(self._record(sentence, self._terms.rewrite(sentence)))

    def line(self, raw: str) -> tuple[list[str], bool]:
        """Its constraints, and whether they say all that it does."""
        text = self._with_subject(_normalised(raw))
        records = list(self._record(text, self._terms.rewrite(text)))
        if records:
            text = re.sub(r"\[[^\[\]]*,[^\[\]]*\]", "", text)
        line = self._with_aliases_noted(text)
        if chains := _CHAIN.findall(line):
            usable = [chain for chain in chains if _is_about_the_input(chain)]
            found = [each for chain in usable for each in self._chain(chain)]
            return records + found, usable == chains and _is_filler(_CHAIN.sub("", line))
        parsed = _SUBJECTS.match(line)
        if records or not parsed:
            return records, _is_filler(line)
        subjects, said = re.findall(r"⟨([^⟩]+)⟩", parsed[1]), parsed[2]
        if re.search(r"return|않을 수|있을 수|수도|경우(?!는 없)|[라다이]면 ", said):
            return [], False
        found = [text for subject in subjects for text in self._sentence(subject, said)]
        if len(subjects) > 1 and re.fullmatch(r"(서로 )?(같습니다|같다|동일합니다)\.?", said):
            return [f"{a} == {b}" for a, b in pairwise(subjects)], True
        return found, not _BOUND.search(said) or _is_filler(_BOUND.sub("", said))

    def _with_subject(self, line: str) -> str:
        """`문자열의 길이` and `배열의 원소` can mean only some of the parameters."""
        texts = [name for name, kind in self._params.items() if kind.scalar is str]
        lists = [name for name, kind in self._params.items() if kind.depth]
        if re.search(TERM, self._terms.rewrite(line)):
            return line
        if texts and (found := re.match(r"(모든 |각 )?(문자열|단어)(?=의 길이|은|는)", line)):
            rest = line[found.end() :]
            tail, rest = ("의 길이", rest[4:]) if rest.startswith("의 길이") else ("", rest)
            return ", ".join(self._terms.leaf(name) + tail for name in texts) + rest
        if len(lists) == 1 and (found := re.match(r"배열(?=의)|(?=(각 |모든 )?원소)", line)):
            return lists[0] + ("" if found[0] else "의 ") + line[found.end() :]
        return line

    def _with_aliases_noted(self, text: str) -> str:
        """`board의 행의 길이 (= N)` and `users의 길이 = n` give a length a name."""
        naming = re.compile(rf"({TERM}) ?(?:\(= ?([A-Za-z]\w*)\)|= ?([A-Za-z]\w*)(?! ?[-+*]))")
        line = self._terms.rewrite(text)
        for term, one, other in naming.findall(line):
            self._terms.define(one or other, term[1:-1])
        line = re.sub(
            rf"({TERM}) ?\(= ?(?:{TERM}|[^)]*[가-힣][^)]*)\)", r"\1", naming.sub(r"\1", line)
        )
        return re.sub(rf"({TERM}) = \1", r"\1", line)

    def _record(self, text: str, line: str) -> Iterator[str]:
        """`paths의 원소는 [i, j, w] 형태` fixes a row's length, and names its fields."""
        fields = re.search(r"\[((?:[^\W\d][\w ]*, ?)+[^\W\d][\w ]*)\]", text)
        subjects = re.findall(r"⟨([^⟩]+)⟩", line.partition(" [")[0])
        tables = [
            each
            for each in subjects
            if not each.startswith("len(") and self._terms.kind(each).depth
        ]
        if not fields or not tables or "return" in text:
            return
        row = tables[-1]
        while self._terms.kind(row).depth > 1:
            row = self._terms.element(row)
        names = [name.strip() for name in fields[1].split(",")]
        for index, name in enumerate(names if len(tables) == 1 else []):
            self._terms.define(name, f"{row}[{index}]")
        yield f"len({row}) == {len(names)}"

    def _number(self, term: str) -> str:
        """What a bound on this term bounds: a text's length, or every number in a row."""
        kind = self._terms.kind(term)
        if kind.scalar is str:
            return f"len({term})"
        return self._terms.leaf(term) if "[" in term else term

    def _plain(self, expression: str) -> str:
        text = re.sub(r"⟨([^⟩]+)⟩", lambda found: self._number(found[1]), expression)
        return re.sub(r"\d{5,}", lambda found: f"{int(found[0]):,}", text)

    def _chain(self, chain: str) -> Iterator[str]:
        if pair := re.search(rf"[≤<] ?({TERM}) ?≠ ?({TERM}) ?[≤<]", chain):  # 1 ≤ a ≠ b ≤ n
            yield self._plain(f"{pair[1]} != {pair[2]}")
            chain = re.sub(" ?≠ ?", ", ", chain)
        pieces = re.split(r" ?([≤≥<>=≠]) ?", chain)
        signs = [
            {"≤": "<=", "≥": ">=", "=": "==", "≠": "!="}.get(each, each) for each in pieces[1::2]
        ]
        sides = [re.split(r", ?(?=⟨)", side) for side in pieces[::2]]
        for terms in product(*sides):
            words = [word for pair in zip(terms, [*signs, ""], strict=True) for word in pair]
            yield self._plain(" ".join(words).strip())

    def _sentence(self, subject: str, said: str) -> Iterator[str]:
        yield from self._bounds(subject, said)
        if subject.startswith("len("):
            if re.match(r"(모두|전부|서로)? ?(같|동일)", said) and "[" in subject:
                yield f"{subject} == {re.sub(r'.[a-z].[)]$', '[0])', subject)}"
            return
        whole = subject.partition("[")[0]
        if re.search(r"중복(되는|된|해서|되어|은|이)?.{0,12}(없|않)|모두 다[릅르]|서로 다릅", said):
            is_about_letters = self._terms.kind(subject) == ValueType(str) and re.search(
                "알파벳|문자[가는]", said
            )
            if is_about_letters or self._terms.kind(whole).depth:
                yield f"distinct({subject if is_about_letters else whole})"
        if re.search(r"(오름차순|비내림차순)으로 정렬", said) and "기준" not in said:
            yield f"sorted({whole})"
        if "직사각형" in said:
            yield f"len({self._terms.element(whole)}) == len({whole}[0])"
        lists_values = re.search(r"이루어|구성|중 하나|또는|값만|^[^.]{0,10}[소대]문자입니다", said)
        if lists_values and not re.search("특수|기호|등|다음|아래|형[식태]", said):
            listing = re.split("이루어|구성|중 하나|이며", said)[0]
            yield from self._values(self._terms.leaf(subject), listing)

    def _bounds(self, subject: str, said: str) -> Iterator[str]:
        bounds = list(_BOUND.finditer(said))
        lead = said[: bounds[0].start()] if bounds else said
        is_length = re.search(r"(길이|크기)[가는]? ?$", lead) or re.search(
            r"\d ?(자리|글자|개) ?이[상하]", said
        )
        if is_length and not subject.startswith("len(") and self._terms.is_sized(subject):
            term = f"len({subject})"
        elif subject.startswith("len(") or self._terms.kind(subject).scalar in (int, float):
            term = self._terms.leaf(subject)
            if not _is_filler(lead) or re.search(r"\d ?자리|[^\d ]개|!", said):
                return
        else:
            return
        limits = {_OPERATORS[each[2]]: self._plain(each[1]) for each in reversed(bounds)}
        if "자연수" in said and not {">", ">="} & set(limits):
            limits[">="] = "1"
        low = [f"{value} {sign.replace('>', '<')}" for sign, value in limits.items() if ">" in sign]
        high = [f"{sign} {value}" for sign, value in limits.items() if "<" in sign]
        if limits:
            yield " ".join([*low[:1], term, *high[:1]])
        elif subject.startswith("len(") and (
            exact := re.fullmatch(r"(?:항상 )?(\d+) ?입니다\.?", said)
        ):
            yield f"{subject} == {exact[1]}"
        elif parity := re.fullmatch(r"(?:항상 )?(홀수|짝수)입니다\.?", said):
            yield f"{term} % 2 == {int(parity[1] == '홀수')}"

    def _values(self, term: str, said: str) -> Iterator[str]:
        listed = re.findall(
            _LITERAL, re.sub(r"길이.*?[인의] |" + _BOUND.pattern, "", said), re.ASCII
        )
        words = [each.strip("\"'") if each[0] in "\"'" else each for each in listed]
        if self._terms.kind(term).scalar is int:
            if len(words) > 1 and all(re.fullmatch(r"-?\d+", word) for word in words):
                yield f"{term} in [{', '.join(words)}]"
        elif any(len(word) > 1 for word in words):
            if len(words) > 1 and ("또는" in said or not re.search("문자|숫자", said)):
                yield f"{term} in {json.dumps(words, ensure_ascii=False)}"
        elif not re.search("사이|부터|자연수|정수|글자", said):
            named = re.findall("대소문자|소문자|대문자|숫자|공백", said)
            if len(words) > 1 and not re.search(r"(문자|숫자)[와과,]", said):
                named = [each for each in named if each == "공백"]  # `대문자 A, E, I` lists them.
            elif re.search("알파벳|영문|영어", said) and not any("문자" in each for each in named):
                named.append("대소문자")
            letters = "-" * ("-" in words) + "".join(
                dict.fromkeys(_CLASSES[each] for each in named)
            )
            letters += "".join(word for word in words if word not in letters)
            if letters:
                yield f"chars({term}, {json.dumps(letters, ensure_ascii=False)})"
