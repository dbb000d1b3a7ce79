id: 250125
title: "[PCCE 기출문제] 9번 / 이웃한 칸"
level: 1
tags: [grid, array]
sets: [PCCE 기출문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/250125
statement:
  ko: >
    board는 칸마다 색 이름이 적힌 정사각형 격자입니다. board[h][w]와 변을 맞댄 칸 가운데 그
    칸과 색이 같은 것이 몇 개인지 return 하세요. 행과 열의 번호는 0부터 셉니다.


    제한사항
      - board의 한 변: 1~7
      - 색 이름: 영어 소문자 1~10글자
      - h와 w: 0 이상, 한 변의 길이 미만
  en: >
    board is a square grid with the name of a colour in each cell. Return how many cells share
    both a side and a colour with board[h][w]. Rows and columns are counted from 0.


    Limits
      - A side of board has 1 to 7 cells.
      - A colour is 1 to 10 small English letters.
      - h and w are at least 0, and less than the side.
params:
  board: list[list[str]]
  h: int
  w: int
returns: int
constraints:
  - 1 <= len(board) <= 7
  - len(board[i]) == len(board)
  - 1 <= len(board[i][j]) <= 10
  - chars(board[i][j], "a-z")
  - 0 <= h < len(board)
  - 0 <= w < len(board)
cases:
  - name: example 1
    input:
      board:
        - ["blue", "red", "orange", "red"]
        - ["red", "red", "blue", "orange"]
        - ["blue", "orange", "red", "red"]
        - ["orange", "orange", "red", "blue"]
      h: 1
      w: 1
    expected: 2
  - name: example 2
    input:
      board: [["yellow", "green", "blue"], ["blue", "green", "yellow"], ["yellow", "blue", "blue"]]
      h: 0
      w: 1
    expected: 1
  - name: {en: no neighbours, ko: 이웃이 없음}
    input: {board: [["red"]], h: 0, w: 0}
    expected: 0
  - name: {en: the last corner, ko: 마지막 모퉁이}
    input: {board: [["red", "red"], ["red", "red"]], h: 1, w: 1}
    expected: 2
hidden:
  accuracy:
    - {name: {en: tiny boards, ko: 아주 작은 보드}, size: 1, count: 15}
    - {name: {en: small boards, ko: 작은 보드}, size: 3, count: 40}
    - {name: {en: largest boards, ko: 가장 큰 보드}, count: 30}
