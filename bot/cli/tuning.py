"""Settings of the whole process, for `bearoff run` alone. benchmarks/heavy.py shows their worth."""

import ctypes
import platform
import sys

# Seconds that a busy thread may keep Python to itself. A press changes threads dozens of times,
# and the default is 0.005.
_SWITCH_INTERVAL = 0.0002

# By default glibc keeps each thread's largest use of memory for that thread, for good.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_MALLOC_OPTIONS = {_M_TRIM_THRESHOLD: 4_000_000, _M_MMAP_THRESHOLD: 1_000_000, _M_ARENA_MAX: 2}


def tune_for_presses() -> None:
    sys.setswitchinterval(_SWITCH_INTERVAL)
    library, _version = platform.libc_ver()
    if library == "glibc":
        for option, value in _MALLOC_OPTIONS.items():
            ctypes.CDLL(None).mallopt(option, value)
