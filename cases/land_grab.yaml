id: 12913
title: 땅따먹기
level: 2
tags: [dp]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12913
statement:
  ko: >
    land는 한 행에 점수가 네 개씩 적힌 표입니다. 모든 행에서 한 칸씩 고르되, 위아래로 맞닿은 두
    행에서는 서로 다른 열을 골라야 합니다.


    고른 점수의 합이 가장 클 때 그 합을 return 하세요.


    제한사항
      - 행의 수: 1~100,000
      - 열의 수: 4
      - 점수: 1~100
  en: >
    land is a table with four scores in each row. Choose one cell in every row, never in the same
    column as in the row just above.


    Return the greatest total that the chosen scores can have.


    Limits
      - There are 1 to 100,000 rows, and 4 columns.
      - A score is from 1 to 100.
params:
  land: list[list[int]]
returns: int
constraints:
  - 1 <= len(land) <= 100,000
  - len(land[i]) == 4
  - 1 <= land[i][j] <= 100
cases:
  - name: example 1
    input: {land: [[1, 2, 3, 5], [5, 6, 7, 8], [4, 3, 2, 1]]}
    expected: 16
  - name: {en: the best cell blocks a better one, ko: 당장 큰 칸을 고르면 손해}
    input: {land: [[1, 1, 1, 1], [1, 1, 2, 3], [1, 1, 1, 100]]}
    expected: 103
  - name: {en: equal scores in a row, ko: 한 행에 같은 점수}
    input: {land: [[5, 5, 1, 1], [9, 1, 1, 1]]}
    expected: 14
hidden:
  accuracy:
    - {name: {en: very few rows, ko: 행이 아주 적음}, family: scores, size: 2, count: 20}
    - {name: {en: few rows, ko: 행이 적음}, family: scores, size: 10, count: 30}
    - {name: {en: many equal scores, ko: 같은 점수가 많음}, family: few_scores, size: 30, count: 15}
    - {name: {en: hundreds of rows, ko: 수백 행}, family: scores, size: 800, count: 6}
  efficiency:
    - {name: {en: many rows, ko: 행이 많음}, size: 40000}
    - {name: {en: most rows, ko: 행의 수 최대}}
  efficiency_points: 40
  strict:
    - {name: {en: one row, ko: 행이 하나}, family: one_row, size: 1, count: 4}
