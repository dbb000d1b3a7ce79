-- YEAR takes the year out of a date. COUNT(*) includes the fish whose LENGTH is NULL.
SELECT COUNT(*) AS FISH_COUNT
FROM FISH_INFO
WHERE YEAR(TIME) = 2021;
