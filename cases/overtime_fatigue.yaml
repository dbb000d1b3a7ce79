id: 12927
title: 야근 지수
level: 3
tags: [heap, greedy]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12927
statement:
  ko: >
    works는 일마다 남아 있는 양입니다. 한 시간에 일 하나를 골라 그 양을 1 줄일 수 있고, 0이 된
    일은 더 줄이지 못합니다.


    n시간까지 일한 뒤, 일마다 남은 양을 제곱해 모두 더합니다. 이 합의 최솟값을 return 하세요.


    제한사항
      - n: 1~1,000,000
      - works의 길이: 1~20,000
      - 각 원소: 1~50,000
  en: >
    works gives how much is left of each task. In one hour you can reduce one task by 1, but never
    below 0.


    After at most n hours, what is left of each task is squared, and the squares are added. Return
    the least possible sum.


    Limits
      - n is from 1 to 1,000,000.
      - There are 1 to 20,000 tasks.
      - Each amount is from 1 to 50,000.
params:
  n: int
  works: list[int]
returns: long
constraints:
  - 1 <= n <= 1,000,000
  - 1 <= len(works) <= 20,000
  - 1 <= works[i] <= 50,000
cases:
  - name: example 1
    input: {n: 4, works: [4, 3, 3]}
    expected: 12
  - name: example 2
    input: {n: 1, works: [2, 1, 2]}
    expected: 6
  - name: example 3
    input: {n: 3, works: [1, 1]}
    expected: 0
  - name: {en: one task is far larger, ko: 일 하나가 훨씬 큼}
    input: {n: 2, works: [1, 6]}
    expected: 17
  - name: {en: a single task, ko: 일이 하나}
    input: {n: 2, works: [3]}
    expected: 1
hidden:
  accuracy:
    - {name: {en: very few tasks, ko: 일이 아주 적음}, size: 3, count: 25}
    - {name: {en: few tasks, ko: 일이 적음}, size: 12, count: 30}
    - {name: {en: about enough time, ko: 시간이 빠듯하거나 남음}, family: enough, size: 6, count: 15}
    - {name: {en: dozens of tasks, ko: 일 수십 개}, size: 80, count: 6}
    - {name: {en: a sum of more than 32 bits, ko: 32비트를 넘는 합}, family: heavy, size: 60, count: 4}
  efficiency:
    - {name: {en: many tasks, ko: 일이 많음}, family: busy, size: 10000}
    - {name: {en: most tasks, ko: 일의 수 최대}, family: busy}
  efficiency_points: 13
  strict:
    - {name: {en: most hours and largest tasks, ko: 시간과 작업량 최대}}
