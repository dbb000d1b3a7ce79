"""A thread of the unconfined reaper. It rules on each new process, signal and use of the network.

See seccomp_unotify(2). A forbidden call is never answered: the guard's name goes in FOLDER/blocked,
and the judge ends the job where it stands. No exception handler can hide that.
"""

from __future__ import annotations

import _socket
import _thread
import errno
import os
import struct

from . import MOST_PROCESSES, MOST_THREADS
from .ancestry import parent_of
from .linux import call
from .reaper import fork_under_reaper
from .seccomp import SIGNALLING, STARTING
from .syscalls import numbers

_RECEIVE, _SEND, _SET_FLAGS = 0xC0502100, 0xC0182101, 0x40082104
_GO_ON = _WAKE_ON_THE_SAME_CORE = 1
_CLONE_THREAD = 0x10000
#: Of struct seccomp_notif: its number, the calling thread, the call, and its first argument.
_QUESTION, _BLANK_QUESTION = struct.Struct("=QI4xi12xi"), bytes(80)
_ANSWER = struct.Struct("=QqiI")


class Warden:
    def __init__(self, folder: str, pipes: tuple[int, int]) -> None:
        """Forks. Only the child returns."""
        wardens, self._line = _socket.socketpair()

        def start_watching(launcher: int) -> None:
            self._line.close()
            _thread.start_new_thread(_keep_watch, (wardens, launcher, folder))

        fork_under_reaper(folder, pipes, start_watching)
        wardens.close()

    def begin(self, listener: int | None) -> None:
        """Hands over the listener. The calling thread's own calls are always allowed."""
        if listener is not None:
            rights = (_socket.SOL_SOCKET, _socket.SCM_RIGHTS, struct.pack("i", listener))
            self._line.sendmsg([b"%d" % _thread.get_native_id()], [rights])
            os.close(listener)
        self._line.close()


def _keep_watch(line: _socket.socket, launcher: int, folder: str) -> None:
    server, rights, *_ = line.recvmsg(32, _socket.CMSG_SPACE(4))
    if rights:
        _Watch(struct.unpack("i", rights[0][2])[0], launcher, int(server), folder).keep()


class _Watch:
    def __init__(self, listener: int, launcher: int, server: int, folder: str) -> None:
        self._listener = listener
        self._launcher = launcher
        self._server = server
        self._blocked = os.open(os.path.join(folder, "blocked"), os.O_WRONLY | os.O_APPEND)
        self._starting, self._signalling = numbers(STARTING), numbers(SIGNALLING)
        self._processes = self._threads = 0

    def keep(self) -> None:
        from fcntl import ioctl

        call("ioctl", self._listener, _SET_FLAGS, _WAKE_ON_THE_SAME_CORE)  # Linux 6.6 and later.
        while True:
            try:
                if answer := self._answer(ioctl(self._listener, _RECEIVE, _BLANK_QUESTION)):
                    ioctl(self._listener, _SEND, answer)
            except OSError:  # The caller was killed while it waited, or all the callers have gone.
                if parent_of(self._launcher) is None:
                    return

    def _answer(self, question: bytes) -> bytes | None:
        ticket, caller, number, argument = _QUESTION.unpack_from(question)
        try:
            guard = self._guard_against(caller, number, argument)
        except ProcessLookupError:
            return _ANSWER.pack(ticket, 0, -errno.ESRCH, 0)
        if guard:
            os.write(self._blocked, guard + b" ")
            return None
        return _ANSWER.pack(ticket, 0, 0, _GO_ON)

    def _guard_against(self, caller: int, number: int, argument: int) -> bytes | None:
        if caller == self._server:  # It acts only between jobs.
            self._processes = self._threads = 0
            return None
        if number in self._signalling:
            return None if argument == 0 or self._is_the_jobs(abs(argument)) else b"signals"
        if number not in self._starting:
            return b"network"
        if [number] == numbers("clone") and argument & _CLONE_THREAD:
            self._threads += 1
        else:
            self._processes += 1
        is_within = self._processes <= MOST_PROCESSES and self._threads <= MOST_THREADS
        return None if is_within else b"processes"

    def _is_the_jobs(self, pid: int) -> bool:
        ancestor = parent_of(pid)
        if ancestor is None:
            raise ProcessLookupError
        while ancestor and ancestor != self._launcher:
            ancestor = parent_of(ancestor)
        return bool(ancestor)
