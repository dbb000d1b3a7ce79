-- WHERE picks the rows first, and SUM without GROUP BY adds them all into one.
SELECT SUM(PRICE) AS TOTAL_PRICE
FROM ITEM_INFO
WHERE RARITY = 'LEGEND';
