id: 68935
title: 3진법 뒤집기
level: 1
tags: [math]
sets: [월간 코드 챌린지 시즌1]
url: https://school.programmers.co.kr/learn/courses/30/lessons/68935
statement:
  ko: >
    n을 3진수로 적고 그 숫자들을 거꾸로 읽습니다. 이렇게 읽은 3진수의 값을 return 하세요. 거꾸로
    읽을 때 앞에 오는 0은 값에 영향을 주지 않습니다.


    제한사항
      - n: 1~100,000,000
  en: >
    Write n in base 3 and read its digits backward. Return the value of the base-3 number that you
    read. Zeros that end up in front add nothing.


    Limits
      - n is from 1 to 100,000,000.
params:
  n: int
returns: int
constraints:
  - 1 <= n <= 100,000,000
cases:
  - name: example 1
    input: {n: 45}
    expected: 7
  - name: example 2
    input: {n: 125}
    expected: 229
  - name: {en: one digit, ko: 한 자리}
    input: {n: 1}
    expected: 1
  - name: {en: exactly the base, ko: 딱 3인 경우}
    input: {n: 3}
    expected: 1
hidden:
  accuracy:
    - {name: {en: tiny numbers, ko: 아주 작은 수}, family: sized, size: 11, count: 12}
    - {name: {en: small numbers, ko: 작은 수}, family: sized, size: 200, count: 25}
    - {name: {en: medium numbers, ko: 중간 크기의 수}, family: sized, size: 1000000, count: 12}
    - {name: {en: large numbers, ko: 큰 수}, count: 12}
    - {name: {en: largest number, ko: 가장 큰 수}, family: sized}
  strict:
    - {name: {en: powers of three, ko: 3의 거듭제곱}, family: power, count: 12}
