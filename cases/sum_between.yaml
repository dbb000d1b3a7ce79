id: 12912
title: 두 정수 사이의 합
level: 1
tags: [math]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12912
statement:
  ko: >
    a와 b 중 작은 쪽에서 큰 쪽까지, 양 끝을 포함한 정수를 한 번씩 더해 return 하세요.


    제한사항
      - a와 b: 각각 -10,000,000~10,000,000
      - a가 b보다 클 수도 있고, 둘이 같을 수도 있습니다.
  en: >
    Add up the integers from the smaller of a and b to the larger, ends included and each once.
    Return the sum.


    Limits
      - a and b are each from -10,000,000 to 10,000,000.
      - a may be greater than b, or equal to it.
params:
  a: int
  b: int
returns: long
constraints:
  - -10,000,000 <= a <= 10,000,000
  - -10,000,000 <= b <= 10,000,000
cases:
  - name: example 1
    input: {a: 3, b: 5}
    expected: 12
  - name: example 2
    input: {a: 3, b: 3}
    expected: 3
  - name: example 3
    input: {a: 5, b: 3}
    expected: 12
  - name: {en: across zero, ko: 0을 사이에 둠}
    input: {a: 1, b: -2}
    expected: -2
  - name: {en: more than 32 bits, ko: 32비트를 넘는 합}
    input: {a: 1, b: 70000}
    expected: 2450035000
hidden:
  accuracy:
    - {name: {en: small numbers, ko: 작은 수}, family: around_zero, size: 6, count: 25}
    - {name: {en: thousands, ko: 수천}, family: around_zero, size: 5000, count: 10}
    - {name: {en: large numbers close together, ko: 서로 가까운 큰 수}, family: anywhere, size: 3000, count: 12}
    - {name: {en: millions apart, ko: 수백만 차이}, family: anywhere, count: 2}
  strict:
    - {name: {en: ends of the range, ko: 범위의 양 끝}, family: extremes, count: 4}
