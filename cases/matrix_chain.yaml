id: 12942
title: 최적의 행렬 곱셈
level: 3
tags: [dp]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12942
statement:
  ko: >
    matrix_sizes는 차례로 곱할 행렬들의 [행의 수, 열의 수]입니다. 이웃한 a × b 행렬과 b
    × c 행렬을 곱하면 a × c 행렬 하나가 되고, 비용이 a × b × c만큼 듭니다.


    행렬의 자리는 바꿀 수 없지만 어느 이웃부터 곱할지는 고를 수 있습니다. 하나만 남을 때까지 드는 비용의
    합이 가장 작을 때, 그 합을 return 하세요.


    제한사항
      - 행렬의 수: 3~200
      - 행의 수와 열의 수: 각각 1~200
      - 한 행렬의 열의 수는 다음 행렬의 행의 수와 같습니다.
  en: >
    matrix_sizes gives the [rows, columns] of each matrix in a product. Multiplying an a × b
    matrix by the b × c one beside it costs a × b × c, and leaves one a × c matrix.


    The matrices keep their order, but you choose which neighbours to multiply first. Return the
    least total cost of getting down to one matrix.


    Limits
      - There are 3 to 200 matrices.
      - Each has 1 to 200 rows and 1 to 200 columns.
      - A matrix has as many columns as the next has rows.
params:
  matrix_sizes: list[list[int]]
returns: int
constraints:
  - 3 <= len(matrix_sizes) <= 200
  - len(matrix_sizes[i]) == 2
  - 1 <= matrix_sizes[i][j] <= 200
  - matrix_sizes[i][1] == matrix_sizes[i + 1][0]
cases:
  - name: example 1
    input: {matrix_sizes: [[5, 3], [3, 10], [10, 6]]}
    expected: 270
  - name: {en: the longest side can wait, ko: 가장 긴 변부터 없애면 손해}
    input: {matrix_sizes: [[5, 4], [4, 3], [3, 1]]}
    expected: 32
  - name: {en: two halves first, ko: 양쪽을 따로 곱함}
    input: {matrix_sizes: [[2, 5], [5, 1], [1, 5], [5, 2]]}
    expected: 24
hidden:
  accuracy:
    - {name: {en: three or four matrices, ko: 행렬 서너 개}, family: small, size: 1, count: 25}
    - {name: {en: small matrices, ko: 작은 행렬}, family: small, size: 6, count: 25}
    - {name: {en: large matrices, ko: 큰 행렬}, size: 8, count: 20}
  efficiency_points: 30
  efficiency:
    - {name: {en: dozens of matrices, ko: 행렬 수십 개}, size: 60}
    - {name: {en: a long chain, ko: 행렬이 많음}, size: 130}
    - {name: {en: longest chain, ko: 행렬 수 최대}}
  strict:
    - {name: {en: highest cost, ko: 비용 최대}, family: huge}
