id: 68644
title: 두 개 뽑아서 더하기
level: 1
tags: [exhaustive-search, sorting, hash]
sets: [월간 코드 챌린지 시즌1]
url: https://school.programmers.co.kr/learn/courses/30/lessons/68644
statement:
  ko: >
    numbers에서 위치 두 곳을 골라 그 값을 더합니다. 두 값이 같아도 되지만, 한 위치를 두 번
    고를 수는 없습니다.


    나올 수 있는 합을 작은 것부터 한 번씩만 나열해 return 하세요.


    제한사항
      - numbers의 길이: 2~100
      - 각 원소: 0~100
  en: >
    Pick two positions in numbers and add their values. The values may be equal, but the positions
    may not.


    Return every sum that can result, each once, from the least to the greatest.


    Limits
      - numbers has 2 to 100 elements.
      - Each is from 0 to 100.
params:
  numbers: list[int]
returns: list[int]
constraints:
  - 2 <= len(numbers) <= 100
  - 0 <= numbers[i] <= 100
cases:
  - name: example 1
    input: {numbers: [2, 1, 3, 4, 1]}
    expected: [2, 3, 4, 5, 6, 7]
  - name: example 2
    input: {numbers: [5, 0, 2, 7]}
    expected: [2, 5, 7, 9, 12]
  - name: {en: two zeros, ko: 0이 두 개}
    input: {numbers: [0, 0]}
    expected: [0]
  - name: {en: sums far apart, ko: 차이가 큰 합}
    input: {numbers: [0, 7, 100]}
    expected: [7, 100, 107]
hidden:
  accuracy:
    - {name: {en: very few numbers, ko: 수가 아주 적음}, size: 2, count: 25}
    - {name: {en: few numbers, ko: 수가 적음}, size: 12, count: 25}
    - {name: {en: repeated values, ko: 같은 값이 많음}, family: ties, size: 10, count: 10}
    - {name: {en: least and greatest values, ko: 가장 작은 값과 가장 큰 값}, family: extremes, size: 6, count: 8}
    - {name: {en: longest lists, ko: 가장 긴 배열}, count: 3}
