id: 12934
title: 정수 제곱근 판별
level: 1
tags: [math]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12934
statement:
  ko: >
    n이 제곱수(1, 4, 9, …)이면 그다음 제곱수를, 제곱수가 아니면 -1을 return 하세요.


    제한사항
      - n: 1~50,000,000,000,000
  en: >
    If n is a perfect square (1, 4, 9 and so on), return the next one. Otherwise return -1.


    Limits
      - n is from 1 to 50,000,000,000,000.
params:
  n: long
returns: long
constraints:
  - 1 <= n <= 50,000,000,000,000
cases:
  - name: example 1
    input: {n: 121}
    expected: 144
  - name: example 2
    input: {n: 3}
    expected: -1
  - name: {en: one is a square, ko: 1도 제곱수}
    input: {n: 1}
    expected: 4
  - name: {en: more than 32 bits, ko: 32비트를 넘는 수}
    input: {n: 2500000000}
    expected: 2500100001
hidden:
  accuracy:
    - {name: {en: small numbers, ko: 작은 수}, family: any, size: 20, count: 20}
    - {name: {en: small squares, ko: 작은 제곱수}, family: square, size: 300, count: 15}
    - {name: {en: next to a square, ko: 제곱수 바로 옆}, family: near, size: 300, count: 15}
    - {name: {en: large squares, ko: 큰 제곱수}, family: square, size: 1000000, count: 4}
  strict:
    - {name: {en: largest square, ko: 가장 큰 제곱수}, family: square}
    - {name: {en: next to a large square, ko: 큰 제곱수 바로 옆}, family: near, count: 3}
