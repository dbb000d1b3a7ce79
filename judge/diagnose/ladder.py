"""Chooses the sizes at which to time a solution, and when to time one again."""

import math
from collections.abc import Callable
from itertools import pairwise

from judge.diagnose.growth import LINEAR, Growth, NoRate, Timing, fit, measurable, work_in
from judge.diagnose.quantities import Quantity, Sizes, choose_n
from judge.diagnose.stopwatch import CPU_TICK, Input, Stopwatch, finished, was_stopped

# All in seconds.
#: A run that takes this long ends the climb.
_ENOUGH = 0.2
#: When a run is stopped: just above a quick one, on the climb, and when the rate is still open.
_LEAST_PATIENCE, _PATIENCE, _MOST_PATIENCE = 0.1, 0.7, 1.5
#: The same for a step up from a quick run on a tiny input, where only an exponential is slow.
_TINY_PATIENCE = 0.3
#: No run is added to settle the rate once the runs have taken this long.
_BUDGET = 2.0
#: The most by which one size's time should exceed the one before.
_STEP = 5
_MOST_RUNS_AT_A_SIZE = 3
_MOST_ADDITIONS = 12
#: The sizes, from the largest down, by which n is chosen.
_TOP = 4


class Ladder:
    def __init__(
        self,
        watch: Stopwatch,
        make: Callable[[int], Input],
        test: Sizes,
        announce: Callable[[int], None],
    ) -> None:
        self._watch = watch
        self._make = make
        self._test = test
        self._announce = announce
        self._inputs: dict[int, Input] = {}
        #: Scales that have no untried input between them and the next scale.
        self._closed: set[int] = set()
        #: Whether a process starts at once, so that small steps and repeats cost nothing.
        self._is_cheap = watch.solution.language.warm_up < 0.001

    @property
    def inputs(self) -> list[Input]:
        """The inputs that were timed, by ascending scale, up to the first that did not finish."""
        scales = sorted(self._inputs)
        ends = (at for at, scale in enumerate(scales, 1) if not finished(self._watch.best(scale)))
        return [self._inputs[scale] for scale in scales[: next(ends, None)]]

    @property
    def n(self) -> Quantity:
        return choose_n([(each.scale, each.sizes) for each in self.inputs[-_TOP:]], self._test)

    def timings(self, n: Quantity) -> list[Timing]:
        """Returns the measured times, leaving out runs that crashed."""
        known = [(each, self._watch.best(each.scale)) for each in self.inputs]
        return [
            self._watch.timing(each.scale, each.sizes[n])
            for each, best in known
            if finished(best) or was_stopped(best)
        ]

    def growth(self, test_outlasted: float | None) -> Growth:
        """Fits a growth rate to the times. The large test counts too, if it was stopped."""
        n = self.n
        stops = [self._watch.stopped(self._test[n], test_outlasted)] if test_outlasted else []
        found = fit([*self.timings(n), *stops])
        # Among the few sizes that a coarse clock can time, a JIT's speed-up can hide a square.
        if found.rate is LINEAR and CPU_TICK and not self._is_cheap:
            return Growth(None, NoRate.UNCLEAR, LINEAR, LINEAR.power)
        return found

    def climb(self, enough: float = _ENOUGH) -> None:
        """Times ever larger inputs, until one is slow or they grow no more."""
        self._time(self._make(2), _MOST_PATIENCE)
        while self._may_rise() and self._watch.best(self.inputs[-1].scale).seconds < enough:
            self._rise(1.5 * enough, self._patience_above(self.inputs[-1].scale))

    def settle(self, test_outlasted: float | None) -> None:
        """Adds runs until the rate is clear, or the time for that is spent."""
        for _ in range(_MOST_ADDITIONS):
            if self._has_crashed() or self._watch.spent > _BUDGET:
                return
            if self._fill_a_gap():
                continue
            if self._is_cheap:
                self._repeat(times=2, below=_ENOUGH / 2)
            growth = self.growth(test_outlasted)
            if growth.rate or growth.why_no_rate is NoRate.LEAP:
                return
            if not (
                self._go_lower()
                or self._repeat(times=2, below=_ENOUGH)
                or self._go_higher()
                or self._repeat(times=_MOST_RUNS_AT_A_SIZE, below=_MOST_PATIENCE)
            ):
                return

    def _time(self, given: Input, patience: float) -> None:
        self._announce(given.sizes[self.n] if self._inputs else 0)
        self._watch.run(given, patience)
        self._inputs[given.scale] = given

    def _patience_above(self, scale: int) -> float:
        is_tiny = scale < 64 and self._watch.best(scale).seconds < _TINY_PATIENCE / 30
        return _TINY_PATIENCE if is_tiny else _PATIENCE

    def _has_crashed(self) -> bool:
        last = self._watch.best(self.inputs[-1].scale)
        return not (finished(last) or was_stopped(last))

    def _may_rise(self) -> bool:
        top = self.inputs[-1].scale
        return finished(self._watch.best(top)) and top not in self._closed

    def _by_scale(self) -> list[Timing]:
        return [self._watch.timing(each.scale, each.scale) for each in self.inputs]

    def _rise(self, aim: float, patience: float) -> None:
        """Times the next larger input, which should take no longer than `aim`."""
        top, works = self.inputs[-1], work_in(self._by_scale())
        factor = (2.0 if top.scale < 256 else 4.0) if self._is_cheap else 6.0
        if len(works) > 1 and works[-1].seconds > 2 * works[-1].error:
            low, high = works[-2:]
            rise = high.seconds / max(low.seconds, low.error / 2)
            slope = max(1, math.log(rise) / math.log(high.size / low.size))
            factor = min(factor, max(2, min(_STEP, aim / high.seconds)) ** (1 / slope))
        scale = max(top.scale + 1, round(top.scale * factor))
        for _ in range(3 if scale > 64 else 6):  # A small scale may lie below the least input.
            given = self._make(scale)
            if self._is_larger(given, top):
                return self._time(given, patience)
            if given.arguments == top.arguments and top.scale > 64:
                break
            scale *= 2 if scale < 64 else 4
        self._closed.add(top.scale)
        return None

    def _is_larger(self, given: Input, than: Input) -> bool:
        """Tells whether an input is larger than the earlier ones by more than chance."""
        earlier = [each.sizes for each in self.inputs if each.scale <= than.scale]
        return any(
            size > 1.02 * max(sizes[quantity] for sizes in earlier)
            for quantity, size in given.sizes.items()
            if len(earlier) < _TOP or than.scale < 64 or quantity == self.n
        )

    def _fill_a_gap(self) -> bool:
        """Times a size between two whose times lie far apart, if too few can be measured."""
        timings = self._by_scale()
        works = measurable(timings)
        least, error = min(t.seconds for t in timings), max(t.error for t in timings)
        if len(works) >= 4 and (works[-1].seconds > _ENOUGH / 3 or not timings[-1].is_stopped):
            return False
        gaps = {
            (low.size, high.size): (high.seconds - least) / max(low.seconds - least, 3 * error)
            for low, high in pairwise(timings)
            if high.size - low.size > 1 and high.size > 1.05 * low.size
            if low.size not in self._closed
        }
        if not gaps or max(gaps.values()) < (3 if len(works) < 3 else 1.2 * _STEP):
            return False
        self._time_between(*max(gaps, key=gaps.__getitem__))
        return True

    def _time_between(self, low: int, high: int) -> None:
        given, n = self._make(max(low + 1, math.isqrt(low * high))), self.n
        if self._inputs[low].sizes[n] < given.sizes[n] < self._inputs[high].sizes[n]:
            # Even n⁴ would end sooner, so a loop that never ends costs little.
            soon = max(_LEAST_PATIENCE, 4 * self._watch.best(low).seconds * (high / low) ** 2)
            self._time(given, min(_PATIENCE, soon) if low > 100 else self._patience_above(low))
        else:
            self._closed.add(low)

    def _repeat(self, times: int, below: float) -> bool:
        """Times the smallest input and the largest few again. Tells whether there were any."""
        top = [work.size for work in work_in(self._by_scale())[-5:] if work.is_measurable]
        due = [
            scale
            for scale in ([self.inputs[0].scale, *top] if top else [])
            if len(self._watch.runs[scale]) < times and self._watch.best(scale).seconds < below
        ]
        for scale in due:
            if self._watch.spent < _BUDGET:
                self._time(self._inputs[scale], _MOST_PATIENCE)
        return bool(due)

    def _go_lower(self) -> bool:
        """Times a size just below those that can be measured, if they are few."""
        timings = self._by_scale()
        works, count = work_in(timings), len(measurable(timings))
        if not (0 < count < min(5, len(works))):
            return False
        low, high = works[-count - 1 : len(works) - count + 1]
        if low.size in self._closed or high.size - low.size < 2 or high.seconds < 5 * high.error:
            return False
        self._time_between(low.size, high.size)
        return True

    def _go_higher(self) -> bool:
        seconds = self._watch.best(self.inputs[-1].scale).seconds
        if not self._may_rise() or seconds > _MOST_PATIENCE / 3:
            return False
        self._rise(_MOST_PATIENCE * 0.6, _MOST_PATIENCE)
        return True
