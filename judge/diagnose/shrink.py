"""Makes a failing input as small as it can, keeping it valid and its failure of the same kind."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from judge.constraints.keys import Key
from judge.diagnose.draw_passes import shrink_draws
from judge.diagnose.duel import Duel, Round
from judge.diagnose.value_passes import shrink_values
from judge.generating.draw import Scale
from judge.generating.size import cells
from judge.generating.space import InputSpace, NoInputError, Sample
from judge.grading.verdicts import Result, Verdict
from judge.kinds.registry import kind_of
from judge.languages.replies import Fault, FaultKind

_SECONDS = 6.0
#: Shrinking a timeout waits out a limit at each step, so it uses this short one, and less time.
_TIMEOUT_PROBE, _TIMEOUT_SECONDS = 0.1, 4.0
#: Fresh inputs to make, and at most to judge, when no edit helps any more.
_FRESH_MADE, _FRESH_JUDGED = 400, 120
_FOR_ANY_INPUT = (FaultKind.COMPILE, FaultKind.NO_SOLUTION, FaultKind.SIGNATURE, FaultKind.JUDGE)


class _OutOfTimeError(Exception):
    pass


def shrink(
    duel: Duel, space: InputSpace, failed: Round, seed: int, progress: Callable[[str], None]
) -> Result | None:
    """None if `failed` was a timeout under a short limit, which the real limit does not confirm."""
    ending = failed.result.outcome.ending
    if isinstance(ending, Fault) and ending.kind in _FOR_ANY_INPUT:
        return failed.result
    is_timeout = failed.result.verdict is Verdict.TLE
    # A candidate that hangs is some other failure, and not worth a long wait.
    probe = _TIMEOUT_PROBE if is_timeout else 0.5 + 5 * failed.result.outcome.seconds
    kept: list[Round] = [failed]

    def still_fails(sample: Sample) -> bool:
        progress(f"shrinking: {cells(kept[-1].sample.arguments):,} cells")
        played = duel.round(sample, probe)
        if is_same := played.is_failure and played.failure_kind == failed.failure_kind:
            kept[1:] = [played]
        return is_same

    seconds = _TIMEOUT_SECONDS if is_timeout else _SECONDS
    Shrinker(space, failed.sample, still_fails, seconds).run(seed)
    if not is_timeout:
        return kept[-1].result
    for played in kept[::-1]:
        if played.result.case.limits.seconds < duel.limits.seconds:
            progress(f"waiting up to {duel.limits.seconds:g} s to confirm a timeout")
            played = duel.round(played.sample)
        if played.is_failure:
            return played.result
    return None


class Shrinker:
    """`best` only ever moves to an input that is valid, still fails, and is strictly simpler."""

    def __init__(
        self,
        space: InputSpace,
        start: Sample,
        still_fails: Callable[[Sample], bool],
        seconds: float,
    ) -> None:
        self.space = space
        self.best = start
        self._still_fails = still_fails
        self._deadline = time.monotonic() + seconds
        self._seen: set[int] = set()
        self._judged = 0
        self._alphabets = [
            {char: rank for rank, char in enumerate(self.alphabet(position))}
            for position in range(len(start.arguments))
        ]
        self._best_weight = self._weight(start.arguments)

    def run(self, seed: int) -> Sample:
        with suppress(_OutOfTimeError, NoInputError):
            while True:
                before = self.best
                if self.space.can_validate:
                    shrink_values(self)
                if self.best.draw:  # No edit kept it valid, or nothing can tell.
                    shrink_draws(self)
                if self.best is before and not self._try_fresh_inputs(seed):
                    break
        return self.best

    def alphabet(self, position: int) -> tuple[str, ...]:
        """The characters that the constraints allow in a parameter, simplest first."""
        name, kind = list(self.space.problem.signature.params.items())[position]
        return self.space.bounds.options(Key("ref", name, (None,) * (kind.depth + 1))) or ()

    def offer(self, sample: Sample | None) -> bool:
        """Whether it became the best. The sample must be valid."""
        if time.monotonic() > self._deadline:
            raise _OutOfTimeError
        if sample is None or (fingerprint := hash(repr(sample.arguments))) in self._seen:
            return False
        self._seen.add(fingerprint)
        weight = self._weight(sample.arguments)
        if weight >= self._best_weight:
            return False
        self._judged += 1
        if not self._still_fails(sample):
            return False
        self.best, self._best_weight = sample, weight
        return True

    def _weight(self, arguments: list[Any]) -> tuple[int, float]:
        """Fewer elements first; then numbers nearer to zero and earlier letters."""

        def rank(value: Any, alphabet: dict[str, int]) -> float:
            if isinstance(value, list):
                return 1 + sum(rank(item, alphabet) for item in value)
            if isinstance(value, str):
                return sum(alphabet.get(char, ord(char)) for char in value)
            return 2 * abs(value) + (value < 0) + 4 * bool(value % 1)  # type: ignore[no-any-return]

        parts = kind_of(self.space.problem).comparable_parts(arguments)
        return cells(arguments), sum(map(rank, parts, self._alphabets))

    def _try_fresh_inputs(self, seed: int) -> bool:
        """Edits stop at a local minimum. A smaller failure may look quite different."""
        families, last = self.space.small_families, self._judged + _FRESH_JUDGED
        size, too_large = self._best_weight[0], 0
        for index in range(_FRESH_MADE):
            family, scale = families[index % len(families)], Scale(index % min(size + 1, 6))
            sample = self.space.generate(family, f"{seed}/{size}/{index}", scale)
            is_smaller = self._weight(sample.arguments) < self._best_weight
            if self.offer(sample if is_smaller else None):
                return True
            too_large = 0 if is_smaller else too_large + 1
            if self._judged >= last or too_large > 60:
                break
        return False
