id: 70130
title: 스타 수열
level: 3
tags: [greedy, hash, array]
sets: [월간 코드 챌린지 시즌1]
url: https://school.programmers.co.kr/learn/courses/30/lessons/70130
statement:
  ko: >
    a에서 원소 몇 개를 순서를 지켜 고르고, 고른 것을 앞에서부터 둘씩 짝짓습니다. 남는 원소 없이 짝이
    하나 이상 생기고, 어느 짝이든 두 수가 서로 다르며, 모든 짝에 공통으로 들어 있는 수가 있으면 고른
    수열을 스타 수열이라고 합니다.


    만들 수 있는 스타 수열의 최대 길이를 return 하세요. 하나도 만들 수 없으면 답은 0입니다.


    제한사항
      - a의 길이: 1~500,000
      - 원소: 0 이상, a의 길이 미만
  en: >
    Pick some elements of a, keeping their order, and pair them off from the front. They are a
    star sequence if there is at least one pair and nothing is left over, the two numbers of each
    pair differ, and some one number is in every pair.


    Return the length of the longest star sequence, or 0 if there is none.


    Limits
      - a holds 1 to 500,000 numbers.
      - Each is at least 0, and less than the length of a.
params:
  a: list[int]
returns: int
constraints:
  - 1 <= len(a) <= 500,000
  - 0 <= a[i] < len(a)
cases:
  - name: example 1
    input: {a: [0]}
    expected: 0
  - name: example 2
    input: {a: [5, 2, 3, 3, 5, 3]}
    expected: 4
  - name: example 3
    input: {a: [0, 3, 3, 0, 7, 2, 0, 2, 2, 0]}
    expected: 8
  - name: {en: a single pair, ko: 짝이 하나}
    input: {a: [0, 1]}
    expected: 2
  - name: {en: equal numbers make no pair, ko: 같은 수끼리는 짝이 안 됨}
    input: {a: [1, 1, 1, 1]}
    expected: 0
  - name: {en: the commonest number loses, ko: 가장 많은 수가 답이 아님}
    input: {a: [0, 0, 0, 1, 2, 1]}
    expected: 4
hidden:
  accuracy:
    - {name: {en: tiny arrays, ko: 아주 짧은 배열}, size: 3, count: 20}
    - {name: {en: short arrays, ko: 짧은 배열}, size: 12, count: 25}
    - {name: {en: few different numbers, ko: 수의 종류가 적음}, family: few, size: 20, count: 30}
    - {name: {en: runs of equal numbers, ko: 같은 수가 이어짐}, family: runs, size: 25, count: 25}
    - {name: {en: hundreds of numbers, ko: 수백 개}, family: runs, size: 500, count: 5}
    - {name: {en: many different numbers, ko: 수의 종류가 많음}, family: scattered}
    - {name: {en: longest array, ko: 가장 긴 배열}, family: few}
  strict:
    - {name: {en: all different, ko: 모두 다른 수}, family: different, size: 50000}
