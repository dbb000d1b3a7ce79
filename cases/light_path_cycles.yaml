id: 86052
title: 빛의 경로 사이클
level: 2
tags: [simulation, grid]
url: https://school.programmers.co.kr/learn/courses/30/lessons/86052
statement: >
  A beam of light travels through a grid. In a cell marked S it carries straight on, in L it turns
  left, and in R it turns right. When it leaves by one edge it comes back by the opposite one.


  From any cell and any direction, the beam in the end repeats its path. Return the length of each
  distinct cycle, in ascending order.
params:
  grid: list[str]
returns: list[int]
constraints:
  - 1 <= len(grid) <= 500
  - 1 <= len(grid[i]) <= 500
  - len(grid[i]) == len(grid[0])
  - chars(grid[i], "SLR")
cases:
  - name: example 1
    input: {grid: ["SL", "LR"]}
    expected: [16]
  - name: example 2
    input: {grid: ["S"]}
    expected: [1, 1, 1, 1]
  - name: example 3
    input: {grid: ["R", "R"]}
    expected: [4, 4]
  - name: one turning cell
    input: {grid: ["L"]}
    expected: [4]
  - name: one straight row
    input: {grid: ["SSS"]}
    expected: [1, 1, 1, 1, 1, 1, 3, 3]
  - name: one straight column
    input: {grid: ["S", "S"]}
    expected: [1, 1, 1, 1, 2, 2]
  - name: every cell turns the same way
    input: {grid: ["LL", "LL"]}
    expected: [4, 4, 4, 4]
  - name: lengths of one and two digits
    input: {grid: ["SSSSSSSSSS"]}
    expected: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 10, 10]
hidden:
  accuracy:
    - {name: tiny grids, size: 2, count: 25}
    - {name: small grids, size: 5, count: 30}
    - {name: medium grids, size: 15, count: 25}
    - {name: mostly straight, family: straight, size: 15, count: 10}
    - {name: long cycles, family: long_cycles, size: 60, count: 8}
    - {name: uneven sides, size: 200, count: 5}
  efficiency:
    - {name: largest random}
    - {name: largest with long cycles, family: long_cycles}
    - {name: largest with short cycles, family: short_cycles}
    - {name: largest straight, family: straight}
