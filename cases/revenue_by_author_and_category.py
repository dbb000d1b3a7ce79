"""Every group has a sale in January 2022, as the task does not say whether to list others."""


def group_of(book):
    return book["AUTHOR_ID"], book["CATEGORY"]


def unsold(books, sales):
    """Returns a book of each group that has no such sale."""
    sold = {row["BOOK_ID"] for row in sales if row["SALES_DATE"].startswith("2022-01")}
    covered = {group_of(book) for book in books if book["BOOK_ID"] in sold}
    return list({group_of(book): book for book in books if group_of(book) not in covered}.values())


def finish(draw, books, authors, sales):
    for book in unsold(books, sales):
        day = f"2022-01-{draw.int(1, 31):02}"
        sales.append({"BOOK_ID": book["BOOK_ID"], "SALES_DATE": day, "SALES": draw.int(1, 9)})


def validate(books, authors, sales):
    return not unsold(books, sales) or {
        "en": "every pair of an author and a category has a sale in January 2022",
        "ko": "저자와 분야의 쌍마다 2022년 1월의 판매 기록이 있어야 합니다",
    }


def generate_other_years(draw):
    tables = draw.input()
    sales = tables["BOOK_SALES"]
    sales.append({**draw.choice(sales), "SALES_DATE": f"2023-01-{draw.int(1, 31):02}"})
    return tables
