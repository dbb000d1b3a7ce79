id: 389478
title: 택배 상자 꺼내기
level: 1
tags: [simulation, math]
sets: [2025 프로그래머스 코드챌린지 2차 예선]
url: https://school.programmers.co.kr/learn/courses/30/lessons/389478
statement:
  ko: >
    1번부터 n번까지의 상자를 번호순으로 한 층에 w개씩 쌓습니다. 맨 아래층은 왼쪽 끝에서부터, 그 위층은
    오른쪽 끝에서부터 채우는 식으로 층마다 방향이 바뀝니다. 꼭대기 층은 덜 찰 수 있습니다.


    num번 상자와, 같은 세로줄에서 그보다 위에 있는 상자가 모두 몇 개인지 return 하세요.


    제한사항
      - n: 2~100
      - w: 1~10
      - num: 1~n
  en: >
    Boxes numbered from 1 to n are stacked in order, w to a layer. The bottom layer is filled from
    the left end, the next from the right end, and so on in turn. The top layer may be incomplete.


    Return how many boxes must come off to get box num: itself, and those above it in its column.


    Limits
      - n is from 2 to 100.
      - w is from 1 to 10.
      - num is from 1 to n.
params:
  n: int
  w: int
  num: int
returns: int
constraints:
  - 2 <= n <= 100
  - 1 <= w <= 10
  - 1 <= num <= n
cases:
  - name: example 1
    input: {n: 22, w: 6, num: 8}
    expected: 3
  - name: example 2
    input: {n: 13, w: 3, num: 6}
    expected: 4
  - name: {en: a full top layer, ko: 꼭대기 층이 꽉 참}
    input: {n: 6, w: 3, num: 3}
    expected: 2
  - name: {en: the top layer stops short, ko: 꼭대기 층이 닿지 않음}
    input: {n: 4, w: 3, num: 1}
    expected: 1
  - name: {en: less than one layer, ko: 한 층도 차지 않음}
    input: {n: 2, w: 5, num: 2}
    expected: 1
hidden:
  accuracy:
    - {name: {en: a few boxes, ko: 상자가 적음}, family: stack, size: 10, count: 30}
    - {name: {en: one column, ko: 세로 한 줄}, family: column, size: 98, count: 6}
    - {name: {en: full layers, ko: 모든 층이 꽉 참}, family: full, size: 98, count: 15}
    - {name: {en: any stack, ko: 여러 가지 더미}, family: stack, size: 98, count: 50}
    - {name: {en: most boxes, ko: 상자 수 최대}, family: stack, count: 10}
