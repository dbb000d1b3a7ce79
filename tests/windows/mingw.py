"""Stands in for g++ under Wine: has Debian's cross-compiler do the work.

Wine can start a Linux program, but cannot wait for it or read its output. So both go through files.
"""

import os
import shlex
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

script, said, status = map(Path, ("mingw.sh", "mingw.said", "mingw.status"))
command = shlex.join(["x86_64-w64-mingw32-g++-posix", *sys.argv[1:]])
lines = f"export PATH=/usr/bin TMPDIR=.; {command} >{said} 2>&1; echo $? >done; mv done {status}"
script.write_bytes(lines.encode())
with suppress(OSError):  # There is no handle to the new process.
    subprocess.Popen(["Z:/bin/sh", script.name])
deadline = time.monotonic() + 120
while not status.exists() and time.monotonic() < deadline:
    time.sleep(0.02)
os.write(2, said.read_bytes())
code = int(status.read_text())
for each in (script, said, status):
    each.unlink()
sys.exit(code)
