id: 86052
title: 빛의 경로 사이클
level: 2
tags: [simulation, grid]
sets: [월간 코드 챌린지 시즌3]
url: https://school.programmers.co.kr/learn/courses/30/lessons/86052
statement:
  ko: >
    grid의 문자열 하나가 격자의 한 행입니다. 빛은 상하좌우 중 한 방향으로 한 칸씩 나아가는데,
    들어선 칸이 S이면 방향을 유지하고 L이면 왼쪽으로, R이면 오른쪽으로 90도 꺾습니다. 격자 밖으로
    나간 빛은 같은 행이나 열의 맞은편 끝 칸으로 들어옵니다.


    어느 칸에서 어느 방향으로 출발해도 빛은 언젠가 같은 칸, 같은 방향으로 되돌아옵니다. 이 한
    바퀴가 사이클이고, 그동안 움직인 횟수가 사이클의 길이입니다. 출발점만 다르고 같은 길을 같은
    방향으로 도는 것은 하나로 셉니다.


    모든 사이클의 길이를 오름차순 배열로 return 하세요. 길이가 같은 사이클도 각각 넣습니다.


    제한사항
      - 행의 수와 열의 수: 각각 1~500 (행의 길이는 모두 같습니다)
      - 각 칸은 S, L, R 중 하나입니다.
  en: >
    Each string of grid is a row. A beam of light moves one cell at a time: up, down, left or
    right. In a cell marked S it carries straight on, in L it turns left, and in R it turns right.
    When it leaves by one edge it comes back by the opposite one, in the same row or column.


    From any cell and any direction, the beam in the end returns to that cell and direction. That
    round is a cycle, and its length is the number of moves. Rounds that differ only in where they
    start are the same cycle.


    Return the length of each cycle, repeats included, in ascending order.


    Limits
      - There are 1 to 500 rows, all of one length, from 1 to 500.
      - Each cell is S, L or R.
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
  - name: {en: one turning cell, ko: 꺾이는 칸 하나}
    input: {grid: ["L"]}
    expected: [4]
  - name: {en: one straight row, ko: 직진하는 행 하나}
    input: {grid: ["SSS"]}
    expected: [1, 1, 1, 1, 1, 1, 3, 3]
  - name: {en: one straight column, ko: 직진하는 열 하나}
    input: {grid: ["S", "S"]}
    expected: [1, 1, 1, 1, 2, 2]
  - name: {en: every cell turns the same way, ko: 모든 칸이 같은 방향}
    input: {grid: ["LL", "LL"]}
    expected: [4, 4, 4, 4]
  - name: {en: lengths of one and two digits, ko: 한 자리와 두 자리 길이}
    input: {grid: ["SSSSSSSSSS"]}
    expected: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 10, 10]
hidden:
  accuracy:
    - {name: {en: tiny grids, ko: 아주 작은 격자}, size: 2, count: 25}
    - {name: {en: small grids, ko: 작은 격자}, size: 5, count: 30}
    - {name: {en: medium grids, ko: 중간 격자}, size: 15, count: 25}
    - {name: {en: mostly straight, ko: 대부분 직진}, family: straight, size: 15, count: 10}
    - {name: {en: long cycles, ko: 긴 사이클}, family: long_cycles, size: 60, count: 8}
    - {name: {en: uneven sides, ko: 가로세로가 다름}, size: 200, count: 5}
    - {name: {en: largest random, ko: 무작위 최대 크기}}
    - {name: {en: largest with long cycles, ko: 사이클이 긴 최대 격자}, family: long_cycles}
  strict:
    - {name: {en: largest with short cycles, ko: 사이클이 짧은 최대 격자}, family: short_cycles}
    - {name: {en: largest straight, ko: 직진만 하는 최대 격자}, family: straight}
