id: 12980
title: 점프와 순간 이동
level: 2
tags: [greedy, bits, math]
sets: [Summer/Winter Coding(~2018)]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12980
statement:
  ko: >
    수직선의 0에서 출발해 정확히 N에 도착하려고 합니다. 두 가지 이동을 원하는 순서로 몇 번이든 할 수
    있습니다. 점프는 앞으로 원하는 칸 수만큼 가며, 한 칸마다 비용이 1 듭니다. 순간 이동은 x에서
    2x로 가며, 비용이 없습니다.


    가장 적은 총비용을 return 하세요.


    제한사항
      - N: 1~1,000,000,000
  en: >
    You start at 0 on a number line and must end exactly at N. Two moves can be used as often as
    you like. A jump goes forward any whole number of steps, and costs 1 for each. A teleport goes
    from x to 2x, and is free.


    Return the least total cost.


    Limits
      - N is from 1 to 1,000,000,000.
params:
  N: int
returns: int
constraints:
  - 1 <= N <= 1,000,000,000
cases:
  - name: example 1
    input: {N: 5}
    expected: 2
  - name: example 2
    input: {N: 6}
    expected: 2
  - name: example 3
    input: {N: 5000}
    expected: 5
  - name: {en: one step, ko: 한 칸}
    input: {N: 1}
    expected: 1
  - name: {en: no going back, ko: 뒤로는 갈 수 없음}
    input: {N: 15}
    expected: 4
hidden:
  accuracy:
    - {name: {en: shortest distances, ko: 아주 짧은 거리}, size: 2, count: 6}
    - {name: {en: short distances, ko: 짧은 거리}, size: 30, count: 20}
    - {name: {en: around powers of two, ko: 2의 거듭제곱 근처}, family: near_a_power, size: 5000, count: 12}
    - {name: {en: thousands of steps, ko: 수천 칸}, size: 10000, count: 10}
    - {name: {en: tens of thousands of steps, ko: 수만 칸}, size: 100000, count: 3}
  efficiency:
    - {name: {en: long distances, ko: 먼 거리}, family: far, count: 4}
    - {name: {en: around a large power of two, ko: 큰 2의 거듭제곱 근처}, family: near_a_power, count: 4}
    - {name: {en: longest distance, ko: 가장 먼 거리}}
  efficiency_points: 40
