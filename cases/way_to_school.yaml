id: 42898
title: 등굣길
level: 3
tags: [dp, grid]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42898
statement: >
  A town is a grid m cells wide and n cells high. Home is the top left cell, (1, 1), and school is
  the bottom right one, (m, n). Each puddle [x, y] is a cell, in column x and row y, that cannot
  be entered. Home and school are different cells, and both are dry.


  Count the routes from home to school that only step right or down. Return the count modulo
  1,000,000,007.
params:
  m: int
  n: int
  puddles: list[list[int]]
returns: int
constraints:
  - 1 <= m <= 100
  - 1 <= n <= 100
  - m + n > 2
  - 0 <= len(puddles) <= 10
  - len(puddles[i]) == 2
  - 1 <= puddles[i][0] <= m
  - 1 <= puddles[i][1] <= n
  - 2 < puddles[i][0] + puddles[i][1] < m + n
  - distinct(puddles)
cases:
  - name: example 1
    input: {m: 4, n: 3, puddles: [[2, 2]]}
    expected: 4
  - name: no puddles
    input: {m: 3, n: 3, puddles: []}
    expected: 6
  - name: one row
    input: {m: 4, n: 1, puddles: []}
    expected: 1
  - name: the column comes first
    input: {m: 4, n: 2, puddles: [[3, 1]]}
    expected: 2
  - name: a puddle cuts off the edge
    input: {m: 1, n: 4, puddles: [[1, 2]]}
    expected: 0
  - name: shut in at home
    input: {m: 3, n: 3, puddles: [[1, 2], [2, 1]]}
    expected: 0
hidden:
  accuracy:
    - {name: tiny towns, family: town, size: 2, count: 25}
    - {name: small towns, family: town, size: 6, count: 50}
    - {name: medium towns, family: town, size: 11, count: 15}
    - {name: one street, family: street, size: 100, count: 6}
  efficiency:
    - {name: large towns, family: town, size: 60, count: 4}
    - {name: largest towns, count: 3}
    - {name: largest with no way in, family: cut_off}
