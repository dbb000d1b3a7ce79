id: 340199
title: "[PCCE 기출문제] 9번 / 지폐 접기"
level: 1
tags: [simulation]
sets: [PCCE 기출문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/340199
statement:
  ko: >
    wallet과 bill은 각각 직사각형 지갑과 지폐의 두 변의 길이입니다. 지폐의 두 변이 지갑의 두
    변을 각각 넘지 않으면 지폐가 들어갑니다. 지폐는 90도 돌려도 됩니다.


    지폐를 한 번 접으면 긴 변이 절반이 되고, 나누어떨어지지 않으면 내림합니다. 두 변이 같으면 어느 쪽을
    접어도 됩니다.


    지폐가 처음으로 지갑에 들어갈 때까지 접는 횟수를 return 하세요.


    제한사항
      - wallet과 bill의 길이: 각각 2
      - wallet의 원소: 10~100
      - bill의 원소: 10~2,000
  en: >
    wallet and bill give the two sides of a rectangular wallet and of a banknote. The note fits if
    neither side is longer than the wallet's matching side. It may be given a quarter turn.


    A fold halves the note's longer side, rounding down. If the sides are equal, it halves either.


    Return how many folds are made before the note first fits.


    Limits
      - wallet and bill each have 2 elements.
      - The wallet's sides are from 10 to 100.
      - The note's sides are from 10 to 2,000.
params:
  wallet: list[int]
  bill: list[int]
returns: int
constraints:
  - len(wallet) == 2
  - len(bill) == 2
  - 10 <= wallet[i] <= 100
  - 10 <= bill[i] <= 2,000
cases:
  - name: example 1
    input: {wallet: [30, 15], bill: [26, 17]}
    expected: 1
  - name: example 2
    input: {wallet: [50, 50], bill: [100, 241]}
    expected: 4
  - name: {en: fits when turned, ko: 돌리면 바로 들어감}
    input: {wallet: [10, 20], bill: [20, 10]}
    expected: 0
  - name: {en: fits after rounding down, ko: 내림하면 들어감}
    input: {wallet: [10, 10], bill: [21, 10]}
    expected: 1
hidden:
  accuracy:
    - {name: {en: any sizes, ko: 여러 가지 크기}, size: 5, count: 30}
    - {name: {en: small notes, ko: 작은 지폐}, family: small, size: 5, count: 25}
    - {name: {en: only just fits, ko: 아슬아슬하게 들어감}, family: close, size: 5, count: 40}
    - {name: {en: extreme sizes, ko: 가장 크거나 작은 크기}, family: extremes, count: 10}
