"""Applies every guard that the kernel has to the thread that forks jobs. The jobs inherit them."""

from __future__ import annotations

import os
import sys

from . import landlock, seccomp
from .linux import call
from .warden import Warden

_PR_SET_NO_NEW_PRIVS = 38
_CAPABILITIES_VERSION, _CAP_DAC_OVERRIDE = 0x20080522, 1

_INSTALLED_PARTS = ("bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "pyvenv.cfg")
_SYSTEM_PREFIXES = ("/", "/usr", "/usr/local", "/home/linuxbrew/.linuxbrew")
_SYSTEM = """
    /usr/share /nix/store /gnu/store /proc /sys/devices/system/cpu /sys/fs/cgroup /sys/kernel/mm
    /etc/ld.so.cache /etc/localtime /etc/timezone /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf
    /etc/crypto-policies /dev/zero /dev/random /dev/urandom
"""


def _runtime() -> list[str]:
    """Returns the system's programs and libraries, and this Python's, but no .pth additions."""
    prefixes = {*_SYSTEM_PREFIXES, sys.prefix, sys.base_prefix, sys.base_exec_prefix}
    return [
        *_SYSTEM.split(),
        *(os.path.join(prefix, part) for prefix in prefixes for part in _INSTALLED_PARTS),
        *(entry for entry in sys.path if entry.endswith(("site-packages", "dist-packages"))),
        *filter(os.path.isabs, os.environ.get("LD_LIBRARY_PATH", "").split(":")),
    ]


def _drop_capabilities() -> None:
    """Drops root's capabilities, except that of opening any user's files, which Landlock limits."""
    from ctypes import c_uint32

    kept = 1 << _CAP_DAC_OVERRIDE
    for mask in (kept, 0):
        header, sets = (c_uint32 * 2)(_CAPABILITIES_VERSION), (c_uint32 * 6)(mask, mask)
        if call("capset", header, sets) == 0:
            return


class Confinement:
    def __init__(self, folder: str, paths: tuple[str, ...], pipes: tuple[int, int]) -> None:
        """Forks: the parent becomes the reaper and runs the warden. Call it before any threads."""
        self._folder = folder
        self._readable, self._private = (
            [path[1:] for path in paths if path[0] == sign] for sign in "+-"
        )
        self._warden = Warden(folder, pipes)

    def enter(self) -> None:
        """Confines this thread, and lists the guards that hold in FOLDER/guards."""
        request, reply, output, scratch, report = (
            os.path.join(self._folder, name)
            for name in ("request", "reply", "output", "scratch", "guards")
        )
        with open(report, "r+b") as file:  # Never made anew, as the folder may be being removed.
            call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
            _drop_capabilities()
            guards = landlock.restrict(
                readable=[request, *self._readable, *_runtime()],
                private=self._private,
                writable=[scratch, reply, output, os.devnull],
            )
            if guards:
                os.environ["JUDGE_CONFINED"] = "1"  # Tells a harness that EACCES came from a guard.
            listener = seccomp.ask_about_risky_calls()
            self._warden.begin(listener)
            if seccomp.refuse_forbidden_calls(is_watched=listener is not None):
                guards += ["network"] if listener is None else ["network", "signals"]
            file.write(" ".join(guards).encode())
