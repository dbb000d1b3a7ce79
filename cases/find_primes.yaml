id: 42839
title: 소수 찾기
level: 2
tags: [exhaustive-search, math]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42839
statement: >
  Each character of numbers is a card with one digit on it. Lay out one or more of the cards, in
  any order, to make a number. Zeros in front change nothing: 011 is 11.


  Return how many different primes can be made.
params:
  numbers: str
returns: int
constraints:
  - 1 <= len(numbers) <= 7
  - chars(numbers, "0-9")
cases:
  - name: example 1
    input: {numbers: "17"}
    expected: 3
  - name: example 2
    input: {numbers: "011"}
    expected: 2
  - name: the even prime
    input: {numbers: "2"}
    expected: 1
  - name: zero and one are not prime
    input: {numbers: "10"}
    expected: 0
  - name: squares are not prime
    input: {numbers: "49"}
    expected: 0
  - name: only zeros
    input: {numbers: "000"}
    expected: 0
  - name: repeated cards
    input: {numbers: "3311"}
    expected: 9
hidden:
  accuracy:
    - {name: one or two cards, size: 1, count: 14}
    - {name: a few cards, size: 3, count: 24}
    - {name: up to six cards, size: 5, count: 10}
    - {name: seven cards, count: 3}
    - {name: seven with repeats, family: ties, count: 2}
