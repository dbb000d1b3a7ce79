-- * stands for every column, in the table's order.
SELECT *
FROM ANIMAL_INS
ORDER BY ANIMAL_ID;
