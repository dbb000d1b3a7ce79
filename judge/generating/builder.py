"""Builds an input from bounds alone. `repair.py` then sees to how its elements relate."""

from contextlib import suppress
from functools import partial
from typing import Any

from judge.constraints.bounds import Bounds
from judge.constraints.intervals import ContradictionError, Span
from judge.constraints.keys import Key, Path
from judge.generating import styles
from judge.generating.draw import Draw
from judge.problems.types import ValueType

#: Numbers and characters in one parameter, whatever its constraints allow.
MOST_ELEMENTS = 2_000_000
#: Rows or words in one. Each takes far longer to make than a number, and needs room of its own.
_MOST_ROWS = 100_000
#: A value that may occur no more often than this is placed, not dealt.
_RARE = 10


def holds_elements(kind: ValueType, path: Path) -> bool:
    """Whether a parameter of this type has a list or a text at this path."""
    return len(path) < kind.depth + (kind.scalar is str)


class Builder:
    """Serves one input. Raises a ContradictionError when its choices lead nowhere."""

    def __init__(self, params: dict[str, ValueType], bounds: Bounds, draw: Draw, family: str):
        self._params = params
        self.widest = self.bounds = bounds
        self.draw = draw
        self._styles = {name: styles.pick_style(draw, family) for name in params}
        self._dealers: dict[Key, styles.Dealer] = {}
        self._named: dict[tuple[str, int], list[int]] = {}
        for key in bounds.keys:
            for depth, index in enumerate(key.path):
                if index is not None:
                    self._named.setdefault((key.param, depth), []).append(index)

    def named(self, name: str, depth: int) -> list[int]:
        """The indexes at this depth that constraints single out, as `edges[i][0]` does."""
        return self._named.get((name, depth), [])

    def build(self) -> dict[str, Any]:
        sized = [name for name, kind in self._params.items() if holds_elements(kind, ())]
        lengths = [Key("len", name) for name in sized if not self.bounds.options(Key("ref", name))]
        lengths += [key for key in self.bounds.keys if key.measure == "len" and key.path == (0,)]
        for key in lengths:
            self._fix(key, partial(self._length, key))
        for name, kind in self._params.items():
            if kind == ValueType(int) and not self.bounds.options(Key("ref", name)):
                self._fix(Key("ref", name), partial(self._number, Key("ref", name), bool(sized)))
        return {name: self.part(name, (), MOST_ELEMENTS) for name in self._params}

    def part(
        self, name: str, path: Path, room: int = MOST_ELEMENTS, length: int | None = None
    ) -> Any:
        """A new value for that place in a parameter."""
        kind, key = self._params[name], Key("ref", name, path)
        if not holds_elements(kind, path) or self.bounds.options(key):
            return self._dealer(key)(1)[0]
        if length is None:
            low, high = self.bounds.span(key._replace(measure="len"))
            length = low if low == high else self._inner_length(low, max(low, min(high, room)))
        named = {at % length: at for at in self.named(name, len(path)) if -length <= at < length}
        unnamed = length - len(named)
        if holds_elements(kind, (*path, None)):
            items = [self.part(name, (*path, None), room // length) for _ in range(unnamed)]
        else:
            items = self._dealer(key.elements)(unnamed) if unnamed else []
        if not path:
            self._arrange(items, self._styles[name])
        for index in sorted(named):
            items.insert(index, self.part(name, (*path, named[index]), room // length))
        return "".join(items) if len(path) == kind.depth else items

    def vary(self, name: str) -> None:
        """From now on, deals from all that is allowed: the style has left too few values."""
        if self._styles[name] != "uniform":
            self._styles[name] = "uniform"
            self._dealers = {key: each for key, each in self._dealers.items() if key.param != name}

    def _fix(self, key: Key, choose: "partial[int]") -> None:
        """Settles on the allowed value nearest to a chosen one."""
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
            room = min(room, _MOST_ROWS)
        return self.draw.length(low, max(low, min(high, room)))

    def _inner_length(self, low: int, high: int) -> int:
        """Rows and words differ in length even at full size, and do not grow as fast as lists."""
        if self.draw.full:
            top = max(low, min(high, self.draw.size))
            return self.draw.int((low + top + 1) // 2, top)
        return self.draw.length(low, high)

    def _number(self, key: Key, beside_lists: bool) -> int:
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
        """Whether elements are bounded by this number, as edges are by the number of nodes."""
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

    def _dealer(self, key: Key) -> styles.Dealer:
        if key not in self._dealers:
            self._dealers[key] = self._new_dealer(key, self._styles[key.param])
        return self._dealers[key]

    def _new_dealer(self, key: Key, style: str) -> styles.Dealer:
        scalar, span = self._params[key.param].scalar, self.bounds.span(key)
        options = self.bounds.options(key) or ((False, True) if scalar is bool else None)
        if options:
            values = self._usual(key, options, span)
            indexes = styles.number_dealer(self.draw, Span(0, len(values) - 1), style)
            return lambda count: [values[index] for index in indexes(count)]
        if span.low > span.high:
            raise ContradictionError
        if scalar is int:
            return styles.number_dealer(self.draw, span, style)
        steps = self.draw.choice([1, 2, 10, 1000])
        while (scaled := Span(span.low * steps, span.high * steps).whole()).low > scaled.high:
            steps *= 10
        numerators = styles.number_dealer(self.draw, scaled, style)
        return lambda count: [numerator / steps for numerator in numerators(count)]

    def _usual(self, key: Key, options: tuple[Any, ...], span: Span) -> list[Any]:
        allowed = [each for each in options if isinstance(each, str) or span.clamp(each) == each]
        if not allowed:
            raise ContradictionError
        rare = [
            each.counted
            for each in self.bounds.keys
            if each[:2] == ("count", key.param) and self.bounds.span(each).high <= _RARE
        ]
        usual = [each for each in allowed if each not in rare] or allowed
        return list(map(float, usual)) if self._params[key.param].scalar is float else usual
