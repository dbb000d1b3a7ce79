id: 49191
title: 순위
level: 3
tags: [graph]
sets: [그래프]
url: https://school.programmers.co.kr/learn/courses/30/lessons/49191
statement:
  ko: >
    권투 선수 n명에게 1부터 n까지 번호가 붙어 있습니다. 두 선수가 맞붙으면 언제나 더 강한 쪽이
    이깁니다. results의 원소 [a, b]는 a번이 b번을 이긴 기록이며, 모든 대결의 기록이 남아 있지는
    않습니다.


    남은 기록만으로 몇 위인지 확정되는 선수가 몇 명인지 return 하세요.


    제한사항
      - n: 1~100
      - results의 길이: 1~4,500
      - 같은 기록이 두 번 나오거나 기록끼리 어긋나는 일은 없습니다.
  en: >
    Boxers are numbered from 1 to n, and a stronger one always beats a weaker one. Each row [a, b]
    of results says that a beat b. Not every pair has a result.


    Return for how many boxers the results settle the exact rank.


    Limits
      - n is from 1 to 100.
      - results has 1 to 4,500 rows.
      - No result is repeated, and none contradicts the others.
params:
  n: int
  results: list[list[int]]
returns: int
constraints:
  - 1 <= n <= 100
  - 1 <= len(results) <= 4,500
  - len(results[i]) == 2
  - 1 <= results[i][j] <= n
  - distinct(results)
  - acyclic(results)
cases:
  - name: example 1
    input: {n: 5, results: [[4, 3], [4, 2], [3, 2], [1, 2], [2, 5]]}
    expected: 2
  - name: {en: one bout, ko: 경기 하나}
    input: {n: 2, results: [[2, 1]]}
    expected: 2
  - name: {en: a boxer with no bouts, ko: 경기가 없는 선수}
    input: {n: 3, results: [[1, 2]]}
    expected: 0
  - name: {en: a chain out of order, ko: 순서가 섞인 사슬}
    input: {n: 5, results: [[2, 5], [4, 1], [5, 3], [1, 2]]}
    expected: 5
  - name: {en: two ways to the same boxer, ko: 같은 선수로 가는 두 경로}
    input: {n: 4, results: [[1, 2], [1, 3], [2, 4], [3, 4]]}
    expected: 2
hidden:
  accuracy:
    - {name: {en: tiny contests, ko: 아주 작은 대회}, size: 4, count: 25}
    - {name: {en: small contests, ko: 작은 대회}, size: 16, count: 25}
    - {name: {en: nearly ranked, ko: 순위가 거의 정해짐}, family: ladder, size: 10, count: 50}
    - {name: {en: large and nearly ranked, ko: 크고 순위가 거의 정해짐}, family: ladder, size: 60, count: 6}
    - {name: {en: most boxers, ko: 선수 수 최대}, family: ladder, count: 3}
    - {name: {en: most bouts, ko: 경기 수 최대}}
