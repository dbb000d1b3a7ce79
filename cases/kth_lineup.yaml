id: 12936
title: 줄 서는 방법
level: 2
tags: [math]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12936
statement:
  ko: >
    1부터 n까지의 수를 한 번씩 쓴 순열을 모두 사전순으로 늘어놓습니다. 두 순열 가운데 처음으로 달라지는
    자리의 수가 작은 쪽이 앞입니다.


    맨 앞을 1번째라고 할 때, k번째 순열을 return 하세요.


    제한사항
      - n: 1~20
      - k: 1~n! (n이 20이면 2,432,902,008,176,640,000까지)
  en: >
    List every ordering of the numbers from 1 to n in dictionary order: of two, the earlier has
    the smaller number at the first place where they differ.


    Return the kth, counting from 1.


    Limits
      - n is from 1 to 20.
      - k is from 1 to n!, which is at most 2,432,902,008,176,640,000.
params:
  n: int
  k: long
returns: list[int]
constraints:
  - 1 <= n <= 20
  - 1 <= k <= 2,432,902,008,176,640,000
cases:
  - name: example 1
    input: {n: 3, k: 5}
    expected: [3, 1, 2]
  - name: {en: one person, ko: 한 명}
    input: {n: 1, k: 1}
    expected: [1]
  - name: {en: the last with that first person, ko: 맨 앞사람이 바뀌기 직전}
    input: {n: 4, k: 12}
    expected: [2, 4, 3, 1]
hidden:
  accuracy:
    - {name: {en: very few people, ko: 사람이 아주 적음}, size: 3, count: 25}
    - {name: {en: a few people, ko: 사람이 적음}, size: 7, count: 20}
    - {name: {en: where the front changes, ko: 앞사람이 바뀌는 경계}, family: boundary, size: 7, count: 20}
  efficiency_points: 26
  efficiency:
    - {name: {en: fifteen people, ko: 열다섯 명}, size: 15, count: 2}
    - {name: {en: eighteen at a boundary, ko: 경계에 걸친 열여덟 명}, family: boundary, size: 18, count: 2}
    - {name: {en: most people, ko: 사람 수 최대}, count: 2}
  strict:
    - {name: {en: beyond a double, ko: 실수형으로 담을 수 없는 순번}, family: any_rank, count: 4}
