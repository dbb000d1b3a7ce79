"""Which inputs to try, in what order. It depends on the seed and the counts, never the clock."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count, cycle

from judge.generating.draw import LARGEST, Scale
from judge.generating.space import InputSpace, Sample
from judge.messages.generating import NoInputError
from judge.problems.fingerprint import fingerprint
from judge.problems.size import cells

#: With at least twice this many tries, the order no longer depends on how many there are.
WARM_UP = 240
_SMALL = 12
_LADDER = (*map(Scale, (16, 40, 100, 400, 5000)), LARGEST)
#: Cells of large inputs for each small one, which gives the two about the same share of the time.
_CELLS_A_TRY = 1000
#: After this many repeats in a row, there is nothing new to make.
_MOST_REPEATS = 1500


class Schedule:
    """Yields different inputs: small ones first, as they need little shrinking, then large too."""

    def __init__(self, space: InputSpace, seed: int, tries: int | None) -> None:
        self._space = space
        self._seed = seed
        self._warm_up = min(WARM_UP, (tries or 2 * WARM_UP) // 2)
        self._ceiling: int | None = None
        self.is_exhausted = False

    def stay_below(self, sample: Sample) -> None:
        """Makes only inputs smaller than this one from now on."""
        self._ceiling = max(1, min(sample.scale.size, self._ceiling or 100) * 2 // 3)

    def largest(self) -> Iterator[Sample]:
        """Yields the largest input of each family."""
        for family in self._space.families:
            with suppress(NoInputError):
                yield self._space.generate(family, str(self._seed), LARGEST)

    def __iter__(self) -> Iterator[Sample]:
        seen: set[int] = set()
        repeats = 0
        for sample in self._samples():
            key = fingerprint(sample.arguments)
            repeats = repeats + 1 if key in seen else 0
            if repeats > _MOST_REPEATS:
                self.is_exhausted = True
                return
            if not repeats:
                seen.add(key)
                yield sample

    def _samples(self) -> Iterator[Sample]:
        space, warm_up = self._space, self._warm_up
        ladder, families = cycle(_LADDER), cycle(space.families)
        interval, rungs, spent = max(1, warm_up // 24), 0, 0
        for index in count():
            if index == (0 if space.may_be_illegal else warm_up // 2):  # Only they are certain.
                cases = (case.arguments for case in space.problem.cases if not case.forced)
                yield from (Sample(each) for each in cases if not space.breach(each))
            scale = Scale(index * 8 // warm_up if index < warm_up else 1 + index % _SMALL)
            family = space.small_families[index % len(space.small_families)]
            is_affordable = rungs < len(_LADDER) or spent < index * _CELLS_A_TRY
            if index >= warm_up and index % interval == 0 and is_affordable:
                scale, rungs = next(ladder), rungs + 1
                family = next(families) if scale.full else family
            if self._ceiling and scale.size > self._ceiling:
                scale = Scale(1 + index % self._ceiling)
            try:
                sample = space.generate(family, f"{self._seed}/{index}", scale)
            except NoInputError:
                if not index:
                    raise
                continue
            spent += cells(sample.arguments)
            yield sample
