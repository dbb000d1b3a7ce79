id: 12947
title: 하샤드 수
level: 1
tags: [math]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12947
statement:
  ko: >
    x의 각 자리 숫자를 모두 더한 값이 x의 약수이면 true, 아니면 false를 return 하세요.
    이런 수를 하샤드 수라고 부릅니다.


    제한사항
      - x: 1~10,000
  en: >
    Return whether x is a multiple of the sum of its own decimal digits. Such a number is called a
    Harshad number.


    Limits
      - x is from 1 to 10,000.
params:
  x: int
returns: bool
constraints:
  - 1 <= x <= 10,000
cases:
  - name: example 1
    input: {x: 10}
    expected: true
  - name: example 2
    input: {x: 12}
    expected: true
  - name: example 3
    input: {x: 11}
    expected: false
  - name: example 4
    input: {x: 13}
    expected: false
  - name: {en: three digits, ko: 세 자리}
    input: {x: 102}
    expected: true
  - name: {en: five digits, ko: 다섯 자리}
    input: {x: 10000}
    expected: true
hidden:
  accuracy:
    - {name: {en: small numbers, ko: 작은 수}, size: 30, count: 20}
    - {name: {en: hundreds, ko: 세 자리까지}, size: 998, count: 15}
    - {name: {en: thousands, ko: 네 자리까지}, size: 9998, count: 15}
    - {name: {en: Harshad numbers, ko: 하샤드 수}, family: harshad, size: 9998, count: 20}
    - {name: {en: largest number, ko: 가장 큰 수}}
