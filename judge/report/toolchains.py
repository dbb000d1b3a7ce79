"""Which languages have their tools."""

from judge.app.install import Availability
from judge.messages.errors import CauseAndRemedy
from judge.messages.wording import Wording
from judge.report.console import Console
from judge.report.documents.common import Json
from judge.report.text import pad, wrap

_NAME_WIDTH, _STATE_WIDTH = 12, 13


def state_label(availability: Availability, words: Wording) -> str:
    return {
        "found": words.text("your own"),
        "installed": words.text("installed"),
        "installable": words.text("can install"),
        "missing": words.text("missing"),
    }[availability.state]


def copy_size(availability: Availability, words: Wording) -> str:
    return words.text("The judge's copy takes {megabytes:,} MB.", megabytes=availability.megabytes)


def show_availabilities(availabilities: list[Availability], console: Console) -> None:
    words, indent = console.words, _NAME_WIDTH + _STATE_WIDTH
    for each in availabilities:
        details = [words.say(CauseAndRemedy(each.error)) if each.error else each.program or ""]
        if each.megabytes:
            details.append(copy_size(each, words))
        first, *more = wrap("\n".join(details), console.prose_width - indent)
        state = pad(state_label(each, words), _STATE_WIDTH)
        start = pad(each.name, _NAME_WIDTH) + console.style(
            state, "yellow" if each.error else "green"
        )
        console.write(start + first, *(" " * indent + line for line in more))
    if name := next((each.name for each in availabilities if each.megabytes), None):
        console.gap()
        console.suggest(words.text("To remove a copy:"), "install", "--remove", name)


def availability_document(availability: Availability, words: Wording) -> Json:
    return {
        "name": availability.name,
        "state": availability.state,
        "program": availability.program,
        "megabytes": availability.megabytes,
        "advice": availability.error and words.remedy(availability.error),
    }


def availabilities_document(availabilities: list[Availability], words: Wording) -> Json:
    return {"languages": [availability_document(each, words) for each in availabilities]}
