id: 42842
title: 카펫
level: 2
limits: {time: 3s}  # my laptop is slow
tags: [exhaustive-search, math, review]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42842
statement: >
  A rectangular carpet of square cells is yellow, with a brown border one cell thick. Given how
  many cells there are of each colour, return [width, height]. The width is never the smaller.
params:
  brown: int
  yellow: int
returns: list[int]
constraints:
  - 8 <= brown <= 5,000
  - 1 <= yellow <= 2,000,000
cases:
  - name: example 1
    input: {brown: 10, yellow: 2}
    expected: [4, 3]
  - name: example 2
    input: {brown: 8, yellow: 1}
    expected: [3, 3]
  - name: example 3  # failed here twice
    input: {brown: 24, yellow: 24}
    expected: [8, 6]
  - name: not the squarest of that area
    input: {brown: 18, yellow: 6}
    expected: [8, 3]
  - name: a square
    input: {brown: 16, yellow: 9}
    expected: [5, 5]
  - name: the longest border
    input: {brown: 5000, yellow: 2497}
    expected: [2499, 3]
  - name: my carpet
    input: {brown: 14, yellow: 6}
    expected: [5, 4]
  - name: a slip
    input: {brown: 12, yellow: 4}
    expected: [9, 9]
hidden:
  accuracy:
    - {name: small carpets, size: 8, count: 35}
    - {name: medium carpets, size: 100, count: 20}
    - {name: squares, family: square, size: 40, count: 6}
    - {name: large carpets, size: 2500, count: 8}
    - {name: largest square, family: square}
