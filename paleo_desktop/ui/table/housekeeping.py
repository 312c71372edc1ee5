"""Keeps the process light, and its pauses short, over a long evening."""

import ctypes
import gc
import sys
from functools import cache


@cache
def spare_the_collector() -> None:
    """Modules and the box last for good. Walking them in each full collection would stall a move."""
    gc.freeze()


def give_back_memory() -> None:
    """Freed pictures leave holes in the heap, which glibc keeps until it is asked for them."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
