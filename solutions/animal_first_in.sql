-- Sort by the time of arrival, and keep only the first row.
SELECT NAME
FROM ANIMAL_INS
ORDER BY DATETIME
LIMIT 1;
