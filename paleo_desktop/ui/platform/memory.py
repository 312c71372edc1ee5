"""Keeps the garbage collector's pauses out of moves, and the process small over a long evening."""

import ctypes
import gc
import sys
from functools import cache

_YOUNG_OBJECTS = 20_000  # more than a move makes; with Python's own limit, every move is stopped many times
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_PICTURE_BYTES, _KEPT_FREE = 4 << 20, 16 << 20


def collect_less_often() -> None:
    gc.set_threshold(_YOUNG_OBJECTS)


def _set_malloc_option(option: int, value: int) -> None:
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(option, value)


def share_one_heap() -> None:
    """Stop glibc from giving each thread a heap, whose freed end `return_free_memory` could not give back."""
    _set_malloc_option(_M_ARENA_MAX, 1)


def give_back_freed_pictures() -> None:
    """Keep whole scenes out of glibc's heap, where they would leave holes. Cards reuse each other's room."""
    _set_malloc_option(_M_MMAP_THRESHOLD, _PICTURE_BYTES)
    _set_malloc_option(_M_TRIM_THRESHOLD, _KEPT_FREE)  # Setting the one stops glibc from adapting the other.


@cache
def freeze_lasting_objects() -> None:
    """Leave the modules and the box out of every later collection, since walking them stalls a move."""
    gc.freeze()


def collect_recent_garbage() -> None:
    """Collect while a button is held down, so that no collection falls due in the move that follows."""
    gc.collect(0)


def return_free_memory() -> None:
    """Give the room of freed pictures back to the system, which must clear it again before its next use."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
