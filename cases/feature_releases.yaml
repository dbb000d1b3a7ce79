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
