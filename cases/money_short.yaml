id: 82612
title: 부족한 금액 계산하기
level: 1
tags: [math]
sets: [위클리 챌린지]
url: https://school.programmers.co.kr/learn/courses/30/lessons/82612
statement:
  ko: >
    놀이기구를 count번 탑니다. 요금은 첫 번째가 price원, 두 번째가 그 2배, 세 번째가 그 3배인 식으로
    오릅니다. 가진 돈은 money원입니다.


    요금을 다 내려면 몇 원이 더 있어야 하는지 return 하세요. 가진 돈으로 충분하면 답은 0입니다.


    제한사항
      - price와 count: 각각 1~2,500
      - money: 1~1,000,000,000
  en: >
    You take a ride count times. The first time costs price, the second twice that, the third three
    times that, and so on. You have money to spend.


    Return how much more you need to pay for them all, or 0 if you have enough.


    Limits
      - price and count are each from 1 to 2,500.
      - money is from 1 to 1,000,000,000.
params:
  price: int
  money: int
  count: int
returns: long
constraints:
  - 1 <= price <= 2,500
  - 1 <= money <= 1,000,000,000
  - 1 <= count <= 2,500
cases:
  - name: example 1
    input: {price: 3, money: 20, count: 4}
    expected: 10
  - name: {en: money left over, ko: 돈이 남음}
    input: {price: 2, money: 7, count: 2}
    expected: 0
  - name: {en: beyond 32 bits, ko: 32비트를 넘는 금액}
    input: {price: 2500, money: 1, count: 2500}
    expected: 7815624999
hidden:
  accuracy:
    - {name: {en: just about enough, ko: 돈이 딱 맞거나 조금 차이 남}, family: close, size: 6, count: 20}
    - {name: {en: any amounts, ko: 여러 가지 금액}, size: 25, count: 25}
    - {name: {en: large and just about enough, ko: 큰 금액이 조금 차이 남}, family: close, size: 1200, count: 8}
    - {name: {en: largest fares, ko: 요금이 아주 큼}, family: costly, count: 6}
