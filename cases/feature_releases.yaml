id: 42586
title: 기능개발
level: 2
tags: [stack, queue]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42586
statement: >
  Feature i is progresses[i] percent done, and gains speeds[i] percent a day. At the end of each
  day, every feature that has reached 100 is released, unless one before it in the list is still
  unfinished.


  Return how many features go out in each release, in order.
params:
  progresses: list[int]
  speeds: list[int]
returns: list[int]
constraints:
  - 1 <= len(progresses) <= 100
  - len(speeds) == len(progresses)
  - 1 <= progresses[i] <= 99
  - 1 <= speeds[i] <= 100
cases:
  - name: example 1
    input: {progresses: [93, 30, 55], speeds: [1, 30, 5]}
    expected: [2, 1]
  - name: example 2
    input: {progresses: [95, 90, 99, 99, 80, 99], speeds: [1, 1, 1, 1, 1, 1]}
    expected: [1, 3, 2]
  - name: one feature
    input: {progresses: [1], speeds: [1]}
    expected: [1]
  - name: part of a day is a day
    input: {progresses: [96, 95], speeds: [2, 2]}
    expected: [1, 1]
  - name: done on the same day
    input: {progresses: [95, 94], speeds: [2, 2]}
    expected: [2]
  - name: all wait for the first
    input: {progresses: [90, 99, 95], speeds: [1, 1, 1]}
    expected: [3]
hidden:
  accuracy:
    - {name: tiny plans, size: 2, count: 30}
    - {name: small plans, size: 8, count: 40}
    - {name: close finishes, family: close, size: 15, count: 30}
    - {name: slowest and fastest, family: extremes, size: 30, count: 10}
    - {name: longest plans, count: 3}
    - {name: longest with close finishes, family: close, count: 3}
