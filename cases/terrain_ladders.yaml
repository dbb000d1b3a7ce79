id: 62050
title: 지형 이동
level: 4
tags: [graph, grid, heap, union-find, greedy]
sets: [Summer/Winter Coding(2019)]
url: https://school.programmers.co.kr/learn/courses/30/lessons/62050
statement:
  ko: >
    land는 칸마다 높이가 적힌 정사각형 격자입니다. 변을 맞댄 두 칸은 높이 차가 height 이하이면
    그냥 오갈 수 있습니다. 차가 그보다 크면 두 칸 사이에 사다리를 놓아야 하고, 비용은 높이 차와
    같습니다. 한번 놓은 사다리는 양쪽으로 몇 번이든 쓸 수 있습니다.


    모든 칸을 서로 오갈 수 있게 만드는 가장 적은 총비용을 return 하세요.


    제한사항
      - land의 한 변: 4~300
      - 칸의 높이와 height: 각각 1~10,000
  en: >
    land is a square grid of heights. You can walk between two cells that share a side if their
    heights differ by at most height. Otherwise they need a ladder, which costs the whole
    difference, and can then be used both ways and any number of times.


    Return the least total cost of making every cell reachable from every other.


    Limits
      - A side of land has 4 to 300 cells.
      - Each cell's height, and height, is from 1 to 10,000.
params:
  land: list[list[int]]
  height: int
returns: int
constraints:
  - 4 <= len(land) <= 300
  - len(land[i]) == len(land)
  - 1 <= land[i][j] <= 10,000
  - 1 <= height <= 10,000
cases:
  - name: example 1
    input:
      land: [[1, 4, 8, 10], [5, 5, 5, 5], [10, 10, 10, 10], [10, 10, 10, 20]]
      height: 3
    expected: 15
  - name: example 2
    input:
      land: [[10, 11, 10, 11], [2, 21, 20, 10], [1, 20, 21, 11], [2, 1, 2, 1]]
      height: 1
    expected: 18
  - name: {en: no ladder is needed, ko: 사다리가 필요 없음}
    input:
      land: [[1, 1, 1, 1], [2, 2, 2, 2], [3, 3, 3, 3], [4, 4, 4, 4]]
      height: 1
    expected: 0
  - name: {en: two joined pairs must be joined, ko: 이어진 두 쌍도 서로 이어야 함}
    input:
      land: [[1, 1, 1, 1], [3, 3, 3, 3], [9, 9, 9, 9], [11, 11, 11, 11]]
      height: 1
    expected: 10
hidden:
  accuracy:
    - {name: {en: smallest lands, ko: 가장 작은 지형}, size: 0, count: 25}
    - {name: {en: small lands, ko: 작은 지형}, size: 6, count: 25}
    - {name: {en: rough lands, ko: 험한 지형}, family: rough, size: 30, count: 6}
    - {name: {en: a few plateaus, ko: 평지 몇 곳}, family: plateaus, size: 24, count: 8}
    - {name: {en: largest with plateaus, ko: 평지가 많은 최대 크기}, family: plateaus}
    - {name: {en: largest rough land, ko: 가장 크고 험한 지형}, family: rough}
  strict:
    - {name: {en: one wide plain, ko: 넓은 평지 하나}, family: plain, size: 200}
