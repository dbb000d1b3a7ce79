id: 132267
title: 콜라 문제
level: 1
tags: [math, simulation]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/132267
statement:
  ko: >
    빈 병 n개가 있습니다. 가게에 빈 병 a개를 낼 때마다 새 콜라 b병을 받고, 받은 콜라는 마시면 다시
    빈 병이 됩니다. 빈 병이 a개보다 적으면 더 바꿀 수 없으며, 병을 빌릴 수도 없습니다.


    끝까지 바꿨을 때 받은 콜라가 모두 몇 병인지 return 하세요.


    제한사항
      - 1 ≤ b < a ≤ n ≤ 1,000,000
      - 답은 2,147,483,647 이하입니다.
  en: >
    You have n empty bottles. A shop gives b full ones for every a empties, and each that you
    drink is another empty. With fewer than a you cannot trade, and you cannot borrow.


    Return how many full bottles you get in all, trading for as long as you can.


    Limits
      - 1 ≤ b < a ≤ n ≤ 1,000,000
      - The answer is at most 2,147,483,647.
params:
  a: int
  b: int
  n: int
returns: int
constraints:
  - 1 <= b < a <= n <= 1,000,000
  - (n - b) // (a - b) * b <= 2,147,483,647
cases:
  - name: example 1
    input: {a: 2, b: 1, n: 20}
    expected: 19
  - name: example 2
    input: {a: 3, b: 1, n: 20}
    expected: 9
  - name: {en: just enough for one trade, ko: 딱 한 번 바꿀 수 있음}
    input: {a: 3, b: 2, n: 3}
    expected: 2
  - name: {en: leftovers count later, ko: 남은 병도 나중에 씀}
    input: {a: 5, b: 3, n: 9}
    expected: 9
hidden:
  accuracy:
    - {name: {en: very few bottles, ko: 병이 아주 적음}, size: 5, count: 15}
    - {name: {en: few bottles, ko: 병이 적음}, size: 30, count: 35}
    - {name: {en: thousands of bottles, ko: 병 수천 개}, size: 5000, count: 12}
    - {name: {en: most bottles, ko: 병 수 최대}, count: 8}
  strict:
    - {name: {en: nearly a bottle for a bottle, ko: 낸 만큼 거의 돌려받음}, family: generous, count: 4}
