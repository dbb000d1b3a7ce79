id: 133502
title: 햄버거 만들기
level: 1
tags: [stack]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/133502
statement:
  ko: >
    ingredient의 재료를 앞에서부터 하나씩 한 줄로 쌓습니다. 1은 빵, 2는 야채, 3은
    고기입니다.


    재료를 올린 직후 맨 위 네 개가 아래부터 1, 2, 3, 1이면 그 네 개를 바로 덜어 내어 햄버거
    하나로 셉니다. 다음 재료는 남은 더미 위에 올립니다.


    햄버거가 모두 몇 개 나오는지 return 하세요.


    제한사항
      - ingredient의 길이: 1~1,000,000
      - 원소: 1, 2, 3 중 하나
  en: >
    The items of ingredient go onto one pile, in order: 1 is bread, 2 is salad and 3 is meat.


    Whenever the top four read 1, 2, 3, 1 from below, they are taken off at once as a hamburger.
    The next item goes on what is left.


    Return the number of hamburgers.


    Limits
      - ingredient has 1 to 1,000,000 items.
      - Each is 1, 2 or 3.
params:
  ingredient: list[int]
returns: int
constraints:
  - 1 <= len(ingredient) <= 1,000,000
  - 1 <= ingredient[i] <= 3
cases:
  - name: example 1
    input: {ingredient: [2, 1, 1, 2, 3, 1, 2, 3, 1]}
    expected: 2
  - name: example 2
    input: {ingredient: [1, 3, 2, 1, 2, 1, 3, 1, 2]}
    expected: 0
  - name: {en: bread is not shared, ko: 빵 하나를 두 번 쓸 수 없음}
    input: {ingredient: [1, 2, 3, 1, 2, 3, 1]}
    expected: 1
  - name: {en: one inside another, ko: 햄버거 사이에 낀 햄버거}
    input: {ingredient: [1, 2, 1, 2, 3, 1, 3, 1]}
    expected: 2
  - name: {en: the earliest goes first, ko: 먼저 완성된 것부터 덜어 냄}
    input: {ingredient: [1, 1, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1]}
    expected: 3
hidden:
  accuracy:
    - {name: {en: very few items, ko: 재료가 아주 적음}, size: 4, count: 15}
    - {name: {en: any order, ko: 아무 순서}, size: 30, count: 15}
    - {name: {en: nested hamburgers, ko: 겹쳐 쌓인 햄버거}, family: nested, size: 20, count: 40}
    - {name: {en: hundreds of nested items, ko: 겹쳐 쌓인 재료 수백 개}, family: nested, size: 600, count: 6}
    - {name: {en: many items, ko: 재료가 많음}, size: 50000, count: 2}
    - {name: {en: hamburgers on the tallest pile, ko: 가장 높은 더미 위의 햄버거}, family: tall}
  strict:
    - {name: {en: nothing but hamburgers, ko: 햄버거만 계속 나옴}, family: plain, size: 400000}
