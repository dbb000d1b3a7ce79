id: 12910
title: 나누어 떨어지는 숫자 배열
level: 1
tags: [array, sorting]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12910
statement:
  ko: >
    arr에서 divisor의 배수만 골라 작은 수부터 나열한 배열을 return 하세요. 배수가 없을 때의
    답은 [-1]입니다.


    제한사항
      - arr의 길이: 1~10,000
      - arr의 원소와 divisor: 각각 1~1,000,000
      - arr에 같은 수가 두 번 나오지 않습니다.
      - 원래 문제에는 상한이 없어서, 위의 상한은 여기서 정한 것입니다.
  en: >
    Return the multiples of divisor that are in arr, smallest first. If there are none, the answer
    is [-1].


    Limits
      - arr holds 1 to 10,000 numbers, all different.
      - Each of them, and divisor, is from 1 to 1,000,000.
      - The site gives no upper bounds. These are the library's own.
params:
  arr: list[int]
  divisor: int
returns: list[int]
constraints:
  - 1 <= len(arr) <= 10,000
  - 1 <= arr[i] <= 1,000,000
  - 1 <= divisor <= 1,000,000
  - distinct(arr)
cases:
  - name: example 1
    input: {arr: [5, 9, 7, 10], divisor: 5}
    expected: [5, 10]
  - name: example 2
    input: {arr: [2, 36, 1, 3], divisor: 1}
    expected: [1, 2, 3, 36]
  - name: example 3
    input: {arr: [3, 2, 6], divisor: 10}
    expected: [-1]
  - name: {en: the last is no multiple, ko: 마지막 수는 배수가 아님}
    input: {arr: [4, 3], divisor: 2}
    expected: [4]
  - name: {en: not the order of text, ko: 문자열 순서와 다름}
    input: {arr: [100, 20, 4], divisor: 2}
    expected: [4, 20, 100]
hidden:
  accuracy:
    - {name: {en: tiny arrays, ko: 아주 짧은 배열}, size: 3, count: 20}
    - {name: {en: some multiples, ko: 배수가 섞여 있음}, family: multiples, size: 10, count: 25}
    - {name: {en: a hundred numbers, ko: 백 개 안팎}, family: multiples, size: 150, count: 6}
    - {name: {en: any divisor, ko: 아무 수로나 나눔}, size: 100, count: 6}
    - {name: {en: long arrays, ko: 긴 배열}, family: multiples, size: 2000, count: 4}
  strict:
    - {name: {en: longest arrays, ko: 가장 긴 배열}, family: multiples, count: 2}
