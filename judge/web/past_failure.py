"""A past submission that failed: a dialog with its code and its counter-example, and a way on."""

from nicegui import ui

from judge.app.attempts import attempt_at, digest_of, read_attempt, replace_attempt
from judge.app.context import Context
from judge.app.findings import Imported, explain_submission
from judge.app.history import problem_of, submission
from judge.app.unwritten import is_unwritten
from judge.messages.archives import NothingFailsNow
from judge.practice.history import Submission
from judge.report.archive import numbered_lines
from judge.web.parts import box, button, dialog, errors_shown_in, link, notice, revealed, text
from judge.web.visit import Visit, problem_address
from judge.web.why import show_diagnosis
from judge.web.working import Working

_MOST_SHOWN = 100_000


def _make_it_the_attempt(context: Context, number: int) -> bool:
    """Puts a submission's code in its problem's attempt, unless that holds other work."""
    made = submission(context, number)
    attempt = attempt_at(context, entry := problem_of(context, made), made.language)
    held = read_attempt(context, attempt.path)
    is_other = held and held.digest != digest_of(made.source)
    if held and is_other and not is_unwritten(context, entry, attempt.language, held.text):
        return False
    replace_attempt(context, attempt.path, made.source)
    return True


def fix_button(visit: Visit, made: Submission, refusal: ui.element) -> None:
    """Adds the button that opens a submission's code in the editor, or else fills `refusal`."""
    words, address = visit.words, problem_address(made.problem, made.language)

    async def work_on_it() -> None:
        refusal.clear()
        with errors_shown_in(refusal, words):
            if await visit.call(_make_it_the_attempt, made.id):
                visit.go_to(address)
                return
            said = words.text(
                "You have other code for this problem, which was left as it is. "
                "This code can be restored from the problem's “History” tab."
            )
            with refusal:
                notice(said, "warning")
                revealed(link(words.text("Open the problem"), address))

    button(words.text("Fix it in the editor"), work_on_it, "main")


async def open_past_failure(visit: Visit, imported: Imported) -> None:
    words, made = visit.words, imported.submission
    with dialog(f"{imported.title} · #{made.id}", "wide") as opened:
        working, failure = Working(visit), box("stack")
        text(words.text("Your code"), tag="h3")
        text("\n".join(numbered_lines(made.source[:_MOST_SHOWN])), "source", "pre")
        refusal = box("stack")
        with box("actions"):
            button(words.text("Close"), opened.close)
            fix_button(visit, made, refusal)
    opened.on_value_change(working.stop)
    with working.showing_errors(failure):
        found = await working.follow(lambda context: explain_submission(context, made.id))
        if failure.is_deleted:
            return
        with failure:
            if found.diagnosis:
                show_diagnosis(visit, found.diagnosis)
            else:
                notice(words.say(NothingFailsNow()))
