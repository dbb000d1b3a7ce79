"""Builds an input in which each value is within its own bounds.

Conditions that relate one element to another are met afterwards, by `repair.py`.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import partial
from itertools import islice
from typing import Any

from judge.constraints.bounds import Bounds
from judge.constraints.choices import Choice
from judge.constraints.evaluate import evaluator, hashable
from judge.constraints.intervals import INF, ContradictionError, Span
from judge.constraints.keys import Key, Path, found_at
from judge.constraints.tree import INT, Node
from judge.generating import styles
from judge.generating.addresses import Address
from judge.generating.draw import Draw
from judge.problems.types import ValueType

#: The most numbers and characters in one parameter, whatever its constraints allow.
MOST_ELEMENTS = 2_000_000
#: The most rows or words in one parameter. Each takes far more time and memory than a number.
_MOST_ROWS = 100_000
#: The most characters in a list whose words come from another list. Those cost nothing to make.
_MOST_COPIED_CHARACTERS = 10_000_000
#: A value that may occur at most this often is never drawn at random. A repair puts it in.
_RARE = 10


def holds_elements(kind: ValueType, path: Path) -> bool:
    """Returns whether a parameter of this type has a list or a text at this path."""
    return len(path) < kind.depth + (kind.scalar is str)


class Builder:
    """Builds one input. Raises a ContradictionError if its random choices leave no legal value."""

    def __init__(self, params: dict[str, ValueType], bounds: Bounds, draw: Draw, family: str):
        self._params = params
        #: `bounds` narrows as lengths and numbers are fixed, and `widest` stays as it was given.
        self.widest = self.bounds = bounds
        self.draw = draw
        #: The parameters built so far. Repairs change them in place.
        self.values: dict[str, Any] = {}
        #: Whether a list is shorter than was asked for, to keep the input quick to make.
        self.is_cut = False
        self._styles = {name: styles.pick_style(draw, family) for name in params}
        self._samplers: dict[Key, styles.Sampler] = {}
        #: By parameter and depth, the indexes that a constraint singles out, as `xs[0]` does.
        self._named: dict[tuple[str, int], list[int]] = {}
        for key in bounds.keys:
            for depth, index in enumerate(key.path):
                if index is not None:
                    self._named.setdefault((key.param, depth), []).append(index)

    def path_of(self, name: str, indexes: Sequence[int]) -> Path:
        """Returns an element's path, keeping only indexes that a constraint singles out."""
        named = self._named.get
        return tuple([at if at in named((name, n), ()) else None for n, at in enumerate(indexes)])

    def is_whole(self, name: str) -> bool:
        return self._params[name].scalar is int

    def is_uniform(self, name: str) -> bool:
        return self._styles[name] == "uniform"

    def source_of(self, key: Key) -> Choice | None:
        """Returns the other parameters that a part takes its values from, as in `xs[i] in ys`.

        An integer parameter has none here: it is chosen before the lists exist, and repaired later.
        """
        if not self.bounds.copied_parts or (not key.path and self._params[key.param] == INT):
            return None
        return self.bounds.source_of(key)

    def source_values(self, key: Key) -> list[Any]:
        """Returns the different values that a part can now take from other parameters."""
        if not (source := self.source_of(key)):
            return []
        available = (item for each in source.lists for item in found_at(self.values, each.elements))
        values = list({hashable(each): each for each in (*source.values, *available)}.values())
        kind = self._params[key.param]
        if holds_elements(kind, key.path):
            low, high = self.bounds.span(key.length)
            return [each for each in values if low <= len(each) <= high]
        if kind.scalar is str:
            return [each for each in values if len(each) == 1]
        low, high = self.bounds.span(key)
        convert: Any = kind.scalar
        return [convert(each) for each in values if low <= convert(each) == each <= high]

    def whole_around(self, address: Address) -> Address:
        """Returns the word or row that holds an element, if only all of it can change.

        Otherwise returns the element's own address.
        """
        name, *indexes = address
        for depth in range(len(indexes)):
            if self._is_drawn_whole(Key("ref", name, self.path_of(name, indexes[:depth]))):
                return address[: depth + 1]
        return address

    def build(self) -> dict[str, Any]:
        sized = [name for name, kind in self._params.items() if holds_elements(kind, ())]
        lengths = [Key("len", name) for name in sized if not self._is_drawn_whole(Key("ref", name))]
        lengths += [key for key in self.bounds.keys if key.measure == "len" and key.path == (0,)]
        for key in lengths:
            self._fix(key, partial(self._length, key))
        for name, kind in self._params.items():
            if kind == INT and not self.bounds.options(Key("ref", name)):
                self._fix(Key("ref", name), partial(self._number, Key("ref", name), bool(sized)))
        for name in self.bounds.sources_first(self._params):
            self.values[name] = self.part(name, ())
        return {name: self.values[name] for name in self._params}

    def part(
        self, name: str, path: Path, room: int = MOST_ELEMENTS, length: int | None = None
    ) -> Any:
        """Returns a new value for that place in a parameter."""
        return next(self._parts(name, path, room, length))

    def _parts(self, name: str, path: Path, room: int, length: int | None = None) -> Iterator[Any]:
        """Yields new values without end. What is the same for them all is looked up only once."""
        kind, key = self._params[name], Key("ref", name, path)
        if self._is_drawn_whole(key):
            while True:
                yield self._sampler(key)(1)[0]
        low, high = self.bounds.span(key.length) if length is None else (length, length)
        is_fixed = low == high
        high = low if is_fixed else self._cut(low, high, room)
        singled_out, elements = self._named.get((name, len(path)), ()), key.elements
        is_bulk = self.source_of(elements) or self.bounds.format_of(elements)
        has_parts = holds_elements(kind, elements.path) and not is_bulk
        while True:
            length = low if is_fixed else self._inner_length(low, high)
            named = {at % length: at for at in singled_out if -length <= at < length}
            if not (unnamed := length - len(named)):
                items = []
            elif has_parts:
                items = list(islice(self._parts(name, elements.path, room // length), unnamed))
            else:
                items = self._sampler(elements)(unnamed)
            if not path:
                self._arrange(items, self._styles[name])
            for index in sorted(named):
                items.insert(index, self.part(name, (*path, named[index]), room // length))
            yield "".join(items) if len(path) == kind.depth else items

    def part_at(self, address: Address) -> Any:
        """Returns a new value for one element."""
        return self.part(address[0], self.path_of(address[0], address[1:]))

    def use_uniform_style(self, name: str) -> None:
        """Draws a parameter from all its allowed values from now on, as its style gave too few."""
        if self._styles[name] != "uniform":
            self._styles[name] = "uniform"
            self._samplers = {
                key: each for key, each in self._samplers.items() if key.param != name
            }

    def refresh_sources(self) -> None:
        """Drops the samplers that draw from other parameters, which a repair may have changed."""
        for key in list(self._samplers):
            if self.source_of(key) or ((form := self.bounds.format_of(key)) and form.sources):
                del self._samplers[key]

    def _is_drawn_whole(self, key: Key) -> bool:
        """Returns whether a part is drawn as one value, rather than built from its elements."""
        return not holds_elements(self._params[key.param], key.path) or self.bounds.is_given(key)

    def _cut(self, low: int, high: Any, room: int) -> int:
        """Returns the greatest length that there is room for."""
        self.is_cut |= self.draw.full and max(low, room) < min(high, self.draw.size)
        return int(max(low, min(high, room)))

    def _fix(self, key: Key, choose: "partial[int]") -> None:
        """Fixes a length or a number at the allowed value that is nearest to a random one."""
        for _ in range(8):
            wanted = choose()
            for span, end in (
                (Span(wanted, wanted), 0),
                (Span(low=wanted), 0),
                (Span(high=wanted), 1),
            ):
                with suppress(ContradictionError):
                    bounds = self.bounds.narrowed(key, span)
                    value = bounds.span(key)[end]
                    self.bounds = bounds.narrowed(key, Span(value, value))
                    return
        raise ContradictionError

    def _length(self, key: Key) -> int:
        low, high = self.bounds.span(key)
        outer = self.bounds.span(Key("len", key.param)).low if key.path else 1
        inner = self.bounds.span(Key("len", key.param, (*key.path, None))).low
        room = MOST_ELEMENTS // max(outer, 1) // max(inner, 1)
        if holds_elements(self._params[key.param], (*key.path, None)):
            room = min(room, self._most_rows(key.elements))
        return self.draw.length(low, self._cut(low, high, room))

    def _most_rows(self, key: Key) -> int:
        if not (source := self.source_of(key)):
            return _MOST_ROWS
        longest = max(self.bounds.span(each.elements.length).high for each in source.lists)
        return max(_MOST_ROWS, int(_MOST_COPIED_CHARACTERS // max(longest, 1)))

    def _inner_length(self, low: int, high: int) -> int:
        """Returns the length of a row or a word. Even at full size, these vary."""
        if self.draw.full:
            top = max(low, min(high, self.draw.size))
            return self.draw.int((low + top + 1) // 2, top)
        return self.draw.length(low, high)

    def _number(self, key: Key, beside_lists: bool) -> int:
        """Returns a value for an integer parameter. `beside_lists` says the input has lists."""
        draw, span = self.draw, self.bounds.span(key)
        for each in self.bounds.keys:  # It may be the width of a grid.
            if each.measure == "len" and each.path and self.bounds.span(each) == span:
                span = Span(span.low, self._length(each))
                return int(span.high)
        if draw.full:
            top = int(span.clamp(draw.size))
            follows_a_length = span.high < self.widest.span(key).high or span.high == top
            if beside_lists and follows_a_length and self._styles[key.param] != "extremes":
                return top if self._is_a_ceiling(key) else (span.low + top + 1) // 2
            return top
        if draw.size < 2 or draw.chance(0.7):
            return draw.int(*styles.near_zero(span, draw.size * draw.choice([1, 1, 2, draw.size])))
        if draw.chance(0.3):
            return int(span.clamp(draw.choice([span.low, span.high, span.high - 1])))
        return styles.of_any_magnitude(draw, span)

    def _is_a_ceiling(self, key: Key) -> bool:
        """Returns whether this number bounds elements, as the number of nodes bounds edges."""
        low = self.bounds.span(key).low
        with suppress(ContradictionError):
            lowest = self.bounds.narrowed(key, Span(low, low))
            elements = [each for each in self.bounds.keys if each.path]
            return any(lowest.span(each).high < self.bounds.span(each).high for each in elements)
        return True

    def _arrange(self, items: list[Any], style: str) -> None:
        if style in ("ascending", "descending"):
            items.sort(reverse=style == "descending")
        elif style in ("ties", "equal") and items and isinstance(items[0], str) and items[0][1:]:
            words = items[: 1 if style == "equal" else len(items) // 2 + 1]
            items[:] = self.draw.many(words, len(items))

    def _sampler(self, key: Key) -> styles.Sampler:
        if key not in self._samplers:
            self._samplers[key] = self._new_sampler(key, self._styles[key.param])
        return self._samplers[key]

    def _new_sampler(self, key: Key, style: str) -> styles.Sampler:
        scalar, span = self._params[key.param].scalar, self.bounds.span(key)
        if self.source_of(key):
            return self._source_sampler(key, style)
        options = self.bounds.options(key) or ((False, True) if scalar is bool else None)
        if options:
            return styles.sampler_among(self.draw, self._common_options(key, options, span), style)
        if condition := self.bounds.format_condition(key):
            return self._record_sampler(condition, style)
        if span.low > span.high or span.high == INF:  # Unbounded inside a part that is drawn whole.
            raise ContradictionError
        if scalar is int:
            return styles.number_sampler(self.draw, span, style)
        steps = self.draw.choice([1, 2, 10, 1000])
        while (scaled := Span(span.low * steps, span.high * steps).whole()).low > scaled.high:
            steps *= 10
        numerators = styles.number_sampler(self.draw, scaled, style)
        return lambda count: [numerator / steps for numerator in numerators(count)]

    def _record_sampler(self, condition: Node, style: str) -> styles.Sampler:
        from judge.generating.records import RecordSamplers  # Most problems have no format.

        form = condition.value
        available = [sorted(evaluator(texts)(self.values)) for texts in condition.args[1:]]
        samplers = RecordSamplers(self.draw, style, dict(zip(form.sources, available, strict=True)))
        return samplers.of(form.root)

    def _source_sampler(self, key: Key, style: str) -> styles.Sampler:
        sample = styles.sampler_among(self.draw, self.source_values(key), style)
        if len(key.path) < self._params[key.param].depth:  # Repairs change rows in place.
            return lambda count: list(map(deepcopy, sample(count)))
        return sample

    def _common_options(self, key: Key, options: tuple[Any, ...], span: Span) -> list[Any]:
        allowed = [each for each in options if isinstance(each, str) or span.clamp(each) == each]
        rare = [
            each.counted
            for each in self.bounds.keys
            if (each.measure, each.param) == ("count", key.param)
            and self.bounds.span(each).high <= _RARE
        ]
        usual = [each for each in allowed if each not in rare] or allowed
        return list(map(float, usual)) if self._params[key.param].scalar is float else usual
