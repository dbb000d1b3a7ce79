id: 159993
title: 미로 탈출
level: 2
tags: [bfs, grid]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/159993
statement:
  ko: >
    maps는 직사각형 미로입니다. X는 벽, O는 빈칸, S는 출발점, L은 레버, E는 출구입니다. 1초에 한
    칸씩 상하좌우로 움직이며, 벽이나 미로 밖으로는 갈 수 없습니다.


    S에서 출발해 L에 들른 뒤 E에 도착하는 데 걸리는 가장 짧은 시간을 return 하세요. 그럴 수 없으면
    -1입니다. 벽이 아닌 칸은 언제든 몇 번이든 밟을 수 있습니다. L에 들르기 전의 E도 그렇습니다.


    제한사항
      - 행의 수와 열의 수: 각각 5~100
      - S, L, E는 정확히 하나씩 있고, 나머지 칸은 O 또는 X입니다.
  en: >
    maps is a rectangular maze. X is a wall, O is open floor, S is the start, L is a lever and E is
    the exit. A step up, down, left or right takes a second, and may not enter a wall or leave the
    maze.


    Return the least time needed to go from S to L and then to E, or -1 if it cannot be done. Any
    cell but a wall may be crossed at any time, as often as you like. That includes E before you
    reach L.


    Limits
      - There are 5 to 100 rows, and 5 to 100 columns.
      - S, L and E each occur exactly once. Every other cell is O or X.
params:
  maps: list[str]
returns: int
constraints:
  - 5 <= len(maps) <= 100
  - 5 <= len(maps[i]) <= 100
  - len(maps[i]) == len(maps[0])
  - chars(maps[i], "OXSLE")
  - count(maps, "S") == 1
  - count(maps, "L") == 1
  - count(maps, "E") == 1
cases:
  - name: example 1
    input: {maps: ["SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE"]}
    expected: 16
  - name: example 2
    input: {maps: ["LOOXS", "OOOOX", "OOOOO", "OOOOO", "EOOOO"]}
    expected: -1
  - name: {en: past the exit and back, ko: 출구를 지나쳤다가 돌아옴}
    input: {maps: ["SOEOOL", "XXXXXX", "OOOOOO", "OOOOOO", "OOOOOO"]}
    expected: 8
  - name: {en: back through the start, ko: 출발점을 다시 지남}
    input: {maps: ["EOSOL", "XXXXX", "OOOOO", "OOOOO", "OOOOO"]}
    expected: 6
  - name: {en: only the lever can be reached, ko: 레버까지만 갈 수 있음}
    input: {maps: ["SOLXE", "OOOOX", "OOOOO", "OOOOO", "OOOOO"]}
    expected: -1
hidden:
  accuracy:
    - {name: {en: tiny mazes, ko: 아주 작은 미로}, family: scattered, size: 2, count: 40}
    - {name: {en: small mazes, ko: 작은 미로}, family: scattered, size: 12, count: 25}
    - {name: {en: single corridors, ko: 외길}, family: winding, size: 8, count: 20}
    - {name: {en: oblong mazes, ko: 가로세로가 다른 미로}, family: scattered, size: 95, count: 6}
    - {name: {en: largest corridors, ko: 가장 큰 외길}, family: winding, count: 2}
    - {name: {en: largest open floor, ko: 벽이 없는 최대 크기}, family: open}
    - {name: {en: largest mazes, ko: 가장 큰 미로}, family: scattered, count: 3}
  strict:
    - {name: {en: longest way there and back, ko: 가장 먼 왕복}, family: snake}
