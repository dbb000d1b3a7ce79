id: 12944
title: 평균 구하기
level: 1
tags: [math, array]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12944
statement:
  ko: >
    arr에 든 수들의 산술 평균을 return 하세요. 반올림하거나 소수 부분을 버리지 않습니다.


    제한사항
      - arr의 길이: 1~100
      - 원소: -10,000~10,000인 정수
  en: >
    Return the arithmetic mean of the numbers in arr, without rounding it.


    Limits
      - arr holds 1 to 100 integers.
      - Each is from -10,000 to 10,000.
params:
  arr: list[int]
returns: float
constraints:
  - 1 <= len(arr) <= 100
  - -10,000 <= arr[i] <= 10,000
cases:
  - name: example 1
    input: {arr: [1, 2, 3, 4]}
    expected: 2.5
  - name: example 2
    input: {arr: [5, 5]}
    expected: 5.0
  - name: {en: a negative fraction, ko: 음수인 소수}
    input: {arr: [-1, 0, 0, 0]}
    expected: -0.25
  - name: {en: one number, ko: 수가 하나}
    input: {arr: [0]}
    expected: 0.0
hidden:
  accuracy:
    - {name: {en: tiny arrays, ko: 아주 짧은 배열}, size: 2, count: 15}
    - {name: {en: short arrays, ko: 짧은 배열}, size: 15, count: 25}
    - {name: {en: repeated numbers, ko: 같은 수가 많음}, family: ties, size: 30, count: 8}
    - {name: {en: longest arrays, ko: 가장 긴 배열}, count: 5}
    - {name: {en: extreme values, ko: 양 끝 값}, family: extremes, count: 4}
