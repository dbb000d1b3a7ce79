id: 1844
title: 게임 맵 최단거리
level: 2
tags: [bfs, dfs, grid]
sets: [깊이/너비 우선 탐색(DFS/BFS)]
url: https://school.programmers.co.kr/learn/courses/30/lessons/1844
statement:
  ko: >
    2차원 배열 maps에서 1은 길, 0은 벽입니다. 왼쪽 맨 위 칸에서 출발해 상하좌우로 이웃한 길을 따라
    한 칸씩 움직이며, 맵 밖으로는 나갈 수 없습니다.


    오른쪽 맨 아래 칸까지 가는 가장 짧은 경로가 몇 칸으로 이루어지는지 return 하세요. 출발 칸과
    도착 칸도 셉니다. 가는 길이 없으면 -1을 return 하세요.


    제한사항
      - 행의 수와 열의 수: 각각 1~100 (서로 다를 수 있습니다)
      - 맵은 적어도 두 칸입니다.
      - 출발 칸과 도착 칸은 항상 길입니다.
  en: >
    In maps, 1 is open ground and 0 is a wall. You stand in the top left cell, and step up, down,
    left or right onto open ground, never off the map.


    Return the fewest cells on a route to the bottom right cell, counting both ends, or -1 if
    there is no route.


    Limits
      - The map has 1 to 100 rows and 1 to 100 columns, and need not be square.
      - It has more than one cell.
      - The first cell and the last are open.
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
  - name: {en: one row, ko: 행 하나}
    input: {maps: [[1, 1]]}
    expected: 2
  - name: {en: one column, ko: 열 하나}
    input: {maps: [[1], [1], [1]]}
    expected: 3
  - name: {en: no diagonal steps, ko: 대각선 이동 없음}
    input: {maps: [[1, 0], [0, 1]]}
    expected: -1
  - name: {en: the edges do not wrap, ko: 가장자리는 이어지지 않음}
    input: {maps: [[1, 0, 1]]}
    expected: -1
  - name: {en: the route doubles back, ko: 되돌아가는 길}
    input: {maps: [[1, 1, 1], [0, 0, 1], [1, 1, 1], [1, 0, 0], [1, 1, 1]]}
    expected: 11
hidden:
  accuracy:
    - {name: {en: tiny maps, ko: 아주 작은 맵}, size: 2, count: 25}
    - {name: {en: small maps, ko: 작은 맵}, family: scattered, size: 5, count: 45}
    - {name: {en: winding routes, ko: 구불구불한 길}, family: winding, size: 9, count: 40}
    - {name: {en: long winding routes, ko: 길고 구불구불한 길}, family: winding, size: 20, count: 8}
  efficiency:
    - {name: {en: largest with few walls, ko: 벽이 적은 최대 맵}, family: scattered, count: 2}
    - {name: {en: largest winding, ko: 구불구불한 최대 맵}, family: winding, count: 2}
    - {name: {en: largest with the goal walled in, ko: 목적지가 막힌 최대 맵}, family: walled_in}
  efficiency_points: 30
  strict:
    - {name: {en: largest snake, ko: 뱀 모양 최대 맵}, family: snake}
