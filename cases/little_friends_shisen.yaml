id: 1836
title: 리틀 프렌즈 사천성
level: 3
tags: [greedy, grid]
sets: [2017 카카오코드 본선]
url: https://school.programmers.co.kr/learn/courses/30/lessons/1836
statement:
  ko: >
    board는 m행 n열의 게임판입니다. "."은 빈칸, "*"은 막힌 칸이고, 영어 대문자는 타일입니다.


    글자가 같은 두 타일을 가로와 세로로만 움직이는 길로 이을 수 있으면 그 둘을 없앨 수 있습니다.
    길은 많아야 한 번 꺾이고, 두 타일 사이에서는 빈칸만 지나야 합니다. 타일을 없앤 자리는 빈칸이
    됩니다.


    타일을 전부 없애는 순서를, 한 쌍에 한 글자씩 적은 문자열로 return 하세요. 순서가 여럿이면
    사전순으로 가장 앞선 것을, 전부 없앨 수 없으면 "IMPOSSIBLE"을 return 하세요.


    제한사항
      - m과 n: 각각 1~100
      - board는 길이가 n인 문자열 m개입니다.
      - 타일은 적어도 한 쌍 있고, 게임판에 나오는 글자는 정확히 두 번씩 나옵니다.
  en: >
    board has m rows and n columns. A dot is an empty cell, a star is a blocked one, and a capital
    letter is a tile.


    Two tiles of the same letter can be taken off when they can be joined, over empty cells only,
    by horizontal and vertical moves with no more than one turn. Their cells are then empty.


    Of all the orders that clear every pair, return the one that comes first alphabetically, as a
    string with one letter for each pair. If there is none, return "IMPOSSIBLE".


    Limits
      - m and n are each from 1 to 100.
      - board is m strings of n characters.
      - There is at least one pair, and a letter that appears does so exactly twice.
params:
  m: int
  n: int
  board: list[str]
returns: str
constraints:
  - 1 <= m <= 100
  - 1 <= n <= 100
  - len(board) == m
  - len(board[i]) == n
  - chars(board[i], ".*ABCDEFGHIJKLMNOPQRSTUVWXYZ")
cases:
  - name: example 1
    input: {m: 3, n: 3, board: ["DBA", "C*A", "CDB"]}
    expected: ABCD
  - name: example 2
    input: {m: 2, n: 4, board: ["NRYN", "ARYA"]}
    expected: RYAN
  - name: example 3
    input: {m: 4, n: 4, board: [".ZI.", "M.**", "MZU.", ".IU."]}
    expected: MUZI
  - name: example 4
    input: {m: 2, n: 2, board: ["AB", "BA"]}
    expected: IMPOSSIBLE
  - name: {en: smallest board, ko: 가장 작은 게임판}
    input: {m: 1, n: 2, board: ["AA"]}
    expected: A
  - name: {en: taller than wide, ko: 세로가 더 긺}
    input: {m: 4, n: 1, board: ["A", "B", "B", "A"]}
    expected: BA
  - name: {en: a block between the pair, ko: 짝 사이의 장애물}
    input: {m: 1, n: 3, board: ["A*A"]}
    expected: IMPOSSIBLE
  - name: {en: only one corner is open, ko: 한쪽 모퉁이만 열림}
    input: {m: 2, n: 2, board: ["*A", "A."]}
    expected: A
  - name: {en: two turns are too many, ko: 두 번 꺾을 수는 없음}
    input: {m: 2, n: 3, board: ["A*A", "..."]}
    expected: IMPOSSIBLE
  - name: {en: a freed letter goes before a waiting one, ko: 새로 풀린 글자가 먼저}
    input: {m: 1, n: 6, board: ["ABBACC"]}
    expected: BAC
hidden:
  accuracy:
    - {name: {en: tiny boards, ko: 아주 작은 게임판}, size: 2, count: 30}
    - {name: {en: small boards, ko: 작은 게임판}, size: 4, count: 60}
    - {name: {en: medium boards, ko: 중간 게임판}, size: 12, count: 15}
    - {name: {en: crowded but solvable, ko: 빽빽하지만 풀림}, family: solvable, size: 7, count: 50}
    - {name: {en: chains, ko: 연쇄}, family: chain, size: 25, count: 10}
    - {name: {en: every letter, ko: 모든 글자}, family: all_letters, size: 25, count: 8}
    - {name: {en: large boards, ko: 큰 게임판}, size: 100, count: 6}
    - {name: {en: largest random, ko: 무작위 최대 크기}, count: 2}
    - {name: {en: largest with every letter, ko: 모든 글자가 있는 최대 게임판}, family: all_letters}
    - {name: {en: longest chain, ko: 가장 긴 연쇄}, family: chain}
    - {name: {en: largest solvable, ko: 풀리는 최대 게임판}, family: solvable}
    - {name: {en: largest with one pair shut in, ko: 한 쌍이 갇힌 최대 게임판}, family: one_shut_in}
