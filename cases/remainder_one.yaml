id: 87389
title: 나머지가 1이 되는 수 찾기
level: 1
tags: [math, exhaustive-search]
sets: [월간 코드 챌린지 시즌3]
url: https://school.programmers.co.kr/learn/courses/30/lessons/87389
statement:
  ko: >
    n % x가 1인 자연수 x 가운데 최솟값을 return 하세요. 그런 x는 반드시 있습니다.


    제한사항
      - n: 3~1,000,000
  en: >
    Among the positive integers x for which n % x is 1, return the least. There always is one.


    Limits
      - n is from 3 to 1,000,000.
params:
  n: int
returns: int
constraints:
  - 3 <= n <= 1,000,000
cases:
  - name: example 1
    input: {n: 10}
    expected: 3
  - name: example 2
    input: {n: 12}
    expected: 11
  - name: {en: the smallest n, ko: 가장 작은 n}
    input: {n: 3}
    expected: 2
  - name: {en: one past a square, ko: 제곱수보다 1 큰 수}
    input: {n: 26}
    expected: 5
hidden:
  accuracy:
    - {name: {en: tiny numbers, ko: 아주 작은 수}, family: sized, size: 4, count: 12}
    - {name: {en: small numbers, ko: 작은 수}, family: sized, size: 100, count: 20}
    - {name: {en: one past a small prime, ko: 작은 소수보다 1 큰 수}, family: prime, size: 5000, count: 8}
    - {name: {en: one past a product of primes, ko: 두 소수의 곱보다 1 큰 수}, family: two_primes, size: 1000, count: 15}
    - {name: {en: one past the largest square of a prime, ko: 가장 큰 소수의 제곱보다 1 큰 수}, family: two_primes}
    - {name: {en: largest number, ko: 가장 큰 수}, family: sized}
  strict:
    - {name: {en: largest answer, ko: 답이 가장 큰 수}, family: prime}
