-- ORDER BY may use a column that is not selected. DESC reverses the order.
SELECT NAME, DATETIME
FROM ANIMAL_INS
ORDER BY ANIMAL_ID DESC;
