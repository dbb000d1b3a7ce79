id: 169199
title: 리코쳇 로봇
level: 2
tags: [bfs, grid]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/169199
statement:
  ko: >
    board의 문자열 하나가 게임판의 한 행입니다. R은 로봇이 출발하는 칸, G는 목표, D는 장애물이고
    "."은 빈칸입니다. 로봇은 상하좌우 중 한 방향을 고르면 다음 칸이 장애물이거나 게임판 밖일
    때까지 멈추지 못하고 미끄러집니다. 여기까지가 이동 한 번입니다. R과 G도 빈칸처럼 지나갈 수
    있습니다.


    로봇을 G에 세우는 데 필요한 최소 이동 횟수를 return 하세요. G를 지나치는 것은 도착이 아닙니다.
    세울 방법이 없으면 -1을 return 하세요.


    제한사항
      - 행의 수와 열의 수: 각각 3~100 (행의 길이는 모두 같습니다)
      - R과 G는 하나씩만 있습니다.
  en: >
    Each string of board is a row. A robot stands at R, G is its goal, D is an obstacle and a dot
    is empty. In one move it slides up, down, left or right, and stops only when the next cell is
    an obstacle or off the board. R and G are no obstacles.


    Return the fewest moves after which it rests on G, or -1 if it never can. Sliding over G does
    not count.


    Limits
      - There are 3 to 100 rows, all of one length, from 3 to 100.
      - There is exactly one R and one G.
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
  - name: {en: one move, ko: 한 번 이동}
    input: {board: ["R.G", "...", "..."]}
    expected: 1
  - name: {en: sliding over the goal does not count, ko: 목표를 지나치면 도착이 아님}
    input: {board: ["RG.", "...", "..."]}
    expected: -1
  - name: {en: an obstacle stops it on the goal, ko: 장애물 덕에 목표에 멈춤}
    input: {board: ["RGD", "...", "..."]}
    expected: 1
  - name: {en: walled in, ko: 갇힘}
    input: {board: ["RD.", "D..", "..G"]}
    expected: -1
  - name: {en: taller than wide, ko: 세로가 더 긺}
    input: {board: ["R..", "...", "...", "...", "..G"]}
    expected: 2
  - name: {en: the start does not stop a slide, ko: 시작 칸에서는 멈추지 않음}
    input: {board: ["DDD", ".RG", "DDD"]}
    expected: 1
hidden:
  accuracy:
    - {name: {en: tiny boards, ko: 아주 작은 게임판}, size: 1, count: 45}
    - {name: {en: small boards, ko: 작은 게임판}, size: 5, count: 60}
    - {name: {en: medium boards, ko: 중간 게임판}, size: 15, count: 15}
    - {name: {en: far goals, ko: 먼 목표}, family: far_goal, size: 12, count: 45}
    - {name: {en: mazes, ko: 미로}, family: maze, size: 25, count: 6}
    - {name: {en: out of reach, ko: 도달할 수 없음}, family: unreachable, size: 12, count: 6}
    - {name: {en: uneven sides, ko: 가로세로가 다름}, family: far_goal, size: 100, count: 6}
    - {name: {en: largest with a far goal, ko: 목표가 먼 최대 게임판}, family: far_goal, count: 2}
    - {name: {en: largest maze, ko: 가장 큰 미로}, family: maze, count: 2}
    - {name: {en: largest out of reach, ko: 도달할 수 없는 최대 게임판}, family: unreachable}
