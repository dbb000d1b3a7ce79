id: 12932
title: 자연수 뒤집어 배열로 만들기
level: 1
tags: [math, string]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12932
statement:
  ko: >
    n을 십진수로 적었을 때의 숫자들을, 일의 자리에서 시작해 가장 높은 자리까지 차례로 return 하세요.


    제한사항
      - n: 1~10,000,000,000
  en: >
    Return the decimal digits of n as a list, from the units up to the highest place.


    Limits
      - n is from 1 to 10,000,000,000.
params:
  n: long
returns: list[int]
constraints:
  - 1 <= n <= 10,000,000,000
cases:
  - name: example 1
    input: {n: 12345}
    expected: [5, 4, 3, 2, 1]
  - name: {en: ends in zeros, ko: 0으로 끝남}
    input: {n: 31400}
    expected: [0, 0, 4, 1, 3]
  - name: {en: the largest number, ko: 가장 큰 수}
    input: {n: 10000000000}
    expected: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]
hidden:
  accuracy:
    - {name: {en: one or two digits, ko: 한두 자리 수}, family: digits, size: 1, count: 12}
    - {name: {en: any number of digits, ko: 여러 자릿수}, family: digits, size: 8, count: 20}
    - {name: {en: many zeros, ko: 0이 많음}, family: zeros, size: 8, count: 12}
    - {name: {en: beyond 32 bits, ko: 32비트를 넘는 수}, family: digits, count: 8}
