"""Shows why a counter-example may be illegal, and lets the user add the missing rule."""

from functools import partial

from nicegui import ui

from judge.app.browse import problem_named
from judge.app.context import Context
from judge.app.events import Events
from judge.app.rules import add_rule
from judge.app.uncertainty import Uncertainty
from judge.kinds.registry import kind_of
from judge.messages.trusting import OnlyIfLinesHold, RestsOnAGuess, RulesThatItBreaks
from judge.problems.model import Problem
from judge.web.editing import edit_with_undo
from judge.web.parts import box, button, text
from judge.web.unread_lines import show_unread_lines
from judge.web.visit import Visit

_MOST_LINES, _MOST_CHARACTERS = 20, 500


def show_uncertainty(visit: Visit, uncertainty: Uncertainty, problem: Problem) -> None:
    words = visit.words

    async def add(rule: str) -> None:
        def add_it(context: Context) -> Events[None]:
            return add_rule(context, problem_named(context, problem.name)[0], rule)

        if rule.strip():
            saved = words.text("The rule is saved. Search or submit again.")
            await edit_with_undo(visit, problem.path, add_it, saved, said)

    with box("notice warning uncertainty"):
        text(words.say(OnlyIfLinesHold() if uncertainty.unchecked else RestsOnAGuess()))
        with box(tag="ol"):
            for line in uncertainty.unchecked[:_MOST_LINES]:
                text(line[:_MOST_CHARACTERS], tag="li")
        if (more := len(uncertainty.unchecked) - _MOST_LINES) > 0:
            text(words.text("There are {count} more.", count=more))
    if not kind_of(problem).has_constraints:
        return
    with box("fold", "details"):
        text(words.text("Is this input not allowed?"), tag="summary")
        if uncertainty.rules:
            text(words.say(RulesThatItBreaks()), "caption")
        for rule in uncertainty.rules:
            with box("spread"):
                text(rule, tag="code")
                button(words.text("Add"), partial(add, rule), "plain")
        with box("spread"):
            own = ui.input(words.text("A rule of your own, such as distinct(xs)")).classes(
                "typing grow"
            )
            own.props(f"outlined dense spellcheck=false maxlength={_MOST_CHARACTERS}")
            button(words.text("Add"), lambda: add(own.value or ""), "plain")
        said = box("stack")
        show_unread_lines(visit, problem)
