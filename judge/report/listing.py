"""Problems as `judge list` and `judge check` print them."""

from judge.app.browse import Listed
from judge.app.check import ProblemChecked
from judge.app.events import Event
from judge.messages.wording import Wording
from judge.practice.standing import Standing
from judge.report.console import Console
from judge.report.table import table
from judge.report.text import one_line
from judge.workspace.topics import tag_name

#: An unfiltered list of more problems than this shows only the progress.
_MOST_UNFILTERED = 40


def show_listing(problems: list[Listed], is_filtered: bool, console: Console) -> None:
    words = console.words
    if not problems:
        console.say(words.text("No problem matches. `judge list` shows what there is."))
        return
    is_long = len(problems) > _MOST_UNFILTERED and not is_filtered
    shown = [each for each in problems if not is_long or each.standing is Standing.UNSOLVED]
    if shown := shown[:_MOST_UNFILTERED] if is_long else shown:
        labels = [words.text("name"), words.text("status"), words.text("title"), words.text("id")]
        labels += [words.text("level"), words.text("cases"), words.text("tags")]
        console.write(*table([labels, *(_row(each, words) for each in shown)], console))
    if is_filtered:
        return
    for label, groups in (
        (words.text("set"), by_set(problems)),
        (words.text("level"), _by_level(problems)),
    ):
        if groups:
            console.write(*[""] * bool(shown), *_progress(label, groups, console))
            shown = problems
    if is_long:
        console.gap()
        console.say(
            words.text(
                "There are {count:,} problems. To list some, add a part of a title, or --level, "
                "--tag, --set or --status.",
                count=len(problems),
            )
        )


def _row(listed: Listed, words: Wording) -> list[str]:
    problem, status = listed.problem, status_text(listed, words) or "-"
    cells = [problem.name, status, problem.title, problem.id, problem.level, problem.case_count]
    tags = ", ".join(tag_name(tag, words.language) for tag in problem.tags)
    return [*("" if cell is None else str(cell) for cell in cells), tags]


def by_set(problems: list[Listed]) -> dict[str, list[Listed]]:
    names = sorted({name for each in problems for name in each.problem.sets})
    return {name: [each for each in problems if name in each.problem.sets] for name in names}


def _by_level(problems: list[Listed]) -> dict[str, list[Listed]]:
    levels = sorted({each.problem.level for each in problems if each.problem.level is not None})
    return {str(n): [each for each in problems if each.problem.level == n] for n in levels}


def _progress(label: str, groups: dict[str, list[Listed]], console: Console) -> list[str]:
    rows = [[label, console.words.text("solved"), ""]]
    for name, group in groups.items():
        solved = sum(each.standing is Standing.SOLVED for each in group)
        bar = "#" * (10 * solved // len(group))
        rows.append([name, f"{solved:>3} / {len(group)}", f"[{bar:.<10}]"])
    return table(rows, console)


def show_soundness(event: Event, console: Console) -> None:
    assert isinstance(event, ProblemChecked)
    words, problem = console.words, event.problem
    notes = [words.plural("{count:,} case", "{count:,} cases", len(problem.cases))]
    notes += [] if event.has_reference else [words.text("no reference solution")]
    mark, path = console.style(words.text("ok"), "green"), one_line(words.path(problem.path))
    console.write(f"{mark}  {path}: {', '.join(notes)}")


def status_text(listed: Listed, words: Wording) -> str:
    """Returns a problem's standing, or if it is unsolved, its best score. Untried, it is empty."""
    if listed.experience is None:
        return ""
    if listed.standing is Standing.UNSOLVED:
        return words.text("best {score:g}", score=listed.experience.best_score)
    return standing_name(listed.standing, words)


def standing_name(standing: Standing, words: Wording) -> str:
    return {
        Standing.UNTRIED: words.text("untried"),
        Standing.UNSOLVED: words.text("unsolved"),
        Standing.EXAMPLES_PASSED: words.text("examples-passed"),
        Standing.SOLVED: words.text("solved"),
    }[standing]
