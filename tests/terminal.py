"""The command on a pseudo-terminal."""

import os
import pty
import re
import select


class Terminal:
    def __init__(self, workspace, arguments):
        self._ours, theirs = pty.openpty()
        self.process = workspace.start(*arguments, stdin=theirs, stdout=theirs, stderr=theirs)
        os.close(theirs)
        self._bytes = b""
        self._seen = 0

    @property
    def screen(self):
        return self._bytes.decode(errors="replace")

    def _read(self):
        assert select.select([self._ours], [], [], 60)[0], self.screen
        try:
            data = os.read(self._ours, 65536)
        except OSError:
            return False
        self._bytes += data
        return bool(data)

    def expect(self, pattern):
        while not (found := re.compile(pattern).search(self.screen, self._seen)):
            assert self._read(), self.screen
        self._seen = found.end()

    def answer(self, pattern, text):
        self.expect(pattern)
        os.write(self._ours, text.encode())

    def finish(self):
        while self._read():
            pass
        os.close(self._ours)
        return self.process.wait()
