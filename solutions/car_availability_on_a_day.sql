-- A car is out if any one of its rentals covers the day. MAX of a condition tells whether any does.
SELECT CAR_ID,
       IF(MAX('2022-10-16' BETWEEN START_DATE AND END_DATE), '대여중', '대여 가능') AS AVAILABILITY
FROM CAR_RENTAL_COMPANY_RENTAL_HISTORY
GROUP BY CAR_ID
ORDER BY CAR_ID DESC;
