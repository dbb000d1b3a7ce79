id: 134239
title: 우박수열 정적분
level: 2
tags: [math, prefix-sum, simulation]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/134239
statement:
  ko: >
    k에서 시작해 짝수는 반으로 줄이고 홀수는 3배에 1을 더하기를, 1이 나올 때까지 되풀이합니다. 그 횟수가
    n입니다. x번 되풀이한 뒤의 수를 높이로 하는 점을 x = 0부터 x = n까지 찍고, 차례대로 선분으로
    잇습니다.


    ranges의 원소 [a, b]마다, x = a부터 x = n + b까지 이 선과 x축 사이의 넓이를 구합니다. b는 0
    이하입니다. a와 n + b가 같으면 넓이는 0이고, a가 더 크면 넓이 대신 -1을 씁니다.


    그 결과를 ranges의 순서대로 담은 배열을 return 하세요.


    제한사항
      - k: 2~10,000
      - ranges의 길이: 1~10,000
      - 0 ≤ a < 200, -200 < b ≤ 0
      - 어느 결과도 2^27을 넘지 않습니다.
  en: >
    Start from k. Until you reach 1, halve an even number, and triple an odd one and add 1. Let n be
    the number of steps. For each x from 0 to n, mark a point whose height is the number after x
    steps, and join the points in order with straight lines.


    For each [a, b] in ranges, find the area between that line and the x axis, from x = a to
    x = n + b. b is never positive. If a equals n + b, the area is 0. If a is greater, the result
    is -1 instead.


    Return the results in the order of ranges.


    Limits
      - k is from 2 to 10,000.
      - There are 1 to 10,000 ranges.
      - 0 ≤ a < 200, and -200 < b ≤ 0.
      - No result is over 2^27.
params:
  k: int
  ranges: list[list[int]]
returns: list[float]
constraints:
  - 2 <= k <= 10,000
  - 1 <= len(ranges) <= 10,000
  - len(ranges[i]) == 2
  - 0 <= ranges[i][0] < 200
  - -200 < ranges[i][1] <= 0
cases:
  - name: example 1
    input: {k: 5, ranges: [[0, 0], [0, -1], [2, -3], [3, -3]]}
    expected: [33.0, 31.5, 0.0, -1.0]
  - name: example 2
    input: {k: 3, ranges: [[0, 0], [1, -2], [3, -3]]}
    expected: [47.0, 36.0, 12.0]
  - name: {en: up to the very end, ko: 맨 끝까지의 구간}
    input: {k: 4, ranges: [[1, 0], [2, 0]]}
    expected: [1.5, 0.0]
  - name: {en: beyond either end, ko: 그래프를 벗어난 구간}
    input: {k: 4, ranges: [[3, 0], [0, -3]]}
    expected: [-1.0, -1.0]
hidden:
  accuracy:
    - {name: {en: tiny starts, ko: 아주 작은 k}, size: 6, count: 30}
    - {name: {en: small starts, ko: 작은 k}, size: 30, count: 30}
    - {name: {en: large starts, ko: 큰 k}, family: large_start, size: 100, count: 20}
    - {name: {en: most ranges, ko: 구간 수 최대}, family: large_start, count: 2}
  strict:
    - {name: {en: longest and highest sequences, ko: 가장 길거나 높은 수열}, family: record, size: 100, count: 12}
