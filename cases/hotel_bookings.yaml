id: 155651
title: 호텔 대실
level: 2
tags: [greedy, sorting, heap]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/155651
statement:
  ko: >
    book_time의 원소는 하루 동안 받은 예약의 [입실 시각, 퇴실 시각]입니다. 예약마다 방이 하나
    필요하고, 손님이 나간 방에는 10분 뒤부터 다음 손님이 들어갈 수 있습니다. 정확히 10분 뒤여도
    됩니다.


    예약을 전부 받으려면 방이 적어도 몇 개 있어야 하는지 return 하세요.


    제한사항
      - 예약의 수: 1~1,000
      - 시각: "HH:MM" 꼴로 "00:00"~"23:59"
      - 입실 시각은 퇴실 시각보다 앞섭니다.
  en: >
    Each element of book_time is the [arrival, departure] of one of a day's bookings. A booking
    takes one room, and the next guest may enter it 10 minutes after the departure, or later.


    Return the fewest rooms that are enough for every booking.


    Limits
      - There are 1 to 1,000 bookings.
      - A time is written "HH:MM", from "00:00" to "23:59".
      - A guest's arrival is earlier than the departure.
params:
  book_time: list[list[str]]
returns: int
constraints:
  - 1 <= len(book_time) <= 1,000
  - len(book_time[i]) == 2
  - format(book_time[i][j], "{00:00..23:59}")
  - book_time[i][0] < book_time[i][1]
cases:
  - name: example 1
    input: {book_time: [["15:00", "17:00"], ["16:40", "18:20"], ["14:20", "15:20"],
      ["14:10", "19:20"], ["18:20", "21:20"]]}
    expected: 3
  - name: example 2
    input: {book_time: [["09:10", "10:10"], ["10:20", "12:20"]]}
    expected: 1
  - name: example 3
    input: {book_time: [["10:20", "12:30"], ["10:20", "12:30"], ["10:20", "12:30"]]}
    expected: 3
  - name: {en: cleaning runs into the next hour, ko: 청소 중에 시가 바뀜}
    input: {book_time: [["08:00", "08:55"], ["09:04", "09:30"]]}
    expected: 2
  - name: {en: cleaning runs past midnight, ko: 청소가 자정을 넘김}
    input: {book_time: [["23:00", "23:55"], ["23:58", "23:59"]]}
    expected: 2
hidden:
  accuracy:
    - {name: {en: very few bookings, ko: 예약이 아주 적음}, size: 2, count: 10}
    - {name: {en: bookings close together, ko: 촘촘한 예약}, family: close, size: 6, count: 40}
    - {name: {en: about ten minutes apart, ko: 10분 안팎의 간격}, family: chains, size: 8, count: 25}
    - {name: {en: late at night, ko: 늦은 밤}, family: late, size: 4, count: 15}
    - {name: {en: many short stays, ko: 짧은 예약이 많음}, family: close, size: 200, count: 6}
    - {name: {en: most bookings in a row, ko: 이어지는 예약이 최대}, family: chains, count: 2}
    - {name: {en: most bookings, ko: 예약 수 최대}, count: 2}
