"""Reads solution()'s definition from C code, and writes the code that calls it.

The site follows an array with its lengths, which are not among the problem's parameters:

    int a[], size_t a_len        int** g, size_t g_rows, size_t g_cols
"""

import re
from typing import NamedTuple

from judge.languages.cpp.signature import enabled_code
from judge.languages.declarations import scalar_named
from judge.problems.model import Signature
from judge.problems.types import UNKNOWN, ValueType

_DEFINITION = re.compile(r"\bsolution\s*\((?P<params>(?:[^()]|\([^()]*\)){0,2000})\)\s*\{")
_POINTER_ALIAS = re.compile(r"\btypedef\b([\w\s*]{1,200}\*)\s*(\w+)\s*;")
_TYPE_BEFORE = re.compile(r"[\w\s*]{0,200}")
_QUALIFIERS = {"const", "volatile", "restrict", "__restrict", "register"}
_QUALIFIERS |= {"static", "inline", "extern"}
_LENGTH_ENDINGS = r"_(?:len|rows|cols|row_len|col_len)"
#: These allocate a text inside the C library, where the harness does not see it.
_UNTRACKED = re.compile(r"\b_?(?:strn?dup|v?asprintf|getline|getdelim|open_memstream)\b")
_SCALARS: dict[type, str] = {int: "int", float: "double", str: "char*", bool: "bool"}


class Declared(NamedTuple):
    """A parameter, or with the name "solution", the answer."""

    name: str
    #: The type that is left without its pointers and qualifiers, such as `long long`.
    scalar: str
    pointers: int
    #: How many of the parameters after it are its lengths.
    lengths: int = 0

    @property
    def value_type(self) -> ValueType:
        scalar = scalar_named("int" if self.scalar == "size_t" else self.scalar)
        return ValueType(scalar, max(0, self.pointers - (scalar is str))) if scalar else UNKNOWN

    @property
    def for_the_harness(self) -> str:
        return f"JUDGE_TYPE({self.scalar}, {self.pointers})"


class Definition(NamedTuple):
    answer: Declared
    #: Those that take the problem's arguments.
    params: list[Declared]


def read_signatures(source: str) -> list[Signature]:
    return [
        Signature({each.name: each.value_type for each in params}, answer.value_type, named=True)
        for answer, params in definitions(source)
        if answer.value_type.scalar and all(each.name.isidentifier() for each in params)
    ]


def definitions(source: str) -> list[Definition]:
    code, found = enabled_code(source), []
    for meaning, alias in reversed(_POINTER_ALIAS.findall(code)):  # A later one may use an earlier.
        code = re.sub(rf"\b{alias}\b", meaning, code)
    for each in _DEFINITION.finditer(code):
        if re.search(r"\]\s*\w", each["params"]):  # As in `int[] a`, which is another language.
            continue
        before = _TYPE_BEFORE.match(code[max(0, each.start() - 200) : each.start()][::-1])
        answer = _declared(f"{before[0][::-1] if before else ''} solution")
        texts = [text for text in each["params"].split(",") if text.strip() not in ("", "void")]
        found.append(Definition(answer, _without_lengths(list(map(_declared, texts)))))
    return found


def _declared(text: str) -> Declared:
    bare = re.sub(r"\[[^\]]*\]", "", text)
    *words, name = [each for each in re.findall(r"\w+", bare) if each not in _QUALIFIERS] or [""]
    if re.search(r"[\])]\s*\[", text):  # Rows of a fixed width are no pointers. None can be passed.
        return Declared(name, "void*", 1)
    return Declared(name, " ".join(words) or "int", bare.count("*") + text.count("["))


def _without_lengths(declared: list[Declared]) -> list[Declared]:
    params: list[Declared] = []
    for each in declared:
        if params and _is_length_of(params[-1], each):
            params[-1] = params[-1]._replace(lengths=params[-1].lengths + 1)
        else:
            params.append(each)
    return params


def _is_length_of(array: Declared, other: Declared) -> bool:
    """A length is known by its name, or failing that, by its type."""
    if other.pointers or array.lengths >= array.pointers:
        return False
    is_named = bool(re.fullmatch(re.escape(array.name) + _LENGTH_ENDINGS, other.name))
    return is_named or (other.scalar == "size_t" and array.lengths < array.value_type.depth)


def returns_a_pointer(source: str) -> bool:
    return any(each.answer.pointers for each in definitions(source)[:1])


def entry_for(source: str, tracks_blocks: bool) -> str:
    """Returns the body of the function that reads the arguments, calls and writes the answer."""
    if not (found := definitions(source)):
        return "judge_fail_no_solution();"
    answer, params = found[0]
    lines, passed = [f"judge_begin({len(params)}, {tracks_blocks:d});"], []
    for at, each in enumerate(params):
        lines.append(f"struct judge_argument judge_{at} = judge_take({each.for_the_harness});")
        passed.append(f"*({'void*' if each.pointers else each.scalar}*) judge_{at}.judge_value")
        passed += [f"judge_{at}.judge_lengths[{depth}]" for depth in range(each.lengths)]
    call = f"solution({', '.join(passed)})"
    if answer.scalar == "void":
        return "\n".join([*lines, f"{call};", "judge_give_nothing();"])
    is_untracked = bool(_UNTRACKED.search(source))
    lines.append(f"{'const void*' if answer.pointers else answer.scalar} judge_answer = {call};")
    lines.append(f"judge_give(&judge_answer, {answer.for_the_harness}, {is_untracked:d});")
    return "\n".join(lines)


def type_in_c(kind: ValueType, is_wide: bool) -> str:
    scalar = kind.scalar or int
    return ("long long" if is_wide and scalar is int else _SCALARS[scalar]) + "*" * kind.depth


def parameters_for(name: str, kind: ValueType, is_wide: bool) -> list[str]:
    """Returns a parameter's declaration as the site writes it, and then those of its lengths."""
    const = "const " * (kind.scalar is str)
    if kind.depth == 1:
        return [f"{const}{type_in_c(kind.element, is_wide)} {name}[]", f"size_t {name}_len"]
    endings = ["rows", "cols", *(f"len{depth}" for depth in range(3, kind.depth + 1))]
    lengths = [f"size_t {name}_{each}" for each in endings[: kind.depth]]
    return [f"{const}{type_in_c(kind, is_wide)} {name}", *lengths]
