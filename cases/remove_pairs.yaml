id: 12973
title: 짝지어 제거하기
level: 2
tags: [stack, string]
sets: [2017 팁스타운]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12973
statement:
  ko: >
    문자열 s에서 나란히 있는 같은 글자 두 개를 골라 지울 수 있습니다. 지우면 그 양옆의 글자가 새로
    이웃이 되고, 지우는 횟수에는 제한이 없습니다.


    s를 빈 문자열로 만들 수 있으면 1을, 없으면 0을 return 하세요.


    제한사항
      - s의 길이: 1~1,000,000
      - s에는 영어 소문자만 있습니다.
  en: >
    You may delete two equal letters that stand side by side in s, as often as you like. The letters
    on either side of them then become neighbours.


    Return 1 if s can be made empty, and 0 if it cannot.


    Limits
      - s has 1 to 1,000,000 characters, all small English letters.
params:
  s: str
returns: int
constraints:
  - 1 <= len(s) <= 1,000,000
  - chars(s, "a-z")
cases:
  - name: example 1
    input: {s: "baabaa"}
    expected: 1
  - name: example 2
    input: {s: "cdcd"}
    expected: 0
  - name: {en: three in a row leave one, ko: 세 개가 이어지면 하나가 남음}
    input: {s: "aaa"}
    expected: 0
  - name: {en: a pair inside a pair, ko: 짝 안의 짝}
    input: {s: "abccba"}
    expected: 1
hidden:
  accuracy:
    - {name: {en: tiny strings, ko: 아주 짧은 문자열}, family: few_letters, size: 4, count: 30}
    - {name: {en: short strings, ko: 짧은 문자열}, family: few_letters, size: 12, count: 40}
    - {name: {en: everything goes, ko: 모두 지워짐}, family: paired, size: 60, count: 25}
    - {name: {en: one swap from empty, ko: 두 글자만 자리가 바뀜}, family: swapped, size: 30, count: 30}
    - {name: {en: deeply nested pairs, ko: 깊이 겹친 짝}, family: mirrored, size: 1000, count: 5}
    - {name: {en: long strings, ko: 긴 문자열}, size: 1000, count: 5}
  efficiency:
    - {name: {en: very long and all paired, ko: 모두 지워지는 아주 긴 문자열}, family: paired, size: 300000}
    - {name: {en: longest nested pairs, ko: 깊이 겹친 짝의 최대 길이}, family: mirrored}
    - {name: {en: longest string, ko: 가장 긴 문자열}, family: any_letters}
  efficiency_points: 39
