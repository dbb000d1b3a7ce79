"""What every message is: a type, its fields, and a template for each of its sentences.

    class CaseAdded(Message):
        TEXT = "Added {name:quoted} to {file:path}."
        name: str
        file: Path

A template is a whole sentence, so that it can be translated. `wording.py` fills it in.
"""

from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

if TYPE_CHECKING:
    from typing_extensions import dataclass_transform
else:

    def dataclass_transform(**_):
        return lambda cls: cls


class Plural(NamedTuple):
    """A sentence in two forms. The number in the named field picks one."""

    field: str
    one: str
    many: str


Template = str | Plural


@dataclass_transform()
class Record:
    """Takes its annotated fields as a dataclass does. Hundreds of those would slow the start-up."""

    def __init__(self, *values: Any, **named: Any) -> None:
        names = self.field_names()
        given = dict(zip(names, values, strict=False), **named)
        missing = [name for name in names if name not in given and not hasattr(self, name)]
        if missing or len(given) != len(values) + len(named) or not given.keys() <= set(names):
            raise TypeError(f"{type(self).__name__} takes {names}")
        vars(self).update(given)

    @classmethod
    def field_names(cls) -> list[str]:
        """Returns the fields in order, inherited ones first. Names in capitals are templates."""
        owners = (each for each in reversed(cls.__mro__) if issubclass(each, Record))
        names = (name for owner in owners for name in owner.__annotations__)
        return [name for name in dict.fromkeys(names) if not name.isupper()]

    def fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.field_names()}

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self.fields().items())
        return f"{type(self).__name__}({fields})"


class Message(Record):
    """A notice, a hint or a reason. `str()` gives its English."""

    TEXT: ClassVar[Template]

    def __str__(self) -> str:
        from judge.messages.wording import ENGLISH

        return ENGLISH.say(self)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.fields() == self.fields()

    def __hash__(self) -> int:
        return hash(type(self))


class Verbatim(Message):
    """Words that are not ours to translate: a compiler's, or those of a problem's own code."""

    TEXT = "{text}"
    text: str
