id: 42842
title: 카펫
level: 2
limits: {time: 3s}  # my laptop is slow
tags: [exhaustive-search, math, review]
sets: [완전탐색]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42842
statement:
  ko: >
    정사각형 칸으로 짜인 직사각형 카펫이 있습니다. 가장 바깥의 한 줄은 갈색이고, 그 안쪽은 모두
    노란색입니다. 갈색 칸은 brown개, 노란색 칸은 yellow개입니다.


    카펫 전체의 크기를 [가로, 세로] 꼴로 return 하세요. 가로는 세로보다 짧지 않습니다.


    제한사항
      - brown: 8~5,000
      - yellow: 1~2,000,000
      - 두 수에 맞는 카펫은 항상 있습니다.
  en: >
    A rectangular carpet of square cells is yellow, with a brown border one cell thick. The
    numbers brown and yellow say how many cells there are of each colour.


    Return the size of the whole carpet as [width, height]. The width is never the smaller.


    Limits
      - brown is from 8 to 5,000.
      - yellow is from 1 to 2,000,000.
      - There is always a carpet with these counts.
params:
  brown: int
  yellow: int
returns: list[int]
constraints:
  - 8 <= brown <= 5,000
  - 1 <= yellow <= 2,000,000
cases:
  - name: example 1
    input: {brown: 10, yellow: 2}
    expected: [4, 3]
  - name: example 2
    input: {brown: 8, yellow: 1}
    expected: [3, 3]
  - name: example 3  # failed here twice
    input: {brown: 24, yellow: 24}
    expected: [8, 6]
  - name: {en: not the squarest of that area, ko: 정사각형에 가장 가깝지 않은 답}
    input: {brown: 18, yellow: 6}
    expected: [8, 3]
  - name: {en: a square, ko: 정사각형}
    input: {brown: 16, yellow: 9}
    expected: [5, 5]
  - name: {en: the longest border, ko: 가장 긴 테두리}
    input: {brown: 5000, yellow: 2497}
    expected: [2499, 3]
  - name: my carpet
    input: {brown: 14, yellow: 6}
    expected: [5, 4]
  - name: a slip
    input: {brown: 12, yellow: 4}
    expected: [9, 9]
hidden:
  accuracy:
    - {name: {en: small carpets, ko: 작은 카펫}, size: 8, count: 35}
    - {name: {en: medium carpets, ko: 중간 카펫}, size: 100, count: 20}
    - {name: {en: squares, ko: 여러 정사각형}, family: square, size: 40, count: 6}
    - {name: {en: large carpets, ko: 큰 카펫}, size: 2500, count: 8}
    - {name: {en: largest square, ko: 가장 큰 정사각형}, family: square}
