id: 154540
title: 무인도 여행
level: 2
tags: [bfs, dfs, grid]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/154540
statement:
  ko: >
    격자 maps에서 "X"는 바다이고, 숫자가 적힌 칸은 그만큼의 식량이 있는 땅입니다. 변을 맞대고 이어진
    땅은 같은 섬입니다.


    섬마다 식량의 합을 구해, 작은 것부터 담은 배열을 return 하세요. 섬이 하나도 없으면 답은 [-1]입니다.


    제한사항
      - 행의 수와 열의 수: 각각 3~100 (모든 행의 길이가 같습니다)
      - 각 칸은 "X"이거나 1~9의 숫자입니다.
  en: >
    In the grid maps, "X" is sea, and a digit is land with that much food. Land cells that are
    joined by their sides belong to one island.


    Return each island's total food, smallest first. If there is no island, return [-1].


    Limits
      - There are 3 to 100 rows, all of one length from 3 to 100.
      - Each cell is "X" or a digit from 1 to 9.
params:
  maps: list[str]
returns: list[int]
constraints:
  - 3 <= len(maps) <= 100
  - 3 <= len(maps[i]) <= 100
  - len(maps[i]) == len(maps[0])
  - chars(maps, "X1-9")
cases:
  - name: example 1
    input: {maps: ["X591X", "X1X5X", "X231X", "1XXX1"]}
    expected: [1, 1, 27]
  - name: example 2
    input: {maps: ["XXX", "XXX", "XXX"]}
    expected: [-1]
  - name: {en: totals of different lengths, ko: 자릿수가 다른 합}
    input: {maps: ["55X", "XXX", "XX2"]}
    expected: [2, 10]
  - name: {en: an island that bends upward, ko: 위로 꺾이는 섬}
    input: {maps: ["1X1", "111", "XXX"]}
    expected: [5]
hidden:
  accuracy:
    - {name: {en: tiny maps, ko: 아주 작은 지도}, family: scattered, size: 1, count: 30}
    - {name: {en: small maps, ko: 작은 지도}, family: scattered, size: 12, count: 35}
    - {name: {en: only sea, ko: 바다뿐}, family: sea, size: 30, count: 3}
    - {name: {en: largest maps, ko: 가장 큰 지도}, family: scattered, count: 3}
    - {name: {en: only land, ko: 땅뿐}, family: land, size: 35, count: 5}
    - {name: {en: one long island, ko: 긴 섬 하나}, family: snake}
  strict:
    - {name: {en: largest island, ko: 가장 큰 섬}, family: land}
