id: 42746
title: 가장 큰 수
level: 2
tags: [sorting]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42746
statement: >
  Write all the numbers one after another, in whichever order makes the largest number. Return
  that number as a string, with no needless zeros in front.
params:
  numbers: list[int]
returns: str
constraints:
  - 1 <= len(numbers) <= 100,000
  - 0 <= numbers[i] <= 1,000
cases:
  - name: example 1
    input: {numbers: [6, 10, 2]}
    expected: "6210"
  - name: example 2
    input: {numbers: [3, 30, 34, 5, 9]}
    expected: "9534330"
  - name: only zeros
    input: {numbers: [0, 0, 0]}
    expected: "0"
  - name: the shorter goes first
    input: {numbers: [121, 12]}
    expected: "12121"
  - name: the longer goes first
    input: {numbers: [21, 212]}
    expected: "21221"
  - name: powers of ten
    input: {numbers: [0, 1000, 10, 1, 100]}
    expected: "11010010000"
hidden:
  accuracy:
    - {name: tiny lists, size: 2, count: 25}
    - {name: small lists, size: 6, count: 25}
    - {name: lookalikes, family: lookalikes, size: 6, count: 50}
    - {name: zeros, family: zeros, size: 8, count: 8}
    - {name: medium lists, size: 2000, count: 4}
    - {name: longest list}
  efficiency:
    - {name: long lists, size: 30000, count: 2}
    - {name: long lookalikes, family: lookalikes, size: 30000}
