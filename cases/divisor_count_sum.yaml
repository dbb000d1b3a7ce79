id: 77884
title: 약수의 개수와 덧셈
level: 1
tags: [math]
sets: [월간 코드 챌린지 시즌2]
url: https://school.programmers.co.kr/learn/courses/30/lessons/77884
statement:
  ko: >
    left 이상 right 이하의 정수마다 부호를 붙입니다. 약수가 홀수 개이면 -, 짝수 개이면
    +입니다. 부호를 붙인 수들의 합을 return 하세요.


    제한사항
      - left와 right: 각각 1~1,000
      - left는 right보다 크지 않습니다.
  en: >
    Give each integer from left to right a sign: minus if it has an odd number of divisors, and
    plus otherwise. Return the sum of these signed numbers.


    Limits
      - left and right are each from 1 to 1,000.
      - left is at most right.
params:
  left: int
  right: int
returns: int
constraints:
  - 1 <= left <= right <= 1,000
cases:
  - name: example 1
    input: {left: 13, right: 17}
    expected: 43
  - name: example 2
    input: {left: 24, right: 27}
    expected: 52
  - name: {en: one has a single divisor, ko: 1의 약수는 하나}
    input: {left: 1, right: 1}
    expected: -1
  - name: {en: squares at both ends, ko: 양 끝이 제곱수}
    input: {left: 4, right: 9}
    expected: 13
hidden:
  accuracy:
    - {name: {en: small numbers, ko: 작은 수}, size: 4, count: 20}
    - {name: {en: any range, ko: 여러 구간}, size: 300, count: 25}
    - {name: {en: large numbers, ko: 큰 수}, count: 10}
    - {name: {en: ends of the range, ko: 범위의 양 끝}, family: extremes, count: 8}
