id: 42584
title: 주식가격
level: 2
tags: [stack, queue]
sets: [스택/큐]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42584
statement:
  ko: >
    prices는 어떤 주식의 가격을 1초마다 적은 기록입니다. 각 시점에 대해, 그때보다 낮은 가격이 처음
    나오기까지 몇 초가 걸리는지 구합니다. 바로 다음 기록에서 떨어지면 1초입니다. 끝내 낮아지지
    않으면 마지막 기록까지의 시간을 쓰므로, 마지막 시점의 값은 0입니다.


    구한 값을 시점 순서대로 배열에 담아 return 하세요.


    제한사항
      - prices의 길이: 2~100,000
      - 가격: 1~10,000
  en: >
    prices[i] is a share's price at second i. For each second, count the seconds that pass until
    the price is first lower than it was then, or until the last record if it never is. So a fall
    in the very next record counts 1, and the last second counts 0.


    Return the counts, in order.


    Limits
      - There are 2 to 100,000 prices.
      - Each is a whole number from 1 to 10,000.
params:
  prices: list[int]
returns: list[int]
constraints:
  - 2 <= len(prices) <= 100,000
  - 1 <= prices[i] <= 10,000
cases:
  - name: example 1
    input: {prices: [1, 2, 3, 2, 3]}
    expected: [4, 3, 1, 1, 0]
  - name: {en: always falling, ko: 계속 하락}
    input: {prices: [3, 2, 1]}
    expected: [1, 1, 0]
  - name: {en: an equal price is not a fall, ko: 같은 가격은 하락이 아님}
    input: {prices: [5, 5, 5]}
    expected: [2, 1, 0]
  - name: {en: one fall ends several, ko: 한 번의 하락으로 여럿이 끝남}
    input: {prices: [2, 3, 4, 1, 1]}
    expected: [3, 2, 1, 1, 0]
  - name: {en: a recovery does not count, ko: 다시 올라도 소용없음}
    input: {prices: [2, 1, 3, 3]}
    expected: [1, 2, 1, 0]
hidden:
  accuracy:
    - {name: {en: tiny records, ko: 아주 짧은 기록}, size: 2, count: 30}
    - {name: {en: small records, ko: 짧은 기록}, size: 8, count: 40}
    - {name: {en: lowest and highest, ko: 최저가와 최고가}, family: extremes, size: 20, count: 10}
    - {name: {en: medium records, ko: 중간 길이 기록}, size: 1000, count: 8}
  efficiency:
    - {name: {en: long records, ko: 긴 기록}, size: 70000}
    - {name: {en: longest records, ko: 가장 긴 기록}, count: 2}
  efficiency_points: 33
  strict:
    - {name: {en: longest falling, ko: 가장 긴 하락}, family: descending}
    - {name: {en: longest rising, ko: 가장 긴 상승}, family: ascending}
