id: 42747
title: H-Index
level: 2
tags: [sorting]
sets: [정렬]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42747
statement:
  ko: >
    citations에는 한 연구자의 논문이 각각 몇 번 인용되었는지가 들어 있습니다.


    "인용 횟수가 h 이상인 논문이 적어도 h편 있다"가 참이 되는 가장 큰 정수 h를 return 하세요. 이
    값을 H-Index라고 부릅니다.


    제한사항
      - citations의 길이: 1~1,000
      - citations의 원소: 0~10,000
  en: >
    citations[i] is how often a scientist's paper i has been cited.


    Return the largest h for which at least h of the papers have been cited at least h times each.


    Limits
      - There are 1 to 1,000 papers.
      - Each count is from 0 to 10,000.
params:
  citations: list[int]
returns: int
constraints:
  - 1 <= len(citations) <= 1,000
  - 0 <= citations[i] <= 10,000
cases:
  - name: example 1
    input: {citations: [3, 0, 6, 1, 5]}
    expected: 3
  - name: {en: never cited, ko: 인용된 적 없음}
    input: {citations: [0, 0, 0]}
    expected: 0
  - name: {en: every paper counts, ko: 모든 논문이 포함됨}
    input: {citations: [10, 20, 30]}
    expected: 3
  - name: {en: h is not one of the counts, ko: 인용 횟수에 없는 h}
    input: {citations: [0, 5, 6, 7]}
    expected: 3
  - name: {en: more than h papers reach h, ko: h번 이상인 논문이 h편보다 많음}
    input: {citations: [2, 2, 2, 2]}
    expected: 2
  - name: {en: one paper, ko: 논문 한 편}
    input: {citations: [1]}
    expected: 1
hidden:
  accuracy:
    - {name: {en: tiny careers, ko: 논문이 아주 적음}, size: 2, count: 30}
    - {name: {en: small careers, ko: 논문이 적음}, size: 8, count: 50}
    - {name: {en: medium careers, ko: 논문 수 중간}, size: 100, count: 15}
    - {name: {en: least and most cited, ko: 최소 인용과 최대 인용}, family: extremes, size: 30, count: 10}
    - {name: {en: longest careers, ko: 논문 수 최대}, count: 2}
    - {name: {en: longest and all cited, ko: 논문 수 최대에 모두 인용됨}, family: well_cited}
