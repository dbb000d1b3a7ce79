id: 42883
title: 큰 수 만들기
level: 2
tags: [greedy, stack]
sets: [탐욕법(Greedy)]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42883
statement:
  ko: >
    문자열 number에 적힌 수에서 숫자를 정확히 k개 지웁니다. 남은 숫자들의 순서는 바꿀 수 없습니다.


    남길 수 있는 가장 큰 수를 문자열로 return 하세요.


    제한사항
      - number의 길이: 2~1,000,000 (첫 숫자는 0이 아닙니다)
      - k는 1 이상이고 number의 길이보다 작습니다.
  en: >
    Strike out exactly k digits of the string number, leaving the others in their order.


    Return the largest number that can be left, as a string.


    Limits
      - number has 2 to 1,000,000 digits, and does not begin with 0.
      - k is at least 1, and less than the number of digits.
params:
  number: str
  k: int
returns: str
constraints:
  - 2 <= len(number) <= 1,000,000
  - chars(number, "0-9")
  - number[0] != "0"
  - 1 <= k < len(number)
cases:
  - name: example 1
    input: {number: "1924", k: 2}
    expected: "94"
  - name: example 2
    input: {number: "1231234", k: 3}
    expected: "3234"
  - name: example 3
    input: {number: "4177252841", k: 4}
    expected: "775841"
  - name: falling digits lose their end
    input: {number: "4321", k: 2}
    expected: "43"
  - name: equal digits
    input: {number: "7777", k: 1}
    expected: "777"
  - name: zeros stay
    input: {number: "1000", k: 1}
    expected: "100"
  - name: one digit is left
    input: {number: "1293", k: 3}
    expected: "9"
hidden:
  accuracy:
    - {name: tiny numbers, size: 2, count: 30}
    - {name: small numbers, size: 8, count: 50}
    - {name: few kinds of digit, family: ties, size: 20, count: 20}
    - {name: falling digits, family: descending, size: 20, count: 6}
    - {name: medium numbers, size: 2000, count: 6}
    - {name: long number, family: long}
  strict:
    - {name: longest number}
    - {name: long and falling, family: descending, size: 300000}
    - {name: long and rising, family: ascending, size: 300000}
