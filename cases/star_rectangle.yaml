id: 12969
title: 직사각형 별찍기
level: 1
tags: [string]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12969
statement:
  ko: >
    solution 함수가 아니라 프로그램을 작성하는 문제입니다. 표준 입력의 첫 줄에 n과 m이 공백 하나를
    사이에 두고 들어옵니다.


    '*'가 n개씩 있는 줄을 m줄 출력하세요.


    제한사항
      - n, m: 각각 1~1,000
  en: >
    Write a program, not a solution function. The one line of standard input has n and m, with a
    space between them.


    Print m lines of n stars ('*') each.


    Limits
      - n and m are each from 1 to 1,000.
style: stdio
cases:
  - name: example 1
    input: "5 3\n"
    expected: "*****\n*****\n*****\n"
  - name: {en: a width of two digits, ko: 가로가 두 자리 수}
    input: "12 1\n"
    expected: "************\n"
hidden:
  accuracy:
    - {name: {en: tiny rectangles, ko: 아주 작은 직사각형}, size: 2, count: 5}
    - {name: {en: small rectangles, ko: 작은 직사각형}, size: 30, count: 8}
    - {name: {en: large rectangles, ko: 큰 직사각형}, size: 300, count: 2}
    - {name: {en: largest rectangle, ko: 가장 큰 직사각형}}
