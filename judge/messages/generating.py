"""Why inputs cannot be made for a problem, and what `judge check` finds wrong with one."""

from pathlib import Path

from judge.messages.base import Message, Plural
from judge.messages.errors import InputError, ProblemError


class NoSuchFamily(InputError):
    CAUSE = "there is no family of inputs called {family:quoted}"
    REMEDY = "There are: {families:list}."
    family: str
    families: list[str]


class NoInputError(InputError):
    """No try gave a valid input. Another seed or size may do better."""

    CAUSE = "no input that meets the constraints was found: they seem to contradict each other"
    REMEDY = "Correct them, or write generate(draw) in {file}."
    file: str


class EveryTryRefused(NoInputError):
    CAUSE = "no input that meets the constraints was found: in most tries, {reason}"
    reason: Message


class StdioNeedsGenerator(InputError):
    CAUSE = "inputs for a stdio problem cannot be guessed"
    REMEDY = "Write generate(draw), returning the text, in {file}."
    file: str


class GeneratedIllegalInput(ProblemError):
    CAUSE = "the `{family}` generator is wrong: {reason}"
    REMEDY = "Correct the generator. No solution is to blame."
    family: str
    reason: Message


class GeneratedWrongShape(ProblemError):
    CAUSE = "the `{family}` generator's result is wrong: {reason}"
    REMEDY = "Return a dict of the arguments."
    family: str
    reason: InputError


class DraftNeedsConstraints(InputError):
    CAUSE = "draw.input() needs more constraints, such as `{constraint}`"
    REMEDY = "Add them to the problem file."
    constraint: str


class IllegalCase(InputError):
    CAUSE = "in `{name}`, {reason}"
    REMEDY = "Correct one of them, or keep the case with `forced: true`."
    name: str
    reason: Message


class CasesDisagree(InputError):
    CAUSE = "`{name}` has the input of `{other}`, with another expected value"
    REMEDY = "Correct one of them."
    name: str
    other: str


class FewerInputs(Message):
    TEXT = Plural(
        "count",
        "Only {count:,} input of this size was found.",
        "Only {count:,} different inputs of this size were found.",
    )
    count: int


class InputsUndersized(Message):
    TEXT = "An input is smaller than was asked for: none of that size could be made."


class StateTheConstraints(Message):
    TEXT = "State the problem's real constraints in {file:path}."
    file: Path


class CheckTheColumns(StateTheConstraints):
    TEXT = "Compare the columns' rules in {file:path} with the problem's page."


class CheckTheConstraints(StateTheConstraints):
    TEXT = "Compare the constraints in {file:path} with the problem's page, or write a generator."


class CheckTheGenerator(StateTheConstraints):
    TEXT = "Compare the generator in {file:path} with the problem's page."


class GuessedTheColumns(Message):
    TEXT = "These columns declare no values, so theirs are a guess from the cases:"


class GuessedTheRest(Message):
    TEXT = "The constraints leave some things open, so these are a guess from the cases:"


class GuessedTheConstraints(Message):
    TEXT = "The constraints are not given, so these are a guess from the cases:"
