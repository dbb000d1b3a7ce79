id: 181187
title: 두 원 사이의 정수 쌍
level: 2
tags: [math]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/181187
statement:
  ko: >
    두 좌표가 모두 정수인 평면 위의 점 가운데, 원점까지의 거리가 r1 이상 r2 이하인 것이 몇 개인지
    return 하세요.


    제한사항
      - r1과 r2: 1~1,000,000인 정수
      - r1은 r2보다 작습니다.
  en: >
    Return how many points of the plane have two whole coordinates, and are at least r1 and at
    most r2 away from the origin.


    Limits
      - r1 and r2 are whole numbers from 1 to 1,000,000.
      - r1 is less than r2.
params:
  r1: int
  r2: int
returns: long
constraints:
  - 1 <= r1 < r2 <= 1,000,000
cases:
  - name: example 1
    input: {r1: 2, r2: 3}
    expected: 20
  - name: {en: smallest circles, ko: 가장 작은 두 원}
    input: {r1: 1, r2: 2}
    expected: 12
  - name: {en: points on the inner circle off the axes, ko: 축 밖에서 안쪽 원 위에 놓인 점}
    input: {r1: 5, r2: 6}
    expected: 44
hidden:
  accuracy:
    - {name: {en: tiny circles, ko: 아주 작은 원}, size: 8, count: 25}
    - {name: {en: small circles, ko: 작은 원}, size: 200, count: 20}
    - {name: {en: thin rings, ko: 얇은 고리}, family: thin, size: 3000, count: 6}
    - {name: {en: large circles, ko: 큰 원}, size: 100000, count: 3}
    - {name: {en: largest thin ring, ko: 가장 큰 얇은 고리}, family: thin}
    - {name: {en: largest circle, ko: 가장 큰 원}}
