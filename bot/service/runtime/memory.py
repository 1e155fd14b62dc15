"""Making glibc return the memory that Python has freed."""

import ctypes
import platform

# By default glibc keeps each thread's largest use of memory for that thread, for good.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_MALLOC_OPTIONS = {_M_TRIM_THRESHOLD: 4_000_000, _M_MMAP_THRESHOLD: 1_000_000, _M_ARENA_MAX: 2}
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def give_memory_back() -> None:
    """A setting of the whole process, for `bearoff run` alone. It saves about 30 MB at the peak."""
    if _GLIBC:
        for option, value in _MALLOC_OPTIONS.items():
            _GLIBC.mallopt(option, value)


def return_gaps() -> None:
    """A large job leaves free pages between those in use, which no setting returns."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
