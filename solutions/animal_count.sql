-- COUNT(*) counts rows. COUNT(NAME) would leave out those whose NAME is NULL.
SELECT COUNT(*) AS COUNT
FROM ANIMAL_INS;
