"""The past papers, as `judge exam papers` lists them."""

from judge.app.papers import FoundPaper
from judge.messages.wording import Wording, clock
from judge.report.console import Console
from judge.report.table import table


def show_papers(papers: list[FoundPaper], console: Console) -> None:
    words = console.words
    rows = [[words.text("paper"), words.text("problems"), words.text("time")]]
    for each in papers:
        rows.append([each.paper.name, problem_count(each, words), time_allowed(each, words)])
    console.write(*table(rows, console), "")
    console.suggest(words.text("To sit one:"), "exam", "start", "--paper", "2022 KAKAO BLIND")


def time_allowed(found: FoundPaper, words: Wording) -> str:
    seconds = found.paper.seconds
    return clock(seconds) if seconds else words.text("not known")


def problem_count(found: FoundPaper, words: Wording) -> str:
    """Returns how many of a paper's problems are here, and whether that is all."""
    count = len(found.entries)
    if found.is_complete:
        return str(count)
    if found.paper.is_counted:
        return words.text("{count} of {total}, incomplete", count=count, total=len(found.paper.ids))
    return words.text("{count}, incomplete", count=count)
