id: 160585
title: 혼자서 하는 틱택토
level: 2
tags: [game, grid, simulation]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/160585
statement:
  ko: >
    틱택토는 빈 3×3 판에 "O"부터 시작해 "O"와 "X"를 교대로 한 칸씩 채우는 놀이입니다. 한 행,
    한 열 또는 한 대각선이 같은 글자로 채워지거나 빈칸이 없어지면 그 즉시 끝납니다.


    board가 이 놀이의 어느 한 순간일 수 있으면 1을, 그럴 수 없으면 0을 return 하세요.
    시작하기 전과 끝난 순간도 포함합니다.


    제한사항
      - board는 길이가 3인 문자열 3개입니다.
      - 각 칸은 "O", "X", 또는 빈칸인 "."입니다.
  en: >
    In tic-tac-toe, "O" and "X" take turns to fill a cell of an empty 3×3 board, and "O" starts.
    Play stops as soon as one mark fills a row, a column or a diagonal, or the board is full.


    Return 1 if board could be seen at some moment of such a game, its start and end included.
    Otherwise return 0.


    Limits
      - board is 3 strings of 3 characters.
      - Each cell is "O", "X", or "." if it is empty.
params:
  board: list[str]
returns: int
constraints:
  - len(board) == 3
  - len(board[i]) == 3
  - chars(board[i], ".OX")
cases:
  - name: example 1
    input: {board: ["O.X", ".O.", "..X"]}
    expected: 1
  - name: example 2
    input: {board: ["OOO", "...", "XXX"]}
    expected: 0
  - name: example 3
    input: {board: ["...", ".X.", "..."]}
    expected: 0
  - name: example 4
    input: {board: ["...", "...", "..."]}
    expected: 1
  - name: {en: X moves after losing, ko: O가 이긴 뒤에 X를 둠}
    input: {board: ["OOO", "XX.", "X.."]}
    expected: 0
  - name: {en: O moves after losing, ko: X가 이긴 뒤에 O를 둠}
    input: {board: ["XXX", "OO.", "OO."]}
    expected: 0
  - name: {en: two lines with one move, ko: 한 수로 두 줄 완성}
    input: {board: ["OOO", "OXX", "OXX"]}
    expected: 1
hidden:
  accuracy:
    - {name: {en: any marks, ko: 아무렇게나 놓인 판}, size: 3, count: 20}
    - {name: {en: marks in turn, ko: 번갈아 놓은 판}, family: in_turn, size: 9, count: 30}
    - {name: {en: a line of O, ko: O가 한 줄을 채움}, family: line_of_o, size: 9, count: 50}
    - {name: {en: a line of X, ko: X가 한 줄을 채움}, family: line_of_x, size: 9, count: 50}
    - {name: {en: two lines of O, ko: O가 두 줄을 채움}, family: two_lines, count: 10}
    - {name: {en: full boards, ko: 가득 찬 판}, family: in_turn, count: 15}
