"""Where a user stands, as a bare `judge` says it."""

from judge.app.overview import InProgress, Overview
from judge.practice.score import Standing
from judge.report.console import Console
from judge.report.exam import show_exam


def show_overview(overview: Overview, console: Console) -> None:
    words = console.words
    counts = {"solved": overview.solved, "count": overview.problems}
    console.emphasise(words.text("Solved {solved:,} of {count:,} problems.", **counts))
    if overview.current:
        _show_current(overview.current, console)
    if overview.retries:
        names = [f"{each.problem} ({each.total:g})" for each in overview.retries]
        console.say(words.text("Worth retrying: {problems:list}", problems=names))
    if overview.exam:
        console.gap()
        console.emphasise(words.text("An exam is open."))
        show_exam(overview.exam, console)
    console.gap()
    console.suggest(words.text("Next:"), *overview.next_command)
    if not overview.current:
        console.say(words.text("Then `judge start PROBLEM` makes a file to solve one in."))
    console.write(console.dim(words.text("`judge --help` lists the commands.")))


def _show_current(current: InProgress, console: Console) -> None:
    words, title = console.words, current.entry.title or current.entry.name
    console.say(words.text("In progress: {title} ({file:path})", title=title, file=current.path))
    if current.last is None:
        state = words.text("It has not been submitted yet.")
    elif current.is_edited:
        state = words.text("It scored {score:g}, and has changed since.", score=current.last.total)
    elif current.last.standing is Standing.EXAMPLES_PASSED:
        state = words.text("It passed the examples. No hidden test was run.")
    else:
        state = words.text("It scored {score:g}.", score=current.last.total)
    console.say(f"  {state}")
