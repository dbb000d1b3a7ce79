id: 1836
title: 리틀 프렌즈 사천성
level: 3
tags: [greedy, grid]
url: https://school.programmers.co.kr/learn/courses/30/lessons/1836
statement: >
  A board has m rows and n columns. A dot is an empty cell and a star is a blocked one. Each
  capital letter on it is a tile, and appears exactly twice; there is at least one pair.


  A pair can be taken off when its two tiles can be joined, over empty cells only, by horizontal
  and vertical moves with no more than one turn. Its cells are then empty.


  Of all the orders that clear every pair, return the one that comes first alphabetically, as a
  string of the letters. If there is none, return "IMPOSSIBLE".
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
  - name: smallest board
    input: {m: 1, n: 2, board: ["AA"]}
    expected: A
  - name: taller than wide
    input: {m: 4, n: 1, board: ["A", "B", "B", "A"]}
    expected: BA
  - name: a block between the pair
    input: {m: 1, n: 3, board: ["A*A"]}
    expected: IMPOSSIBLE
  - name: only one corner is open
    input: {m: 2, n: 2, board: ["*A", "A."]}
    expected: A
  - name: two turns are too many
    input: {m: 2, n: 3, board: ["A*A", "..."]}
    expected: IMPOSSIBLE
  - name: a freed letter goes before a waiting one
    input: {m: 1, n: 6, board: ["ABBACC"]}
    expected: BAC
hidden:
  accuracy:
    - {name: tiny boards, size: 2, count: 30}
    - {name: small boards, size: 4, count: 60}
    - {name: medium boards, size: 12, count: 15}
    - {name: crowded but solvable, family: solvable, size: 7, count: 50}
    - {name: chains, family: chain, size: 25, count: 10}
    - {name: every letter, family: all_letters, size: 25, count: 8}
    - {name: large boards, size: 100, count: 6}
  efficiency:
    - {name: largest random, count: 2}
    - {name: largest with every letter, family: all_letters}
    - {name: longest chain, family: chain}
    - {name: largest solvable, family: solvable}
    - {name: largest with one pair shut in, family: one_shut_in}
