"""Every category has a sale in January 2022, as the task does not say whether to list others."""

from judge.generating.tables.books import sell_in_january, unsold, with_a_sale_a_year_later


def group_of(book):
    return book["CATEGORY"]


def finish(draw, books, sales):
    sell_in_january(draw, unsold(books, sales, group_of), sales)


def validate(books, sales):
    return not unsold(books, sales, group_of) or {
        "en": "every category has a sale in January 2022",
        "ko": "모든 분야에 2022년 1월의 판매 기록이 있어야 합니다",
    }


def generate_other_years(draw):
    return with_a_sale_a_year_later(draw)
