id: 12938
title: 최고의 집합
level: 3
tags: [math, greedy]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12938
statement:
  ko: >
    s를 양의 정수 n개의 합으로 나타냅니다. 같은 수를 여러 번 써도 됩니다.


    그 n개의 곱이 가장 커지게 했을 때의 수들을 작은 것부터 차례로 return 하세요. 그렇게 나타낼 수
    없으면 답은 [-1]입니다.


    제한사항
      - n: 1~10,000
      - s: 1~100,000,000
  en: >
    Split s into n positive integers that add up to it. They need not be different.


    Return the split with the greatest product, smallest number first. If there is no split, return
    [-1].


    Limits
      - n is from 1 to 10,000.
      - s is from 1 to 100,000,000.
params:
  n: int
  s: int
returns: list[int]
constraints:
  - 1 <= n <= 10,000
  - 1 <= s <= 100,000,000
cases:
  - name: example 1
    input: {n: 2, s: 9}
    expected: [4, 5]
  - name: example 2
    input: {n: 2, s: 1}
    expected: [-1]
  - name: example 3
    input: {n: 2, s: 8}
    expected: [4, 4]
  - name: {en: more than one left over, ko: 나머지가 2 이상}
    input: {n: 3, s: 8}
    expected: [2, 3, 3]
  - name: {en: just enough, ko: n과 s가 같음}
    input: {n: 3, s: 3}
    expected: [1, 1, 1]
hidden:
  accuracy:
    - {name: {en: tiny sets, ko: 아주 작은 집합}, size: 3, count: 20}
    - {name: {en: small sets, ko: 작은 집합}, size: 20, count: 20}
    - {name: {en: barely possible or not, ko: 가능과 불가능의 경계}, family: borderline, size: 10, count: 15}
    - {name: {en: hundreds of numbers, ko: 수백 개의 수}, size: 500, count: 6}
  efficiency:
    - {name: {en: a large sum in few parts, ko: 큰 합을 적은 수로 나눔}, family: large_sum, size: 100}
    - {name: {en: largest set, ko: 가장 큰 집합}, family: large_sum, count: 3}
    - {name: {en: largest and borderline, ko: 경계에 있는 가장 큰 집합}, family: borderline, count: 3}
  efficiency_points: 30
