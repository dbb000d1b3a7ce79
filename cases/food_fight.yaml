id: 134240
title: 푸드 파이트 대회
level: 1
tags: [string, simulation]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/134240
statement:
  ko: >
    i번 음식이 food[i]개 있습니다. 0번은 물이고 하나뿐입니다.


    물을 한가운데에 두고 음식을 좌우 대칭으로 한 줄에 놓습니다. 양 끝에서 가운데로 갈수록 번호가 작은
    음식부터 차례로 나와야 합니다. 음식은 되도록 많이 놓되, 짝이 없어 남는 하나는 쓰지 않습니다.


    놓인 것들의 번호를 왼쪽부터 이어 쓴 문자열을 return 하세요.


    제한사항
      - food의 길이: 2~9
      - food의 원소: 1~1,000
      - food[0]은 1입니다.
      - 두 개 이상 있는 음식이 적어도 한 가지 있습니다.
  en: >
    There are food[i] servings of dish i. Dish 0 is water, and there is just one.


    Lay them in a row that reads the same from both ends, with the water in the middle. From
    either end toward the water, lower-numbered dishes come first. Use as many servings as
    possible: only an odd one out is left over.


    Return the row's dish numbers, from left to right, as one string.


    Limits
      - food has 2 to 9 elements.
      - Each is from 1 to 1,000.
      - food[0] is 1.
      - At least one dish has two servings or more.
params:
  food: list[int]
returns: str
constraints:
  - 2 <= len(food) <= 9
  - 1 <= food[i] <= 1,000
  - food[0] == 1
  - max(food) >= 2
cases:
  - name: example 1
    input: {food: [1, 3, 4, 6]}
    expected: "1223330333221"
  - name: example 2
    input: {food: [1, 7, 1, 2]}
    expected: "111303111"
  - name: {en: equal amounts, ko: 개수가 같은 음식}
    input: {food: [1, 2, 2]}
    expected: "12021"
  - name: {en: single servings at both ends, ko: 처음과 끝 음식이 하나뿐}
    input: {food: [1, 1, 3, 1]}
    expected: "202"
hidden:
  accuracy:
    - {name: {en: few dishes, ko: 음식 종류가 적음}, family: scarce, size: 2, count: 15}
    - {name: {en: few servings, ko: 음식 개수가 적음}, family: scarce, size: 7, count: 30}
    - {name: {en: any amounts, ko: 여러 가지 개수}, size: 7, count: 15}
    - {name: {en: most dishes, ko: 음식 종류 최대}, count: 3}
    - {name: {en: longest row, ko: 가장 긴 줄}, family: plenty, count: 2}
