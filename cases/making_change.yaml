id: 12907
title: 거스름돈
level: 3
tags: [dp]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12907
statement:
  ko: >
    money는 동전의 액면가들이고, 어느 동전이든 몇 개라도 쓸 수 있습니다. 합이 정확히 n이 되도록 동전을
    고르는 방법의 수를 세어, 1,000,000,007로 나눈 나머지를 return 하세요.


    동전마다 쓴 개수가 같으면 순서가 달라도 같은 방법입니다. 만들 수 없으면 답은 0입니다.


    제한사항
      - n: 1~100,000
      - money의 길이: 1~100
      - 액면가: 1~n (서로 다르며, 정렬되어 있다는 보장은 없습니다)
  en: >
    money lists the values of coins, and you have any number of each. Count the ways to pick coins
    that add up to exactly n, and return the count modulo 1,000,000,007.


    Only how many of each coin you pick matters, not their order. If n cannot be made, the count is 0.


    Limits
      - n is from 1 to 100,000.
      - There are 1 to 100 values.
      - They are all different, each from 1 to n, and need not be in order.
params:
  n: int
  money: list[int]
returns: int
constraints:
  - 1 <= n <= 100,000
  - 1 <= len(money) <= 100
  - 1 <= money[i] <= n
  - distinct(money)
cases:
  - name: example 1
    input: {n: 5, money: [1, 2, 5]}
    expected: 4
  - name: {en: it cannot be made, ko: 만들 수 없는 금액}
    input: {n: 3, money: [2]}
    expected: 0
  - name: {en: not in order, ko: 정렬되지 않음}
    input: {n: 7, money: [5, 2, 3]}
    expected: 2
hidden:
  accuracy:
    - {name: {en: tiny amounts, ko: 아주 작은 금액}, size: 6, count: 30}
    - {name: {en: small amounts, ko: 작은 금액}, size: 30, count: 50}
    - {name: {en: amounts in the hundreds, ko: 수백 단위의 금액}, family: spread, size: 800, count: 10}
  efficiency:
    - {name: {en: large amount, ko: 큰 금액}, family: spread, size: 20000}
    - {name: {en: largest amount, ko: 가장 큰 금액}, family: spread}
  efficiency_points: 30
  strict:
    - {name: {en: counts above the modulus, ko: 나누는 수를 넘는 경우의 수}, family: small_coins, size: 3000, count: 3}
