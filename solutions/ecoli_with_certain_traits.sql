-- Traits 1, 2 and 3 are the bits worth 1, 2 and 4. So & 5 is not 0 if trait 1 or 3 is there.
SELECT COUNT(*) AS COUNT
FROM ECOLI_DATA
WHERE (GENOTYPE & 2) = 0 AND (GENOTYPE & 5) > 0;
