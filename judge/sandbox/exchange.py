"""The folder through which a program gets its request and sends its reply.

    request   bytes for the program to read
    reply     "start\\n" when its own work begins; "stop NANOSECONDS PEAK_BYTES\\n" when that ends;
              then anything
    output    its standard output and standard error
    scratch/  its working directory

They are files, not pipes, so no size of answer blocks the writer, and no stray process that still
holds one blocks the reader.
"""

import os
import re
from io import FileIO
from typing import NamedTuple

_MARKS = re.compile(rb"(start\n(?:stop (\d{1,20}) (\d{1,20})\n)?)?")
_MARKS_LENGTH = 64
#: Bytes kept from each end of long output.
_OUTPUT_KEPT = 32 * 1024


class Marks(NamedTuple):
    started: bool
    #: The program's own reading of its time, once it has stopped.
    seconds: float | None
    peak: int
    length: int


class Exchange:
    def __init__(self) -> None:
        import tempfile

        self.folder = tempfile.mkdtemp(prefix="judge-")
        self.scratch = os.path.join(self.folder, "scratch")
        os.mkdir(self.scratch)
        self._request, self._reply, self.output = (
            FileIO(os.path.join(self.folder, name), "a+") for name in ("request", "reply", "output")
        )

    def begin(self, request: bytes) -> None:
        for file in (self._request, self._reply, self.output):
            file.truncate(0)
            file.seek(0)
        unsent = memoryview(request)
        while unsent:
            unsent = unsent[self._request.write(unsent) :]

    def marks(self) -> Marks:
        self._reply.seek(0)
        match = _MARKS.match(self._reply.read(_MARKS_LENGTH))
        assert match, "the pattern matches the empty string"
        started, nanoseconds, peak = match.groups()
        seconds = int(nanoseconds) / 1e9 if nanoseconds else None
        return Marks(bool(started), seconds, int(peak or 0), match.end())

    def reply(self, marks: Marks) -> bytes:
        self._reply.seek(marks.length)
        return self._reply.readall()

    def output_size(self) -> int:
        return os.fstat(self.output.fileno()).st_size

    def output_text(self) -> str:
        size = self.output_size()
        if not size:
            return ""
        self.output.seek(0)
        left_out = size - 2 * _OUTPUT_KEPT
        if left_out <= 0:
            return self.output.read(size).decode(errors="replace")
        head = self.output.read(_OUTPUT_KEPT).decode(errors="ignore")
        self.output.seek(size - _OUTPUT_KEPT)
        tail = self.output.read(_OUTPUT_KEPT).decode(errors="ignore")
        return f"{head}\n[{left_out:,} bytes left out]\n{tail}"

    def is_clean(self) -> bool:
        """Whether the last job left nothing that the next one could see."""
        try:
            return not os.listdir(self.scratch) and len(os.listdir(self.folder)) == 4
        except OSError:
            return False

    def close(self) -> None:
        import shutil

        for file in (self._request, self._reply, self.output):
            file.close()
        shutil.rmtree(self.folder, ignore_errors=True)
