id: 12979
title: 기지국 설치
level: 3
tags: [greedy, math]
sets: [Summer/Winter Coding(~2018)]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12979
statement:
  ko: >
    1번부터 N번까지의 아파트가 한 줄로 서 있고, stations에 적힌 아파트에는 이미 기지국이
    있습니다. p번 아파트의 기지국은 p - W번부터 p + W번까지의 아파트에 전파를 보냅니다.


    전파가 닿지 않는 아파트가 없게 하려면 기지국을 적어도 몇 개 더 세워야 하는지 return 하세요.


    제한사항
      - N: 1~200,000,000
      - stations의 길이: 1~10,000
      - stations의 원소: 1~N. 오름차순이고, 같은 번호가 두 번 나오지 않습니다.
      - W: 1~10,000
  en: >
    Buildings 1 to N stand in a row, and those in stations already have a base station. One on
    building p serves the buildings from p - W to p + W.


    Return the fewest stations to add so that every building is served.


    Limits
      - N is from 1 to 200,000,000.
      - stations has 1 to 10,000 elements.
      - They are from 1 to N, in ascending order, with no repeats.
      - W is from 1 to 10,000.
params:
  N: int
  stations: list[int]
  W: int
returns: int
constraints:
  - 1 <= N <= 200,000,000
  - 1 <= len(stations) <= 10,000
  - 1 <= stations[i] <= N
  - stations[i] < stations[i + 1]
  - 1 <= W <= 10,000
cases:
  - name: example 1
    input: {N: 11, stations: [4, 11], W: 1}
    expected: 3
  - name: example 2
    input: {N: 16, stations: [9], W: 2}
    expected: 3
  - name: {en: one building at each end, ko: 양 끝에 한 채씩 남음}
    input: {N: 5, stations: [3], W: 1}
    expected: 2
  - name: {en: ranges that overlap, ko: 전파 범위가 겹침}
    input: {N: 4, stations: [1, 2], W: 2}
    expected: 0
hidden:
  accuracy:
    - {name: {en: tiny rows, ko: 아파트가 아주 적음}, size: 5, count: 25}
    - {name: {en: short rows, ko: 아파트가 적음}, size: 30, count: 40}
    - {name: {en: gaps that just fit, ko: 딱 맞는 빈 구간}, family: fitting, size: 4, count: 30}
    - {name: {en: thousands of buildings, ko: 아파트 수천 채}, size: 5000, count: 8}
  efficiency:
    - {name: {en: longest row with most stations, ko: 기지국이 가장 많은 최대 길이}, family: wide}
    - {name: {en: longest row with few stations, ko: 기지국이 적은 최대 길이}, family: bare}
    - {name: {en: a long row, ko: 긴 줄}, family: wide, size: 100000000}
  efficiency_points: 30
  strict:
    - {name: {en: longest row with the least reach, ko: 전파 범위가 가장 좁은 최대 길이}, family: narrow}
