"""Keeps the garbage collector's pauses out of moves, and the process small over a long evening."""

import ctypes
import gc
import sys
from functools import cache

_YOUNG_OBJECTS = 20_000  # more than a move makes; with Python's own limit, every move is stopped many times
_M_MMAP_THRESHOLD, _PICTURE_BYTES = -3, 128 << 10


def collect_less_often() -> None:
    gc.set_threshold(_YOUNG_OBJECTS)


def give_back_freed_pictures() -> None:
    """Keep large blocks out of glibc's heap, where freed pictures would leave holes that it never returns."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, _PICTURE_BYTES)


@cache
def freeze_lasting_objects() -> None:
    """Leave the modules and the box out of every later collection, since walking them stalls a move."""
    gc.freeze()


def collect_garbage() -> None:
    """Collect now, in a quiet moment, and return the room of freed pictures to the system."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
