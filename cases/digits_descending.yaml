id: 12933
title: 정수 내림차순으로 배치하기
level: 1
tags: [sorting, math]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12933
statement:
  ko: >
    n을 이루는 숫자들의 자리를 바꾸어 큰 숫자일수록 앞에 오게 합니다. 그렇게 만든 수를 정수로
    return 하세요.


    제한사항
      - n: 1~8,000,000,000
  en: >
    Rearrange the digits of n so that larger ones come first. Return the result as an integer.


    Limits
      - n is from 1 to 8,000,000,000.
params:
  n: long
returns: long
constraints:
  - 1 <= n <= 8,000,000,000
cases:
  - name: example 1
    input: {n: 118372}
    expected: 873211
  - name: {en: zeros are kept, ko: 0도 그대로 남음}
    input: {n: 1020}
    expected: 2100
  - name: {en: the answer passes 32 bits, ko: 32비트를 넘는 답}
    input: {n: 1000000009}
    expected: 9100000000
  - name: {en: the largest n, ko: 가장 큰 n}
    input: {n: 8000000000}
    expected: 8000000000
hidden:
  accuracy:
    - {name: {en: a few digits, ko: 자릿수가 적음}, size: 2, count: 15}
    - {name: {en: any number of digits, ko: 여러 자릿수}, size: 9, count: 30}
    - {name: {en: many zeros, ko: 0이 많음}, family: zeros, size: 9, count: 15}
    - {name: {en: ten digits, ko: 열 자리}, count: 10}
