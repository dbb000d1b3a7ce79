id: 131705
title: 삼총사
level: 1
tags: [exhaustive-search, array]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/131705
statement:
  ko: >
    number에는 학생마다 정수가 하나씩 적혀 있습니다. 정수의 합이 0이 되도록 서로 다른 학생 세 명을
    고르는 방법이 몇 가지인지 return 하세요.


    고르는 순서는 따지지 않습니다. 정수가 같아도 학생이 다르면 다른 방법입니다.


    제한사항
      - number의 길이: 3~13
      - number의 원소: -1,000~1,000 (같은 값이 여러 번 나올 수 있습니다)
  en: >
    number holds one integer for each student. Return the number of ways to pick three different
    students whose integers add up to 0.


    The order of picking does not matter. Students with equal integers are still different students.


    Limits
      - There are 3 to 13 students.
      - Each integer is from -1,000 to 1,000, and may occur more than once.
params:
  number: list[int]
returns: int
constraints:
  - 3 <= len(number) <= 13
  - -1,000 <= number[i] <= 1,000
cases:
  - name: example 1
    input: {number: [-2, 3, 0, 2, -5]}
    expected: 2
  - name: example 2
    input: {number: [-3, -2, -1, 0, 1, 2, 3]}
    expected: 5
  - name: example 3
    input: {number: [-1, 1, -1, 1]}
    expected: 0
  - name: {en: equal numbers count apart, ko: 같은 수도 따로 셈}
    input: {number: [0, 0, 0, 0]}
    expected: 4
hidden:
  accuracy:
    - {name: {en: very few students, ko: 학생이 아주 적음}, family: close, size: 2, count: 30}
    - {name: {en: many equal numbers, ko: 같은 수가 많음}, family: close, size: 10, count: 30}
    - {name: {en: any numbers, ko: 여러 크기의 수}, size: 10, count: 20}
    - {name: {en: most students, ko: 학생 수 최대}, family: close, count: 15}
