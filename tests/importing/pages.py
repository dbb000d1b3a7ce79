"""Invented pages, in the shapes that the site's have."""

from html import escape


def table(*rows):
    cells = ["".join(f"<td>{cell}</td>" for cell in row) for row in rows]
    return "<table>" + "".join(f"<tr>{row}</tr>\n" for row in cells) + "</table>\n"


def limits(*lines):
    return (
        "<h5>제한사항</h5><ul>" + "".join(f"<li>{escape(line)}</li>" for line in lines) + "</ul>\n"
    )


EXAMPLES = "<h5>입출력 예</h5>\n"
BODY = (
    "<p>바구니 <code>xs</code>에서 가장 무거운 귤을 고릅니다.</p>\n"
    + limits("1 ≤ xs의 길이 ≤ 1,000", "-50 ≤ xs의 원소 ≤ 50", "귤은 모두 잘 익었습니다.")
    + EXAMPLES
    + table(["xs", "result"], ["[1, 3]", "3"])
)


def readme(body=BODY, number=900001, title="귤\u2005고르기？"):
    return (
        f"# [level 2] {title} - {number} \n\n"
        f"[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/{number}) \n\n"
        f"### 구분\n\n코딩테스트\u2005연습\u2005>\u2005정렬\n\n"
        f"### 문제 설명\n\n{body}\n\n> 출처: 지어낸 문제"
    )


def saved_page(body=BODY, starter=""):
    return (
        "<html><body><h1>스쿨</h1>"
        '<div class="lesson-content" data-lesson-id="900002" data-lesson-title="귤 세기\t" '
        'data-challenge-level="3"><div class="guide-section-description"><div class="markdown">'
        f"{body}</div></div>"
        f'<input name="initial_code_1" value="{escape(starter)}"></div></body></html>'
    )
