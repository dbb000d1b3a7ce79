"""What a table's headers say about its columns."""

import keyword
import re

_RESULT = re.compile(
    r"(result|return|answer|output|expected)( ?(값|value))?"
    r"|(결과|결괏|정답|답|출력|반환|리턴|기[대댓]) ?값?",
    re.IGNORECASE,
)
_EXPLANATION = re.compile(
    r"(.* )?(설명|비고|해설)|description|explanation|notes?|remarks?", re.IGNORECASE
)
_LABEL_HEADER = re.compile(
    r"no\.?|#|(예제 ?|예시 ?)?(번호)?|예|입출력 ?예|case|test|", re.IGNORECASE
)
_LABEL = re.compile(
    r"(?:(입출력 ?예|예제|예시|예|테스트|ex|case|test) ?#?|#) ?\d+\.?", re.IGNORECASE
)


def is_result_name(header: str) -> bool:
    return bool(_RESULT.fullmatch(header) or _RESULT.fullmatch(parameter_name(header, 0)))


def is_aside(header: str, cells: list[str]) -> bool:
    """Whether a column only numbers or explains the examples."""
    counts = [cell.strip(".") for cell in cells] == [str(n + 1) for n in range(len(cells))]
    is_labels = all(_LABEL.fullmatch(cell) for cell in cells)
    return bool(
        _EXPLANATION.fullmatch(header)
        or (_LABEL_HEADER.fullmatch(header) and (counts or is_labels))
    )


def parameter_name(header: str, position: int) -> str:
    """`캐시크기(cacheSize)` is `cacheSize`, and `my list` is `my_list`."""
    words = re.findall(r"[A-Za-z_][A-Za-z0-9_]*", header)
    is_glossed = len(words) == 1 and not header.isidentifier()
    name = words[0] if is_glossed else re.sub(r"\W+", "_", header).strip("_")[:40]
    if not name.isidentifier():
        return f"arg{position + 1}"
    return f"{name}_" if keyword.iskeyword(name) else name
