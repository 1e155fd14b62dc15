"""A setting of the whole process, for `bearoff run` alone. It saves about 30 MB at the peak."""

import ctypes
import platform

# By default glibc keeps each thread's largest use of memory for that thread, for good.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_MALLOC_OPTIONS = {_M_TRIM_THRESHOLD: 4_000_000, _M_MMAP_THRESHOLD: 1_000_000, _M_ARENA_MAX: 2}


def give_memory_back() -> None:
    library, _version = platform.libc_ver()
    if library == "glibc":
        for option, value in _MALLOC_OPTIONS.items():
            ctypes.CDLL(None).mallopt(option, value)
