id: 169198
title: 당구 연습
level: 2
tags: [math]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/169198
statement:
  ko: >
    당구대는 (0, 0)과 (m, n)을 마주 보는 꼭짓점으로 하는 직사각형이고, 공은 크기가 없는
    점입니다. 친 공은 곧게 나아가다 벽에서 거울에 비친 빛처럼 꺾이고, 꼭짓점에서는 온 길로 되돌아갑니다.
    목표에 닿으면 거기서 멈춥니다.


    balls의 [x, y]를 하나씩만 목표로 놓고, 매번 (startX, startY)에서 공을 칩니다.
    공은 목표에 닿기 전에 벽에 한 번 이상 부딪혀야 합니다.


    목표마다 가장 짧은 경로의 길이를 제곱한 값을 balls의 순서대로 return 하세요.


    제한사항
      - m과 n: 각각 3~1,000
      - balls의 길이: 2~1,000
      - 출발점과 목표는 좌표가 정수이고, 벽에 닿지 않은 안쪽에 있습니다.
      - 목표가 출발점과 겹치는 일은 없습니다.
  en: >
    A table is the rectangle with opposite corners (0, 0) and (m, n), and balls are points. A
    struck ball rolls straight, bounces off a wall as light does off a mirror, and comes straight
    back from a corner. It stops when it reaches the target.


    Each [x, y] in balls is the only target on the table in its turn, and every shot starts from
    (startX, startY). A shot must meet a wall at least once before it reaches the target.


    Return the squared length of the shortest such shot for each target, in order.


    Limits
      - m and n are each from 3 to 1,000.
      - There are 2 to 1,000 targets.
      - The start and the targets have integer coordinates, and are strictly inside the table.
      - No target is at the start.
params:
  m: int
  n: int
  startX: int
  startY: int
  balls: list[list[int]]
returns: list[int]
constraints:
  - 3 <= m <= 1,000
  - 3 <= n <= 1,000
  - 0 < startX < m
  - 0 < startY < n
  - 2 <= len(balls) <= 1,000
  - len(balls[i]) == 2
  - 0 < balls[i][0] < m
  - 0 < balls[i][1] < n
  - balls[i][0] != startX or balls[i][1] != startY
cases:
  - name: example 1
    input: {m: 10, n: 10, startX: 3, startY: 7, balls: [[7, 7], [2, 7], [7, 3]]}
    expected: [52, 37, 116]
  - name: {en: in line with the wall behind, ko: 뒤쪽 벽과 일직선}
    input: {m: 10, n: 10, startX: 5, startY: 2, balls: [[5, 3], [5, 1]]}
    expected: [25, 101]
  - name: {en: not a square table, ko: 정사각형이 아닌 당구대}
    input: {m: 8, n: 3, startX: 4, startY: 2, balls: [[5, 2], [7, 1]]}
    expected: [5, 18]
hidden:
  accuracy:
    - {name: {en: tiny tables, ko: 아주 작은 당구대}, family: table, size: 3, count: 25}
    - {name: {en: small tables, ko: 작은 당구대}, family: table, size: 15, count: 25}
    - {name: {en: large tables, ko: 큰 당구대}, family: table, size: 500, count: 5}
    - {name: {en: largest table, ko: 가장 큰 당구대}, family: table, count: 3}
  strict:
    - {name: {en: from corner to corner, ko: 구석에서 구석으로}, family: corners, count: 2}
