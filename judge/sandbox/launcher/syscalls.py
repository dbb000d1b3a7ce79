"""System call numbers, from the kernel's headers."""

from __future__ import annotations

import os
import sys

#: Name, number on x86-64, number on 64-bit Arm.
TABLE = """
    add_key 248 217  bind 49 200  bpf 321 280  chmod 90 -  chown 92 -  clone 56 220  clone3 435 435
    connect 42 203  fallocate 285 47  fanotify_init 300 262  fchmod 91 52  fchmodat 268 53
    fchown 93 55  fchownat 260 54  fcntl 72 25  fork 57 -  fremovexattr 199 16  fsetxattr 190 7
    futimesat 261 -  inotify_add_watch 254 27  io_uring_setup 425 425  ioctl 16 29
    ioprio_set 251 30  keyctl 250 219  kill 62 129  lchown 94 -  listen 50 201  lremovexattr 198 15
    lsetxattr 189 6  memfd_create 319 279  memfd_secret 447 447  mq_open 240 180  mq_unlink 241 181
    msgctl 71 187  msgget 68 186  msgrcv 70 188  msgsnd 69 189  open 2 -  openat 257 56
    openat2 437 437  perf_event_open 298 241  pidfd_getfd 438 438  pidfd_open 434 434
    pidfd_send_signal 424 424  prlimit64 302 261  process_vm_readv 310 270
    process_vm_writev 311 271  ptrace 101 117  removexattr 197 14  request_key 249 218
    rt_sigqueueinfo 129 138  rt_tgsigqueueinfo 297 240  sched_setaffinity 203 122
    sched_setattr 314 274  sched_setparam 142 118  sched_setscheduler 144 119  seccomp 317 277
    semctl 66 191  semget 64 190  semop 65 193  semtimedop 220 192  sendmmsg 307 269
    sendmsg 46 211  sendto 44 206  setns 308 268  setpriority 141 140  setxattr 188 5  shmat 30 196
    shmctl 31 195  shmget 29 194  socket 41 198  socketpair 53 199  syslog 103 116  tgkill 234 131
    tkill 200 130  truncate 76 45  unshare 272 97  userfaultfd 323 282  utime 132 -
    utimensat 280 88  utimes 235 -  vfork 58 -  setpgid 109 154
"""
#: Calls from this number on are newer than the table, and might do anything.
FIRST_UNKNOWN = 451

_PROCESSORS = {"x86_64": (1, 0xC000003E), "aarch64": (2, 0xC00000B7)}
#: AUDIT_ARCH is 0 on a processor that the table lacks.
_column, AUDIT_ARCH = _PROCESSORS.get(os.uname().machine if sys.maxsize > 2**32 else "", (1, 0))
_NUMBERS = dict(zip(TABLE.split()[::3], TABLE.split()[_column::3]))


def numbers(names: str) -> list[int]:
    """Returns the numbers of the named calls that this processor has."""
    return [int(_NUMBERS[name]) for name in names.split() if _NUMBERS[name] != "-"]
