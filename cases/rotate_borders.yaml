id: 77485
title: 행렬 테두리 회전하기
level: 2
tags: [simulation, grid]
sets: ["2021 Dev-Matching: 웹 백엔드 개발자(상반기)"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/77485
statement:
  ko: >
    rows행 columns열의 표를 맨 윗줄부터, 왼쪽에서 오른쪽으로 1, 2, 3, ...으로 채웁니다. 행과 열의 번호는
    1부터 셉니다.


    queries의 원소 [x1, y1, x2, y2]는 왼쪽 위가 x1행 y1열, 오른쪽 아래가 x2행 y2열인 직사각형입니다. 그
    둘레에 있는 수를 모두 둘레를 따라 시계 방향으로 한 칸 옮기고, 안쪽의 수는 그대로 둡니다.


    같은 표에 queries를 차례대로 적용하면서, 매번 옮긴 수 중 최솟값을 모은 배열을 return 하세요.


    제한사항
      - rows와 columns: 각각 2~100
      - queries의 길이: 1~10,000
      - 1 ≤ x1 < x2 ≤ rows, 1 ≤ y1 < y2 ≤ columns
  en: >
    A table of the given rows and columns is filled with 1, 2, 3, ..., row by row from the top left.
    Rows and columns are numbered from 1.


    A query [x1, y1, x2, y2] is the rectangle from row x1, column y1 to row x2, column y2. Every
    number on its border moves one cell clockwise along that border. The numbers inside stay.


    Apply the queries in order to the one table, and return the smallest number that each moved.


    Limits
      - rows and columns are each from 2 to 100.
      - There are 1 to 10,000 queries.
      - 1 ≤ x1 < x2 ≤ rows, and 1 ≤ y1 < y2 ≤ columns.
params:
  rows: int
  columns: int
  queries: list[list[int]]
returns: list[int]
constraints:
  - 2 <= rows <= 100
  - 2 <= columns <= 100
  - 1 <= len(queries) <= 10,000
  - len(queries[i]) == 4
  - 1 <= queries[i][0] < queries[i][2] <= rows
  - 1 <= queries[i][1] < queries[i][3] <= columns
cases:
  - name: example 1
    input: {rows: 6, columns: 6, queries: [[2, 2, 5, 4], [3, 3, 6, 6], [5, 1, 6, 3]]}
    expected: [8, 10, 25]
  - name: example 2
    input: {rows: 3, columns: 3, queries: [[1, 1, 2, 2], [1, 2, 2, 3], [2, 1, 3, 2], [2, 2, 3, 3]]}
    expected: [1, 1, 5, 3]
  - name: example 3
    input: {rows: 100, columns: 97, queries: [[1, 1, 100, 97]]}
    expected: [1]
  - name: {en: a table that is not square, ko: 정사각형이 아닌 표}
    input: {rows: 3, columns: 2, queries: [[2, 1, 3, 2]]}
    expected: [3]
  - name: {en: the smallest is inside, ko: 가장 작은 수가 안쪽에 있음}
    input: {rows: 3, columns: 3, queries: [[1, 1, 2, 2], [1, 1, 2, 2], [1, 1, 3, 3]]}
    expected: [1, 1, 2]
hidden:
  accuracy:
    - {name: {en: tiny tables, ko: 아주 작은 표}, size: 3, count: 30}
    - {name: {en: small tables, ko: 작은 표}, size: 12, count: 30}
    - {name: {en: many turns of a small table, ko: 작은 표를 여러 번 회전}, family: stirred, size: 100, count: 10}
    - {name: {en: the largest numbers, ko: 가장 큰 수들}, family: last_corner}
    - {name: {en: largest table with most queries, ko: 가장 큰 표와 가장 많은 회전}}
