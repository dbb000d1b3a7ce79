id: 43165
title: "귤 고르기？"
level: 2
tags: ["정렬"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/43165
statement: |2
  수마다 부호를 골라 합을 맞춥니다.

  제한사항

  - numbers의 길이는 2 이상 20 이하입니다.
  - numbers의 원소는 1 이상 50 이하입니다.
  - target은 1 이상 1000 이하입니다.
params:
  numbers: list[int]
  target: int
returns: int
constraints:
  - 2 <= len(numbers) <= 20
  - 1 <= numbers[i] <= 50
  - 1 <= target <= 1000
cases:
  - name: example 1
    input: {numbers: [1, 1, 1, 1, 1], target: 3}
    expected: 5
  - name: example 2
    input: {numbers: [4, 1, 2, 1], target: 4}
    expected: 2
  - input: {numbers: [2, 3], target: 5}
    expected: 1
