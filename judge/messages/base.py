"""What every message is: a type, its fields, and a template for each of its sentences.

    class CaseAdded(Message):
        TEXT = "Added {name:quoted} to {file:path}."
        name: str
        file: Path

A template is a whole sentence, so that it can be translated. `wording.py` fills it in.
"""

from collections.abc import Sequence
from typing import ClassVar

from judge.messages.record import Plural, Sentence, Template
from judge.messages.wording import ENGLISH

__all__ = ["Message", "Plural", "Suggestion", "Verbatim"]


class Message(Sentence):
    """A notice, a hint or a reason. `str()` gives its English."""

    TEXT: ClassVar[Template]

    def template(self) -> Template:
        return self.TEXT

    def __str__(self) -> str:
        return ENGLISH.say(self)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.fields() == self.fields()

    def __hash__(self) -> int:
        return hash(type(self))


class Verbatim(Message):
    """Words that are not ours to translate: a compiler's, or those of a problem's own code."""

    TEXT = "{text}"
    text: str


class Suggestion(Message):
    """A sentence that ends in a command. It is never wrapped, so that it can be copied."""

    #: The words after `judge`.
    command: Sequence[object]
