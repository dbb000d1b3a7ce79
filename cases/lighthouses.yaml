id: 133500
title: 등대
level: 3
tags: [tree, greedy, dp]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/133500
statement:
  ko: >
    1번부터 n번까지의 등대가 뱃길로 이어져 트리를 이룹니다. lighthouse의 [a, b]는 a번과
    b번 등대 사이의 뱃길입니다.


    양 끝 등대가 모두 꺼진 뱃길이 하나도 없어야 합니다. 등대를 적어도 몇 개 켜야 하는지 return
    하세요.


    제한사항
      - n: 2~100,000
      - lighthouse의 길이: n - 1
      - 등대 번호: 1~n
      - 모든 등대는 뱃길로 서로 이어져 있습니다.
  en: >
    Lighthouses 1 to n are joined by sea lanes into a tree. Each [a, b] in lighthouse is a lane
    between a and b.


    No lane may be dark at both ends. Return the fewest lighthouses that must be lit.


    Limits
      - n is from 2 to 100,000.
      - lighthouse has n - 1 lanes.
      - Their ends are from 1 to n.
      - The lanes connect all the lighthouses.
params:
  n: int
  lighthouse: list[list[int]]
returns: int
constraints:
  - 2 <= n <= 100,000
  - len(lighthouse) == n - 1
  - len(lighthouse[i]) == 2
  - 1 <= lighthouse[i][j] <= n
  - connected(lighthouse, n)
cases:
  - name: example 1
    input: {n: 8, lighthouse: [[1, 2], [1, 3], [1, 4], [1, 5], [5, 6], [5, 7], [5, 8]]}
    expected: 2
  - name: example 2
    input: {n: 10, lighthouse: [[4, 1], [5, 1], [5, 6], [7, 6], [1, 2], [1, 3], [6, 8], [2, 9], [9, 10]]}
    expected: 3
  - name: {en: two lighthouses, ko: 등대 두 개}
    input: {n: 2, lighthouse: [[2, 1]]}
    expected: 1
  - name: {en: a lane far from the ends, ko: 끝에서 먼 뱃길}
    input: {n: 6, lighthouse: [[1, 2], [2, 3], [3, 4], [4, 5], [5, 6]]}
    expected: 3
  - name: {en: the busiest stays dark, ko: 뱃길이 가장 많은 등대를 끔}
    input: {n: 7, lighthouse: [[1, 2], [1, 3], [1, 4], [2, 5], [3, 6], [4, 7]]}
    expected: 3
hidden:
  accuracy:
    - {name: {en: tiny trees, ko: 아주 작은 트리}, size: 5, count: 25}
    - {name: {en: small trees, ko: 작은 트리}, size: 25, count: 30}
    - {name: {en: hundreds of lighthouses, ko: 등대 수백 개}, size: 800, count: 6}
    - {name: {en: a long chain, ko: 한 줄로 길게 이어짐}, family: chain, size: 1200, count: 8}
    - {name: {en: most lighthouses, ko: 등대 수 최대}, family: bushy}
  strict:
    - {name: {en: longest chain, ko: 가장 긴 한 줄}, family: chain}
