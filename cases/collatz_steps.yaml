id: 12943
title: 콜라츠 추측
level: 1
tags: [simulation, math]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12943
statement:
  ko: >
    한 단계마다 num이 짝수이면 num / 2로, 홀수이면 3 × num + 1로 바꿉니다.


    num이 처음으로 1이 될 때까지 몇 단계가 걸리는지 return 하세요. 처음부터 1이면 0이고, 500단계를
    거쳐도 1이 되지 않으면 -1입니다.


    제한사항
      - num: 1~7,999,999
      - 경계를 어떻게 읽든 답이 같도록, 정확히 500단계나 501단계가 걸리는 수는 주어지지 않습니다.
  en: >
    One step replaces num with num / 2 if it is even, and with 3 × num + 1 if it is odd.


    Return how many steps it takes for num to first be 1. That is 0 if it starts as 1. If 500 steps
    are not enough, return -1.


    Limits
      - num is from 1 to 7,999,999.
      - No input takes exactly 500 or 501 steps, so it does not matter how the cut-off is read.
params:
  num: int
returns: int
constraints:
  - 1 <= num <= 7,999,999
cases:
  - name: example 1
    input: {num: 6}
    expected: 8
  - name: example 2
    input: {num: 16}
    expected: 4
  - name: example 3
    input: {num: 626331}
    expected: -1
  - name: {en: already 1, ko: 처음부터 1}
    input: {num: 1}
    expected: 0
  - name: {en: a small number with a long way, ko: 작지만 오래 걸리는 수}
    input: {num: 27}
    expected: 111
hidden:
  accuracy:
    - {name: {en: tiny numbers, ko: 아주 작은 수}, size: 3, count: 6}
    - {name: {en: small numbers, ko: 작은 수}, size: 1000, count: 20}
    - {name: {en: large numbers, ko: 큰 수}, family: large, count: 20}
    - {name: {en: more than 500 steps, ko: 500단계를 넘음}, family: endless, count: 8}
  strict:
    - {name: {en: beyond 32 bits on the way, ko: 도중에 32비트를 넘음}, family: soaring, count: 5}
    - {name: {en: just either side of the cut-off, ko: 500단계 바로 앞뒤}, family: close, count: 10}
