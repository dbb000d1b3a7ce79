id: 12928
title: 약수의 합
level: 1
tags: [math]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12928
statement:
  ko: >
    1부터 n까지의 정수 가운데 n을 나누어떨어지게 하는 것들의 합을 return 하세요. n이 0이면 답은
    0입니다.


    제한사항
      - n: 0~3,000
  en: >
    Return the sum of the integers from 1 to n that divide n exactly. If n is 0, the answer is 0.


    Limits
      - n is from 0 to 3,000.
params:
  n: int
returns: int
constraints:
  - 0 <= n <= 3,000
cases:
  - name: example 1
    input: {n: 12}
    expected: 28
  - name: example 2
    input: {n: 5}
    expected: 6
  - name: {en: zero, ko: n이 0}
    input: {n: 0}
    expected: 0
  - name: {en: one, ko: n이 1}
    input: {n: 1}
    expected: 1
  - name: {en: a square, ko: 제곱수}
    input: {n: 9}
    expected: 13
hidden:
  accuracy:
    - {name: {en: tiny numbers, ko: 아주 작은 수}, size: 6, count: 15}
    - {name: {en: any number, ko: 여러 가지 수}, size: 3000, count: 30}
    - {name: {en: squares, ko: 여러 제곱수}, family: square, size: 54, count: 12}
    - {name: {en: largest number, ko: 가장 큰 수}}
