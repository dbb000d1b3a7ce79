"""Windows's Job Object: a set of processes that are limited, measured and killed as one."""

import ctypes
from ctypes import byref, c_int64, c_size_t, c_uint32, c_uint64, c_void_p, sizeof
from typing import Any

_windows: Any = ctypes  # Its names for Windows are unknown to a type checker elsewhere.
_kernel = _windows.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = c_void_p

_PROCESS_ID_LIST, _EXTENDED_LIMITS = 3, 9
_LIMIT_PROCESSES, _LIMIT_MEMORY, _NO_CRASH_DIALOG, _KILL_ON_CLOSE = 0x8, 0x200, 0x400, 0x2000
_TERMINATE, _READ_MEMORY, _SET_QUOTA, _QUERY, _RESUME = 0x1, 0x10, 0x100, 0x400, 0x800
_SYNCHRONIZE = 0x100000
_MOST_LISTED = 1024


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("times", c_int64 * 2),
        ("flags", c_uint32),
        ("working_set", c_size_t * 2),
        ("processes", c_uint32),
        ("affinity", c_size_t),
        ("classes", c_uint32 * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (
        ("basic", _BasicLimits),
        ("io", c_uint64 * 6),
        ("process_memory", c_size_t),
        ("job_memory", c_size_t),
        ("peaks", c_size_t * 2),
    )


class _ProcessIds(ctypes.Structure):
    _fields_ = (("assigned", c_uint32), ("listed", c_uint32), ("ids", c_size_t * _MOST_LISTED))


class _MemoryCounters(ctypes.Structure):
    _fields_ = (("head", c_uint32 * 2), ("peak_working_set", c_size_t), ("rest", c_size_t * 7))


def _succeeded(result: Any) -> Any:
    if not result:
        raise _windows.WinError(_windows.get_last_error())
    return result


class JobObject:
    """One job's processes. If the judge dies, its handle closes, and Windows kills them all."""

    def __init__(self, committed_bytes: int, processes: int | None) -> None:
        self._job = c_void_p(_succeeded(_kernel.CreateJobObjectW(None, None)))
        #: Held open, so that a process can still be measured when it has ended.
        self._members: dict[int, c_void_p] = {}
        flags = _LIMIT_MEMORY | _NO_CRASH_DIALOG | _KILL_ON_CLOSE
        basic = _BasicLimits(flags=flags | _LIMIT_PROCESSES * bool(processes))
        basic.processes = processes or 0
        limits = _ExtendedLimits(basic, job_memory=committed_bytes)
        size = sizeof(limits)
        _succeeded(
            _kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, byref(limits), size)
        )

    def adopt_and_resume(self, pid: int) -> None:
        """Adds a suspended process, which cannot yet have started another, and resumes it."""
        process = self._open(pid, _TERMINATE | _SET_QUOTA | _RESUME)
        _succeeded(_kernel.AssignProcessToJobObject(self._job, process))
        if _windows.WinDLL("ntdll").NtResumeProcess(process):
            raise OSError("a suspended process could not be resumed")

    def pids(self) -> list[int]:
        found = _ProcessIds()
        size = sizeof(found)
        _kernel.QueryInformationJobObject(self._job, _PROCESS_ID_LIST, byref(found), size, None)
        return list(found.ids[: found.listed])

    def peak_bytes(self) -> int:
        """Returns the largest working set that any process seen so far has had."""
        peak = 0
        for process in self._seen():
            counters = _MemoryCounters()
            _kernel.K32GetProcessMemoryInfo(process, byref(counters), sizeof(counters))
            peak = max(peak, counters.peak_working_set)
        return peak

    def close(self, patience: float) -> None:
        """Kills them all, and waits: until they are gone, their files cannot be removed."""
        members = self._seen()
        _kernel.TerminateJobObject(self._job, 1)
        for process in members:
            _kernel.WaitForSingleObject(process, int(1000 * patience))
            _kernel.CloseHandle(process)
        _kernel.CloseHandle(self._job)

    def _seen(self) -> list[c_void_p]:
        for pid in set(self.pids()) - set(self._members):
            self._open(pid)
        return [process for process in self._members.values() if process]

    def _open(self, pid: int, rights: int = 0) -> c_void_p:
        rights |= _QUERY | _READ_MEMORY | _SYNCHRONIZE
        self._members[pid] = c_void_p(_kernel.OpenProcess(rights, False, pid))
        return self._members[pid]
