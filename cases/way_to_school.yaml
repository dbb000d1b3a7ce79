id: 42898
title: 등굣길
level: 3
tags: [dp, grid]
sets: [동적계획법(Dynamic Programming)]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42898
statement:
  ko: >
    가로 m칸, 세로 n칸인 격자 마을이 있습니다. (x, y)는 왼쪽에서 x번째, 위에서 y번째 칸입니다.
    집은 (1, 1), 학교는 (m, n)에 있습니다. puddles의 원소 [x, y]는 물웅덩이가 있어 들어갈 수 없는
    칸입니다.


    한 번에 오른쪽이나 아래로 한 칸씩 가서 집에서 학교에 이르는 방법의 수를 세고, 그 수를
    1,000,000,007로 나눴을 때의 나머지를 return 하세요. 갈 수 없으면 답은 0입니다.


    제한사항
      - m과 n: 각각 1~100 (집과 학교는 서로 다른 칸입니다)
      - puddles의 길이: 0~10
      - 집과 학교에는 물웅덩이가 없습니다.
  en: >
    A town is a grid m cells wide and n cells high. Home is the top left cell, (1, 1), and school
    is the bottom right one, (m, n). Each row [x, y] of puddles is a cell, in column x and row y,
    that cannot be entered.


    Count the routes from home to school that only step right or down. Return the count modulo
    1,000,000,007, which is 0 if there is no route.


    Limits
      - m and n are each from 1 to 100, and home and school are different cells.
      - There are 0 to 10 puddles.
      - Home and school are dry.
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
  - name: {en: no puddles, ko: 웅덩이 없음}
    input: {m: 3, n: 3, puddles: []}
    expected: 6
  - name: {en: one row, ko: 행 하나}
    input: {m: 4, n: 1, puddles: []}
    expected: 1
  - name: {en: the column comes first, ko: 좌표는 열이 먼저}
    input: {m: 4, n: 2, puddles: [[3, 1]]}
    expected: 2
  - name: {en: a puddle cuts off the edge, ko: 가장자리를 막는 웅덩이}
    input: {m: 1, n: 4, puddles: [[1, 2]]}
    expected: 0
  - name: {en: shut in at home, ko: 집에 갇힘}
    input: {m: 3, n: 3, puddles: [[1, 2], [2, 1]]}
    expected: 0
hidden:
  accuracy:
    - {name: {en: tiny towns, ko: 아주 작은 마을}, family: town, size: 2, count: 25}
    - {name: {en: small towns, ko: 작은 마을}, family: town, size: 6, count: 50}
    - {name: {en: medium towns, ko: 중간 마을}, family: town, size: 11, count: 15}
    - {name: {en: one street, ko: 외길}, family: street, size: 100, count: 6}
  efficiency:
    - {name: {en: large towns, ko: 큰 마을}, family: town, size: 60, count: 4}
    - {name: {en: largest towns, ko: 가장 큰 마을}, count: 3}
  efficiency_points: 50
  strict:
    - {name: {en: largest with no way in, ko: 학교가 막힌 최대 마을}, family: no_way_in}
    - {name: {en: largest with no way out, ko: 집이 막힌 최대 마을}, family: no_way_out}
