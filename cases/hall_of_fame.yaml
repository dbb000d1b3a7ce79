id: 138477
title: 명예의 전당 (1)
level: 1
tags: [heap, sorting, simulation]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/138477
statement:
  ko: >
    score는 하루에 하나씩 나온 점수를 날짜순으로 적은 것입니다. 명예의 전당에는 그날까지 나온 점수 중
    가장 높은 k개가 들어 있고, 아직 k개가 안 되면 전부 들어 있습니다. 같은 점수도 따로 셉니다.


    날마다, 그날 점수까지 반영한 명예의 전당에서 가장 낮은 점수를 구해 차례로 return 하세요.


    제한사항
      - k: 3~100
      - score의 길이: 7~1,000
      - 점수: 0~2,000
  en: >
    score lists one score for each day, in order. The hall of fame holds the k highest scores so
    far, or all of them while there are fewer than k. Equal scores count separately.


    For each day, return the lowest score in the hall once that day's score has been considered.


    Limits
      - k is from 3 to 100.
      - There are 7 to 1,000 days.
      - Each score is from 0 to 2,000.
params:
  k: int
  score: list[int]
returns: list[int]
constraints:
  - 3 <= k <= 100
  - 7 <= len(score) <= 1,000
  - 0 <= score[i] <= 2,000
cases:
  - name: example 1
    input: {k: 3, score: [10, 100, 20, 150, 1, 100, 200]}
    expected: [10, 10, 10, 20, 20, 100, 100]
  - name: example 2
    input: {k: 4, score: [0, 300, 40, 300, 20, 70, 150, 50, 500, 1000]}
    expected: [0, 0, 0, 0, 20, 40, 70, 70, 150, 300]
  - name: {en: fewer days than places, ko: 날짜 수가 k보다 적음}
    input: {k: 9, score: [5, 7, 4, 4, 9, 2, 8]}
    expected: [5, 5, 4, 4, 4, 2, 2]
hidden:
  accuracy:
    - {name: {en: few days, ko: 날짜가 적음}, size: 5, count: 20}
    - {name: {en: a hall that fills up, ko: 자리가 다 차는 전당}, family: filling, size: 12, count: 30}
    - {name: {en: equal scores, ko: 같은 점수가 많음}, family: ties, size: 200, count: 5}
    - {name: {en: longest and rising, ko: 점수가 계속 오르는 최대 길이}, family: ascending}
    - {name: {en: longest and falling, ko: 점수가 계속 내리는 최대 길이}, family: descending}
    - {name: {en: most days, ko: 날짜 수 최대}, count: 3}
