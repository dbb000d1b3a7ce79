id: 49191
title: 순위
level: 3
tags: [graph]
url: https://school.programmers.co.kr/learn/courses/30/lessons/49191
statement: >
  Boxers are numbered from 1 to n, and a stronger one always beats a weaker one. Each row [a, b] of
  results says that a beat b. The results never contradict each other, but some are missing.


  Return for how many boxers the results settle the exact rank.
params:
  n: int
  results: list[list[int]]
returns: int
constraints:
  - 1 <= n <= 100
  - 1 <= len(results) <= 4,500
  - len(results[i]) == 2
  - 1 <= results[i][j] <= n
  - distinct(results)
  - acyclic(results)
cases:
  - name: example 1
    input: {n: 5, results: [[4, 3], [4, 2], [3, 2], [1, 2], [2, 5]]}
    expected: 2
  - name: one bout
    input: {n: 2, results: [[2, 1]]}
    expected: 2
  - name: a boxer with no bouts
    input: {n: 3, results: [[1, 2]]}
    expected: 0
  - name: a chain out of order
    input: {n: 5, results: [[2, 5], [4, 1], [5, 3], [1, 2]]}
    expected: 5
  - name: two ways to the same boxer
    input: {n: 4, results: [[1, 2], [1, 3], [2, 4], [3, 4]]}
    expected: 2
hidden:
  accuracy:
    - {name: tiny contests, size: 4, count: 25}
    - {name: small contests, size: 16, count: 25}
    - {name: nearly ranked, family: ladder, size: 10, count: 50}
    - {name: large and nearly ranked, family: ladder, size: 60, count: 6}
    - {name: most boxers, family: ladder, count: 3}
    - {name: most bouts}
