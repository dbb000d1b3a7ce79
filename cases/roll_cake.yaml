id: 132265
title: 롤케이크 자르기
level: 2
tags: [hash, array]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/132265
statement:
  ko: >
    topping은 긴 케이크 위의 토핑을 왼쪽부터 적은 배열이고, 번호가 같으면 같은 종류입니다. 이웃한 두
    토핑 사이를 한 번 잘라 케이크를 둘로 나눕니다.


    왼쪽 조각과 오른쪽 조각의 토핑 종류 수가 같아지는 자리가 몇 군데인지 return 하세요. 조각의 길이나
    어떤 종류가 들어 있는지는 달라도 됩니다.


    제한사항
      - topping의 길이: 1~1,000,000
      - 토핑 번호: 1~10,000
  en: >
    topping lists the toppings along a cake from left to right; equal numbers are the same kind. One
    cut, between two neighbouring toppings, divides the cake in two.


    Return how many places to cut leave both pieces with the same number of kinds. The pieces may
    differ in length, and in which kinds they have.


    Limits
      - There are 1 to 1,000,000 toppings.
      - Each is a number from 1 to 10,000.
params:
  topping: list[int]
returns: int
constraints:
  - 1 <= len(topping) <= 1,000,000
  - 1 <= topping[i] <= 10,000
cases:
  - name: example 1
    input: {topping: [1, 2, 1, 3, 1, 4, 1, 2]}
    expected: 2
  - name: example 2
    input: {topping: [1, 2, 3, 1, 4]}
    expected: 0
  - name: {en: the first and last cuts count, ko: 맨 앞과 맨 뒤에서도 자를 수 있음}
    input: {topping: [1, 1, 1, 1]}
    expected: 3
  - name: {en: different kinds are as good, ko: 종류는 달라도 가짓수만 같으면 됨}
    input: {topping: [1, 10000]}
    expected: 1
hidden:
  accuracy:
    - {name: {en: tiny cakes, ko: 아주 짧은 케이크}, size: 4, count: 30}
    - {name: {en: short cakes, ko: 짧은 케이크}, family: repeating, size: 20, count: 40}
    - {name: {en: one kind, ko: 토핑이 한 종류}, family: equal, size: 50, count: 5}
    - {name: {en: hundreds of kinds, ko: 토핑이 수백 종류}, family: repeating, size: 5000, count: 8}
    - {name: {en: longest cake, ko: 가장 긴 케이크}}
