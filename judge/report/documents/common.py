"""What every document has."""

from collections.abc import Sequence
from typing import Any

from judge.messages.errors import InputError
from judge.messages.wording import Wording

Json = dict[str, Any]
VERSION = 1


def versioned(document: Json) -> Json:
    return {"version": VERSION, **document}


def errors_document(errors: Sequence[InputError], words: Wording) -> Json:
    return {
        "errors": [
            {
                "file": error.path and words.path(error.path),
                "line": error.line,
                "cause": words.say(error),
                "remedy": words.remedy(error),
            }
            for error in errors
        ]
    }
