id: 43105
title: 정수 삼각형
level: 3
tags: [dp]
sets: [동적계획법(Dynamic Programming)]
url: https://school.programmers.co.kr/learn/courses/30/lessons/43105
statement:
  ko: >
    triangle은 수를 삼각형으로 쌓은 것으로, 0부터 세어 i번째 줄에 수가 i + 1개 있습니다. 맨
    윗줄에서 시작해 맨 아랫줄까지 한 줄씩 내려갑니다. 어떤 줄의 j번째 자리에서는 다음 줄의 j번째나
    j + 1번째 자리로 갈 수 있습니다.


    내려가면서 밟은 수를 모두 더할 때, 얻을 수 있는 가장 큰 합을 return 하세요.


    제한사항
      - 줄의 수: 1~500
      - 각 수: 0~9,999
  en: >
    Row i of triangle, counting from 0, holds i + 1 numbers. A path starts at the top, and from
    place j of one row steps to place j or j + 1 of the next, down to the bottom row.


    Return the largest sum of the numbers on a path.


    Limits
      - There are 1 to 500 rows.
      - Each number is from 0 to 9,999.
params:
  triangle: list[list[int]]
returns: int
constraints:
  - 1 <= len(triangle) <= 500
  - len(triangle[i]) == i + 1
  - 0 <= triangle[i][j] <= 9,999
cases:
  - name: example 1
    input: {triangle: [[7], [3, 8], [8, 1, 0], [2, 7, 4, 4], [4, 5, 2, 6, 5]]}
    expected: 30
  - name: {en: one row, ko: 행 하나}
    input: {triangle: [[5]]}
    expected: 5
  - name: {en: only zeros, ko: 0만 있음}
    input: {triangle: [[0], [0, 0]]}
    expected: 0
  - name: {en: the smaller step pays off, ko: 작은 쪽을 골라야 이득}
    input: {triangle: [[1], [2, 1], [1, 1, 9]]}
    expected: 11
  - name: {en: the two edges never meet, ko: 양쪽 변은 이어지지 않음}
    input: {triangle: [[0], [1, 5], [9, 0, 0]]}
    expected: 10
hidden:
  accuracy:
    - {name: {en: tiny triangles, ko: 아주 작은 삼각형}, size: 2, count: 25}
    - {name: {en: small triangles, ko: 작은 삼각형}, size: 6, count: 45}
    - {name: {en: medium triangles, ko: 중간 삼각형}, size: 16, count: 12}
    - {name: {en: least and greatest, ko: 최솟값과 최댓값}, family: extremes, size: 12, count: 8}
  efficiency:
    - {name: {en: tall triangles, ko: 높은 삼각형}, size: 200, count: 2}
    - {name: {en: tallest triangles, ko: 가장 높은 삼각형}, count: 2}
  efficiency_points: 36
  strict:
    - {name: {en: tall with zeros below, ko: 아래가 0인 높은 삼각형}, family: zeros_below, size: 300}
