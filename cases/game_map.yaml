id: 1844
title: 게임 맵 최단거리
level: 2
tags: [bfs, dfs, grid]
url: https://school.programmers.co.kr/learn/courses/30/lessons/1844
statement: >
  In maps, 1 is open ground and 0 is a wall. You stand in the top left cell, and step up, down,
  left or right onto open ground.


  Return the fewest cells on a route to the bottom right cell, counting both ends, or -1 if there
  is no route. The map has more than one cell.
params:
  maps: list[list[int]]
returns: int
constraints:
  - 1 <= len(maps) <= 100
  - 1 <= len(maps[i]) <= 100
  - len(maps[i]) == len(maps[0])
  - len(maps) + len(maps[0]) > 2
  - 0 <= maps[i][j] <= 1
  - maps[0][0] == 1
  - maps[-1][-1] == 1
cases:
  - name: example 1
    input:
      maps: [[1, 0, 1, 1, 1], [1, 0, 1, 0, 1], [1, 0, 1, 1, 1], [1, 1, 1, 0, 1], [0, 0, 0, 0, 1]]
    expected: 11
  - name: example 2
    input:
      maps: [[1, 0, 1, 1, 1], [1, 0, 1, 0, 1], [1, 0, 1, 1, 1], [1, 1, 1, 0, 0], [0, 0, 0, 0, 1]]
    expected: -1
  - name: one row
    input: {maps: [[1, 1]]}
    expected: 2
  - name: one column
    input: {maps: [[1], [1], [1]]}
    expected: 3
  - name: no diagonal steps
    input: {maps: [[1, 0], [0, 1]]}
    expected: -1
  - name: the edges do not wrap
    input: {maps: [[1, 0, 1]]}
    expected: -1
  - name: the route doubles back
    input: {maps: [[1, 1, 1], [0, 0, 1], [1, 1, 1], [1, 0, 0], [1, 1, 1]]}
    expected: 11
hidden:
  accuracy:
    - {name: tiny maps, size: 2, count: 25}
    - {name: small maps, family: scattered, size: 5, count: 45}
    - {name: winding routes, family: winding, size: 9, count: 40}
    - {name: long winding routes, family: winding, size: 20, count: 8}
  efficiency:
    - {name: largest with few walls, family: scattered, count: 2}
    - {name: largest winding, family: winding, count: 2}
    - {name: largest snake, family: snake}
    - {name: largest with the goal walled in, family: walled_in}
