id: 147355
title: 크기가 작은 부분문자열
level: 1
tags: [string]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/147355
statement:
  ko: >
    숫자 문자열 t에서 연속한 글자를 p의 길이만큼 잘라 수로 읽습니다. 앞에 붙은 0은 무시하므로 "07"은
    7입니다.


    잘라 낸 수가 p 이하가 되는 시작 위치가 몇 곳인지 return 하세요.


    제한사항
      - p의 길이: 1~18
      - t의 길이: p의 길이~10,000
      - t와 p에는 숫자만 있고, 첫 글자는 0이 아닙니다.
  en: >
    From the digit string t, take as many digits in a row as p has, and read them as a number.
    Leading zeros are ignored, so "07" is 7.


    Return how many starting positions give a number no greater than p.


    Limits
      - p has 1 to 18 digits.
      - t has at least as many as p, and at most 10,000.
      - Both hold only digits, and neither starts with 0.
params:
  t: str
  p: str
returns: int
constraints:
  - 1 <= len(p) <= 18
  - len(p) <= len(t) <= 10,000
  - chars(t, "0-9")
  - chars(p, "0-9")
  - t[0] != "0"
  - p[0] != "0"
cases:
  - name: example 1
    input: {t: "3141592", p: "271"}
    expected: 2
  - name: example 2
    input: {t: "500220839878", p: "7"}
    expected: 8
  - name: example 3
    input: {t: "10203", p: "15"}
    expected: 3
  - name: {en: every position counts, ko: 같은 수도 위치마다 셈}
    input: {t: "1111", p: "11"}
    expected: 3
  - name: {en: beyond 32 bits, ko: 32비트를 넘는 수}
    input: {t: "98765432109", p: "9000000000"}
    expected: 1
hidden:
  accuracy:
    - {name: {en: tiny strings, ko: 아주 짧은 문자열}, family: close, size: 2, count: 20}
    - {name: {en: numbers close to p, ko: p와 가까운 수}, family: close, size: 14, count: 30}
    - {name: {en: numbers beyond 32 bits, ko: 32비트를 넘는 수가 많음}, family: wide, size: 30, count: 20}
    - {name: {en: longest with numbers close to p, ko: p와 가까운 수가 많은 최대 길이}, family: close, count: 2}
    - {name: {en: longest with a short p, ko: p가 짧은 최대 길이}, family: narrow, count: 3}
    - {name: {en: longest strings, ko: 가장 긴 문자열}, family: wide, count: 2}
  strict:
    - {name: {en: long numbers that differ at the end, ko: 끝자리만 다른 긴 수}, family: last_digit, size: 60, count: 10}
