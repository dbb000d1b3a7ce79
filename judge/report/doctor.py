"""What `judge doctor` found."""

from judge.app.doctor import Examined
from judge.app.events import Event
from judge.report.console import Console
from judge.report.text import pad, wrap

_STATE_WIDTH, _SUBJECT_WIDTH = 9, 17


def show_checkup(event: Event, console: Console) -> None:
    assert isinstance(event, Examined)
    checkup, words = event.checkup, console.words
    state, colour = {
        "ok": (words.text("ok"), "green"),
        "missing": (words.text("missing"), "yellow"),
        "broken": (words.text("broken"), "red"),
    }[checkup.state]
    indent = _STATE_WIDTH + _SUBJECT_WIDTH
    first, *more = wrap(words.say(checkup.detail), console.prose_width - indent)
    start = console.style(pad(state, _STATE_WIDTH), colour)
    start += pad(words.say(checkup.subject), _SUBJECT_WIDTH)
    console.write(start + first, *(" " * indent + line for line in more))
