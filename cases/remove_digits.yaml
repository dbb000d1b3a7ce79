id: 42883
title: 큰 수 만들기
level: 2
tags: [greedy, stack]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42883
statement: >
  Strike out exactly k digits of number, leaving the others in their order. Return the largest
  number that can be left, as a string.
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
  efficiency:
    - {name: longest number}
    - {name: long and falling, family: descending, size: 300000}
    - {name: long and rising, family: ascending, size: 300000}
