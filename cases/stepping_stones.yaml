id: 43236
title: 징검다리
level: 4
tags: [binary-search, greedy]
sets: [이분탐색]
url: https://school.programmers.co.kr/learn/courses/30/lessons/43236
statement:
  ko: >
    직선 위의 위치 0이 출발점, 위치 distance가 도착점이고, rocks에는 그 사이에 있는 바위의 위치가
    들어 있습니다. 바위를 n개 골라 치운 다음, 출발점과 남은 바위와 도착점 가운데 서로 이웃한
    것끼리의 간격을 잽니다.


    가장 좁은 간격이 최대한 넓어지도록 치웠을 때, 그 간격을 return 하세요.


    제한사항
      - distance: 1~1,000,000,000
      - rocks의 길이: 1~50,000 (정렬되어 있지 않을 수 있습니다)
      - 바위의 위치는 서로 다르고, 0보다 크며 distance보다 작습니다.
      - n은 1 이상이고 rocks의 길이를 넘지 않습니다.
  en: >
    A crossing runs from 0 to distance, and rocks lists the places of the rocks in between. Remove
    n of the rocks, and then measure the gaps between neighbours among the start, the remaining
    rocks and the end.


    Return the largest that the smallest gap can be.


    Limits
      - distance is from 1 to 1,000,000,000.
      - There are 1 to 50,000 rocks, listed in any order.
      - Their places are all different, above 0 and below distance.
      - n is from 1 to the number of rocks.
params:
  distance: int
  rocks: list[int]
  n: int
returns: int
constraints:
  - 1 <= distance <= 1,000,000,000
  - 1 <= len(rocks) <= 50,000
  - 0 < rocks[i] < distance
  - distinct(rocks)
  - 1 <= n <= len(rocks)
cases:
  - name: example 1
    input: {distance: 25, rocks: [2, 14, 11, 21, 17], n: 2}
    expected: 4
  - name: {en: every rock goes, ko: 바위를 모두 제거}
    input: {distance: 10, rocks: [3, 7], n: 2}
    expected: 10
  - name: {en: the last gap is the smallest, ko: 마지막 간격이 가장 좁음}
    input: {distance: 10, rocks: [8, 9], n: 1}
    expected: 2
  - name: {en: the first gap is the smallest, ko: 첫 간격이 가장 좁음}
    input: {distance: 10, rocks: [1, 2], n: 1}
    expected: 2
  - name: {en: one removal is not enough, ko: 하나 제거로는 부족}
    input: {distance: 5, rocks: [1, 2, 3, 4], n: 1}
    expected: 1
  - name: {en: evenly spaced, ko: 일정한 간격}
    input: {distance: 12, rocks: [2, 4, 6, 8, 10], n: 3}
    expected: 4
hidden:
  accuracy:
    - {name: {en: tiny crossings, ko: 아주 짧은 다리}, size: 2, count: 20}
    - {name: {en: small crossings, ko: 짧은 다리}, family: spread, size: 5, count: 55}
    - {name: {en: medium crossings, ko: 중간 다리}, family: spread, size: 14, count: 30}
    - {name: {en: long crossings, ko: 긴 다리}, family: spread, size: 300, count: 8}
    - {name: {en: most rocks, ko: 바위 수 최대}, count: 2}
    - {name: {en: most rocks on the longest crossing, ko: 바위 수와 거리 최대}, family: spread, count: 2}
