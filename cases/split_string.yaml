id: 140108
title: 문자열 나누기
level: 1
tags: [string, simulation]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/140108
statement:
  ko: >
    s를 앞에서부터 조각으로 자릅니다. 한 조각은 자기 첫 글자와 같은 글자의 수가 나머지 글자의 수와
    처음으로 같아지는 곳에서 끝나고, 바로 다음 글자에서 새 조각이 시작합니다. 두 수가 같아지기 전에 s가
    끝나면 거기까지도 한 조각입니다.


    조각이 몇 개인지 return 하세요.


    제한사항
      - s: 영어 소문자 1~10,000글자
  en: >
    Cut s into pieces from the left. A piece ends as soon as exactly half of its letters are the
    same as its first letter, and the next piece starts right after it. If s runs out before that,
    what is left is a piece too.


    Return the number of pieces.


    Limits
      - s has 1 to 10,000 small English letters.
params:
  s: str
returns: int
constraints:
  - 1 <= len(s) <= 10,000
  - chars(s, "a-z")
cases:
  - name: example 1
    input: {s: "banana"}
    expected: 3
  - name: example 2
    input: {s: "abracadabra"}
    expected: 6
  - name: example 3
    input: {s: "aaabbaccccabba"}
    expected: 3
  - name: {en: one letter, ko: 한 글자}
    input: {s: "z"}
    expected: 1
  - name: {en: a long unfinished piece, ko: 길게 남은 마지막 조각}
    input: {s: "abccd"}
    expected: 2
hidden:
  accuracy:
    - {name: {en: tiny strings, ko: 아주 짧은 문자열}, family: runs, size: 3, count: 15}
    - {name: {en: short strings, ko: 짧은 문자열}, family: runs, size: 25, count: 40}
    - {name: {en: any letters, ko: 여러 글자}, size: 1200, count: 8}
    - {name: {en: longest with long pieces, ko: 조각이 긴 최대 길이}, family: long_pieces, count: 3}
    - {name: {en: one letter throughout, ko: 모두 같은 글자}, family: equal, size: 3000, count: 3}
  strict:
    - {name: {en: most pieces, ko: 조각 수 최대}}
