-- ORDER BY may use columns that are not selected. Each of its keys has its own direction.
SELECT FLAVOR
FROM FIRST_HALF
ORDER BY TOTAL_ORDER DESC, SHIPMENT_ID;
