id: 76501
title: 음양 더하기
level: 1
tags: [array, math]
sets: [월간 코드 챌린지 시즌2]
url: https://school.programmers.co.kr/learn/courses/30/lessons/76501
statement:
  ko: >
    0에서 시작해, signs[i]가 참이면 absolutes[i]를 더하고 거짓이면 뺍니다.


    모든 i에 대해 이렇게 한 결과를 return 하세요.


    제한사항
      - absolutes와 signs의 길이: 1~1,000 (서로 같습니다)
      - absolutes의 원소: 1~1,000
  en: >
    Start from 0. For each i, add absolutes[i] if signs[i] is true, and subtract it otherwise.


    Return the result.


    Limits
      - absolutes and signs have the same length, from 1 to 1,000.
      - Each number in absolutes is from 1 to 1,000.
params:
  absolutes: list[int]
  signs: list[bool]
returns: int
constraints:
  - 1 <= len(absolutes) <= 1,000
  - len(signs) == len(absolutes)
  - 1 <= absolutes[i] <= 1,000
cases:
  - name: example 1
    input: {absolutes: [4, 7, 12], signs: [true, false, true]}
    expected: 9
  - name: example 2
    input: {absolutes: [1, 2, 3], signs: [false, false, true]}
    expected: 0
  - name: {en: one number with both signs, ko: 같은 수에 서로 다른 부호}
    input: {absolutes: [5, 5, 2], signs: [true, false, false]}
    expected: -2
hidden:
  accuracy:
    - {name: {en: tiny lists, ko: 아주 짧은 배열}, size: 3, count: 20}
    - {name: {en: repeated numbers, ko: 같은 수가 많음}, family: ties, size: 20, count: 10}
    - {name: {en: longest with one sign, ko: 부호가 모두 같은 최대 길이}, family: equal, count: 2}
    - {name: {en: longest lists, ko: 가장 긴 배열}, count: 3}
