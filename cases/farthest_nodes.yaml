id: 49189
title: 가장 먼 노드
level: 3
tags: [graph, bfs]
url: https://school.programmers.co.kr/learn/courses/30/lessons/49189
statement: >
  A graph has nodes numbered from 1 to n, and each row [a, b] of vertex is an edge that joins a
  and b both ways. A node's distance is the fewest edges on a path to it from node 1.


  Return how many nodes are at the greatest distance.
params:
  n: int
  vertex: list[list[int]]
returns: int
constraints:
  - 2 <= n <= 20,000
  - 1 <= len(vertex) <= 50,000
  - len(vertex[i]) == 2
  - 1 <= vertex[i][j] <= n
  - simple(vertex)
  - connected(vertex, n)
cases:
  - name: example 1
    input: {n: 6, vertex: [[3, 6], [4, 3], [3, 2], [1, 3], [1, 2], [2, 4], [5, 2]]}
    expected: 3
  - name: one edge, written backward
    input: {n: 2, vertex: [[2, 1]]}
    expected: 1
  - name: a star
    input: {n: 4, vertex: [[1, 2], [3, 1], [1, 4]]}
    expected: 3
  - name: an odd ring
    input: {n: 5, vertex: [[1, 2], [2, 3], [3, 4], [4, 5], [5, 1]]}
    expected: 2
  - name: a near leaf does not count
    input: {n: 4, vertex: [[1, 2], [1, 3], [3, 4]]}
    expected: 1
hidden:
  accuracy:
    - {name: tiny graphs, size: 4, count: 25}
    - {name: small graphs, size: 14, count: 30}
    - {name: sparse graphs, family: sparse, size: 12, count: 45}
    - {name: medium graphs, family: sparse, size: 400, count: 8}
  efficiency:
    - {name: largest graphs, count: 2}
    - {name: largest in a long line, family: broom}
