id: 42584
title: 주식가격
level: 2
tags: [stack, queue]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42584
statement: >
  prices[i] is a share's price at second i. For each second, return how many seconds pass until
  the price is first lower than it was then, or until the record ends if it never is.
params:
  prices: list[int]
returns: list[int]
constraints:
  - 2 <= len(prices) <= 100,000
  - 1 <= prices[i] <= 10,000
cases:
  - name: example 1
    input: {prices: [1, 2, 3, 2, 3]}
    expected: [4, 3, 1, 1, 0]
  - name: always falling
    input: {prices: [3, 2, 1]}
    expected: [1, 1, 0]
  - name: an equal price is not a fall
    input: {prices: [5, 5, 5]}
    expected: [2, 1, 0]
  - name: one fall ends several
    input: {prices: [2, 3, 4, 1, 1]}
    expected: [3, 2, 1, 1, 0]
  - name: a recovery does not count
    input: {prices: [2, 1, 3, 3]}
    expected: [1, 2, 1, 0]
hidden:
  accuracy:
    - {name: tiny records, size: 2, count: 30}
    - {name: small records, size: 8, count: 40}
    - {name: lowest and highest, family: extremes, size: 20, count: 10}
    - {name: medium records, size: 1000, count: 8}
  efficiency:
    - {name: longest records, count: 2}
    - {name: longest falling, family: descending}
    - {name: longest rising, family: ascending}
