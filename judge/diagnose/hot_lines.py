"""Finds the lines on which a slow run spends its time."""

from collections import Counter
from typing import NamedTuple

from judge.diagnose.stopwatch import was_stopped
from judge.grading.outcome import Outcome

_LEAST_SAMPLES = 10
_MOST_LINES = 4
_LEAST_SHARE = 0.1


class HotLine(NamedTuple):
    line: int
    #: The samples that found it running.
    hits: int
    share: float


def hot_lines(sampled: Outcome) -> list[HotLine]:
    """Returns the lines that a sampled run was most often on, the hottest first."""
    samples = sampled.samples
    if was_stopped(sampled):  # Early work, such as sorting, was not what the run was stuck in.
        samples = samples[len(samples) // 2 :]
    if len(samples) < _LEAST_SAMPLES:
        return []
    counts = Counter(samples).most_common(_MOST_LINES)
    lines = [HotLine(line, hits, hits / len(samples)) for line, hits in counts]
    return [each for each in lines if each.share >= _LEAST_SHARE]
