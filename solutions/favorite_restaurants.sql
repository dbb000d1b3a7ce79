-- The subquery gives each cuisine's highest count. Match the pair, as the count alone could be
-- that of another cuisine.
SELECT FOOD_TYPE, REST_ID, REST_NAME, FAVORITES
FROM REST_INFO
WHERE (FOOD_TYPE, FAVORITES) IN (
  SELECT FOOD_TYPE, MAX(FAVORITES) FROM REST_INFO GROUP BY FOOD_TYPE
)
ORDER BY FOOD_TYPE DESC;
