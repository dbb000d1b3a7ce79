id: 12916
title: 문자열 내 p와 y의 개수
level: 1
tags: [string]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12916
statement:
  ko: >
    s에서 p와 P를 합쳐 센 개수가 y와 Y를 합쳐 센 개수와 같은지를 참 또는 거짓으로 return 하세요.
    둘 다 0개인 것도 같은 것입니다.


    제한사항
      - s의 길이: 1~50
      - s에는 영어 대소문자만 있습니다.
  en: >
    Return whether s has as many of the letter p as of the letter y, counting capitals too. Having
    none of either counts as equal.


    Limits
      - s has 1 to 50 characters.
      - They are small or capital English letters.
params:
  s: str
returns: bool
constraints:
  - 1 <= len(s) <= 50
  - chars(s, "a-zA-Z")
cases:
  - name: example 1
    input: {s: "pPoooyY"}
    expected: true
  - name: example 2
    input: {s: "Pyy"}
    expected: false
  - name: {en: neither letter, ko: 두 글자 모두 없음}
    input: {s: "abc"}
    expected: true
  - name: {en: a capital matches a small letter, ko: 대문자와 소문자가 짝이 됨}
    input: {s: "Py"}
    expected: true
hidden:
  accuracy:
    - {name: {en: tiny strings, ko: 아주 짧은 문자열}, family: dense, size: 3, count: 25}
    - {name: {en: any letters, ko: 여러 가지 글자}, size: 25, count: 20}
    - {name: {en: equal or one apart, ko: 개수가 같거나 하나 차이}, family: close, size: 20, count: 20}
    - {name: {en: longest strings, ko: 가장 긴 문자열}, family: close, count: 8}
