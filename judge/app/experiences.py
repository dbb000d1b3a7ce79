"""Works out the learner's experience of each problem, and caches it until its history changes."""

import json
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from judge.app.context import Context
from judge.app.records import recorded_submissions
from judge.messages.errors import InputError
from judge.practice.activity import stamps
from judge.practice.help_opened import read_openings
from judge.practice.planning.experience import Experience, experience_of
from judge.practice.planning.rounds import ProblemHistory, Round
from judge.practice.reviews import Review, read_reviews
from judge.practice.starts import read_starts
from judge.problems.text import write_atomically
from judge.workspace.code_digest import code_digest
from judge.workspace.places import experience_file, make_state_folder
from judge.workspace.shelf import ProblemKey
from judge.workspace.summaries import Summary

#: For each problem: the stamp that its history had, and the experience that this gave.
_Known = dict[ProblemKey, tuple[list[Any], Experience | None]]


def experiences(
    context: Context, problems: Mapping[ProblemKey, Summary]
) -> dict[ProblemKey, Experience]:
    """Returns the experience of each of these problems that has a scored submission."""
    catalog, recorded = context.catalog, stamps(context.catalog.root)
    # The whole cache is dropped when this changes. It includes the user's problems, since they
    # decide which problem a submission of an old format was made to.
    basis: list[Any] = [code_digest("practice", "upgrading"), recorded.pop(None, None)]
    basis += [[[each.name, each.key] for each in catalog.own], sorted(catalog.taken_names)]
    # One problem's experience is worked out again when its own stamp changes.
    now: dict[ProblemKey, list[Any]] = {key: [p.level, p.style] for key, p in problems.items()}
    for key, stamp in recorded.items():
        now.get(catalog.present_key(key or ""), []).extend(stamp)

    known = _load(experience_file(catalog.root), basis)
    if changed := {key for key in now if key not in known or known[key][0] != now[key]}:
        histories = _histories(context, changed)
        for key in changed:
            history = histories.get(key)
            known[key] = now[key], history and experience_of(problems[key], history)
        with suppress(InputError):  # Without the cache, it is only slower.
            rows = [[key, *each] for key, each in known.items()]
            make_state_folder(catalog.root)
            write_atomically(experience_file(catalog.root), json.dumps([basis, rows]).encode())
    return {key: found for key in problems if (found := known[key][1])}


def _histories(context: Context, keys: set[ProblemKey]) -> dict[object, ProblemHistory]:
    root = context.catalog.root
    submissions = defaultdict(list)
    reviews: dict[object, list[Review]] = defaultdict(list)
    for submission in recorded_submissions(context, keys):
        submissions[submission.key].append(submission)
    for review in read_reviews(root):
        reviews[review.problem_id].append(review)
    starts, openings = read_starts(root), read_openings(root)
    return {
        key: ProblemHistory(made, starts.get(key, []), openings.get(key, []), reviews.get(key, []))
        for key, made in submissions.items()
    }


def _load(file: Path, basis: list[Any]) -> _Known:
    with suppress(OSError, ValueError, TypeError):
        stored_basis, rows = json.loads(file.read_bytes())
        if stored_basis == basis:
            return {key: (stamp, row and _experience(row)) for key, stamp, row in rows}
    return {}


def _experience(row: list[Any]) -> Experience:
    *fields, last_round = row
    return Experience._make([*fields, Round._make(last_round)])
