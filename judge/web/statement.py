"""A problem to read: its facts, statement, limits and examples."""

import re
from itertools import groupby

from judge.app.reading import Reading
from judge.kinds.registry import kind_of
from judge.messages.case_names import display_name
from judge.messages.wording import Wording
from judge.practice.time_limits import efficiency_rules
from judge.problems.model import Case, Problem
from judge.report.boards import ANSWER, Boards
from judge.report.problems import task_line
from judge.report.result_parts import shown_input
from judge.report.text import harmless
from judge.web.explained_answers import show_explanation
from judge.web.failures import show_input
from judge.web.parts import box, link, text
from judge.web.prose import show_markdown
from judge.web.values import show_value
from judge.workspace.topics import tag_name

_HEADING = re.compile(r"\[?(제한 ?(사항|조건)|Limits|문제 설명|입출력 예.{0,8}|[입출]력 형식)\]?")
_BULLET = re.compile(r"( *)[-•] +(.*)", re.DOTALL)
_STEP = re.compile(r" +\d\d?\. ")
_ITEMS = ("ul", "step")
_MOST_CHARACTERS, _MOST_EXAMPLES = 50_000, 12


class SignatureLine:
    """The line that says what a solution must do."""

    def __init__(self, problem: Problem, words: Wording) -> None:
        self._problem, self._words = problem, words
        self._line = text(task_line(problem, words), "signature", "code")

    def set_starter(self, starter: str) -> None:
        self._line.text = harmless(task_line(self._problem, self._words, starter))


def show_problem(reading: Reading, words: Wording) -> SignatureLine:
    problem = reading.problem
    text(problem.title or problem.name, tag="h1")
    with box("facts"):
        if problem.level is not None:
            text(f"Lv. {problem.level}", f"level level-{problem.level}", "span")
        for name in problem.sets:
            text(name, tag="span")
        if problem.url and problem.url.startswith(("https://", "http://")):
            link(words.text("Original page"), problem.url).props("target=_blank rel=noreferrer")
    _show_statement((problem.statement_in(words.language) or "")[:_MOST_CHARACTERS])
    for name, described in kind_of(problem).shown_tables(problem).items():
        text(name, tag="h3")
        show_value(described, words)
    signature = SignatureLine(problem, words)
    limits = problem.limits._asdict()
    text(words.text("{seconds:g} s and {megabytes:g} MB for each case", **limits), "caption")
    for rule in efficiency_rules(problem):
        text(words.say(rule), "caption")
    if problem.constraints and not problem.statements:
        text(words.text("Limits"), tag="h2")
        text("\n".join(each.text for each in problem.constraints), tag="pre")
    text(words.text("Examples"), tag="h2")
    for case in problem.examples[:_MOST_EXAMPLES]:
        with box("card"):
            text(display_name(case.name, words), "caption")
            show_case(problem, case, words)
            if explanation := reading.explanations.get(case.name):
                show_explanation(explanation, words, is_open=case is problem.examples[0])
    if reading.worked_example:
        text(words.text("Worked example"), tag="h2")
        show_markdown(reading.worked_example)
    if problem.tags:  # They give the method away.
        with box(tag="details"):
            text(words.text("Tags"), "caption", "summary")
            text(", ".join(tag_name(tag, words.language) for tag in problem.tags))
    return signature


def show_case(problem: Problem, case: Case, words: Wording) -> None:
    with box("fields"):
        show_input(shown_input(problem, case.arguments), words)
        text(words.text("Expected"), "name answer")
        expected = kind_of(problem).shown_expected(problem, case.expected, None)
        show_value(Boards(problem).shown(ANSWER, expected), words)


def _show_statement(statement: str) -> None:
    for kind, lines in groupby(_unwrapped(statement), _kind_of):
        if kind == "pre":
            block = "\n".join(lines)
            text(block, "" if "|" in block else "wrapped", "pre")
        elif kind == "step":
            for line in lines:
                text(line.strip(), "step", "p")
        elif kind == "ul":
            bullets = [found for line in lines if (found := _BULLET.fullmatch(line))]
            margin = min(len(each[1]) for each in bullets)
            with box(tag="ul"):
                for each in bullets:
                    text(each[2], "inner" * (len(each[1]) > margin), "li")
        else:
            for line in filter(None, lines):
                text(line, tag=kind)


def _unwrapped(statement: str) -> list[str]:
    """Returns the lines, with a bullet or a step that runs over several joined into one."""
    lines: list[str] = []
    for line in statement.strip("\n").split("\n"):
        is_in_item = lines and _kind_of(lines[-1]) in _ITEMS
        if is_in_item and line[:2] == "  " and _kind_of(line) not in _ITEMS:
            lines[-1] += " " + line.strip()
        else:
            lines.append(line.rstrip())
    return lines


def _kind_of(line: str) -> str:
    if _BULLET.match(line):
        return "ul"
    if _STEP.match(line):
        return "step"
    if _HEADING.fullmatch(line.strip()):
        return "h2"
    return "pre" if line.startswith(("  ", "|")) or " | " in line else "p"
