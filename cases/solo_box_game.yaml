id: 131130
title: 혼자 놀기의 달인
level: 2
tags: [graph, simulation]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/131130
statement:
  ko: >
    1번부터 번호가 붙은 상자가 있고, i + 1번 상자에는 수 cards[i]가 들어 있습니다. 닫힌 상자 하나를
    골라 열고, 나온 수가 가리키는 상자를 이어서 엽니다. 나온 수가 이미 연 상자를 가리키면 한 차례가
    끝납니다.


    연 상자는 그대로 둔 채 이것을 두 차례 합니다. 점수는 첫 차례에 연 상자 수와 둘째 차례에 연 상자
    수의 곱이고, 첫 차례에 모두 열렸으면 0입니다. 얻을 수 있는 가장 높은 점수를 return 하세요.


    제한사항
      - cards의 길이: 2~100
      - cards에는 1부터 cards의 길이까지의 수가 한 번씩 나옵니다.
  en: >
    Boxes are numbered from 1, and box i + 1 holds the number cards[i]. In one turn you open any
    closed box, then the box that its number names, and so on, until a number names a box that is
    already open.


    You take two turns, and opened boxes stay open. Your score is the number of boxes opened in the
    first turn times the number opened in the second, or 0 if the first opens them all. Return the
    highest score possible.


    Limits
      - There are 2 to 100 boxes.
      - cards holds each number from 1 to its length once.
params:
  cards: list[int]
returns: int
constraints:
  - 2 <= len(cards) <= 100
  - 1 <= cards[i] <= len(cards)
  - distinct(cards)
cases:
  - name: example 1
    input: {cards: [8, 6, 3, 7, 2, 5, 1, 4]}
    expected: 12
  - name: {en: one turn opens everything, ko: 한 차례에 모두 열림}
    input: {cards: [2, 3, 1]}
    expected: 0
  - name: {en: two best groups of one size, ko: 가장 큰 두 묶음의 크기가 같음}
    input: {cards: [1, 3, 2, 5, 4]}
    expected: 4
hidden:
  accuracy:
    - {name: {en: very few boxes, ko: 상자가 아주 적음}, family: cycles, size: 3, count: 20}
    - {name: {en: few boxes, ko: 상자가 적음}, family: cycles, size: 20, count: 35}
    - {name: {en: a single group, ko: 묶음이 하나}, family: one_cycle, size: 98, count: 4}
    - {name: {en: every box names itself, ko: 모든 상자가 자기 번호를 담음}, family: in_order, size: 98, count: 3}
    - {name: {en: most boxes, ko: 상자 수 최대}, family: cycles, count: 10}
    - {name: {en: most boxes in a single group, ko: 묶음이 하나인 최대 상자 수}, family: one_cycle}
