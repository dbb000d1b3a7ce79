id: 42586
title: 기능개발
level: 2
tags: [stack, queue]
sets: [스택/큐]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42586
statement:
  ko: >
    여러 기능을 동시에 개발하고 있습니다. i번째 기능은 지금 progresses[i]%만큼 되어 있고, 날마다
    진도가 speeds[i]씩 오릅니다. 진도가 100% 이상이면 완성입니다.


    하루가 끝날 때마다 완성된 기능을 한꺼번에 배포합니다. 다만 배열에서 자기보다 앞에 있는 기능이
    하나라도 미완성이면, 완성된 기능도 배포되지 않고 기다립니다.


    배포가 있는 날마다 기능이 몇 개씩 나가는지 날짜순으로 배열에 담아 return 하세요.


    제한사항
      - 기능의 수: 1~100 (두 배열의 길이는 같습니다)
      - progresses의 원소: 1~99
      - speeds의 원소: 1~100
  en: >
    Features are all worked on at once. Feature i is progresses[i] percent done, and gains
    speeds[i] percent a day. At the end of each day, every feature that has reached 100 is
    released, unless one before it in the list is still unfinished.


    Return how many features go out on each day that has a release, in order.


    Limits
      - progresses and speeds have the same length, from 1 to 100.
      - Each progress is from 1 to 99.
      - Each speed is from 1 to 100.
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
  - name: {en: one feature, ko: 기능 하나}
    input: {progresses: [1], speeds: [1]}
    expected: [1]
  - name: {en: part of a day is a day, ko: 하루가 안 돼도 하루}
    input: {progresses: [96, 95], speeds: [2, 2]}
    expected: [1, 1]
  - name: {en: done on the same day, ko: 같은 날 완료}
    input: {progresses: [95, 94], speeds: [2, 2]}
    expected: [2]
  - name: {en: all wait for the first, ko: 모두 첫 기능을 기다림}
    input: {progresses: [90, 99, 95], speeds: [1, 1, 1]}
    expected: [3]
hidden:
  accuracy:
    - {name: {en: tiny plans, ko: 아주 작은 계획}, size: 2, count: 30}
    - {name: {en: small plans, ko: 작은 계획}, size: 8, count: 40}
    - {name: {en: close finishes, ko: 비슷한 완료일}, family: close, size: 15, count: 30}
    - {name: {en: slowest and fastest, ko: 가장 느린 것과 빠른 것}, family: extremes, size: 30, count: 10}
    - {name: {en: longest plans, ko: 가장 긴 계획}, count: 3}
    - {name: {en: longest with close finishes, ko: 가장 길고 완료일이 비슷함}, family: close, count: 3}
