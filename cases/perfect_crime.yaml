id: 389480
title: 완전범죄
level: 2
tags: [dp]
sets: [2025 프로그래머스 코드챌린지 2차 예선]
url: https://school.programmers.co.kr/learn/courses/30/lessons/389480
statement:
  ko: >
    물건 하나하나를 두 도둑 A와 B 중 한 명에게 맡깁니다. 물건 i를 A가 맡으면 A의 흔적이 info[i][0]개,
    B가 맡으면 B의 흔적이 info[i][1]개 늘어납니다.


    물건을 다 나눈 뒤 A의 흔적은 n개보다 적고, B의 흔적은 m개보다 적어야 합니다. 이때 A의 흔적을 몇 개까지
    줄일 수 있는지 return 하세요. 그렇게 나눌 수 없으면 답은 -1입니다.


    제한사항
      - 물건의 수: 1~40
      - info[i][0]과 info[i][1]: 각각 1~3
      - n과 m: 각각 1~120
  en: >
    Give every item to one of two thieves, A and B. Item i adds info[i][0] to A's traces if A takes
    it, and info[i][1] to B's if B does.


    A must end with fewer than n traces, and B with fewer than m. Return the fewest that A can end
    with, or -1 if the items cannot be shared out in this way.


    Limits
      - There are 1 to 40 items.
      - info[i][0] and info[i][1] are each from 1 to 3.
      - n and m are each from 1 to 120.
params:
  info: list[list[int]]
  n: int
  m: int
returns: int
constraints:
  - 1 <= len(info) <= 40
  - len(info[i]) == 2
  - 1 <= info[i][j] <= 3
  - 1 <= n <= 120
  - 1 <= m <= 120
cases:
  - name: example 1
    input: {info: [[1, 2], [2, 3], [2, 1]], n: 4, m: 4}
    expected: 2
  - name: example 2
    input: {info: [[1, 2], [2, 3], [2, 1]], n: 1, m: 7}
    expected: 0
  - name: example 3
    input: {info: [[3, 3], [3, 3]], n: 7, m: 1}
    expected: 6
  - name: example 4
    input: {info: [[3, 3], [3, 3]], n: 6, m: 1}
    expected: -1
  - name: {en: the best ratio is the wrong choice, ko: 비율이 좋은 물건부터 맡기면 손해}
    input: {info: [[2, 1], [3, 3]], n: 9, m: 4}
    expected: 2
hidden:
  accuracy:
    - {name: {en: very few items, ko: 물건이 아주 적음}, family: tight, size: 2, count: 30}
    - {name: {en: few items, ko: 물건이 적음}, family: tight, size: 9, count: 40}
    - {name: {en: any limits, ko: 여러 가지 한도}, size: 15, count: 15}
    - {name: {en: most items, ko: 물건 수 최대}, family: halves, count: 6}
    - {name: {en: most items with extreme values, ko: 값이 극단적인 물건 수 최대}, family: extremes, count: 4}
