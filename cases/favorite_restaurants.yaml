id: 131123
title: 즐겨찾기가 가장 많은 식당 정보 출력하기
level: 3
tags: [sql, group-by, subquery]
sets: [SQL, GROUP BY]
url: https://school.programmers.co.kr/learn/courses/30/lessons/131123
statement:
  ko: >
    REST_INFO에는 식당이 한 곳에 한 행씩 있습니다. FOOD_TYPE은 음식 종류이고, FAVORITES는
    즐겨찾기 수입니다.


    음식 종류마다 FAVORITES가 가장 많은 식당을 하나씩 찾아 FOOD_TYPE, REST_ID, REST_NAME,
    FAVORITES를 조회하세요. FOOD_TYPE 내림차순으로 정렬합니다.


    제한사항
      - 한 음식 종류에서 FAVORITES가 가장 많은 식당은 하나뿐입니다.
      - 식당의 ID와 이름은 각각 중복되지 않습니다.
      - 점수에 들어가는 테스트에서는 FAVORITES가 식당마다 다르고, TEL만 NULL일 수 있습니다.
  en: >
    REST_INFO has a row for each restaurant. FOOD_TYPE is its cuisine, and FAVORITES is how many
    people saved it.


    For each cuisine, find the restaurant with the most FAVORITES, and select its FOOD_TYPE,
    REST_ID, REST_NAME and FAVORITES. Sort in descending order of FOOD_TYPE.


    Limits
      - In each cuisine, exactly one restaurant has the most FAVORITES.
      - No two restaurants share an ID or a name.
      - In the scored tests no two have the same FAVORITES, and only TEL may be NULL.
style: sql
tables:
  REST_INFO:
    REST_ID: {type: VARCHAR(5), key: true, pattern: "000##"}
    REST_NAME: {type: VARCHAR(50), unique: true, pattern: "식당###"}
    FOOD_TYPE: {type: VARCHAR(20), nullable: strict, values: [한식, 일식, 양식, 중식, 분식]}
    VIEWS: {type: NUMBER, nullable: strict, range: [1000, 1600000]}
    FAVORITES: {type: NUMBER, nullable: strict, range: [1, 800]}
    PARKING_LOT: {type: VARCHAR(1), nullable: strict, values: [N, Y]}
    ADDRESS: {type: VARCHAR(100), nullable: strict, pattern: "서울특별시 중구 다산로 1##"}
    TEL: {type: VARCHAR(100), nullable: true, pattern: "02-000-####"}
columns: [FOOD_TYPE, REST_ID, REST_NAME, FAVORITES]
order: [FOOD_TYPE]
cases:
  - name: example 1
    input:
      REST_INFO:
        - ["00001", 은돼지식당, 한식, 1150345, 734, N, 서울특별시 중구 다산로 149, 010-4484-8751]
        - ["00002", 하이가쯔네, 일식, 120034, 112, N, 서울시 중구 신당동 375-21, NULL]
        - ["00003", 따띠따띠뜨, 양식, 1234023, 102, N, 서울시 강남구 신사동 627-3 1F, 02-6397-1023]
        - ["00004", 스시사카우스, 일식, 1522074, 230, N, 서울시 서울시 강남구 신사동 627-27, 010-9394-2554]
        - ["00005", 코슌스, 일식, 15301, 123, N, 서울특별시 강남구 언주로153길, 010-1315-8729]
    expected:
      - [한식, "00001", 은돼지식당, 734]
      - [일식, "00004", 스시사카우스, 230]
      - [양식, "00003", 따띠따띠뜨, 102]
hidden:
  accuracy:
    - {name: {en: a few restaurants, ko: 식당 몇 곳}, size: 5, count: 24}
    - {name: {en: many of one cuisine, ko: 음식 종류가 같은 식당}, family: ties, size: 8, count: 20}
    - {name: {en: many restaurants, ko: 많은 식당}, size: 40, count: 4}
  strict:
    - {name: {en: equal favorites in two cuisines, ko: 종류는 다르고 즐겨찾기 수는 같은 식당}, family: shared_count, size: 6, count: 8}
