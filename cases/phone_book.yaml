id: 42577
title: 전화번호 목록
level: 2
tags: [hash, string]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42577
statement: >
  A phone book holds different numbers, as strings of digits. Return false if some number is the
  beginning of another, and true if none is.
params:
  phone_book: list[str]
returns: bool
constraints:
  - 1 <= len(phone_book) <= 1,000,000
  - 1 <= len(phone_book[i]) <= 20
  - chars(phone_book[i], "0-9")
  - distinct(phone_book)
cases:
  - name: example 1
    input: {phone_book: ["119", "97674223", "1195524421"]}
    expected: false
  - name: example 2
    input: {phone_book: ["123", "456", "789"]}
    expected: true
  - name: example 3
    input: {phone_book: ["12", "123", "1235", "567", "88"]}
    expected: false
  - name: one number
    input: {phone_book: ["7"]}
    expected: true
  - name: the longer comes first
    input: {phone_book: ["123", "45", "12"]}
    expected: false
  - name: inside but not at the start
    input: {phone_book: ["23", "2123", "1234"]}
    expected: true
  - name: the pair sorts last
    input: {phone_book: ["1", "2", "93", "9"]}
    expected: false
hidden:
  accuracy:
    - {name: tiny books, size: 2, count: 20}
    - {name: small books, size: 6, count: 20}
    - {name: no prefix, family: no_prefix, size: 12, count: 30}
    - {name: one prefix, family: one_prefix, size: 20, count: 50}
    - {name: medium with none, family: no_prefix, size: 500, count: 3}
    - {name: medium with one, family: one_prefix, size: 500, count: 5}
  efficiency:
    - {name: large with none, family: no_prefix, size: 50000}
    - {name: large with one, family: one_prefix, size: 50000}
