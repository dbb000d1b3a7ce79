id: 148653
title: 마법의 엘리베이터
level: 2
tags: [greedy, math, dp]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/148653
statement:
  ko: >
    엘리베이터가 storey층에 있습니다. 버튼을 한 번 누르면 1, 10, 100처럼 10의 거듭제곱인
    층수를 하나 골라 그만큼 올라가거나 내려갑니다. 위로는 끝이 없지만 0층 아래로는 갈 수 없습니다.


    0층에 닿으려면 버튼을 적어도 몇 번 눌러야 하는지 return 하세요.


    제한사항
      - storey: 1~100,000,000
  en: >
    An elevator is on floor storey. One press of a button moves it up or down by a power of ten of
    your choice: 1, 10, 100 and so on. There is no top floor, but it cannot go below floor 0.


    Return the fewest presses that bring it to floor 0.


    Limits
      - storey is from 1 to 100,000,000.
params:
  storey: int
returns: int
constraints:
  - 1 <= storey <= 100,000,000
cases:
  - name: example 1
    input: {storey: 16}
    expected: 6
  - name: example 2
    input: {storey: 2554}
    expected: 16
  - name: {en: down from a five, ko: 5에서 내려감}
    input: {storey: 45}
    expected: 9
  - name: {en: up from a five, ko: 5에서 올라감}
    input: {storey: 555}
    expected: 14
  - name: {en: a carry past the first digit, ko: 맨 앞자리를 넘는 올림}
    input: {storey: 99}
    expected: 2
hidden:
  accuracy:
    - {name: {en: low floors, ko: 낮은 층}, family: digits, size: 1, count: 20}
    - {name: {en: digits near five, ko: 5에 가까운 숫자}, family: fives, size: 4, count: 35}
    - {name: {en: runs of nines and zeros, ko: 이어지는 9와 0}, family: nines, size: 7, count: 15}
    - {name: {en: high floors, ko: 높은 층}, family: digits, count: 15}
    - {name: {en: high floors with digits near five, ko: 5에 가까운 숫자로 된 높은 층}, family: fives, count: 15}
  strict:
    - {name: {en: ends of the range, ko: 범위의 양 끝}, family: extremes, count: 8}
