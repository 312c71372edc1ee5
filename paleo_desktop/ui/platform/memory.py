"""Keeps the process light, and its pauses short, over a long evening."""

import builtins
import ctypes
import gc
import sys
from functools import cache

_YOUNG_OBJECTS = 20_000  # more than a move makes; with Python's own limit, every move is stopped many times
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from malloc.h
_LARGE_BLOCK = 2 << 20  # bytes: more than a card, and less than a backdrop
_SPARE = 8 << 20


def tune_memory() -> None:
    gc.set_threshold(_YOUNG_OBJECTS)
    # Once a backdrop has been freed, glibc would put the next in its heap, and leave a hole of that size.
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE_BLOCK)
    _ask_glibc("mallopt", _M_TRIM_THRESHOLD, _SPARE)


def import_plainly() -> None:
    """PySide reads the source of every imported module, for a `__feature__` that we never ask for."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


@cache
def spare_the_collector() -> None:
    """Modules and the box last for good. Walking them in each full collection would stall a move."""
    gc.freeze()


def give_back_memory() -> None:
    """For a quiet moment. Freed pictures leave holes in the heap, which glibc keeps until it is asked."""
    gc.collect()
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(name: str, *numbers: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*numbers)
