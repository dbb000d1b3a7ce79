"""A new attempt, and what to type next."""

from judge.app.context import Context
from judge.app.events import Event
from judge.app.reading import reading_of
from judge.app.start import AttemptReady, FailedBefore, Statement
from judge.report.console import Console
from judge.report.problems import show_problem
from judge.report.text import one_line


def show_start(context: Context, console: Console, event: Event) -> None:
    if isinstance(event, Statement):
        reading = reading_of(context, event.entry, console.words.language)
        show_problem(reading._replace(problem=event.problem), console, event.starter)
        if len(reading.problem.examples) > len(event.problem.cases):
            console.suggest(console.words.text("For all the examples:"), "show", event.problem.name)
        console.gap()
    elif isinstance(event, AttemptReady):
        show_next_steps(event, console)
    elif isinstance(event, FailedBefore):
        console.gap()
        said = console.words.text(
            "Your last code scored {score:.1f}. To see why:", score=event.score
        )
        console.suggest(said, "history", "why", event.number)


def show_next_steps(attempt: AttemptReady, console: Console) -> None:
    words, name = console.words, attempt.problem.name
    if attempt.is_new:
        console.say(words.text("Write your solution in {file:path}.", file=attempt.path))
    else:
        console.say(words.text("Your work in {file:path} is kept.", file=attempt.path))
    for command, purpose in (
        (("run", attempt.path), words.text("judges the visible cases")),
        (("watch", name), words.text("does that on every save")),
        (("submit", name), words.text("adds any hidden tests, and gives a score")),
    ):
        console.write(f"  {one_line(words.command(*command))}", console.dim(f"      {purpose}"))
