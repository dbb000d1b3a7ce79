"""BOOK and BOOK_SALES."""

from collections.abc import Callable, Hashable

from judge.generating.draw import Draw
from judge.generating.tables import Row


def unsold(books: list[Row], sales: list[Row], group_of: Callable[[Row], Hashable]) -> list[Row]:
    """Returns a book of each group that has no sale in January 2022."""
    sold = {row["BOOK_ID"] for row in sales if row["SALES_DATE"].startswith("2022-01")}
    covered = {group_of(book) for book in books if book["BOOK_ID"] in sold}
    return list({group_of(book): book for book in books if group_of(book) not in covered}.values())


def sell_in_january(draw: Draw, books: list[Row], sales: list[Row]) -> None:
    for book in books:
        day = f"2022-01-{draw.int(1, 31):02}"
        sales.append({"BOOK_ID": book["BOOK_ID"], "SALES_DATE": day, "SALES": draw.int(1, 9)})


def with_a_sale_a_year_later(draw: Draw) -> dict[str, list[Row]]:
    tables = draw.input()
    sales = tables["BOOK_SALES"]
    sales.append({**draw.choice(sales), "SALES_DATE": f"2023-01-{draw.int(1, 31):02}"})
    return tables
