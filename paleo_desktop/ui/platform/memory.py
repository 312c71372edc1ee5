"""Keeps the garbage collector's pauses out of moves, and the process small over a long evening."""

import ctypes
import gc
import sys
from functools import cache

_YOUNG_OBJECTS = 20_000  # more than a move makes; with Python's own limit, every move is stopped many times


def collect_less_often() -> None:
    gc.set_threshold(_YOUNG_OBJECTS)


@cache
def freeze_lasting_objects() -> None:
    """Leave the modules and the box out of every later collection, since walking them stalls a move."""
    gc.freeze()


def collect_garbage() -> None:
    """Collect now, in a quiet moment, and return the room of freed pictures to the system."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
