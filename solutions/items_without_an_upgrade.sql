-- Keep the items that are nobody's parent. NOT IN would find none, as a root's parent is NULL.
SELECT I.ITEM_ID, I.ITEM_NAME, I.RARITY
FROM ITEM_INFO AS I
LEFT JOIN ITEM_TREE AS T ON T.PARENT_ITEM_ID = I.ITEM_ID
WHERE T.ITEM_ID IS NULL
ORDER BY I.ITEM_ID DESC;
