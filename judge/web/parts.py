"""The small pieces that every page is made of. Whatever text they are given stays text."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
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


def link(label: str, address: str, classes: str = "") -> TextElement:
    element = text(label, classes, "a")
    element.props["href"] = address
    return element


def button(
    label: str,
    on_click: Callable[[], Any],
    look: str = "quiet",
    icon: str | None = None,
    keys: str | None = None,
) -> ui.button:
    """Returns a button whose `look` is "main", "plain" or "quiet". `keys` is its shortcut."""
    colour = "primary" if look == "main" else None
    made = ui.button(label, on_click=on_click, color=colour, icon=icon).classes(look)
    made.props("unelevated no-caps no-wrap")
    if keys:
        made.props["aria-keyshortcuts"] = keys
        made.props["title"] = keys.replace("Control", "Ctrl")
    return made


def icon_button(icon: str, label: str, on_click: Callable[[], Any]) -> ui.button:
    made = button("", on_click, icon=icon).props("round dense")
    made.props.update({"aria-label": label, "title": label})
    return made


def select(label: str, options: dict[Any, str], value: Any = None) -> ui.select:
    """Returns a choice, which can be cleared if it starts empty."""
    safe = {key: harmless(name) for key, name in options.items()}
    made = ui.select(safe, label=label, value=value, clearable=value is None)
    return made.props("dense outlined options-dense")


def look_of(total: float) -> str:
    """Returns the class that colours a score."""
    return "good" if total == 100 else "bad"


def notice(content: str, kind: str = "") -> ui.element:
    return text(content, f"notice {kind}")


def error_notice(error: InputError, words: Wording) -> ui.element:
    with box("notice error").props("role=alert") as made:
        text(words.located(error), "strong")
        text(words.remedy(error))
    return made


@contextmanager
def errors_shown_in(place: ui.element, words: Wording) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        with place:
            error_notice(error, words)


@contextmanager
def dialog(title: str, classes: str = "") -> Iterator[ui.dialog]:
    """Opens a dialog with what the `with` makes. It is thrown away once it is closed."""
    with ui.context.client.content, ui.dialog(value=True) as made:
        made.props("no-backdrop-dismiss no-shake").on("hide", made.delete)
        with ui.card().classes(f"dialog {classes}"):
            text(title, tag="h2")
            yield made
