id: 12949
title: 행렬의 곱셈
level: 2
tags: [math, array]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12949
statement:
  ko: >
    행렬의 곱 arr1 × arr2를 return 하세요. 곱의 i행 j열은 arr1의 i행과 arr2의
    j열에서 같은 순서에 있는 수끼리 곱해 모두 더한 값입니다.


    제한사항
      - 두 행렬의 행 수와 열 수: 각각 2~100
      - arr1의 열 수는 arr2의 행 수와 같습니다.
      - 각 원소: -10~20의 정수 (0과 음수도 나옵니다)
  en: >
    Return the matrix product arr1 × arr2. For its entry in row i and column j, multiply row i of
    arr1 by column j of arr2, term by term, and add up the results.


    Limits
      - Each matrix has 2 to 100 rows, and 2 to 100 columns.
      - arr1 has as many columns as arr2 has rows.
      - Each entry is an integer from -10 to 20, so it may be zero or negative.
params:
  arr1: list[list[int]]
  arr2: list[list[int]]
returns: list[list[int]]
constraints:
  - 2 <= len(arr1) <= 100
  - 2 <= len(arr2) <= 100
  - len(arr1[i]) == len(arr2)
  - 2 <= len(arr2[0]) <= 100
  - len(arr2[i]) == len(arr2[0])
  - -10 <= arr1[i][j] <= 20
  - -10 <= arr2[i][j] <= 20
cases:
  - name: example 1
    input: {arr1: [[1, 4], [3, 2], [4, 1]], arr2: [[3, 3], [3, 3]]}
    expected: [[15, 15], [15, 15], [15, 15]]
  - name: example 2
    input: {arr1: [[2, 3, 2], [4, 2, 4], [3, 1, 4]], arr2: [[5, 4, 3], [2, 4, 1], [3, 1, 1]]}
    expected: [[22, 22, 11], [36, 28, 18], [29, 20, 14]]
  - name: {en: a wider result, ko: 결과의 열이 더 많음}
    input: {arr1: [[1, 0], [2, -1]], arr2: [[1, 2, 3], [4, 5, 6]]}
    expected: [[1, 2, 3], [-2, -1, 0]]
  - name: {en: a narrower result, ko: 결과의 열이 더 적음}
    input: {arr1: [[1, 2, 3], [0, 1, 0]], arr2: [[1, 0], [0, 1], [1, 1]]}
    expected: [[4, 5], [0, 1]]
hidden:
  accuracy:
    - {name: {en: tiny matrices, ko: 아주 작은 행렬}, family: shapes, size: 2, count: 25}
    - {name: {en: small matrices, ko: 작은 행렬}, family: shapes, size: 7, count: 15}
    - {name: {en: arr2 is wide, ko: arr2가 가로로 긺}, family: wide, size: 3, count: 6}
    - {name: {en: arr2 is tall, ko: arr2가 세로로 긺}, family: tall, size: 3, count: 6}
    - {name: {en: dozens of rows, ko: 수십 행}, family: shapes, size: 60, count: 4}
    - {name: {en: largest matrices, ko: 가장 큰 행렬}, family: shapes}
