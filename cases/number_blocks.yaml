id: 12923
title: 숫자 블록
level: 2
tags: [math]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12923
statement:
  ko: >
    1번부터 1,000,000,000번까지의 칸에 모두 0이 적혀 있습니다. n을 1부터
    10,000,000까지 차례로 늘려 가며 2n, 3n, 4n, ...번 칸의 수를 n으로 고쳐 씁니다.


    다 끝난 뒤 begin번부터 end번까지의 칸에 적힌 수를 순서대로 담아 return 하세요.


    제한사항
      - 1 ≤ begin ≤ end ≤ 1,000,000,000
      - end - begin ≤ 5,000
  en: >
    Places numbered from 1 to 1,000,000,000 all hold 0. For each n from 1 up to 10,000,000 in
    turn, n is written over what is at places 2n, 3n, 4n and so on.


    Return what places begin to end hold afterwards, in order.


    Limits
      - 1 ≤ begin ≤ end ≤ 1,000,000,000
      - end - begin ≤ 5,000
params:
  begin: long
  end: long
returns: list[int]
constraints:
  - 1 <= begin <= end <= 1,000,000,000
  - end - begin <= 5,000
cases:
  - name: example 1
    input: {begin: 1, end: 10}
    expected: [0, 1, 1, 2, 1, 3, 1, 4, 3, 5]
  - name: {en: the last block, ko: 마지막 블록}
    input: {begin: 20000000, end: 20000000}
    expected: [10000000]
  - name: {en: half is too large for a block, ko: 절반이 블록의 범위를 넘음}
    input: {begin: 20000002, end: 20000002}
    expected: [1818182]
  - name: {en: only a small divisor is a block, ko: 작은 약수만 블록이 됨}
    input: {begin: 20000038, end: 20000038}
    expected: [2]
hidden:
  accuracy:
    - {name: {en: first places, ko: 맨 앞의 칸}, size: 3, count: 12}
    - {name: {en: small places, ko: 번호가 작은 칸}, size: 30, count: 25}
    - {name: {en: thousands of places, ko: 수천 번대의 칸}, size: 1000, count: 5}
    - {name: {en: widest range, ko: 가장 넓은 구간}, family: widest}
  efficiency:
    - {name: {en: far places, ko: 번호가 큰 칸}, family: far}
    - {name: {en: last places, ko: 맨 끝의 칸}, family: last}
  efficiency_points: 29
