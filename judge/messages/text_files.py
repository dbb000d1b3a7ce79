"""Why a user's file cannot be read or written."""

from judge.messages.errors import InputError


class NotOrdinaryFile(InputError):
    CAUSE = "this is not an ordinary file"
    REMEDY = "Name a text file."


class UnreadableFile(InputError):
    CAUSE = "cannot read the file: {reason:system}"
    REMEDY = "Check its name and its permissions."
    reason: str


class FileTooLarge(InputError):
    CAUSE = "the file is larger than {megabytes} MB"
    REMEDY = "Make it smaller."
    megabytes: int


class UnknownEncoding(InputError):
    CAUSE = "the text is not UTF-8, UTF-16 or CP949"
    REMEDY = "Save the file as UTF-8."


class NotWritableFile(InputError):
    CAUSE = "this is not a writable file"
    REMEDY = "Make it one, or name another."


class WriteFailed(InputError):
    CAUSE = "cannot write the file: {reason:system}"
    REMEDY = "Check the folder's permissions and free space."
    reason: str
