"""Bounds on the child's time and memory, and on the life of any process that it starts."""

import contextlib
import os
import signal
import sys
from typing import NoReturn

MEMORY = 2**30  # bytes

if sys.platform == "win32":
    import ctypes
    from ctypes import c_size_t, c_uint32, c_uint64, c_void_p

    _LIMIT_MEMORY = 0x100
    _END_ALL_TOGETHER = 0x2000
    _EXTENDED_LIMITS = 9

    class _JobLimits(ctypes.Structure):
        _fields_ = (
            ("times", c_uint64 * 2), ("flags", c_uint32), ("working_set", c_size_t * 2),
            ("processes", c_uint32), ("affinity", c_size_t), ("classes", c_uint32 * 2),
            ("counters", c_uint64 * 6), ("memory", c_size_t), ("more_memory", c_size_t * 3),
        )  # fmt: skip

    def set_limits() -> None:
        """Join a job, which is Windows' name for processes that end together."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = c_void_p
        job = c_void_p(kernel.CreateJobObjectW(None, None))
        limits = _JobLimits(flags=_LIMIT_MEMORY | _END_ALL_TOGETHER, memory=MEMORY)
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size)
        kernel.AssignProcessToJobObject(job, c_void_p(kernel.GetCurrentProcess()))

else:
    import resource

    _IN_USE = 1  # these two are columns of /proc/self/statm
    _SET_ASIDE = 5

    def _bytes_on_linux(column: int) -> int:
        with contextlib.suppress(OSError), open("/proc/self/statm") as sizes:
            return int(sizes.read().split()[column]) * resource.getpagesize()
        return 0

    def set_limits() -> None:
        used = _bytes_on_linux(_SET_ASIDE)  # which is a gigabyte in free-threaded Python
        for limit, most in (resource.RLIMIT_CORE, 0), (resource.RLIMIT_DATA, used + MEMORY):
            with contextlib.suppress(ValueError, OSError):  # it may be lower already
                resource.setrlimit(limit, (most, most))


def leave() -> NoReturn:
    """At once, along with any process that the program started. No `except:` can stop this."""
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(os.getpid(), 9)
    os._exit(0)


def end_other_processes() -> None:
    """Those that earlier rounds started, which would slow everybody down."""
    if sys.platform != "win32":
        usual = signal.signal(signal.SIGTERM, signal.SIG_IGN)
        os.killpg(0, signal.SIGTERM)
        signal.signal(signal.SIGTERM, usual)


def die_unless_called_within(seconds: float) -> None:
    """Of processor time. During one long step, such as 10**10**9, no other thread can run."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)


def is_filling_memory() -> bool:
    """A growing list may reach either limit first, and must get the same message both ways."""
    used = 0
    if sys.platform == "darwin":
        used = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    elif sys.platform != "win32":
        used = _bytes_on_linux(_IN_USE)  # here the peak would include the arcade's own
    return used > MEMORY // 10
