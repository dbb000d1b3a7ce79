id: 152996
title: 시소 짝꿍
level: 2
tags: [hash, math]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/152996
statement:
  ko: >
    weights는 사람들의 몸무게입니다. 시소의 양쪽에는 축에서 거리가 2, 3, 4인 자리가 있습니다. 두
    사람이 한쪽씩 자리를 골라 앉았을 때 (몸무게 × 거리)가 서로 같으면 균형이 맞습니다.


    균형을 맞출 수 있는 두 사람의 쌍이 몇 개인지 return 하세요. 몸무게가 같아도 다른 사람이며, 한
    쌍은 앉는 방법이 여럿이어도 한 번만 셉니다.


    제한사항
      - weights의 길이: 2~100,000
      - 몸무게: 100~1,000인 정수
  en: >
    weights lists people's weights. Each side of a seesaw has seats at distances 2, 3 and 4 from the
    pivot. Two people, one on each side, balance if weight × distance is the same for both.


    Return how many pairs of people can find seats that balance. People of equal weight are still
    different people, and a pair counts once however many ways it can sit.


    Limits
      - There are 2 to 100,000 people.
      - A weight is an integer from 100 to 1,000.
params:
  weights: list[int]
returns: long
constraints:
  - 2 <= len(weights) <= 100,000
  - 100 <= weights[i] <= 1,000
cases:
  - name: example 1
    input: {weights: [100, 180, 360, 100, 270]}
    expected: 4
  - name: {en: three of one weight, ko: 몸무게가 같은 세 사람}
    input: {weights: [100, 100, 100, 200]}
    expected: 6
  - name: {en: nearly in balance, ko: 균형에 조금 못 미침}
    input: {weights: [101, 151]}
    expected: 0
hidden:
  accuracy:
    - {name: {en: very few people, ko: 사람이 아주 적음}, family: related, size: 3, count: 25}
    - {name: {en: weights in or near balance, ko: 균형이 맞거나 거의 맞는 몸무게}, family: related, size: 30, count: 25}
    - {name: {en: thousands of people, ko: 수천 명}, size: 3000, count: 4}
    - {name: {en: most people, ko: 사람 수 최대}}
    - {name: {en: more pairs than 32 bits hold, ko: 32비트를 넘는 쌍의 수}, family: equal}
  strict:
    - {name: {en: two weights that balance, ko: 균형이 맞는 두 가지 몸무게뿐}, family: halves}
