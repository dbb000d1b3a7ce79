id: 138476
title: 귤 고르기
level: 2
tags: [greedy, hash, sorting]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/138476
statement:
  ko: >
    tangerine은 귤 하나하나의 크기입니다. 이 중 정확히 k개를 고르되, 고른 귤에 나오는 크기의
    가짓수를 되도록 적게 하려고 합니다.


    가장 적은 가짓수를 return 하세요.


    제한사항
      - tangerine의 길이: 1~100,000
      - k: 1~tangerine의 길이
      - 크기: 1~10,000,000
  en: >
    tangerine lists the size of each tangerine. Pick exactly k of them, with as few different sizes
    as you can.


    Return that number of sizes.


    Limits
      - There are 1 to 100,000 tangerines.
      - k is from 1 to the number of tangerines.
      - A size is from 1 to 10,000,000.
params:
  k: int
  tangerine: list[int]
returns: int
constraints:
  - 1 <= k <= len(tangerine) <= 100,000
  - 1 <= tangerine[i] <= 10,000,000
cases:
  - name: example 1
    input: {k: 6, tangerine: [1, 3, 2, 5, 4, 5, 2, 3]}
    expected: 3
  - name: example 2
    input: {k: 4, tangerine: [1, 3, 2, 5, 4, 5, 2, 3]}
    expected: 2
  - name: example 3
    input: {k: 2, tangerine: [1, 1, 1, 1, 2, 2, 2, 3]}
    expected: 1
  - name: {en: only part of a size is taken, ko: 한 크기의 일부만 고름}
    input: {k: 4, tangerine: [7, 7, 7, 9, 9]}
    expected: 2
  - name: {en: every tangerine is taken, ko: 귤을 모두 고름}
    input: {k: 3, tangerine: [3, 1, 2]}
    expected: 3
hidden:
  accuracy:
    - {name: {en: very few tangerines, ko: 귤이 아주 적음}, family: heaps, size: 4, count: 12}
    - {name: {en: few tangerines, ko: 귤이 적음}, family: heaps, size: 30, count: 20}
    - {name: {en: one size with ten or more, ko: 한 크기만 열 개 이상}, family: lopsided, size: 3, count: 5}
    - {name: {en: hundreds of tangerines, ko: 귤 수백 개}, family: heaps, size: 500, count: 8}
    - {name: {en: large sizes, ko: 크기가 큼}, family: scattered, size: 10, count: 4}
    - {name: {en: most tangerines in few sizes, ko: 크기가 몇 가지뿐인 최대 개수}, family: heaps}
    - {name: {en: most tangerines in many sizes, ko: 크기가 다양한 최대 개수}, family: scattered}
  strict:
    - {name: {en: most tangerines in order, ko: 정렬된 최대 개수}, family: ascending}
