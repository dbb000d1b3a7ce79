id: 250121
title: "[PCCE 기출문제] 10번 / 데이터 분석"
level: 1
tags: [sorting, array]
sets: [PCCE 기출문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/250121
statement:
  ko: >
    data의 각 행은 물건 하나의 [code, date, maximum, remain]입니다. 차례로 코드 번호, 제조일, 최대
    수량, 현재 수량입니다. ext와 sort_by는 각각 이 네 열 중 하나의 이름입니다.


    ext 열의 값이 val_ext 미만인 행만 남기고, 남은 행을 sort_by 열의 값이 작은 것부터 늘어놓아
    return 하세요.


    제한사항
      - data의 길이: 1~500
      - code: 1~100,000. 같은 code는 두 번 나오지 않습니다.
      - date: yyyymmdd로 적은 실제 날짜이며 20000101~29991231
      - maximum: 1~10,000
      - remain: 1~maximum
      - ext와 sort_by: "code", "date", "maximum", "remain" 중 하나
      - val_ext는 ext 열에 올 수 있는 값이고, 남는 행이 적어도 하나 있습니다.
      - sort_by 열의 값은 data 전체에서 서로 다릅니다.
  en: >
    Each row of data describes an item as [code, date, maximum, remain]: its code number, the day it
    was made, its greatest stock and its present stock. ext and sort_by each name one of these four
    columns.


    Keep the rows whose value in the column ext is less than val_ext. Return them in increasing
    order of the column sort_by.


    Limits
      - data has 1 to 500 rows.
      - code is from 1 to 100,000, and no two rows share one.
      - date is a real date written as yyyymmdd, from 20000101 to 29991231.
      - maximum is from 1 to 10,000, and remain from 1 to maximum.
      - ext and sort_by are each "code", "date", "maximum" or "remain".
      - val_ext is a value that the column ext could hold, and at least one row is kept.
      - No two rows of data have the same value in the column sort_by.
params:
  data: list[list[int]]
  ext: str
  val_ext: int
  sort_by: str
returns: list[list[int]]
constraints:
  - 1 <= len(data) <= 500
  - len(data[i]) == 4
  - 1 <= data[i][0] <= 100,000
  - 20000101 <= data[i][1] <= 29991231
  - 1 <= data[i][3] <= data[i][2] <= 10,000
  - distinct(data[i][0])
  - ext in ["code", "date", "maximum", "remain"]
  - sort_by in ["code", "date", "maximum", "remain"]
  - 1 <= val_ext <= 29991231
cases:
  - name: example 1
    input: {data: [[1, 20300104, 100, 80], [2, 20300804, 847, 37], [3, 20300401, 10, 8]], ext: "date", val_ext: 20300501, sort_by: "remain"}
    expected: [[3, 20300401, 10, 8], [1, 20300104, 100, 80]]
  - name: {en: an equal value is dropped, ko: 기준값과 같으면 제외}
    input: {data: [[1, 20240229, 5, 5], [2, 20240301, 9, 1]], ext: "code", val_ext: 2, sort_by: "date"}
    expected: [[1, 20240229, 5, 5]]
  - name: {en: 9 comes before 10, ko: 9가 10보다 앞}
    input: {data: [[1, 20240229, 10, 2], [2, 20240229, 9, 2]], ext: "remain", val_ext: 3, sort_by: "maximum"}
    expected: [[2, 20240229, 9, 2], [1, 20240229, 10, 2]]
hidden:
  accuracy:
    - {name: {en: very few rows, ko: 행이 아주 적음}, size: 3, count: 30}
    - {name: {en: few rows, ko: 행이 적음}, size: 20, count: 60}
    - {name: {en: most rows, ko: 행의 수 최대}, count: 6}
