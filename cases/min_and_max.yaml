id: 12939
title: 최댓값과 최솟값
level: 2
tags: [string, parsing]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12939
statement:
  ko: >
    s는 정수 여러 개를 공백 한 칸씩 띄워 적은 문자열입니다. 그중 가장 작은 수, 공백 한 칸, 가장 큰
    수를 차례로 이은 문자열을 return 하세요.


    제한사항
      - 정수의 개수: 2~1,000
      - 각 정수는 32비트 int에 들어갑니다. 음수일 수 있고, 같은 수가 또 나올 수 있습니다.
      - "+" 부호나 앞에 덧붙인 0은 없고, s의 양 끝에는 공백이 없습니다.
      - 원래 문제에는 개수와 값의 상한이 없어 여기서 정했습니다.
  en: >
    s holds integers, with one space between each and the next. Return a string made of the least
    of them, a space, and the greatest.


    Limits
      - There are 2 to 1,000 integers.
      - Each fits a 32-bit int. They may be negative, and may repeat.
      - None has a "+" or a leading zero, and s has no space at either end.
      - The site bounds neither the count nor the values; these bounds are the library's.
params:
  s: str
returns: str
constraints:
  - format(s, "{-2147483648..2147483647}{ {-2147483648..2147483647}}*1..999")
cases:
  - name: example 1
    input: {s: "1 2 3 4"}
    expected: "1 4"
  - name: example 2
    input: {s: "-1 -2 -3 -4"}
    expected: "-4 -1"
  - name: example 3
    input: {s: "-1 -1"}
    expected: "-1 -1"
  - name: {en: several digits in no order, ko: 순서 없는 여러 자리 수}
    input: {s: "9 100 -25 -3"}
    expected: "-25 100"
hidden:
  accuracy:
    - {name: {en: two or three numbers, ko: 수가 두세 개}, family: modest, size: 1, count: 25}
    - {name: {en: a few numbers, ko: 수가 적음}, family: modest, size: 8, count: 30}
    - {name: {en: dozens of numbers, ko: 수십 개}, family: modest, size: 80, count: 8}
    - {name: {en: most numbers, ko: 개수 최대}, family: modest, count: 2}
  strict:
    - {name: {en: the whole range of int, ko: int 범위 전체}, size: 5, count: 20}
