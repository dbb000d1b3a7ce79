"""Why a file is not YAML, or not the part of YAML that the judge reads."""

from judge.messages.base import Message
from judge.messages.errors import InputError


class NotYaml(InputError):
    CAUSE = "this is not valid YAML: {complaint}"
    REMEDY = "Check the indentation, and put text that has `: ` in double quotes."
    complaint: str


class CheckPunctuation(Message):
    TEXT = "Check the brackets, commas, colons and quotes from here on."


class DeleteBackticks(Message):
    TEXT = "Delete the lines of backticks."


class IndentWithSpaces(Message):
    TEXT = "Indent with spaces, not tabs."


class QuoteListType(Message):
    TEXT = "Inside {{ }}, a list type needs quotes. Or give it a line of its own."


class QuoteHash(Message):
    TEXT = "`#` starts a comment: put text that has one in double quotes."


class QuoteSymbol(Message):
    TEXT = "Put text that starts with a symbol in double quotes."


class DoubleBackslash(Message):
    TEXT = "Inside double quotes, write a backslash twice."


class SpaceAfterColon(Message):
    TEXT = "Put a space after the colon."


class TextStartsWithBracket(InputError):
    CAUSE = "{typed:quoted} starts with the bracket `{typed:.1}`, so YAML does not read it as text"
    REMEDY = "Put the whole text in double quotes."
    typed: str


class TextAfterQuote(InputError):
    CAUSE = "{typed:quoted} comes after the closing quote"
    REMEDY = 'Add the missing comma, or put the whole text in double quotes, with \\" inside.'
    typed: str


class ColonInText(InputError):
    CAUSE = "{typed:quoted} has a colon, so YAML reads it as `key: value`"
    REMEDY = "Put the whole text in double quotes, or start each key on a line of its own."
    typed: str


class InvisibleCharacter(InputError):
    CAUSE = "there is an invisible character here (U+{code:04X})"
    REMEDY = "Delete it."
    code: int


class FileTooDeep(InputError):
    CAUSE = "the file is nested more than {levels} levels deep"
    REMEDY = "Check the brackets."
    levels: int


class SecondDocument(InputError):
    CAUSE = "a second document starts here"
    REMEDY = "Delete the `---`."


class YamlTag(InputError):
    CAUSE = "`!` starts a YAML tag, and tags are not read"
    REMEDY = "If it is text, put it in double quotes."


class UndefinedAlias(InputError):
    CAUSE = "{typed:quoted} reads as a YAML alias, and nothing defines it"
    REMEDY = "If it is text, put it in double quotes."
    typed: str


class AliasesTooLarge(InputError):
    CAUSE = "aliases add more than {characters:,} characters to the file"
    REMEDY = "Use fewer aliases, or smaller values."
    characters: int


class KeyNotName(InputError):
    CAUSE = "a key must be a name"
    REMEDY = "Write lists with [ ], not {{ }}."


class MergeKey(InputError):
    CAUSE = "merge keys (`<<`) are not read"
    REMEDY = "Write the keys out."


class RepeatedKey(InputError):
    CAUSE = "the key {key:quoted} is repeated"
    REMEDY = "Keep one. If a new case starts here, put `- ` before it."
    key: str


class StraightenQuotes(Message):
    TEXT = "Replace the curly quotes with straight ones."


class UsePlainSigns(Message):
    TEXT = "Replace the full-width commas, colons and brackets with plain ones."
