"""A job object, in which Windows itself keeps track of a program and all that it starts."""

import ctypes
import sys
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ctypes import byref, c_size_t, c_uint32, c_uint64, c_void_p, sizeof

import psutil

CREATE_SUSPENDED = 0x4
_SET_QUOTA_AND_TERMINATE = 0x101
_QUERY_LIMITED_INFORMATION = 0x1000
_BASIC_PROCESS_ID_LIST, _EXTENDED_LIMIT_INFORMATION = 3, 9
_DIE_ON_UNHANDLED_EXCEPTION, _KILL_ON_JOB_CLOSE = 0x400, 0x2000

if sys.platform == "win32":
    _kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)


class _ProcessIdList(ctypes.Structure):
    _fields_ = (("assigned", c_uint32), ("listed", c_uint32), ("ids", c_size_t * 1024))


class _Limits(ctypes.Structure):
    _fields_ = (
        ("times", c_uint64 * 2),
        ("flags", c_uint32),
        ("working_set", c_size_t * 2),
        ("processes", c_uint32),
        ("affinity", c_size_t),
        ("classes", c_uint32 * 2),
        ("io", c_uint64 * 6),
        ("memory", c_size_t * 4),
    )


class _MemoryCounters(ctypes.Structure):
    _fields_ = (
        ("size", c_uint32),
        ("page_faults", c_uint32),
        ("peak_working_set", c_size_t),
        ("working_set", c_size_t),
        ("pools_and_page_file", c_size_t * 6),
    )


class WindowsJob:
    """A Windows job object that holds a process and its descendants, to measure and kill them together.

    The process must be created suspended, so that it starts no child before it joins. It is resumed here.
    """

    def __init__(self, pid: int) -> None:
        self._handle = _open("CreateJobObjectW", None, None)
        weakref.finalize(self, _call, "CloseHandle", self._handle).atexit = False  # `kill` is called at exit
        # Without the first, the crash dialog would turn a crash into a time-out.
        limits = _Limits(flags=_DIE_ON_UNHANDLED_EXCEPTION | _KILL_ON_JOB_CLOSE)
        _call(
            "SetInformationJobObject",
            self._handle,
            _EXTENDED_LIMIT_INFORMATION,
            byref(limits),
            sizeof(limits),
        )
        with _process(pid, _SET_QUOTA_AND_TERMINATE) as process:
            _call("AssignProcessToJobObject", self._handle, process)
        psutil.Process(pid).resume()

    def memory_in_use(self) -> int:
        """The resident bytes of all the job's processes, including their console host."""
        found = _ProcessIdList()
        with suppress(OSError):  # a list that is too short is still filled
            _call(
                "QueryInformationJobObject",
                self._handle,
                _BASIC_PROCESS_ID_LIST,
                byref(found),
                sizeof(found),
                None,
            )
        return sum(map(_resident_bytes, found.ids[: found.listed]))

    def kill(self) -> None:
        _call("TerminateJobObject", self._handle, 1)


def _resident_bytes(pid: int) -> int:
    """The bytes of memory that a process has resident, or 0 if it cannot be queried, as when it ends.

    psutil is not used, since on such a failure it scans every process of the system.
    """
    counters = _MemoryCounters(sizeof(_MemoryCounters))
    with suppress(OSError), _process(pid, _QUERY_LIMITED_INFORMATION) as process:
        _call("K32GetProcessMemoryInfo", process, byref(counters), sizeof(counters))
    return int(counters.working_set)


@contextmanager
def _process(pid: int, access: int) -> Iterator[c_void_p]:
    handle = _open("OpenProcess", access, False, pid)
    try:
        yield handle
    finally:
        _call("CloseHandle", handle)


def _open(function: str, *arguments: object) -> c_void_p:
    return c_void_p(_call(function, *arguments, returns=c_void_p))


def _call(name: str, *arguments: object, returns: type = ctypes.c_int) -> int:
    """Call a kernel32 function and return its result. Raises OSError if that is zero, which means failure."""
    if sys.platform == "win32":
        function = _kernel32[name]
        function.restype = returns
        if result := function(*arguments):
            return int(result)
        raise ctypes.WinError(ctypes.get_last_error())
    raise NotImplementedError
