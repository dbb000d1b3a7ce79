id: 12941
title: 최솟값 만들기
level: 2
tags: [greedy, sorting]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12941
statement:
  ko: >
    A의 원소와 B의 원소를 하나씩 짝지어, 모든 원소가 정확히 한 짝에 들어가게 합니다. 짝마다 두 수의
    곱을 구해 모두 더한 값이 점수입니다.


    나올 수 있는 가장 낮은 점수를 return 하세요.


    제한사항
      - A와 B의 길이: 1~1,000 (서로 같습니다)
      - 각 원소: 1~1,000
  en: >
    Pair the numbers of A with those of B, so that each is in exactly one pair. The score is the sum
    of the pairs' products.


    Return the lowest possible score.


    Limits
      - A and B have the same length, from 1 to 1,000.
      - Each number is from 1 to 1,000.
params:
  A: list[int]
  B: list[int]
returns: int
constraints:
  - 1 <= len(A) <= 1,000
  - len(B) == len(A)
  - 1 <= A[i] <= 1,000
  - 1 <= B[i] <= 1,000
cases:
  - name: example 1
    input: {A: [1, 4, 2], B: [5, 4, 4]}
    expected: 29
  - name: example 2
    input: {A: [1, 2], B: [3, 4]}
    expected: 10
  - name: {en: numbers of different lengths, ko: 자릿수가 다른 수}
    input: {A: [10, 2], B: [1, 3]}
    expected: 16
hidden:
  accuracy:
    - {name: {en: tiny lists, ko: 아주 짧은 배열}, size: 3, count: 20}
    - {name: {en: short lists, ko: 짧은 배열}, size: 12, count: 20}
    - {name: {en: repeated numbers, ko: 같은 수가 많음}, family: ties, size: 20, count: 6}
    - {name: {en: dozens of numbers, ko: 수십 개의 수}, size: 50, count: 4}
  efficiency:
    - {name: {en: longest lists, ko: 가장 긴 배열}}
    - {name: {en: longest in rising order, ko: 오름차순인 가장 긴 배열}, family: ascending}
    - {name: {en: longest with extreme values, ko: 값이 극단적인 가장 긴 배열}, family: extremes}
  efficiency_points: 30
