id: 12953
title: N개의 최소공배수
level: 2
tags: [math]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12953
statement:
  ko: >
    arr의 모든 수로 나누어떨어지는 가장 작은 양의 정수를 return 하세요.


    제한사항
      - arr의 길이: 1~15
      - 각 원소: 1~100
      - 답이 2,147,483,647 이하인 입력만 주어집니다.
  en: >
    Return the smallest positive integer that every number in arr divides.


    Limits
      - arr has 1 to 15 numbers.
      - Each is from 1 to 100.
      - The answer is at most 2,147,483,647.
params:
  arr: list[int]
returns: int
constraints:
  - 1 <= len(arr) <= 15
  - 1 <= arr[i] <= 100
cases:
  - name: example 1
    input: {arr: [2, 6, 8, 14]}
    expected: 168
  - name: example 2
    input: {arr: [1, 2, 3]}
    expected: 6
  - name: {en: a large shared prime, ko: 큰 소수가 공약수}
    input: {arr: [11, 22]}
    expected: 22
  - name: {en: a factor that only some share, ko: 일부에만 있는 공약수}
    input: {arr: [4, 3, 6]}
    expected: 12
hidden:
  accuracy:
    - {name: {en: very few numbers, ko: 수가 아주 적음}, size: 2, count: 20}
    - {name: {en: several numbers, ko: 여러 개의 수}, size: 8, count: 25}
    - {name: {en: most numbers, ko: 수의 개수 최대}, count: 6}
    - {name: {en: large answers, ko: 답이 큼}, family: large, count: 3}
  strict:
    - {name: {en: one number, ko: 수가 하나뿐}, family: single, count: 3}
    - {name: {en: answers that fill 32 bits, ko: 32비트를 거의 채우는 답}, family: huge, count: 5}
