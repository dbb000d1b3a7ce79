id: 12903
title: 가운데 글자 가져오기
level: 1
tags: [string]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12903
statement:
  ko: >
    s의 양 끝에서 글자를 같은 수만큼 떼어 내어 한 글자나 두 글자만 남깁니다. 즉 길이가 홀수이면
    한가운데 한 글자가, 짝수이면 두 글자가 남습니다. 남은 문자열을 return 하세요.


    제한사항
      - s의 길이: 1~100
      - s에는 영어 소문자만 있습니다.
  en: >
    Take equally many letters off both ends of s, until one or two are left: one if its length is
    odd, and two if it is even. Return what is left.


    Limits
      - s has 1 to 100 characters.
      - They are small English letters.
params:
  s: str
returns: str
constraints:
  - 1 <= len(s) <= 100
  - chars(s, "a-z")
cases:
  - name: example 1
    input: {s: "abcde"}
    expected: "c"
  - name: example 2
    input: {s: "qwer"}
    expected: "we"
  - name: {en: one letter, ko: 한 글자}
    input: {s: "a"}
    expected: "a"
  - name: {en: two letters, ko: 두 글자}
    input: {s: "ab"}
    expected: "ab"
  - name: {en: half the length is 1.5, ko: 길이의 절반이 1.5}
    input: {s: "abc"}
    expected: "b"
hidden:
  accuracy:
    - {name: {en: tiny words, ko: 아주 짧은 단어}, size: 3, count: 15}
    - {name: {en: short words, ko: 짧은 단어}, size: 15, count: 30}
    - {name: {en: long words, ko: 긴 단어}, size: 99, count: 20}
    - {name: {en: longest words, ko: 가장 긴 단어}, count: 3}
