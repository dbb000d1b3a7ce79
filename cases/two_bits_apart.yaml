id: 77885
title: 2개 이하로 다른 비트
level: 2
tags: [bits, math]
sets: [월간 코드 챌린지 시즌2]
url: https://school.programmers.co.kr/learn/courses/30/lessons/77885
statement:
  ko: >
    numbers의 수 x마다, 이진수로 쓴 x에서 비트를 한 개나 두 개 뒤집어 만들 수 있는 수 가운데
    x보다 크면서 가장 작은 것을 구합니다. 맨 앞에는 0이 얼마든지 있다고 봅니다.


    구한 수를 numbers의 순서대로 배열에 담아 return 하세요.


    제한사항
      - numbers의 길이: 1~100,000
      - numbers의 원소: 0~10^15
  en: >
    For each x in numbers, find the least number above x that can be made by flipping one or two
    of its bits. Leading zeros may be flipped too.


    Return these in the order of numbers.


    Limits
      - numbers has 1 to 100,000 elements.
      - Each is from 0 to 10^15.
params:
  numbers: list[long]
returns: list[long]
constraints:
  - 1 <= len(numbers) <= 100,000
  - 0 <= numbers[i] <= 10^15
cases:
  - name: example 1
    input: {numbers: [2, 7]}
    expected: [3, 11]
  - name: {en: zero and small odd numbers, ko: 0과 작은 홀수}
    input: {numbers: [0, 1, 5, 11]}
    expected: [1, 2, 6, 13]
  - name: {en: past 32 bits, ko: 32비트를 넘는 수}
    input: {numbers: [4294967297]}
    expected: [4294967298]
hidden:
  accuracy:
    - {name: {en: small numbers, ko: 작은 수}, family: small, size: 6, count: 20}
    - {name: {en: numbers of any size, ko: 여러 크기의 수}, size: 15, count: 20}
    - {name: {en: long runs of ones, ko: 1이 길게 이어짐}, family: ones, size: 50, count: 4}
    - {name: {en: most numbers, ko: 개수 최대}}
  strict:
    - {name: {en: just below a power of two, ko: 2의 거듭제곱 바로 아래}, family: all_ones, size: 500}
