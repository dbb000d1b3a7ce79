id: 181188
title: 요격 시스템
level: 2
tags: [greedy, sorting]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/181188
statement:
  ko: >
    targets의 원소 [s, e]는 수직선 위에서 s보다 크고 e보다 작은 범위에 걸친 표적입니다. 실수 x를
    하나 골라 쏘면 s < x < e인 표적이 한꺼번에 격추됩니다. 양 끝인 s나 e에 쏘아서는 맞지 않습니다.


    표적을 모두 격추하려면 적어도 몇 번 쏘아야 하는지 return 하세요.


    제한사항
      - targets의 길이: 1~500,000
      - s와 e: 0~100,000,000인 정수이고 s < e
  en: >
    Each [s, e] in targets is a target that spans the number line between s and e. A shot at any
    real number x destroys every target with s < x < e. A shot exactly at s or e misses it.


    Return the fewest shots that destroy all the targets.


    Limits
      - There are 1 to 500,000 targets.
      - s and e are integers from 0 to 100,000,000, with s < e.
params:
  targets: list[list[int]]
returns: int
constraints:
  - 1 <= len(targets) <= 500,000
  - len(targets[i]) == 2
  - 0 <= targets[i][0] < targets[i][1] <= 100,000,000
cases:
  - name: example 1
    input: {targets: [[4, 5], [4, 8], [10, 14], [11, 13], [5, 12], [3, 7], [1, 4]]}
    expected: 3
  - name: {en: targets that only touch, ko: 끝만 맞닿은 표적}
    input: {targets: [[0, 1], [1, 2]]}
    expected: 2
  - name: {en: two inside a long one, ko: 긴 표적 안의 두 표적}
    input: {targets: [[0, 9], [1, 2], [3, 4]]}
    expected: 2
hidden:
  accuracy:
    - {name: {en: very few targets, ko: 표적이 아주 적음}, family: crowded, size: 3, count: 25}
    - {name: {en: touching and nested targets, ko: 맞닿거나 포개진 표적}, family: crowded, size: 20, count: 30}
    - {name: {en: targets far and wide, ko: 넓게 흩어진 표적}, size: 30, count: 15}
    - {name: {en: thousands of targets, ko: 표적 수천 개}, family: crowded, size: 3000, count: 3}
    - {name: {en: a great many short targets, ko: 짧은 표적이 아주 많음}, family: short}
