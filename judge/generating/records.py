"""Makes texts that have a format. Each field deals in the style of the whole list."""

from judge.constraints.formats.fields import (
    Field,
    Literal,
    OneOf,
    Range,
    Reference,
    Repeat,
    Source,
    Word,
)
from judge.constraints.intervals import Span
from judge.generating.draw import Draw
from judge.generating.styles import Dealer, dealer_among, number_dealer


class RecordDealers:
    """Builds the dealers of a format's fields. `lent` has the values of each source."""

    def __init__(self, draw: Draw, style: str, lent: dict[Source, list[str]]) -> None:
        self._draw = draw
        self._style = style
        self._lent = lent

    def of(self, field: Field) -> Dealer:
        match field:
            case Literal(text):
                return lambda count: [text] * count
            case Range(notation, low, high):
                # Small values of a time or a date are those soon after the first.
                start = 0 if notation.is_number else low
                numbers = number_dealer(self._draw, Span(low - start, high - start), self._style)
                return lambda count: [notation.write(start + each) for each in numbers(count)]
            case Word():
                letters = dealer_among(self._draw, field.alphabet, self._style)
                return self._joined(letters, field.least, field.most)
            case Reference():
                return dealer_among(self._draw, self._lent[field.source], self._style)
            case Repeat(item, least, most):
                return self._joined(self.of(item), least, most)
            case OneOf(options):
                return self._mixed([self.of(option) for option in options])
        columns = [self.of(part) for part in field.parts or (Literal(""),)]
        return lambda count: list(
            map("".join, zip(*(deal(count) for deal in columns), strict=True))
        )

    def _joined(self, items: Dealer, least: int, most: int) -> Dealer:
        draw = self._draw

        def deal(count: int) -> list[str]:
            if draw.full and count > 1:  # Words differ in length even at full size.
                top = max(least, min(most, draw.size))
                lengths = draw.many(range((least + top + 1) // 2, top + 1), count)
            else:
                lengths = [draw.length(least, most) for _ in range(count)]
            return ["".join(items(length)) for length in lengths]

        return deal

    def _mixed(self, options: list[Dealer]) -> Dealer:
        if len(options) == 1:
            return options[0]
        style = self._style if self._style in ("equal", "sparse") else "uniform"
        picks = number_dealer(self._draw, Span(0, len(options) - 1), style)

        def deal(count: int) -> list[str]:
            picked = picks(count)
            dealt = [iter(option(picked.count(at))) for at, option in enumerate(options)]
            return [next(dealt[at]) for at in picked]

        return deal
