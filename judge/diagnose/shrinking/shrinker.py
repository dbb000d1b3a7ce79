"""Keeps the simplest failing input so far, and tests the candidates that passes offer."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from judge.constraints.keys import Key
from judge.diagnose.shrinking.combining import combinations_of
from judge.generating.draw import Scale
from judge.generating.space import InputSpace, Sample
from judge.kinds.registry import kind_of
from judge.messages.generating import NoInputError
from judge.problems.fingerprint import fingerprint

#: Fresh inputs to make, and the scales to make them at: the second for a large best input.
_FRESH_MADE = 400
_SMALL_SCALES, _MEDIUM_SCALES = (0, 1, 2, 3, 4, 5), (8, 12, 20)
#: The most inputs that are judged from one source: in a process each, and in shared ones.
_MOST_ALONE, _MOST_SHARED = 120, 500
#: The first of those is halved each time that the sources are tried, down to this.
_LEAST_ALONE = 30
#: A group of candidates ends at this many inputs, or at this much bulk.
_GROUP_INPUTS, _GROUP_BULK = 250, 20_000
#: Nobody checks more bulk than this by hand, unless the problem's own examples are near it.
_READABLE = 100
#: On a large input, a pass may miss about this much bulk in a row, within these numbers of tries.
_PATIENCE_BULK, _LEAST_PATIENCE, _MOST_PATIENCE = 20_000, 6, 60
#: An illegal candidate is not run, so it counts as this much of a try.
_ILLEGAL_TRY = 0.2

#: An input's bulk, then how high its numbers and letters are.
Weight = tuple[int, float]


class OutOfTimeError(Exception):
    """The time for shrinking is spent."""


class _RestartError(Exception):
    """The best input has changed under a pass, which must begin again."""


class _GiveUpError(Exception):
    """A pass is getting nowhere with a large input."""


@dataclass
class Grouping:
    """A way to judge many inputs in one process."""

    #: Takes inputs, simplest first. Returns the first that still fails, and perhaps later ones.
    failing_among: Callable[[list[Sample]], list[Sample]]
    #: Whether a process is so slow to start that edits, too, should wait to be judged together.
    takes_edits: bool
    #: False once it turns out that each input needs a process after all.
    works: bool = True


class Shrinker:
    """Holds `best`, which only moves to an input that is valid, still fails, and is simpler."""

    def __init__(
        self,
        space: InputSpace,
        start: Sample,
        still_fails: Callable[[Sample], bool],
        seconds: float,
        grouping: Grouping | None = None,
    ) -> None:
        self.space = space
        self.best = start
        self._kind = kind_of(space.problem)
        self._still_fails, self._grouping = still_fails, grouping
        self._deadline = time.monotonic() + seconds
        self._seen: set[int] = set()
        self._most_alone = _MOST_ALONE
        #: Candidates that wait to be judged together.
        self._waiting: list[tuple[Weight, Sample]] = []
        self._alphabets = [
            {char: rank for rank, char in enumerate(self.alphabet(position))}
            for position in range(len(start.arguments))
        ]
        self._best_weight = self._weight(start.arguments)
        examples = (case.arguments for case in space.problem.cases if case.is_example)
        self._readable = max(_READABLE, 2 * max(map(self._kind.bulk, examples), default=0))
        #: The current pass's tries since it last made headway, and the bulk at that time.
        self._misses, self._bulk_at_headway = 0.0, self.bulk

    @property
    def bulk(self) -> int:
        return self._best_weight[0]

    @property
    def is_large(self) -> bool:
        """Whether the best input is too large to check by hand."""
        return self.bulk > self._readable

    @property
    def groups_edits(self) -> bool:
        return bool(self._grouping and self._grouping.works and self._grouping.takes_edits)

    def alphabet(self, position: int) -> tuple[str, ...]:
        """Returns the characters that the constraints allow in a parameter, simplest first."""
        name, kind = list(self.space.problem.signature.params.items())[position]
        return self.space.bounds.options(Key("ref", name, (None,) * (kind.depth + 1))) or ()

    def apply(self, one_pass: Callable[[], object]) -> None:
        """Runs a pass, which offers edits of the best input, to its end or until it is in vain."""
        self._misses, self._bulk_at_headway = 0, self.bulk
        while True:
            with suppress(_RestartError):
                with suppress(_GiveUpError):
                    one_pass()
                return

    def offer(self, sample: Sample | None) -> bool:
        """Keeps a valid sample as the best if it is simpler and still fails. Tells whether so.

        A sample that is left to wait for its group counts as not kept. The pass goes on, and so
        offers all its other edits of the same input.
        """
        weight = self._weight_if_promising(sample)
        self._count_try(1 if weight else _ILLEGAL_TRY)
        if not (sample and weight):
            return False
        self._seen.add(fingerprint(sample.arguments))
        if not self.groups_edits:
            return self._judge(weight, sample)
        if self._add_to_group(weight, sample):
            raise _RestartError
        return False

    def offer_edit(self, arguments: list[Any]) -> bool:
        """Offers an input that may be invalid."""
        if fingerprint(arguments) in self._seen:
            return False
        return self.offer(None if self.space.breach(arguments) else Sample(arguments))

    def offer_many(self, sources: Iterable[Iterable[Sample]]) -> bool:
        """Offers the first valid samples from each source, until one is kept."""
        most_alone, self._most_alone = self._most_alone, max(self._most_alone // 2, _LEAST_ALONE)
        for samples in sources:
            is_grouped = self._grouping and self._grouping.works
            most = _MOST_SHARED if is_grouped else most_alone
            weighed = ((self._weight_if_promising(each), each) for each in samples)
            for weight, sample in islice(((w, each) for w, each in weighed if w), most):
                self._seen.add(fingerprint(sample.arguments))
                if (self._add_to_group if is_grouped else self._judge)(weight, sample):
                    return True
        return self.judge_waiting()

    def judge_waiting(self) -> bool:
        """Keeps the simplest waiting candidate that fails, and tells whether there was one."""
        if not (self._grouping and self._waiting):
            return False
        waiting, self._waiting = sorted(self._waiting, key=lambda pair: pair[0]), []
        waiting = [pair for pair in waiting if pair[0] < self._best_weight]
        failing = self._grouping.failing_among([sample for _, sample in waiting])
        if not failing:
            return False
        before = self.best.arguments
        self._keep(self._weight(failing[0].arguments), failing[0])
        if self.groups_edits and self.space.can_validate:
            # Edits that each kept the failure often keep it together, which saves many groups.
            for arguments in combinations_of(before, [each.arguments for each in failing]):
                weight = self._weight_if_promising(sample := Sample(arguments))
                if weight and not self.space.breach(arguments):
                    self._seen.add(fingerprint(arguments))
                    self._waiting.append((weight, sample))
        return True

    def fresh_inputs(self, seed: int) -> Iterator[Sample]:
        """Yields new inputs that are simpler than the best, while they can be made."""
        families, bulk, too_large = self.space.families_like(self.best), self.bulk, 0
        scales = _SMALL_SCALES[: bulk + 1] + _MEDIUM_SCALES * self.is_large
        for index in range(_FRESH_MADE):
            family, scale = families[index % len(families)], Scale(scales[index % len(scales)])
            try:
                sample = self.space.generate(family, f"{seed}/{bulk}/{index}", scale)
            except NoInputError:
                return
            if self._weight(sample.arguments) < self._best_weight:
                too_large = 0
                yield sample
            elif (too_large := too_large + 1) > 60:
                return

    def _weight_if_promising(self, sample: Sample | None) -> Weight | None:
        """Returns the weight of a sample that has not been tried, and is simpler than the best."""
        if time.monotonic() > self._deadline:
            raise OutOfTimeError
        if sample is None or fingerprint(sample.arguments) in self._seen:
            return None
        weight = self._weight(sample.arguments)
        return weight if weight < self._best_weight else None

    def _count_try(self, share: float) -> None:
        """Ends a pass over a large input once its tries no longer take a twentieth off."""
        if not self.is_large:
            return
        if self.bulk <= 0.95 * self._bulk_at_headway:
            self._misses, self._bulk_at_headway = 0, self.bulk
        self._misses += share
        if self._misses > min(max(_PATIENCE_BULK // self.bulk, _LEAST_PATIENCE), _MOST_PATIENCE):
            raise _GiveUpError

    def _judge(self, weight: Weight, sample: Sample) -> bool:
        if is_kept := self._still_fails(sample):
            self._keep(weight, sample)
        return is_kept

    def _add_to_group(self, weight: Weight, sample: Sample) -> bool:
        """Lets a sample wait. If that fills the group, judges it and tells whether one was kept."""
        self._waiting.append((weight, sample))
        bulk = sum(each[0] for each, _ in self._waiting)
        return (len(self._waiting) >= _GROUP_INPUTS or bulk >= _GROUP_BULK) and self.judge_waiting()

    def _keep(self, weight: Weight, sample: Sample) -> None:
        self.best, self._best_weight = sample, weight

    def _weight(self, arguments: list[Any]) -> Weight:
        def rank(value: Any, alphabet: dict[str, int]) -> float:
            if isinstance(value, list):
                return 1 + sum(rank(item, alphabet) for item in value)
            if isinstance(value, str):
                return sum(alphabet.get(char, ord(char)) for char in value)
            return 2 * abs(value) + (value < 0) + 4 * bool(value % 1)  # type: ignore[no-any-return]

        parts = self._kind.comparable_parts(arguments)
        return self._kind.bulk(arguments), sum(map(rank, parts, self._alphabets))
