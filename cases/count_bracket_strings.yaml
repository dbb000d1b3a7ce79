id: 12929
title: 올바른 괄호의 갯수
level: 4
tags: [dp, math]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12929
statement:
  ko: >
    여는 괄호 n개와 닫는 괄호 n개를 한 줄로 늘어놓습니다. 앞에서부터 읽을 때 닫는 괄호의 수가 여는
    괄호의 수를 한 번도 넘지 않으면 올바른 문자열입니다. "(()())"는 올바르고 "())(()"는 올바르지
    않습니다.


    올바른 문자열이 몇 가지인지 return 하세요.


    제한사항
      - n: 1~14
  en: >
    Put n opening and n closing parentheses in a row. The string is balanced if, read from the left,
    the closing ones never outnumber the opening ones. "(()())" is balanced, and "())(()" is not.


    Return how many balanced strings there are.


    Limits
      - n is from 1 to 14.
params:
  n: int
returns: int
constraints:
  - 1 <= n <= 14
cases:
  - name: example 1
    input: {n: 2}
    expected: 2
  - name: example 2
    input: {n: 3}
    expected: 5
  - name: {en: one pair, ko: 한 쌍}
    input: {n: 1}
    expected: 1
  - name: {en: two nested groups side by side, ko: 겹친 괄호 둘이 나란히 놓임}
    input: {n: 4}
    expected: 14
hidden:
  accuracy:
    - {name: {en: a few pairs, ko: 괄호 쌍이 적음}, family: few, size: 10, count: 10}
    - {name: {en: eleven pairs, ko: 11쌍}, family: eleven}
    - {name: {en: twelve pairs, ko: 12쌍}, family: twelve}
    - {name: {en: thirteen pairs, ko: 13쌍}, family: thirteen}
    - {name: {en: most pairs, ko: 괄호 쌍의 수 최대}, family: most}
