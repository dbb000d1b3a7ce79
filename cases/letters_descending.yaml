id: 12917
title: 문자열 내림차순으로 배치하기
level: 1
tags: [string, sorting]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12917
statement:
  ko: >
    s의 글자를 z, y, …, a, Z, Y, …, A의 순서로 다시 늘어놓은 문자열을 return 하세요. 여러 번 나온
    글자는 그 횟수만큼 남깁니다.


    제한사항
      - s의 길이: 1~1,000 (원래 문제에는 상한이 없어 여기서 정했습니다.)
      - s에는 영어 대문자와 소문자만 있습니다.
  en: >
    Rearrange the letters of s in the order z, y, …, a, Z, Y, …, A, and return the result. A
    repeated letter stays repeated.


    Limits
      - s has 1 to 1,000 letters. The site gives no upper bound, so that one is ours.
      - They are English letters, capital or small.
params:
  s: str
returns: str
constraints:
  - 1 <= len(s) <= 1,000
  - chars(s, "a-zA-Z")
cases:
  - name: example 1
    input: {s: "Zbcdefg"}
    expected: "gfedcbZ"
  - name: {en: repeats in both cases, ko: 대소문자가 섞여 반복됨}
    input: {s: "aBbAaB"}
    expected: "baaBBA"
hidden:
  accuracy:
    - {name: {en: tiny strings, ko: 아주 짧은 문자열}, size: 2, count: 15}
    - {name: {en: short strings, ko: 짧은 문자열}, size: 20, count: 30}
    - {name: {en: many repeats, ko: 같은 글자가 많음}, family: ties, size: 50, count: 8}
    - {name: {en: long strings, ko: 긴 문자열}, size: 200, count: 8}
  strict:
    - {name: {en: longest string, ko: 가장 긴 문자열}}
