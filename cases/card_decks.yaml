id: 159994
title: 카드 뭉치
level: 1
tags: [queue, two-pointers, string]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/159994
statement:
  ko: >
    cards1과 cards2는 단어 카드 두 더미를 맨 위부터 적은 것입니다. 할 수 있는 일은 한 더미를
    골라 맨 위 카드를 꺼내, 지금까지 꺼낸 카드 뒤에 놓는 것뿐입니다. 카드를 버리거나 건너뛸 수는
    없지만, 더미에 카드가 남아도 됩니다.


    놓인 단어들이 goal과 똑같아지게 할 수 있으면 "Yes", 아니면 "No"를 return 하세요.


    제한사항
      - cards1과 cards2의 길이: 각각 1~10
      - goal의 길이: 2~두 더미의 카드 수의 합
      - 단어: 영어 소문자 1~10글자
      - 두 더미를 통틀어 같은 단어는 없습니다.
      - goal의 단어는 모두 어느 한 더미에 있고, goal 안에서도 겹치지 않습니다.
  en: >
    cards1 and cards2 are two piles of word cards, listed from the top. The only move is to take
    the top card of either pile and lay it after those already taken. No card may be skipped or
    thrown away, but cards may be left in the piles.


    Return "Yes" if the words laid out can be exactly goal, and "No" if not.


    Limits
      - Each pile has 1 to 10 cards.
      - goal has at least 2 words, and no more than there are cards.
      - A word is 1 to 10 small English letters.
      - No word is on two cards.
      - Every word of goal is on a card, and goal repeats none.
params:
  cards1: list[str]
  cards2: list[str]
  goal: list[str]
returns: str
constraints:
  - 1 <= len(cards1) <= 10
  - 1 <= len(cards2) <= 10
  - 2 <= len(goal) <= len(cards1) + len(cards2)
  - 1 <= len(cards1[i]) <= 10
  - 1 <= len(cards2[i]) <= 10
  - 1 <= len(goal[i]) <= 10
  - chars(cards1, "a-z")
  - chars(cards2, "a-z")
  - chars(goal, "a-z")
  - distinct(cards1)
  - distinct(cards2)
  - distinct(goal)
cases:
  - name: example 1
    input:
      cards1: ["i", "drink", "water"]
      cards2: ["want", "to"]
      goal: ["i", "want", "to", "drink", "water"]
    expected: "Yes"
  - name: example 2
    input:
      cards1: ["i", "water", "drink"]
      cards2: ["want", "to"]
      goal: ["i", "want", "to", "drink", "water"]
    expected: "No"
  - name: {en: a card cannot be skipped, ko: 카드를 건너뛸 수 없음}
    input: {cards1: ["a", "b"], cards2: ["c"], goal: ["b", "c"]}
    expected: "No"
  - name: {en: cards are left over, ko: 카드가 남음}
    input: {cards1: ["a", "b"], cards2: ["c"], goal: ["c", "a"]}
    expected: "Yes"
  - name: {en: the first pile runs out, ko: 첫 더미가 먼저 바닥남}
    input: {cards1: ["a"], cards2: ["b"], goal: ["a", "b"]}
    expected: "Yes"
hidden:
  accuracy:
    - {name: {en: tiny piles, ko: 아주 작은 더미}, size: 1, count: 20}
    - {name: {en: small piles, ko: 작은 더미}, size: 4, count: 40}
    - {name: {en: goals that can be made, ko: 만들 수 있는 순서}, family: possible, size: 9, count: 20}
    - {name: {en: one card skipped, ko: 한 장을 건너뜀}, family: skipping, size: 9, count: 20}
    - {name: {en: largest piles, ko: 가장 큰 더미}, count: 20}
