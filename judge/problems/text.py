"""Users' text files: read in the encodings that editors save, and replaced atomically."""

import codecs
import os
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from judge.problems.errors import (
    OldInputError,
)

_Result = TypeVar("_Result")
_PATIENCE = 2.0 if os.name == "nt" else 0.0
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",  # Before UTF-16, whose mark it starts with.
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


class TextFile(NamedTuple):
    text: str
    encoding: str = "utf-8"
    mark: bytes = b""

    def encode(self, text: str) -> bytes:
        """New text, saved the way this file was."""
        return self.mark + text.encode(self.encoding)


def _patiently(act: Callable[[], _Result]) -> _Result:
    """Windows refuses to replace a file while any program reads it, and the other way round."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            return act()
        except PermissionError:
            if time.monotonic() >= deadline:
                raise
            time.sleep(0.02)


def read_text(path: Path, most_bytes: int) -> TextFile:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise OldInputError("this is not an ordinary file", "Name a text file.", path)
        with _patiently(lambda: path.open("rb")) as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        remedy = "Check its name and its permissions."
        raise OldInputError(f"cannot read the file: {error.strerror}", remedy, path) from error
    if len(data) > most_bytes:
        raise OldInputError(
            f"the file is larger than {most_bytes >> 20} MB", "Make it smaller.", path
        )
    return decode(data, path)


def decode(data: bytes, path: Path | None = None) -> TextFile:
    mark = next((mark for mark in _BYTE_ORDER_MARKS if data.startswith(mark)), b"")
    body = data[len(mark) :]
    encoding = _BYTE_ORDER_MARKS.get(mark) or _unmarked_encoding(body)
    try:
        return TextFile(body.decode(encoding), encoding, mark)
    except UnicodeDecodeError as error:
        if not mark and _is_korean_windows_text(body):
            return TextFile(body.decode("cp949"), "cp949")
        line = body[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = "the text is not UTF-8, UTF-16 or CP949"
        raise OldInputError(cause, "Save the file as UTF-8.", path, line) from error


def _unmarked_encoding(data: bytes) -> str:
    even, odd = data[0:200:2].count(0), data[1:200:2].count(0)
    if max(even, odd) * 8 <= len(data[:200]):
        return "utf-8"
    return "utf-16-le" if odd > even else "utf-16-be"


def _is_korean_windows_text(data: bytes) -> bool:
    """Western text often decodes as CP949 too, but only to syllables that Korean hardly uses."""
    try:
        text = data.decode("cp949")
    except UnicodeDecodeError:
        return False
    return any(min(char.encode("cp949")) >= 0xA1 for char in set(text))


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever this is killed, the file holds either its old bytes or the new ones."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise OldInputError(
                "this is not a writable file", "Make it one, or name another.", path
            )
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            if target.exists():  # Not even a power cut may cost what it holds.
                file.flush()
                os.fsync(file.fileno())
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
        _patiently(lambda: draft.replace(target))
    except OSError as error:
        remedy = "Check the folder's permissions and free space."
        raise OldInputError(f"cannot write the file: {error.strerror}", remedy, path) from error
    finally:
        with suppress(OSError):
            draft.unlink()
