"""Waits for the threads that Qt and the system's libraries have started."""

import os
import sys
import threading
import time
from io import FileIO

_ENOUGH = 64  # These many bytes hold a thread's number, name and state.
_PAUSE = 0.0005
_MOST_PAUSES = 400


def wait_for_native_threads() -> None:
    """Return once each thread that is not Python's has finished what it is doing, and has gone to sleep.

    Only Linux tells. Elsewhere this is one short pause, which is ample for a thread of real-time priority.
    """
    if sys.platform != "linux":
        time.sleep(_PAUSE)
        return
    ours = {str(thread.native_id) for thread in threading.enumerate()}
    busy = [task.path for task in os.scandir("/proc/self/task") if task.name not in ours]
    for _pause in range(_MOST_PAUSES):
        if not (busy := [task for task in busy if _is_busy(task)]):
            return
        time.sleep(_PAUSE)


def _is_busy(task: str) -> bool:
    try:
        with FileIO(task + "/stat") as stat:
            return stat.read(_ENOUGH).rpartition(b") ")[2][:1] in (b"R", b"D")
    except OSError:  # It has ended.
        return False
