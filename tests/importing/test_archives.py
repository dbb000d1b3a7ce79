import unicodedata
from datetime import datetime

import pytest

from judge.importing.archives import Archived, Page, archived_solutions
from tests.archive import LINK, RIGHT, archive, page

AT = datetime.fromisoformat("2024-03-05T21:30:07+09:00").timestamp()


def pages(folder):
    return [each.page for each in archived_solutions(folder.path)]


def test_a_page_gives_its_time_only_to_a_solution_that_is_alone(folder):
    alone, first = archive(folder, "alone", RIGHT), archive(folder, "two", RIGHT)
    second = archive(folder, "two", "", ".rb")
    assert list(archived_solutions(folder.path)) == [
        Archived(alone, Page(12944, AT, 25.5)),
        Archived(first, Page(12944, AT, None)),
        Archived(second, Page(12944, AT, None)),
    ]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("2024년 3월 5일 9:3:7", "2024-03-05T09:03:07"),
        ("2024년 02월 05일 09:03:07", "2024-02-05T09:03:07"),
        ("2023-10-23 22:40", "2023-10-23T22:40:00"),
        ("2024. 11. 5.", "2024-11-05T00:00:00"),
        ("2023년 10월 0일 13:05:09", "2023-10-01T00:00:00"),  # A Sunday.
        ("2024년 1월 5일 13:05:09", "2024-01-01T00:00:00"),  # A Friday.
        ("2024년 02월 30일 10:00:00", None),
        ("2099년 01월 10일 10:00:00", None),
        ("undefined", None),
        ("", None),
    ],
)
def test_a_date_is_in_korean_time_or_else_unknown(folder, written, meant):
    archive(folder, "a", RIGHT, date=written)
    assert pages(folder)[0].at == (meant and datetime.fromisoformat(f"{meant}+09:00").timestamp())


@pytest.mark.parametrize(
    "data",
    [
        page().encode("cp949"),
        page().encode("utf-16"),
        page().replace("\n", "\r\n").encode("utf-8-sig"),
        page().replace(" ", "\xa0").encode(),
        unicodedata.normalize("NFD", page()).encode(),
        page(link="https://programmers.co.kr/").replace("\n", "\r").encode(),
        page(link=f"{LINK}?language=python3#").encode(),
    ],
    ids=["cp949", "utf-16", "windows", "no-break", "decomposed", "id in the title", "query"],
)
def test_a_page_reads_the_same_however_it_is_saved(folder, data):
    archive(folder, "a", RIGHT)
    folder.write("past/a/README.md", data)
    assert pages(folder) == [Page(12944, AT, 25.5)]


def test_another_sites_page_hides_its_solution_though_the_ids_are_the_same(folder):
    archive(folder, "12944. a", RIGHT, link="https://www.acmicpc.net/problem/12944")
    assert pages(folder) == []


@pytest.mark.parametrize("data", [f"[문제 링크]({LINK})\n[문제 링크]({LINK}5)", b"\xff\xfe\xfd"])
def test_a_list_of_problems_or_an_unreadable_file_is_no_page(folder, data):
    archive(folder, "a", RIGHT)
    folder.write("past/a/README.md", data)
    assert pages(folder) == [None]
