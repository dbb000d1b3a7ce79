"""A character that cannot be seen, or that looks like another, is named where it is the cause."""

import pytest

from judge.languages.odd_faults import odd_character_hint
from tests.languages.running import function
from tests.toolchains import clang_with_libcxx, needing

#: Each has a text on line 2, a sum on line 3 and a return on line 4.
SOURCES = {
    "python": 'def solution(n):\n  s = "a"\n  ans = n * 2\n  return ans\n',
    "javascript": 'function solution(n) {\n  let s = "a";\n  let ans = n * 2;\n  return ans; }',
    "cpp": 'int solution(int n) {\n  auto s = "a";\n  int ans = n * 2;\n  return ans; }',
    "java": 'class Solution { int solution(int n) {\n  var s = "a";\n  int ans = n * 2;\n  return ans; } }',
    "kotlin": 'fun solution(n: Int): Int {\n  val s = "a"\n  val ans = n * 2\n  return ans }',
}
#: What is replaced and by what, the character to blame, and the words for it.
SLIPS = [
    ("  return", "\xa0 return", "\xa0", "a non-breaking space"),
    ("  return", "\u200b  return", "\u200b", "a zero-width space"),
    ("n * 2", "n *\u30002", "\u3000", "ideographic space"),
    ('"a"', "“a”", "“", "a curly quote"),
    ('"a"', '"a”', "”", "a curly quote"),
    ("n * 2", "（n * 2)", "（", "the plain ("),
    ("n * 2", "n × 2", "×", "the plain *"),
    ("n * 2", "n * \b2", "\b", "an invisible character"),
    ("ans =", "ans\u3164 =", "\u3164", "an invisible character"),
    ("return ans", "return ans\u3164", "\u3164", "an invisible character"),
    ("solution", "solution\u3164", "\u3164", "an invisible character"),
]


def hint_for(language, source):
    ran = function(language, source)
    return odd_character_hint(ran.ending, ran.call.solution)


@pytest.mark.parametrize(
    ("language", "old", "new", "odd", "words"),
    [
        needing(language, language, *slip, id=f"{language}-{number}")
        for language in SOURCES
        for number, slip in enumerate(SLIPS)
        if not (language == "javascript" and slip[2].isspace())
        if language in ("python", "javascript") or number in (0, 4, 8)  # A compiler is slow.
    ],
)
def test_it_is_named_with_its_place(language, old, new, odd, words):
    source = SOURCES[language].replace(old, new)
    *above, start = source[: source.index(odd)].split("\n")
    said = str(hint_for(language, source))
    assert f"line {len(above) + 1}, column {len(start) + 1}," in said
    assert words in said
    assert f"U+{ord(odd):04X}" in said


@pytest.mark.parametrize("language", [needing(name, name) for name in SOURCES])
def test_one_in_a_text_or_a_comment_is_not_blamed(language):
    comment = "#" if language == "python" else "//"
    source = SOURCES[language].replace('"a"', f'"\xa0“’" + ) {comment} \u200b it’s \xa0')
    assert hint_for(language, source) is None


@pytest.mark.parametrize(
    ("language", "broken"),
    [
        needing("python", "python", "ｎ * * 2"),
        needing("python", "python", "값ㅡ = n\n  ans = 값ㅡ * * 2", id="a name in use"),
        needing("javascript", "javascript", "n\xa0*\u3000* 2"),
        needing("java", "java", "n\u200b * * 2"),
    ],
)
def test_one_that_the_language_accepts_is_not_blamed(language, broken):
    assert hint_for(language, SOURCES[language].replace("n * 2", broken)) is None


@pytest.mark.sweep
def test_clang_accepts_odd_spaces_and_no_odd_signs(monkeypatch):
    monkeypatch.setenv("JUDGE_CXX", clang_with_libcxx())
    assert hint_for("cpp", SOURCES["cpp"].replace("n * 2", "m\xa0* 2")) is None
    assert "U+FF1B" in str(hint_for("cpp", SOURCES["cpp"].replace("n * 2;", "n\xa0* 2；")))


def test_the_report_shows_it_and_counts_the_others(folder):
    folder.problem(solution=None)
    path = folder.write("practice/p.py", SOURCES["python"].replace("  ", "\xa0"))
    shown = " ".join(folder.judge("submit", path, status=1).stdout.split())
    assert "On line 2, column 1, there is a non-breaking space (U+00A0)." in shown
    assert "2 more such characters: see line 3, 4." in shown
