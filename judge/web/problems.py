"""The page of problems, to search and filter, and each set's progress."""

import json
from operator import itemgetter
from typing import Any
from urllib.parse import urlencode

from nicegui import events, ui

from judge.app.browse import Filter, Listed, list_problems, most_useful_first
from judge.app.recognising import recognise
from judge.practice.standing import Standing
from judge.report.listing import by_set, standing_name, status_text
from judge.report.text import harmless
from judge.web.frame import page
from judge.web.new_problem import NewProblemDialog
from judge.web.parts import box, button, error_notice, select, text
from judge.web.removed import show_removed
from judge.web.visit import PROBLEMS_ADDRESS, Visit, problem_address
from judge.workspace.topics import tag_name

_PAGE = 60
_MOST_ERRORS, _MOST_TYPED = 5, 200
#: The box's own value leaves out a syllable until it is finished. Its `input` event does not.
_TYPED = "(event) => emit(event.target.value)"
#: The box would cut a page short and join its lines, so that is kept out of it.
_PASTED = """(event) => {
  const text = event.clipboardData.getData("text").slice(0, 100000);
  if (text.trim().includes("\\n")) event.preventDefault();
  emit(text);
}"""
#: Vue shows each field as text.
_ROW = """
<tr :class="props.row.standing">
  <td><a :href="props.row.address">{{ props.row.title }}</a>
    <div class="caption">{{ props.row.sets }}</div></td>
  <td class="status">{{ props.row.status }}</td>
  <td class="right"><span v-if="props.row.level !== null" class="level"
    :class="'level-' + props.row.level">Lv. {{ props.row.level }}</span></td>
</tr>"""


async def problems_page(visit: Visit) -> None:
    words = visit.words
    listing = await visit.call(list_problems, Filter())
    async with page(visit, words.text("Problems"), "column-page"):
        with box("spread"):
            text(words.text("Problems"), tag="h1")
            button(words.text("Add a problem"), lambda: NewProblemDialog(visit), "plain", "add")
        for error in listing.errors[:_MOST_ERRORS]:
            error_notice(error, words)
        await show_removed(visit)
        _Browser(visit, listing.problems)


class _Browser:
    def __init__(self, visit: Visit, problems: list[Listed]) -> None:
        self._visit = visit
        self._words = words = visit.words
        self._problems = most_useful_first(problems)
        self._sets = by_set(problems)
        asked = visit.request.query_params
        self._text, self._shown = asked.get("q", "")[:_MOST_TYPED], _PAGE
        with box("browser"):
            with box("stack"):
                self._make_filters()
                self._count = text("", "caption").props("role=status")
                self._table = ui.table(rows=[], columns=[], row_key="address", pagination=0)
                self._table.props("flat hide-header hide-bottom wrap-cells").add_slot("body", _ROW)
                self._more = button(words.text("Show more"), self._show_more)
            with box("progress", "aside"):
                self._make_progress()
        shown = asked.get("shown", "")[:6]
        self._list(int(shown) if shown.isdecimal() else _PAGE)

    def _make_filters(self) -> None:
        words, summaries = self._words, [each.problem for each in self._problems]
        levels = sorted({each.level for each in summaries if each.level is not None})
        tags = {tag: tag_name(tag, words.language) for each in summaries for tag in each.tags}
        with box() as around:
            label = words.text("Search by title, id, set or tag, or paste an address")
            self._search = ui.input(placeholder=label, value=self._text)
        self._search.props(f"dense outlined clearable autofocus maxlength={_MOST_TYPED}")
        self._search.props["aria-label"] = label
        with self._search.add_slot("prepend"):
            ui.icon("search")
        around.on("input", lambda event: self._look_for(event.args), js_handler=_TYPED)
        around.on("paste", self._take_paste, js_handler=_PASTED)
        self._search.on("clear", lambda: self._look_for(""))
        with box("filters"):
            self._choices = {
                "level": select(words.text("Level"), {each: f"Lv. {each}" for each in levels}),
                "set": select(words.text("Set"), {name: name for name in self._sets}),
                "tag": select(words.text("Tag"), dict(sorted(tags.items(), key=itemgetter(1)))),
                "status": select(
                    words.text("Status"),
                    {each.value: standing_name(each, words) for each in Standing},
                ),
            }
        for name, choice in self._choices.items():
            asked = self._visit.request.query_params.get(name)
            choice.value = next((each for each in choice.options if str(each) == asked), None)
            choice.on_value_change(lambda: self._filter())

    def _look_for(self, typed: object) -> None:
        self._text = str(typed)[:_MOST_TYPED]
        self._filter()

    async def _take_paste(self, event: events.GenericEventArguments) -> None:
        """Opens the pasted problem. An unknown problem's page is offered as a new problem."""
        pasted = str(event.args).strip()
        if name := await self._visit.call(recognise, pasted):
            self._visit.go_to(problem_address(name))
        elif pasted.count("\n") > 1:
            NewProblemDialog(self._visit, pasted)
        elif "\n" in pasted:
            self._search.value = " ".join(pasted.split())[:_MOST_TYPED]
            self._look_for(self._search.value)

    def _make_progress(self) -> None:
        text(self._words.text("Progress"), tag="h2")
        self._progress_row(self._words.text("All"), None, self._problems)
        for name in sorted(self._sets, key=lambda name: (name[:1].isascii(), name)):
            self._progress_row(name, name, self._sets[name])

    def _progress_row(self, label: str, name: str | None, group: list[Listed]) -> None:
        solved = sum(each.standing is Standing.SOLVED for each in group)
        row = box("progress-row", "button").style(f"--share: {solved / max(1, len(group)):.0%}")
        with row.on("click", lambda: self._choices["set"].set_value(name), args=[]):
            text(label, "title", "span")
            text(f"{solved} / {len(group)}", "caption", "span")

    def _show_more(self) -> None:
        self._filter(self._shown + 2 * _PAGE)

    def _filter(self, shown: int = _PAGE) -> None:
        """Lists the problems, and puts the filters in the address, for Back and for a reload."""
        self._list(shown)
        asked = {name: each.value for name, each in self._choices.items()}
        asked |= {"q": self._text or None, "shown": None if shown == _PAGE else shown}
        query = urlencode({name: value for name, value in asked.items() if value is not None})
        address = json.dumps(f"{PROBLEMS_ADDRESS}?{query}" if query else PROBLEMS_ADDRESS)
        self._visit.client.run_javascript(f"history.replaceState(null, '', {address})")

    def _list(self, shown: int) -> None:
        def chosen(name: str) -> list[Any]:
            return [each for each in [self._choices[name].value] if each is not None]

        wanted = Filter(
            text=self._text,
            levels=chosen("level"),
            tags=chosen("tag"),
            standings=list(map(Standing, chosen("status"))),
        )
        found = [each for each in self._problems if wanted.keeps(each)]
        for name in chosen("set"):  # By its whole name, not by a part as on the command line.
            found = [each for each in found if name in each.problem.sets]
        found.sort(key=lambda each: -wanted.match(each.problem))
        self._shown = shown
        self._table.rows = list(map(self._row, found[:shown]))
        self._count.text = self._words.plural("{count:,} problem", "{count:,} problems", len(found))
        self._more.set_visibility(len(found) > shown)

    def _row(self, listed: Listed) -> dict[str, Any]:
        problem = listed.problem
        return {
            "address": problem_address(problem.name),
            "title": harmless(problem.title or problem.name),
            "sets": harmless(", ".join(problem.sets)),
            "level": problem.level,
            "standing": listed.standing.value,
            "status": status_text(listed, self._words),
        }
