id: 12954
title: x만큼 간격이 있는 n개의 숫자
level: 1
tags: [array, math]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12954
statement:
  ko: >
    x의 1배, 2배, …, n배를 차례로 담은 배열을 return 하세요.


    제한사항
      - x: -10,000,000~10,000,000인 정수
      - n: 1~1,000
  en: >
    Return the first n multiples of x in order: x, 2x, and so on up to n times x.


    Limits
      - x is a whole number from -10,000,000 to 10,000,000.
      - n is from 1 to 1,000.
params:
  x: int
  n: int
returns: list[long]
constraints:
  - -10,000,000 <= x <= 10,000,000
  - 1 <= n <= 1,000
cases:
  - name: example 1
    input: {x: 2, n: 5}
    expected: [2, 4, 6, 8, 10]
  - name: example 2
    input: {x: 4, n: 3}
    expected: [4, 8, 12]
  - name: example 3
    input: {x: -4, n: 2}
    expected: [-4, -8]
  - name: {en: a step of zero, ko: 간격이 0}
    input: {x: 0, n: 3}
    expected: [0, 0, 0]
hidden:
  accuracy:
    - {name: {en: small steps, ko: 작은 간격}, family: small, size: 4, count: 25}
    - {name: {en: all zeros, ko: 모두 0}, family: zero, size: 50, count: 3}
    - {name: {en: any step, ko: 여러 간격}, count: 6}
    - {name: {en: largest steps, ko: 가장 큰 간격}, family: widest, count: 6}
