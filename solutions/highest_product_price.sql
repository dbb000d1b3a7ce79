-- Without GROUP BY, MAX looks at the whole table and gives one row.
SELECT MAX(PRICE) AS MAX_PRICE
FROM PRODUCT;
