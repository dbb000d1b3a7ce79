id: 161988
title: 연속 펄스 부분 수열의 합
level: 3
tags: [dp, prefix-sum]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/161988
statement:
  ko: >
    sequence에서 이어진 원소를 하나 이상 고르고, 앞에서부터 더하기와 빼기를 번갈아 합니다. 첫
    원소는 더해도 되고 빼도 됩니다. 예를 들어 [3, -6, 1]을 고르면 3 - (-6) + 1 =
    10이나 -3 + (-6) - 1 = -10을 얻습니다.


    이렇게 얻을 수 있는 최댓값을 return 하세요.


    제한사항
      - sequence의 길이: 1~500,000
      - 각 원소: -100,000~100,000
  en: >
    Choose one or more elements that are next to each other in sequence, and add and subtract them
    in turn. The first may be either added or subtracted. For example, [3, -6, 1] gives 3 - (-6) +
    1 = 10 or -3 + (-6) - 1 = -10.


    Return the greatest value that can result.


    Limits
      - sequence has 1 to 500,000 elements.
      - Each is from -100,000 to 100,000.
params:
  sequence: list[int]
returns: long
constraints:
  - 1 <= len(sequence) <= 500,000
  - -100,000 <= sequence[i] <= 100,000
cases:
  - name: example 1
    input: {sequence: [2, 3, -6, 1, 3, -1, 2, 4]}
    expected: 10
  - name: {en: one negative number, ko: 음수 하나}
    input: {sequence: [-5]}
    expected: 5
  - name: {en: the whole sequence, ko: 수열 전체}
    input: {sequence: [1, -2, 3]}
    expected: 6
hidden:
  accuracy:
    - {name: {en: very short sequences, ko: 아주 짧은 수열}, size: 2, count: 25}
    - {name: {en: short sequences, ko: 짧은 수열}, size: 12, count: 35}
    - {name: {en: hundreds of numbers, ko: 수백 개}, size: 500, count: 6}
    - {name: {en: a sum of more than 32 bits, ko: 32비트를 넘는 합}, family: zigzag}
    - {name: {en: longest sequence, ko: 가장 긴 수열}}
  strict:
    - {name: {en: greatest sum, ko: 가장 큰 합}, family: peaks}
