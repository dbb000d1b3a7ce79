"""Single key presses, without Enter."""

import codecs
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread

from judge.messages.wording import Wording


def end_of_input(words: Wording) -> str:
    """Returns the keys that end what is typed or pasted into a terminal."""
    return words.text("Ctrl-Z and Enter") if os.name == "nt" else "Ctrl-D"


@contextmanager
def listening(on_key: Callable[[str], None]) -> Iterator[None]:
    """Calls `on_key` from another thread. A pipe works too, and its end is not a key."""
    Thread(target=_listen, args=[on_key], daemon=True).start()
    if sys.platform == "win32" or not sys.stdin.isatty():
        yield
        return
    import termios
    import tty

    before = termios.tcgetattr(0)
    tty.setcbreak(0, termios.TCSANOW)
    try:
        yield
    finally:
        with suppress(termios.error):  # The terminal may be gone.
            termios.tcsetattr(0, termios.TCSANOW, before)


def _listen(on_key: Callable[[str], None]) -> None:
    if sys.platform == "win32" and sys.stdin.isatty():
        import msvcrt

        while True:
            on_key(msvcrt.getwch())
    decoder = codecs.getincrementaldecoder("utf-8")("ignore")
    with suppress(OSError):
        while data := os.read(0, 1):
            on_key(decoder.decode(data))
