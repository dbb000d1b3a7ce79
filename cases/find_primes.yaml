id: 42839
title: 소수 찾기
level: 2
tags: [exhaustive-search, math]
sets: [완전탐색]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42839
statement:
  ko: >
    문자열 numbers의 각 글자는 숫자가 하나 적힌 카드입니다. 카드를 한 장 이상 골라 원하는 순서로
    늘어놓으면 수가 됩니다. 한 카드는 한 번만 쓸 수 있고, 맨 앞의 0은 무시합니다. 즉 011은
    11입니다.


    이렇게 만들 수 있는 서로 다른 소수의 개수를 return 하세요.


    제한사항
      - numbers의 길이: 1~7
      - 각 글자는 0부터 9까지의 숫자이며, 같은 숫자가 여러 번 나올 수 있습니다.
  en: >
    Each character of numbers is a card with one digit on it. Lay out one or more of the cards, in
    any order, to make a number. Zeros in front change nothing: 011 is 11.


    Return how many different primes can be made.


    Limits
      - numbers has 1 to 7 characters.
      - Each is a digit from 0 to 9, and digits may repeat.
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
  - name: {en: the even prime, ko: 짝수인 소수}
    input: {numbers: "2"}
    expected: 1
  - name: {en: zero and one are not prime, ko: 0과 1은 소수가 아님}
    input: {numbers: "10"}
    expected: 0
  - name: {en: squares are not prime, ko: 제곱수는 소수가 아님}
    input: {numbers: "49"}
    expected: 0
  - name: {en: only zeros, ko: 0만 있음}
    input: {numbers: "000"}
    expected: 0
  - name: {en: repeated cards, ko: 겹치는 조각}
    input: {numbers: "3311"}
    expected: 9
hidden:
  accuracy:
    - {name: {en: one or two cards, ko: 조각 한두 개}, size: 1, count: 14}
    - {name: {en: a few cards, ko: 조각 몇 개}, size: 3, count: 24}
    - {name: {en: up to six cards, ko: 조각 여섯 개까지}, size: 5, count: 10}
    - {name: {en: seven cards of few kinds, ko: 종류가 적은 조각 일곱 개}, family: few_kinds, count: 3}
  strict:
    - {name: {en: seven cards, ko: 조각 일곱 개}, count: 3}
