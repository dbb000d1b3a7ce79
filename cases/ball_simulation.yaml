id: 87391
title: 공 이동 시뮬레이션
level: 3
tags: [simulation, grid, math]
sets: [월간 코드 챌린지 시즌3]
url: https://school.programmers.co.kr/learn/courses/30/lessons/87391
statement:
  ko: >
    n행 m열 격자의 한 칸에 공을 놓고 queries를 앞에서부터 실행합니다. 행과 열은 왼쪽 위에서 0부터
    셉니다. [command, dx]는 공을 dx칸 옮기며, 방향은 command가 0이면 왼쪽, 1이면 오른쪽, 2이면 위,
    3이면 아래입니다. 가장자리에 막히면 공은 그 칸에 섭니다.


    모두 실행한 뒤 공이 x행 y열에 있게 되는 출발 칸이 몇 개인지 return 하세요.


    제한사항
      - n과 m: 각각 1~1,000,000,000
      - 0 ≤ x < n, 0 ≤ y < m
      - queries의 길이: 1~200,000
      - command: 0~3
      - dx: 1~1,000,000,000
  en: >
    A ball is put on a cell of a grid with n rows and m columns, counted from 0 at the top left.
    Then the queries run in order. [command, dx] moves it dx cells: left if command is 0, right if
    1, up if 2, and down if 3. If the edge is in the way, the ball stops in the last cell before it.


    Return how many starting cells leave the ball in row x and column y after the last query.


    Limits
      - n and m are each from 1 to 1,000,000,000.
      - 0 ≤ x < n and 0 ≤ y < m
      - There are 1 to 200,000 queries.
      - command is from 0 to 3.
      - dx is from 1 to 1,000,000,000.
params:
  n: int
  m: int
  x: int
  y: int
  queries: list[list[int]]
returns: long
constraints:
  - 1 <= n <= 1,000,000,000
  - 1 <= m <= 1,000,000,000
  - 0 <= x < n
  - 0 <= y < m
  - 1 <= len(queries) <= 200,000
  - len(queries[i]) == 2
  - 0 <= queries[i][0] <= 3
  - 1 <= queries[i][1] <= 1,000,000,000
cases:
  - name: example 1
    input: {n: 2, m: 2, x: 0, y: 0, queries: [[2, 1], [0, 1], [1, 1], [0, 1], [2, 1]]}
    expected: 4
  - name: example 2
    input: {n: 2, m: 5, x: 0, y: 1, queries: [[3, 1], [2, 2], [1, 1], [2, 3], [0, 1], [2, 1]]}
    expected: 2
  - name: {en: no start can end there, ko: 어디서 출발해도 도착할 수 없음}
    input: {n: 1, m: 2, x: 0, y: 1, queries: [[1, 1], [0, 1]]}
    expected: 0
hidden:
  accuracy:
    - {name: {en: tiny grids, ko: 아주 작은 격자}, family: anywhere, size: 3, count: 40}
    - {name: {en: any target, ko: 아무 도착점}, family: anywhere, size: 8, count: 30}
    - {name: {en: a target that is reached, ko: 도착할 수 있는 칸}, family: reached, size: 15, count: 50}
    - {name: {en: answers past 32 bits, ko: 답이 32비트를 넘음}, family: wide, size: 12, count: 15}
    - {name: {en: most queries, ko: 쿼리 수 최대}, family: wide}
  strict:
    - {name: {en: answers past 53 bits, ko: 답이 53비트를 넘음}, family: vast, size: 12, count: 10}
