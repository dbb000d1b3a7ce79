id: 12982
title: 예산
level: 1
tags: [greedy, sorting]
sets: [Summer/Winter Coding(~2018)]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12982
statement:
  ko: >
    d는 부서마다 요청한 금액입니다. 한 부서의 요청은 전액을 들어주거나 아예 들어주지 않아야 하고, 들어준
    금액의 합은 budget 이하여야 합니다.


    요청을 들어줄 수 있는 부서가 최대 몇 곳인지 return 하세요.


    제한사항
      - d의 길이: 1~100
      - d의 원소: 1~100,000
      - budget: 1~10,000,000
  en: >
    d holds the amount that each department asks for. A request is granted in full or not at all,
    and the granted amounts may add up to at most budget.


    Return the most requests that can be granted.


    Limits
      - There are 1 to 100 requests, each from 1 to 100,000.
      - budget is from 1 to 10,000,000.
params:
  d: list[int]
  budget: int
returns: int
constraints:
  - 1 <= len(d) <= 100
  - 1 <= d[i] <= 100,000
  - 1 <= budget <= 10,000,000
cases:
  - name: example 1
    input: {d: [1, 3, 2, 5, 4], budget: 9}
    expected: 3
  - name: example 2
    input: {d: [2, 2, 3, 3], budget: 10}
    expected: 4
  - name: {en: money is left over, ko: 모두 들어주고도 남음}
    input: {d: [1, 2], budget: 5}
    expected: 2
  - name: {en: nothing is affordable, ko: 한 곳도 들어줄 수 없음}
    input: {d: [2], budget: 1}
    expected: 0
  - name: {en: amounts of different lengths, ko: 자릿수가 다른 금액}
    input: {d: [10, 2, 3], budget: 10}
    expected: 2
hidden:
  accuracy:
    - {name: {en: very few departments, ko: 부서가 아주 적음}, size: 3, count: 25}
    - {name: {en: a budget that just suffices or not, ko: 딱 맞거나 조금 모자란 예산}, family: close, size: 12, count: 50}
    - {name: {en: most departments, ko: 부서 수 최대}, family: close, count: 10}
    - {name: {en: most departments and any budget, ko: 부서 수 최대와 임의의 예산}, count: 6}
