"""Answers many small calls in one process, which saves starting one for each.

The harness gives each call fresh state, and less stack than it would have alone. Only a right
answer may be taken from a batch. Whatever else happens there is to be judged in a fresh process.
"""

import time
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil

from judge.grading.outcome import Outcome
from judge.grading.runner import Runner
from judge.grading.short_tries import short_try_seconds
from judge.languages.language import END_OF_PRINTS, Call, Mode, Solution
from judge.languages.replies import Fault, FaultKind, Returned
from judge.problems.size import cells
from judge.sandbox.exchange import uncut_start

_MOST_CELLS, _MOST_CALLS = 20_000, 256
#: The fewest calls that are worth a batch, and the most that are not split among workers.
_LEAST_CALLS, _LEAST_SPLIT = 3, 40
#: A runtime that is warm may be this many times as quick as one that has just started.
_WARM_GAIN = 20
#: A harness gives up by itself at half of a batch's limit, which is this many short tries, but
#: no more than these seconds.
_SHORT_TRIES, _MOST_SECONDS = 4, 0.6
#: The time limit for a survey's calls. A batch that meets an endless loop then ends after 0.2 s.
SURVEY_LIMIT = 4


def batched_outcomes(
    calls: Sequence[Call], runner: Runner, survey_until: float | None = None
) -> dict[int, Outcome]:
    """Returns the outcomes that batches could get, by their calls' indexes. A crash has no details.

    A survey decides no verdict, and has many calls. It begins no further round of batches once
    `time.monotonic()` has passed `survey_until`. It uses batches even in a language that is quick
    to start.
    """
    is_survey = survey_until is not None
    found: dict[int, Outcome] = {}
    groups = []
    for (solution, mode, _), indexes in groupby(range(len(calls)), lambda at: _key(calls[at])):
        if mode is Mode.CALL and solution.keeps_calls_apart:
            small = [at for at in indexes if _is_small(calls[at])]
            is_worth_it = is_survey or solution.gains_from_a_batch(len(small))
            groups += [small] * (is_worth_it and len(small) >= solution.language.least_batch)
    while batches := [batch for group in groups for batch in _split(group, runner.jobs)]:
        joined = (_joined([calls[index] for index in batch]) for batch in batches)
        groups = []
        for batch, outcome in zip(batches, runner.outcomes(joined), strict=True):
            answers = list(_unpacked(outcome))
            for index, answer in zip(batch, answers, strict=False):
                if answer.seconds * _WARM_GAIN <= calls[index].limits.seconds:
                    found[index] = answer
            if len(answers) >= _LEAST_CALLS:  # It was worth its time. The next call may be endless.
                groups.append(batch[len(answers) + 1 :])
        if survey_until and time.monotonic() > survey_until:
            break
    return found


def _is_small(call: Call) -> bool:
    """Looks at lengths first, since counting the cells of a huge input takes a while."""
    lengths = (len(each) for each in call.arguments if isinstance(each, list))
    return max(lengths, default=0) <= _MOST_CELLS and cells(list(call.arguments)) <= _MOST_CELLS


def _key(call: Call) -> tuple[Solution, Mode, object]:
    return call.solution, call.mode, (tuple(call.names), call.limits.megabytes)


def _split(group: list[int], jobs: int) -> list[list[int]]:
    if len(group) < _LEAST_CALLS:
        return []
    count = max(ceil(len(group) / _MOST_CALLS), min(jobs, ceil(len(group) / _LEAST_SPLIT)))
    return [group[start::count] for start in range(count)]


def _joined(calls: list[Call]) -> Call:
    first = calls[0]
    seconds = min(_SHORT_TRIES * short_try_seconds(first.limits.seconds), _MOST_SECONDS)
    return first._replace(
        arguments=[call.arguments for call in calls],
        limits=first.limits._replace(seconds=seconds),
        mode=Mode.BATCH,
        is_short_try=True,
    )


def _unpacked(batch: Outcome) -> Iterator[Outcome]:
    """Yields an outcome for each call whose answer and prints are known."""
    answers = batch.ending.value if isinstance(batch.ending, Returned) else None
    prints = uncut_start(batch.output).split(END_OF_PRINTS)[:-1]
    for answer, printed in zip(answers if isinstance(answers, list) else [], prints, strict=False):
        match answer:
            case [value, int(nanoseconds)] if 0 <= nanoseconds < 2**63:
                yield Outcome(Returned(value), nanoseconds / 1e9, batch.peak, printed)
            case _:
                yield Outcome(Fault(FaultKind.EXCEPTION), output=printed)
