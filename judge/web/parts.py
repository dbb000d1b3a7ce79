"""The small pieces that every page is made of. Whatever text they are given stays text."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from inspect import iscoroutine
from typing import Any

from nicegui import ui
from nicegui.elements.mixins.text_element import TextElement

from judge.messages.errors import InputError
from judge.messages.wording import Wording
from judge.report.text import harmless


def box(classes: str = "", tag: str = "div") -> ui.element:
    return ui.element(tag).classes(classes)


def text(content: str, classes: str = "", tag: str = "div") -> TextElement:
    return TextElement(tag=tag, text=harmless(content)).classes(classes)


def sentence_with_code(content: str) -> None:
    """Adds a paragraph, with what stands between backticks shown as code."""
    with box(tag="p"):
        for at, piece in enumerate(content.split("`")):
            text(piece, tag="code" if at % 2 else "span")


def link(label: str, address: str, classes: str = "") -> TextElement:
    element = text(label, classes, "a")
    element.props["href"] = address
    return element


def _one_at_a_time(on_click: Callable[..., Any]) -> Callable[..., Awaitable[None]]:
    """Returns a handler that ignores clicks while it is still handling one."""
    client, is_at_work = ui.context.client, False

    async def handle(*arguments: Any) -> None:
        nonlocal is_at_work
        if is_at_work:
            return
        is_at_work = True
        try:
            with client:  # The button, and what held it, may be cleared away meanwhile.
                if iscoroutine(result := on_click(*arguments)):
                    await result
        finally:
            is_at_work = False

    return handle


def _bare_button(label: str, variant: str, icon: str | None, keys: str | None) -> ui.button:
    made = ui.button(label, color="primary" if variant == "main" else None, icon=icon).classes(
        variant
    )
    made.props("unelevated no-caps no-wrap")
    if keys:
        made.props["aria-keyshortcuts"] = keys
        made.props["title"] = keys.replace("Control", "Ctrl")
    return made


def button(
    label: str,
    on_click: Callable[[], Any],
    variant: str = "quiet",
    icon: str | None = None,
    keys: str | None = None,
) -> ui.button:
    """Returns a button whose `variant` is "main", "plain" or "quiet". `keys` is its shortcut."""
    handle = _one_at_a_time(on_click)
    return _bare_button(label, variant, icon, keys).on("click", lambda: handle(), args=[])


def code_button(
    label: str, on_click: Callable[[str | None], Any], variant: str, keys: str | None = None
) -> ui.button:
    """Returns a button whose click brings the editor's code, or None if that is too long."""
    handle, made = _one_at_a_time(on_click), _bare_button(label, variant, None, keys)
    return made.on("click", lambda event: handle(event.args), js_handler="() => emit(judge.code())")


def clickable_row(classes: str, on_click: Callable[[], Any]) -> ui.element:
    handle = _one_at_a_time(on_click)
    return box(classes, "button").on("click", lambda: handle(), args=[])


def icon_button(icon: str, label: str, on_click: Callable[[], Any]) -> ui.button:
    made = button("", on_click, icon=icon).props("round dense")
    made.props.update({"aria-label": label, "title": label})
    return made


def select(label: str, options: dict[Any, str], value: Any = None) -> ui.select:
    """Returns a choice, which can be cleared if it starts empty."""
    safe = {key: harmless(name) for key, name in options.items()}
    made = ui.select(safe, label=label, value=value, clearable=value is None)
    return made.props("dense outlined options-dense")


def score_class(total: float) -> str:
    """Returns the CSS class that colours a score."""
    return "good" if total == 100 else "bad"


def notice(content: str, kind: str = "") -> ui.element:
    return text(content, f"notice {kind}")


def undo_notice(
    said: str, undo: Callable[[], Any], words: Wording, can_dismiss: bool = False
) -> ui.element:
    with box("notice undoable").props("role=status") as made:
        text(said, tag="span")
        button(words.text("Undo"), undo, "plain", "undo")
        if can_dismiss:
            icon_button("close", words.text("Hide this notice"), made.delete)
    return revealed(made)


def revealed(element: ui.element) -> ui.element:
    """Scrolls to an element that was just made, if it is out of sight."""
    element.client.run_javascript(f"judge.reveal({element.id}, 'nearest')")
    return element


def offer_remedies(offer: Callable[[InputError, ui.element], None]) -> None:
    """Has `offer` called inside each of this page's error notices, where it may add a button."""
    ui.context.client.storage["offer"] = offer


def error_notice(error: InputError, words: Wording) -> ui.element:
    with box("notice error").props("role=alert") as made:
        text(words.located(error), "strong")
        text(words.remedy(error))
        if offer := made.client.storage.get("offer"):
            offer(error, made)
    return made


@contextmanager
def errors_shown_in(place: ui.element, words: Wording) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        for earlier in list(place):
            if "error" in earlier.classes:
                earlier.delete()
        with place:
            revealed(error_notice(error, words))


@contextmanager
def dialog(title: str, classes: str = "") -> Iterator[ui.dialog]:
    """Opens a dialog with what the `with` makes, in place of one with the same title.

    It is thrown away once it is closed.
    """
    page = ui.context.client.content
    for each in list(page.client.elements.values()):
        if isinstance(each, ui.dialog) and each.props.get("aria-label") == harmless(title):
            each.close()
    with page, ui.dialog(value=True) as made:
        made.props["aria-label"] = harmless(title)
        made.props("no-backdrop-dismiss no-shake").on("hide", made.delete)
        with ui.card().classes(f"dialog {classes}"):
            text(title, tag="h2")
            yield made


def once_in(place: ui.element, make: Callable[[], None]) -> Callable[[], None]:
    """Returns a function that fills the place the first time. Most folds are never opened."""

    def fill() -> None:
        if not place.default_slot.children:
            with place:
                make()

    return fill
