id: 178870
title: 연속된 부분 수열의 합
level: 2
tags: [two-pointers, prefix-sum]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/178870
statement:
  ko: >
    sequence에서 합이 k인 연속 구간 가운데 가장 짧은 것을 찾아, [첫 인덱스, 끝 인덱스]를 return 하세요.
    가장 짧은 구간이 여럿이면 가장 왼쪽 것이 답입니다. 인덱스는 0부터 세고, 원소 하나도 구간입니다.


    제한사항
      - sequence의 길이: 5~1,000,000
      - sequence의 원소: 1~1,000 (작은 것부터 놓여 있고, 같은 값이 이어질 수 있습니다)
      - k: 5~1,000,000,000
      - 합이 k인 구간은 반드시 있습니다.
  en: >
    Find the shortest run of consecutive elements of sequence that adds up to k, and return
    [its first index, its last index]. Of several shortest runs, take the leftmost. Indexes start
    at 0, and a run may be one element.


    Limits
      - sequence has 5 to 1,000,000 elements.
      - Each is from 1 to 1,000, and none is less than the one before it.
      - k is from 5 to 1,000,000,000.
      - Some run adds up to k.
params:
  sequence: list[int]
  k: int
returns: list[int]
constraints:
  - 5 <= len(sequence) <= 1,000,000
  - 1 <= sequence[i] <= 1,000
  - sorted(sequence)
  - 5 <= k <= 1,000,000,000
cases:
  - name: example 1
    input: {sequence: [1, 2, 3, 4, 5], k: 7}
    expected: [2, 3]
  - name: example 2
    input: {sequence: [1, 1, 1, 2, 3, 4, 5], k: 5}
    expected: [6, 6]
  - name: example 3
    input: {sequence: [2, 2, 2, 2, 2], k: 6}
    expected: [0, 2]
  - name: {en: the whole sequence, ko: 수열 전체}
    input: {sequence: [1, 1, 1, 1, 1], k: 5}
    expected: [0, 4]
  - name: {en: a tie after a longer run, ko: 더 긴 구간 뒤에 같은 길이의 구간들}
    input: {sequence: [2, 2, 2, 3, 3, 3], k: 6}
    expected: [3, 4]
hidden:
  accuracy:
    - {name: {en: tiny sequences, ko: 아주 짧은 수열}, size: 2, count: 40}
    - {name: {en: short sequences, ko: 짧은 수열}, size: 25, count: 50}
    - {name: {en: all of the sequence, ko: 수열 전체가 답}, family: whole, size: 3000, count: 5}
    - {name: {en: thousands of elements, ko: 원소 수천 개}, size: 5000, count: 8}
    - {name: {en: longest sequence, ko: 가장 긴 수열}, family: long_run}
