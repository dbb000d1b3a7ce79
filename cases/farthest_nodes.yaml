id: 49189
title: 가장 먼 노드
level: 3
tags: [graph, bfs]
sets: [그래프]
url: https://school.programmers.co.kr/learn/courses/30/lessons/49189
statement:
  ko: >
    1번부터 n번까지의 노드로 이루어진 그래프가 있습니다. vertex의 원소 [a, b]는 a번과 b번을 잇는
    간선이며, 어느 쪽으로든 지날 수 있습니다. 1번에서 어떤 노드까지 가는 데 필요한 최소 간선 수를
    그 노드의 거리라고 합시다.


    거리가 최대인 노드의 개수를 return 하세요.


    제한사항
      - n: 2~20,000
      - vertex의 길이: 1~50,000
      - 모든 노드는 1번에서 갈 수 있습니다.
      - 같은 간선이 두 번 나오거나 간선의 양 끝이 같은 경우는 없습니다.
  en: >
    A graph has nodes numbered from 1 to n, and each row [a, b] of vertex is an edge that joins a
    and b both ways. A node's distance is the fewest edges on a path to it from node 1.


    Return how many nodes are at the greatest distance.


    Limits
      - n is from 2 to 20,000.
      - vertex has 1 to 50,000 rows.
      - Every node can be reached from node 1.
      - No edge is repeated, or joins a node to itself.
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
  - name: {en: "one edge, written backward", ko: 거꾸로 적힌 간선 하나}
    input: {n: 2, vertex: [[2, 1]]}
    expected: 1
  - name: {en: a star, ko: 별 모양}
    input: {n: 4, vertex: [[1, 2], [3, 1], [1, 4]]}
    expected: 3
  - name: {en: an odd ring, ko: 홀수 길이 고리}
    input: {n: 5, vertex: [[1, 2], [2, 3], [3, 4], [4, 5], [5, 1]]}
    expected: 2
  - name: {en: a near leaf does not count, ko: 가까운 잎은 세지 않음}
    input: {n: 4, vertex: [[1, 2], [1, 3], [3, 4]]}
    expected: 1
hidden:
  accuracy:
    - {name: {en: tiny graphs, ko: 아주 작은 그래프}, size: 4, count: 25}
    - {name: {en: small graphs, ko: 작은 그래프}, size: 14, count: 30}
    - {name: {en: sparse graphs, ko: 간선이 적은 그래프}, family: sparse, size: 12, count: 45}
    - {name: {en: medium graphs, ko: 중간 그래프}, family: sparse, size: 400, count: 8}
    - {name: {en: large graphs, ko: 큰 그래프}, family: shallow, size: 5000, count: 2}
    - {name: {en: most nodes, ko: 노드 수 최대}, family: shallow}
  strict:
    - {name: {en: most edges, ko: 간선 수 최대}}
    - {name: {en: largest in a long line, ko: 한 줄로 이어진 최대 그래프}, family: broom}
