id: 12931
title: 자릿수 더하기
level: 1
tags: [math]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12931
statement:
  ko: >
    N을 십진수로 적었을 때 나오는 숫자를 모두 더한 값을 return 하세요.


    제한사항
      - N: 1~100,000,000
  en: >
    Return the sum of the decimal digits of N.


    Limits
      - N is from 1 to 100,000,000.
params:
  N: int
returns: int
constraints:
  - 1 <= N <= 100,000,000
cases:
  - name: example 1
    input: {N: 123}
    expected: 6
  - name: example 2
    input: {N: 987}
    expected: 24
  - name: {en: exactly ten, ko: 딱 10}
    input: {N: 10}
    expected: 1
  - name: {en: nine digits, ko: 아홉 자리}
    input: {N: 100000000}
    expected: 1
hidden:
  accuracy:
    - {name: {en: small numbers, ko: 작은 수}, family: digits, size: 2, count: 20}
    - {name: {en: many zeros and nines, ko: 0과 9가 많음}, family: digits, size: 7, count: 30}
    - {name: {en: powers of ten, ko: 10의 거듭제곱}, family: power, size: 8, count: 12}
    - {name: {en: large numbers, ko: 큰 수}, family: digits, count: 10}
    - {name: {en: largest number, ko: 가장 큰 수}, family: power}
