id: 12899
title: 124 나라의 숫자
level: 2
tags: [math, string]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12899
statement:
  ko: >
    숫자 1, 2, 4만으로 적을 수 있는 양의 정수를 작은 것부터 늘어놓으면 1, 2, 4, 11, 12,
    14, 21, 22, 24, 41, …입니다. 이 가운데 n번째 수를 문자열로 return 하세요.


    제한사항
      - n: 1~50,000,000
  en: >
    The positive integers that use no digits but 1, 2 and 4 are, in order, 1, 2, 4, 11, 12, 14,
    21, 22, 24, 41 and so on. Return the nth of them, as a string.


    Limits
      - n is from 1 to 50,000,000.
params:
  n: int
returns: str
constraints:
  - 1 <= n <= 50,000,000
cases:
  - name: example 1
    input: {n: 1}
    expected: "1"
  - name: example 2
    input: {n: 2}
    expected: "2"
  - name: example 3
    input: {n: 3}
    expected: "4"
  - name: example 4
    input: {n: 4}
    expected: "11"
  - name: {en: a power of three, ko: 3의 거듭제곱}
    input: {n: 9}
    expected: "24"
  - name: {en: a four before the last digit, ko: 마지막이 아닌 자리의 4}
    input: {n: 10}
    expected: "41"
  - name: {en: the first with three digits, ko: 첫 세 자리 수}
    input: {n: 13}
    expected: "111"
hidden:
  accuracy:
    - {name: {en: small numbers, ko: 작은 수}, family: any, size: 25, count: 25}
    - {name: {en: hundreds, ko: 수백}, family: any, size: 1000, count: 20}
    - {name: {en: tens of thousands, ko: 수만}, family: any, size: 50000, count: 5}
    - {name: {en: where the digits roll over, ko: 자리가 넘어가는 수}, family: rollover, size: 8, count: 20}
  efficiency:
    - {name: {en: large numbers, ko: 큰 수}, family: large, size: 20000000, count: 2}
    - {name: {en: larger numbers, ko: 더 큰 수}, family: large, count: 2}
    - {name: {en: largest number, ko: 가장 큰 수}, family: any}
  efficiency_points: 30
  strict:
    - {name: {en: large numbers that roll over, ko: 자리가 넘어가는 큰 수}, family: rollover, count: 8}
