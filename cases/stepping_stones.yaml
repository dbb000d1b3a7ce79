id: 43236
title: 징검다리
level: 4
tags: [binary-search, greedy]
url: https://school.programmers.co.kr/learn/courses/30/lessons/43236
statement: >
  A crossing runs from 0 to distance, with rocks at different places in between, listed in any
  order. Remove n of the rocks, and then measure the gaps between neighbours among the start, the
  remaining rocks and the end.


  Return the largest that the smallest gap can be.
params:
  distance: int
  rocks: list[int]
  n: int
returns: int
constraints:
  - 1 <= distance <= 1,000,000,000
  - 1 <= len(rocks) <= 50,000
  - 0 < rocks[i] < distance
  - distinct(rocks)
  - 1 <= n <= len(rocks)
cases:
  - name: example 1
    input: {distance: 25, rocks: [2, 14, 11, 21, 17], n: 2}
    expected: 4
  - name: every rock goes
    input: {distance: 10, rocks: [3, 7], n: 2}
    expected: 10
  - name: the last gap is the smallest
    input: {distance: 10, rocks: [8, 9], n: 1}
    expected: 2
  - name: the first gap is the smallest
    input: {distance: 10, rocks: [1, 2], n: 1}
    expected: 2
  - name: one removal is not enough
    input: {distance: 5, rocks: [1, 2, 3, 4], n: 1}
    expected: 1
  - name: evenly spaced
    input: {distance: 12, rocks: [2, 4, 6, 8, 10], n: 3}
    expected: 4
hidden:
  accuracy:
    - {name: tiny crossings, size: 2, count: 20}
    - {name: small crossings, family: spread, size: 5, count: 55}
    - {name: medium crossings, family: spread, size: 14, count: 30}
    - {name: long crossings, family: spread, size: 300, count: 8}
  efficiency:
    - {name: most rocks, count: 2}
    - {name: most rocks on the longest crossing, family: spread, count: 2}
