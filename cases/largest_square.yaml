id: 12905
title: 가장 큰 정사각형 찾기
level: 2
tags: [dp, grid]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12905
statement:
  ko: >
    board는 칸마다 0 또는 1이 적힌 직사각형 격자입니다. 이어진 k개의 행과 이어진 k개의 열이 겹치는
    k×k 구역 중에서, 모든 칸이 1인 것을 찾습니다.


    그런 구역 중 가장 큰 것의 칸 수를 return 하세요. 1이 하나도 없으면 답은 0입니다.


    제한사항
      - 행의 수와 열의 수: 각각 1~1,000
  en: >
    board is a rectangular grid of zeros and ones. Look for a block of k neighbouring rows by k
    neighbouring columns in which every cell is 1.


    Return the number of cells in the largest such block, or 0 if the board has no 1.


    Limits
      - There are 1 to 1,000 rows, and 1 to 1,000 columns.
params:
  board: list[list[int]]
returns: int
constraints:
  - 1 <= len(board) <= 1,000
  - 1 <= len(board[i]) <= 1,000
  - len(board[i]) == len(board[0])
  - 0 <= board[i][j] <= 1
cases:
  - name: example 1
    input: {board: [[0, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1], [0, 0, 1, 0]]}
    expected: 9
  - name: example 2
    input: {board: [[0, 0, 1, 1], [1, 1, 1, 1]]}
    expected: 4
  - name: {en: one cell, ko: 한 칸}
    input: {board: [[1]]}
    expected: 1
  - name: {en: only zeros, ko: 0만 있음}
    input: {board: [[0, 0], [0, 0]]}
    expected: 0
hidden:
  accuracy:
    - {name: {en: tiny boards, ko: 아주 작은 격자}, size: 2, count: 30}
    - {name: {en: small and mostly ones, ko: 1이 많은 작은 격자}, family: holes, size: 6, count: 30}
    - {name: {en: a square among noise, ko: 어지러운 칸 사이의 정사각형}, family: planted, size: 12, count: 20}
    - {name: {en: no ones, ko: 1이 없음}, family: zeros, size: 6, count: 3}
    - {name: {en: dozens of rows, ko: 수십 줄}, family: holes, size: 40, count: 5}
  efficiency:
    - {name: {en: large and mostly ones, ko: 1이 많은 큰 격자}, family: holes, size: 400}
    - {name: {en: largest board, ko: 가장 큰 격자}, family: holes}
  efficiency_points: 40
  strict:
    - {name: {en: one line of zeros, ko: 0만 있는 한 줄}, family: empty_line, size: 4, count: 4}
    - {name: {en: ones only at the top and left, ko: 1이 첫 행과 첫 열에만 있음}, family: edges, size: 4, count: 6}
