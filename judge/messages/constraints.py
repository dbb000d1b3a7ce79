"""Constraint lines that cannot be read or met, and inputs that break them."""

from judge.messages.base import Message
from judge.messages.errors import InputError


class BreaksConstraint(Message):
    TEXT = "the input breaks `{constraint}`"
    constraint: str


class BreaksConstraintAt(BreaksConstraint):
    TEXT = "the input breaks `{constraint}` at {place}"
    #: Such as `i = 3, j = 0`.
    place: str


class RefusedByValidate(Message):
    TEXT = "the input is refused by {file}: {reason}"
    file: str
    reason: Message | str


class ImpossibleConstraint(InputError):
    CAUSE = "no input can meet {constraint:quoted80} along with the other constraints"
    REMEDY = "Correct their bounds."
    constraint: str


class UnreadableConstraint(InputError):
    CAUSE = "cannot read the constraint {constraint:quoted80}: {reason}"
    REMEDY = "{reason:remedy}"
    constraint: str
    reason: InputError


class NotAComparison(InputError):
    CAUSE = "it is not a comparison"
    REMEDY = "Write it like `1 <= len(xs) <= 100`, `0 <= xs[i] <= n` or `distinct(xs)`."


class NoMeaning(NotAComparison):
    CAUSE = "{part:quoted} has no meaning here"
    part: str


class NotAnElement(NoMeaning):
    CAUSE = "{part:quoted} is not an element"


class NotPartOfInput(NoMeaning):
    CAUSE = "{part:quoted} is not part of the input"


class CharsNeedsText(NotAComparison):
    CAUSE = "chars() needs text, not {given}"
    given: str


class ConstraintTooLong(InputError):
    CAUSE = "it is longer than {most} characters"
    REMEDY = "Split it."
    most: int


class TwoIndexes(InputError):
    CAUSE = "two indexes run over one list"
    REMEDY = "Use distinct() or sorted()."


class NoSuchParameter(InputError):
    CAUSE = "there is no parameter called `{name}`"
    REMEDY = "The parameters are: {names:list}."
    name: str
    names: list[str]


class NoSuchFunction(NoSuchParameter):
    CAUSE = "there is no function called `{name}`"
    REMEDY = "The functions are: {names:list}."


class UnknownType(InputError):
    CAUSE = "the type of `{name}` is unknown"
    REMEDY = "Give it in `params`, or add a case that shows it."
    name: str


class MisusedFunction(InputError):
    CAUSE = "{name}() cannot be used like this"
    REMEDY = 'The forms are len(xs), count(xs, 0), sum(xs), max(xs), chars(s, "a-z"), distinct(xs).'
    name: str


class MisusedGraphFunction(MisusedFunction):
    REMEDY = "Write simple(edges), acyclic(edges) or connected(edges, n)."


class NeedsAList(MisusedFunction):
    CAUSE = "{name}() needs a list"
    REMEDY = "Write {name}(xs) or {name}(rows[i][0])."


class SubsetNeedsLists(InputError):
    CAUSE = "subset() needs two lists of one type"
    REMEDY = "Write subset(some, xs)."


class InNeedsValues(InputError):
    CAUSE = "`in` needs a list of values"
    REMEDY = "Write it like `x in [1, 2]`."


class UnlikeTypes(InputError):
    CAUSE = "it compares {left} with {right}"
    REMEDY = "For a list or a text, use len(xs) or xs[i]."
    left: str
    right: str


class NotNumbers(InputError):
    CAUSE = "only numbers can be calculated with"
    REMEDY = "Use len(xs) or xs[i]."


class NumberOutOfRange(InputError):
    CAUSE = "a number in it is out of range"
    REMEDY = "Correct it."
