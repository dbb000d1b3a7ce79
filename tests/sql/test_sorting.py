"""Reading how far a query sorts its rows, and what is then left to the stored order."""

import pytest

from judge.kinds.site_rows import compare_as_the_site
from judge.languages.mysql.query_text import QueryText
from judge.languages.mysql.sorting import sort_terms
from judge.problems.model import Case, Limits
from judge.problems.schema import Column, ColumnType, Holds, Schema, Selected, Table

NUMBER = ColumnType("INT", Holds.INTEGERS)
TABLE = Table("T", (Column("N", NUMBER), Column("ID", NUMBER, is_key=True)))


@pytest.mark.parametrize(
    ("source", "terms"),
    [
        ("SELECT A, B FROM T -- ORDER BY A", 0),
        ("SELECT A FROM T ORDER BY IF(A, 1, 2) LIMIT 1, 2", 1),
        ("select a from t order\nby 'a,b', 2 desc; SET @x = 1", 2),
        ("SELECT 1 ORDER BY 1; WITH C AS (SELECT A FROM T GROUP BY A) SELECT A FROM C", 0),
        ("SELECT A FROM T GROUP BY A, B ORDER BY SUM(C)", 1),
        ("SELECT A FROM T GROUP BY A", None),
        ("SELECT DISTINCT A FROM T", None),
        ("SELECT * FROM (SELECT A FROM T ORDER BY A DESC) S", None),
        ("SELECT * FROM (SELECT SUM(A) OVER (PARTITION BY B) FROM T) S", None),
        ("SELECT A FROM T UNION SELECT B FROM T", None),
        ("(SELECT A FROM T ORDER BY A DESC)", None),
    ],
)
def test_the_terms_of_the_last_sort_are_counted(source, terms):
    assert sort_terms(source) == terms


@pytest.mark.parametrize(
    ("sort", "name", "wanted", "stored", "passes"),
    [
        ("N", "id", [1, 2], [1, 2], True),
        ("N, ID DESC", "ID", [1, 2], [1, 2], False),
        ("N", "OTHER", [1, 2], [1, 2], False),
        ("N", "ID", [2, 1], [1, 2], False),
        ("N", "ID", [1, 2], [2, 1], False),
    ],
)
def test_only_a_tie_left_to_key_order_may_fall_either_way(sort, name, wanted, stored, passes):
    expected, rows = ([[0, each] for each in ids] for ids in (wanted, stored))
    schema, case = Schema((TABLE,), ("N", name), (0, 1)), Case("", [rows], expected, Limits())
    actual = Selected(["N", name], expected[::-1])
    found = compare_as_the_site(schema, f"SELECT * FROM T ORDER BY {sort}", case, actual)
    assert (found is None) == passes


def test_a_table_is_stored_by_its_key_or_else_a_unique_column_or_else_the_first():
    rows = [[2, 1, 2], [None, 2, 1], [1, 1, 1]]

    def firsts(*rules):
        columns = tuple(Column("C", NUMBER, **each) for each in ({}, *rules))
        return [row[0] for row in Table("T", columns).in_key_order(rows)]

    assert firsts({"is_key": True}, {"is_key": True}) == [1, 2, None]
    assert firsts({"is_key": True}, {"is_unique": True}) == [2, 1, None]
    assert firsts({}, {"is_unique": True}) == [None, 1, 2]
    assert firsts({}, {}) == [None, 1, 2]


def test_a_quote_or_a_comment_sign_inside_a_name_hides_none_of_the_query():
    query = QueryText("SELECT a AS `# of it's` FROM t WHERE b = 'x' ORDER BY a # last")
    assert [query.text(each) for each in query.clauses("where")] == ["b = 'x'"]
    assert [query.text(each) for each in query.clauses(r"order\s+by")] == ["a"]
