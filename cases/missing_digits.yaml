id: 86051
title: 없는 숫자 더하기
level: 1
tags: [array, math]
sets: [월간 코드 챌린지 시즌3]
url: https://school.programmers.co.kr/learn/courses/30/lessons/86051
statement:
  ko: >
    numbers에는 서로 다른 한 자리 수가 몇 개 들어 있습니다. 0~9 가운데 빠진 것들의 합을
    return 하세요.


    제한사항
      - numbers의 길이: 1~9
      - 원소: 0~9
      - 같은 수가 두 번 나오지 않습니다.
  en: >
    numbers holds some of the ten digits. Return the total of those that it lacks.


    Limits
      - numbers has 1 to 9 elements.
      - Each is from 0 to 9.
      - None is repeated.
params:
  numbers: list[int]
returns: int
constraints:
  - 1 <= len(numbers) <= 9
  - 0 <= numbers[i] <= 9
  - distinct(numbers)
cases:
  - name: example 1
    input: {numbers: [1, 2, 3, 4, 6, 7, 8, 0]}
    expected: 14
  - name: example 2
    input: {numbers: [5, 8, 4, 0, 6, 7, 9]}
    expected: 6
  - name: {en: gaps at both ends, ko: 양쪽 끝이 모두 빠짐}
    input: {numbers: [5]}
    expected: 40
  - name: {en: only zero is missing, ko: 0만 빠짐}
    input: {numbers: [9, 8, 7, 6, 5, 4, 3, 2, 1]}
    expected: 0
hidden:
  accuracy:
    - {name: {en: one or two digits, ko: 숫자 한두 개}, size: 1, count: 15}
    - {name: {en: several digits, ko: 숫자 여러 개}, size: 8, count: 30}
    - {name: {en: one digit missing, ko: 하나만 빠짐}, count: 10}
