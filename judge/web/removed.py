"""The user's problems that were removed, each with the button that brings it back."""

import time
from functools import partial

from judge.app.own_problems import Removed, bring_back, removed_problems
from judge.report.history import when
from judge.web.parts import box, button, errors_shown_in, text, undo_notice
from judge.web.visit import Visit, problem_address

#: For this long, a removal is offered to be undone in plain sight. Later it is in a closed list.
_RECENT_SECONDS = 120


async def show_removed(visit: Visit) -> None:
    words, found = visit.words, await visit.call(removed_problems)
    if not found:
        return

    async def take_back(removed: Removed) -> None:
        with errors_shown_in(place, words):
            await visit.follow(lambda context: bring_back(context, removed.name, removed.folder))
            visit.go_to(problem_address(removed.name))

    with box("stack") as place:
        if time.time() - found[0].at < _RECENT_SECONDS:
            said = words.text("Removed: {name}", name=found[0].name)
            undo_notice(said, partial(take_back, found.pop(0)), words)
        with box("fold", "details").set_visibility(bool(found)):
            text(words.text("Removed problems"), tag="summary")
            for removed in found:
                with box("spread"):
                    text(removed.name)
                    text(when(removed.at), "caption")
                    button(words.text("Bring back"), partial(take_back, removed), "plain")
