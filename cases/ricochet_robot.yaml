id: 169199
title: 리코쳇 로봇
level: 2
tags: [bfs, grid]
url: https://school.programmers.co.kr/learn/courses/30/lessons/169199
statement: >
  A robot stands at R on a board where D is an obstacle and a dot is empty. In one move it slides
  up, down, left or right, and stops only when the next cell is an obstacle or off the board.


  Return the fewest moves after which it rests on G, or -1 if it never can. Sliding over G does
  not count.
params:
  board: list[str]
returns: int
constraints:
  - 3 <= len(board) <= 100
  - 3 <= len(board[i]) <= 100
  - len(board[i]) == len(board[0])
  - chars(board[i], ".DRG")
  - count(board, "R") == 1
  - count(board, "G") == 1
cases:
  - name: example 1
    input: {board: ["...D..R", ".D.G...", "....D.D", "D....D.", "..D...."]}
    expected: 7
  - name: example 2
    input: {board: [".D.R", "....", ".G..", "...D"]}
    expected: -1
  - name: one move
    input: {board: ["R.G", "...", "..."]}
    expected: 1
  - name: sliding over the goal does not count
    input: {board: ["RG.", "...", "..."]}
    expected: -1
  - name: an obstacle stops it on the goal
    input: {board: ["RGD", "...", "..."]}
    expected: 1
  - name: walled in
    input: {board: ["RD.", "D..", "..G"]}
    expected: -1
  - name: taller than wide
    input: {board: ["R..", "...", "...", "...", "..G"]}
    expected: 2
  - name: the start does not stop a slide
    input: {board: ["DDD", ".RG", "DDD"]}
    expected: 1
hidden:
  accuracy:
    - {name: tiny boards, size: 1, count: 45}
    - {name: small boards, size: 5, count: 60}
    - {name: medium boards, size: 15, count: 15}
    - {name: far goals, family: far_goal, size: 12, count: 45}
    - {name: mazes, family: maze, size: 25, count: 6}
    - {name: out of reach, family: unreachable, size: 12, count: 6}
    - {name: uneven sides, family: far_goal, size: 100, count: 6}
  efficiency:
    - {name: largest with a far goal, family: far_goal, count: 2}
    - {name: largest maze, family: maze, count: 2}
    - {name: largest out of reach, family: unreachable}
