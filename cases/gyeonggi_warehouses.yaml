id: 131114
title: 경기도에 위치한 식품창고 목록 출력하기
level: 1
tags: [sql, nulls, string]
sets: [SQL, IS NULL]
url: https://school.programmers.co.kr/learn/courses/30/lessons/131114
statement:
  ko: >
    FOOD_WAREHOUSE에는 식품 창고가 한 곳에 한 행씩 있습니다. ADDRESS는 창고의 주소이고,
    FREEZER_YN은 냉동시설이 있으면 Y, 없으면 N입니다.


    주소가 경기도인 창고의 WAREHOUSE_ID, WAREHOUSE_NAME, ADDRESS, FREEZER_YN을
    조회하세요. FREEZER_YN이 NULL이면 그 자리에 N을 씁니다. WAREHOUSE_ID 오름차순으로 정렬합니다.


    제한사항
      - 주소는 "경기도", "충청북도"처럼 시나 도의 이름으로 시작합니다.
      - 창고의 이름은 중복되지 않고, "창고_경기1"처럼 그 창고가 있는 지역을 담고 있습니다.
      - 점수에 들어가는 테스트에서는 FREEZER_YN만 NULL일 수 있고, 다른 지역의 주소에는 "경기"가 들어가지 않습니다.
  en: >
    FOOD_WAREHOUSE has a row for each food warehouse. ADDRESS is where it is, and FREEZER_YN is Y if
    it has a freezer and N if it has none.


    Select the WAREHOUSE_ID, WAREHOUSE_NAME, ADDRESS and FREEZER_YN of each warehouse in Gyeonggi
    Province, with N in place of a FREEZER_YN that is NULL. Sort in ascending order of WAREHOUSE_ID.


    Limits
      - An address starts with its province or city. Gyeonggi Province is written "경기도".
      - No two warehouses share a name, and a name has its warehouse's region in it, as in "창고_경기1".
      - In the scored tests only FREEZER_YN may be NULL, and no address elsewhere has "경기" in it.
style: sql
tables:
  FOOD_WAREHOUSE:
    WAREHOUSE_ID: {type: VARCHAR(10), key: true, pattern: "WH00##"}
    WAREHOUSE_NAME: {type: VARCHAR(20), unique: true, pattern: "창고_경기##"}
    ADDRESS:
      type: VARCHAR(100)
      nullable: strict
      values:
        - 경기도 안산시 상록구 용담로
        - 경기도 이천시 마장면 덕평로
        - 경기도 김포시 대곶면 율생중앙로
        - 충청북도 진천군 진천읍 씨제이로
        - 경상북도 경주시 산업로
    TLNO: {type: VARCHAR(20), nullable: strict, pattern: "031-000-####"}
    FREEZER_YN: {type: VARCHAR(1), nullable: true, values: [Y, N]}
columns: [WAREHOUSE_ID, WAREHOUSE_NAME, ADDRESS, FREEZER_YN]
order: [WAREHOUSE_ID]
cases:
  - name: example 1
    input:
      FOOD_WAREHOUSE:
        - [WH0001, 창고_경기1, 경기도 안산시 상록구 용담로 141, 031-152-1332, Y]
        - [WH0002, 창고_충북1, 충청북도 진천군 진천읍 씨제이로 110, 043-623-9900, Y]
        - [WH0003, 창고_경기2, 경기도 이천시 마장면 덕평로 811, 031-221-7241, NULL]
        - [WH0004, 창고_경기3, 경기도 김포시 대곶면 율생중앙로205번길, 031-671-1900, N]
        - [WH0005, 창고_충남1, 충청남도 천안시 동남구 광덕면 신덕리1길 9, 041-876-5421, Y]
    expected:
      - [WH0001, 창고_경기1, 경기도 안산시 상록구 용담로 141, Y]
      - [WH0003, 창고_경기2, 경기도 이천시 마장면 덕평로 811, N]
      - [WH0004, 창고_경기3, 경기도 김포시 대곶면 율생중앙로205번길, N]
hidden:
  accuracy:
    - {name: {en: a few warehouses, ko: 창고 몇 곳}, size: 5, count: 24}
    - {name: {en: unknown freezers, ko: 냉동시설 여부가 없는 창고}, family: nulls, size: 6, count: 20}
    - {name: {en: many warehouses, ko: 많은 창고}, size: 40, count: 4}
  strict:
    - {name: {en: a Seoul street named Gyeonggi, ko: 서울에 있는 경기대로}, family: lookalike, size: 5, count: 6}
    - {name: {en: missing values, ko: 비어 있는 값}, family: doubtful, size: 6, count: 8}
