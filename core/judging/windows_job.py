"""A job object, in which Windows itself keeps track of a program and all that it starts."""

import ctypes
import sys
import weakref
from contextlib import suppress
from ctypes import byref, c_size_t, c_uint32, c_void_p, sizeof

import psutil

CREATE_SUSPENDED = 0x4
_SET_QUOTA_AND_TERMINATE = 0x101
_BASIC_PROCESS_ID_LIST = 3

if sys.platform == "win32":
    _kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)


class _ProcessIdList(ctypes.Structure):
    _fields_ = (("assigned", c_uint32), ("listed", c_uint32), ("ids", c_size_t * 1024))


class WindowsJob:
    """The job of a process that was created suspended, so that no child escapes. It resumes the process."""

    def __init__(self, pid: int) -> None:
        self._handle = _open("CreateJobObjectW", None, None)
        weakref.finalize(self, _call, "CloseHandle", self._handle).atexit = False  # `kill` is called at exit
        process = _open("OpenProcess", _SET_QUOTA_AND_TERMINATE, False, pid)
        try:
            _call("AssignProcessToJobObject", self._handle, process)
        finally:
            _call("CloseHandle", process)
        psutil.Process(pid).resume()

    def processes(self) -> list[psutil.Process]:
        """Those that are running."""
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
        processes = []
        for pid in found.ids[: found.listed]:
            with suppress(psutil.Error):
                processes.append(psutil.Process(pid))
        return processes

    def kill(self) -> None:
        _call("TerminateJobObject", self._handle, 1)


def _open(function: str, *arguments: object) -> c_void_p:
    return c_void_p(_call(function, *arguments, returns=c_void_p))


def _call(name: str, *arguments: object, returns: type = ctypes.c_int) -> int:
    """Call a function of kernel32 that returns zero when it fails."""
    if sys.platform == "win32":
        function = _kernel32[name]
        function.restype = returns
        if result := function(*arguments):
            return int(result)
        raise ctypes.WinError(ctypes.get_last_error())
    raise NotImplementedError
