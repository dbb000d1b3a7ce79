"""Lists and finds problems."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from judge.app.context import Context
from judge.app.exam_rules import ExamSecrets
from judge.messages.errors import InputError
from judge.messages.localised import LANGUAGES
from judge.messages.web import NoSuchPage
from judge.practice.standing import Standing
from judge.problems.model import Problem
from judge.workspace.names import squeeze
from judge.workspace.places import history_file
from judge.workspace.searching import Match, match
from judge.workspace.shelf import Entry, ProblemKey
from judge.workspace.summaries import Summaries, Summary
from judge.workspace.topics import other_words, tag_name

if TYPE_CHECKING:
    from judge.practice.history import Submission
    from judge.practice.planning.experience import Experience


@dataclass(frozen=True, kw_only=True)
class Filter:
    """Which problems to list. A problem must match each field that is given, in any one value."""

    #: Words from a name, a title, a set or a tag. Or an id, or a URL.
    text: str = ""
    levels: Sequence[int] = ()
    tags: Sequence[str] = ()
    sets: Sequence[str] = ()
    standings: Sequence[Standing] = ()

    def __bool__(self) -> bool:
        return any((self.text, self.levels, self.tags, self.sets, self.standings))

    def match(self, problem: Summary) -> Match:
        """Returns how well the search text matches a problem."""
        labels = problem.name, str(problem.id or ""), problem.title or ""
        return match(self.text, *labels, [*problem.sets, *problem.tags])

    def keeps(self, listed: "Listed") -> bool:
        problem = listed.problem
        tags = (squeeze(tag_name(tag, each)) for tag in problem.tags for each in LANGUAGES)
        sets = (each for name in problem.sets for each in (squeeze(name), *other_words(name)))
        return (
            (not self.text or bool(self.match(problem)))
            and (not self.levels or problem.level in self.levels)
            and (not self.standings or listed.standing in self.standings)
            and (not self.tags or not set(tags).isdisjoint(map(squeeze, self.tags)))
            and (not self.sets or any(squeeze(part) in name for name in sets for part in self.sets))
        )


@dataclass(frozen=True)
class Listed:
    entry: Entry
    problem: Summary
    experience: "Experience | None"

    @property
    def standing(self) -> Standing:
        return Standing(self.experience.standing) if self.experience else Standing.UNTRIED


@dataclass(frozen=True, kw_only=True)
class Listing:
    problems: list[Listed]
    errors: list[InputError]


def list_problems(context: Context, wanted: Filter) -> Listing:
    """Returns the problems that match, each with the learner's experience of it."""
    problems: dict[Entry, Summary] = {}
    errors: list[InputError] = []
    with Summaries(context.whole_problem) as summaries:
        for entry in context.catalog.entries:
            try:
                problems[entry] = summaries.of(entry)
            except InputError as error:
                errors.append(error)
    if wanted.text:  # A broken file is reported only to someone who is looking for it.
        found = (each for each in context.catalog.entries if each not in problems)
        paths = {each.path for each in found if match(wanted.text, *_labels(each))}
        errors = [error for error in errors if error.path in paths]
    # A summary already has a library problem's id, which `key` would read its file for.
    keys = {e: each.id if each.id and e.original else e.key for e, each in problems.items()}
    known = {}
    try:
        if history_file(context.catalog.root).exists():
            from judge.app.experiences import experiences

            known = experiences(context, {keys[entry]: each for entry, each in problems.items()})
    except InputError as error:
        errors.append(error)
    for entry in filter(ExamSecrets(context).covers, problems):  # These give the method away.
        problems[entry] = problems[entry]._replace(tags=[], sets=[])
    listed = [Listed(entry, each, known.get(keys[entry])) for entry, each in problems.items()]
    return Listing(problems=[each for each in listed if wanted.keeps(each)], errors=errors)


def most_useful_first(problems: list[Listed]) -> list[Listed]:
    """Returns the unfinished problems, then the untried ones, then those that are solved.

    The user's own problems lead. The rest go upward from the level that was last worked at, or from
    level 1, and the easier levels come last. Within a level, they are in the site's order.
    """
    tried = [(e.experience.last.at, e.problem.level) for e in problems if e.experience]
    _, level = max((each for each in tried if each[1] is not None), default=(0, 1))
    standings = [Standing.UNSOLVED, Standing.UNTRIED, Standing.EXAMPLES_PASSED, Standing.SOLVED]

    def rank(each: Listed) -> tuple[object, ...]:
        problem, above = each.problem, (each.problem.level or 0) - (level or 0)
        place = (above < 0, abs(above), problem.id or 0) if each.entry.original else ()
        return standings.index(each.standing), place, problem.title or problem.name

    return sorted(problems, key=rank)


def problem_named(context: Context, name: str) -> tuple[Entry, Problem]:
    """Returns the problem with exactly this name. Unlike a query, a name is never a path."""
    if entry := context.catalog.with_name(name):
        return entry, context.problem(entry)
    raise NoSuchPage(name)


def title_of(context: Context, key: ProblemKey | None, name: str) -> str:
    """Returns a problem's title, or if it has none or is gone, the name."""
    entry = context.catalog.with_key(key) if key else None
    return (entry and entry.title) or name


def titles_of(context: Context, submissions: Iterable["Submission"]) -> dict[str, str]:
    """Returns the titles of the submissions' problems, by name."""
    keys = {each.problem: each.key for each in submissions}
    return {name: title_of(context, key, name) for name, key in keys.items()}


def _labels(entry: Entry) -> tuple[str, str, str]:
    return entry.name, entry.heading.id, entry.title
