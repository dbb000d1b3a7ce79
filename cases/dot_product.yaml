id: 70128
title: 내적
level: 1
tags: [array, math]
sets: [월간 코드 챌린지 시즌1]
url: https://school.programmers.co.kr/learn/courses/30/lessons/70128
statement:
  ko: >
    두 배열 a와 b에서 같은 자리에 있는 수끼리 곱한 다음, 그 곱을 모두 더한 값을 return 하세요.


    제한사항
      - a의 길이: 1~1,000 (b의 길이도 같습니다)
      - a와 b의 원소: -1,000~1,000
  en: >
    Multiply each number in a by the number at the same place in b. Return the sum of those products.


    Limits
      - a and b have the same length, from 1 to 1,000.
      - Each number is from -1,000 to 1,000.
params:
  a: list[int]
  b: list[int]
returns: int
constraints:
  - 1 <= len(a) <= 1,000
  - len(b) == len(a)
  - -1,000 <= a[i] <= 1,000
  - -1,000 <= b[i] <= 1,000
cases:
  - name: example 1
    input: {a: [1, 2, 3, 4], b: [-3, -1, 0, 2]}
    expected: 3
  - name: example 2
    input: {a: [-1, 0, 1], b: [1, 0, -1]}
    expected: -2
  - name: {en: a number repeats, ko: 같은 수가 반복됨}
    input: {a: [2, 2], b: [1, 3]}
    expected: 8
  - name: {en: zero times a negative, ko: 0과 음수의 곱}
    input: {a: [0], b: [-1]}
    expected: 0
hidden:
  accuracy:
    - {name: {en: tiny arrays, ko: 아주 짧은 배열}, size: 3, count: 20}
    - {name: {en: repeated numbers, ko: 같은 수가 많음}, family: ties, size: 20, count: 20}
    - {name: {en: longest arrays, ko: 가장 긴 배열}, count: 4}
    - {name: {en: longest with extreme numbers, ko: 극단적인 값의 최대 길이}, family: extremes, count: 4}
