id: 12900
title: 2 x n 타일링
level: 2
tags: [dp]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12900
statement:
  ko: >
    높이가 2칸, 너비가 n칸인 판을 두 칸짜리 도미노로 빈틈없이, 겹치지 않게 덮습니다. 도미노는 눕혀도
    되고 세워도 됩니다.


    덮는 방법의 수를 1,000,000,007로 나눈 나머지를 return 하세요.


    제한사항
      - n: 1~60,000
  en: >
    Cover a board 2 cells high and n cells wide with dominoes, with no gaps or overlaps. A domino
    covers two cells, lying or upright.


    Return the number of ways to do it, modulo 1,000,000,007.


    Limits
      - n is from 1 to 60,000.
params:
  n: int
returns: int
constraints:
  - 1 <= n <= 60,000
cases:
  - name: example 1
    input: {n: 4}
    expected: 5
  - name: {en: a wider board, ko: 조금 더 넓은 판}
    input: {n: 7}
    expected: 21
hidden:
  accuracy:
    - {name: {en: narrow boards, ko: 좁은 판}, family: usual, size: 20, count: 15}
    - {name: {en: counts above the modulus, ko: 나누는 수를 넘는 경우의 수}, family: usual, size: 100, count: 30}
    - {name: {en: hundreds of columns, ko: 너비가 수백 칸}, family: usual, size: 1500, count: 8}
  efficiency:
    - {name: {en: wide board, ko: 넓은 판}, family: usual, size: 29989}
    - {name: {en: very wide board, ko: 아주 넓은 판}, family: usual, size: 54321}
  efficiency_points: 30
  strict:
    - {name: {en: narrowest boards, ko: 가장 좁은 판}, family: narrowest, count: 12}
    - {name: {en: widest board, ko: 가장 넓은 판}, family: usual}
