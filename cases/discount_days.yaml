id: 131127
title: 할인 행사
level: 2
tags: [hash, two-pointers]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/131127
statement:
  ko: >
    discount는 날마다 할인하는 상품을 날짜순으로 적은 것이고, 그 상품은 그날 한 개만 살 수
    있습니다. 사야 할 것은 want[i]가 number[i]개씩, 모두 10개입니다.


    하루를 골라 그날부터 연속 10일 동안 장을 봅니다. 10개를 전부 할인가로 살 수 있는 시작일이 몇
    개인지 return 하세요. 하나도 없으면 0입니다.


    제한사항
      - want와 number의 길이: 1~10이고 서로 같습니다.
      - number의 원소: 1~10이고 합은 10입니다.
      - want에 같은 상품이 두 번 나오지 않습니다.
      - discount의 길이: 10~100,000
      - 상품 이름: 영어 소문자 1~12글자
  en: >
    discount names the product on sale each day, in order, and you may buy just one of it that
    day. You need number[i] of the product want[i], which makes 10 items in all.


    You pick a first day and shop for 10 days in a row. Return how many first days let you buy all
    10 items on sale. It may be 0.


    Limits
      - want and number have the same length, from 1 to 10.
      - Each number is from 1 to 10, and they add up to 10.
      - want does not repeat a product.
      - discount has 10 to 100,000 days.
      - A product's name is 1 to 12 small English letters.
params:
  want: list[str]
  number: list[int]
  discount: list[str]
returns: int
constraints:
  - 1 <= len(want) <= 10
  - len(number) == len(want)
  - 1 <= number[i] <= 10
  - sum(number) == 10
  - distinct(want)
  - 10 <= len(discount) <= 100,000
  - 1 <= len(want[i]) <= 12
  - 1 <= len(discount[i]) <= 12
  - chars(want, "a-z")
  - chars(discount, "a-z")
cases:
  - name: example 1
    input:
      want: ["banana", "apple", "rice", "pork", "pot"]
      number: [3, 2, 2, 2, 1]
      discount: ["chicken", "apple", "apple", "banana", "rice", "apple", "pork", "banana", "pork",
        "rice", "pot", "banana", "apple", "banana"]
    expected: 3
  - name: example 2
    input:
      want: ["apple"]
      number: [10]
      discount: ["banana", "banana", "banana", "banana", "banana", "banana", "banana", "banana",
        "banana", "banana"]
    expected: 0
  - name: {en: the first and last days both count, ko: 첫 시작일과 마지막 시작일도 셈}
    input:
      want: ["a", "b"]
      number: [1, 9]
      discount: ["a", "b", "b", "b", "b", "b", "b", "b", "b", "b", "a"]
    expected: 2
hidden:
  accuracy:
    - {name: {en: about ten days, ko: 열흘 남짓}, family: near, size: 2, count: 20}
    - {name: {en: a few weeks, ko: 몇 주}, family: near, size: 20, count: 30}
    - {name: {en: unrelated products, ko: 상관없는 상품}, size: 10, count: 5}
    - {name: {en: a few years, ko: 몇 년}, family: near, size: 1000, count: 5}
    - {name: {en: longest sale, ko: 가장 긴 행사}, family: near}
