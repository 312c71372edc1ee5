"""Waits for the threads that Qt and the system's libraries have started."""

import sys
import threading
import time
from pathlib import Path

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
    busy = [task for task in Path("/proc/self/task").iterdir() if task.name not in ours]
    for _pause in range(_MOST_PAUSES):
        if not (busy := [task for task in busy if _is_busy(task)]):
            return
        time.sleep(_PAUSE)


def _is_busy(task: Path) -> bool:
    try:
        return (task / "stat").read_bytes().rpartition(b") ")[2][:1] in (b"R", b"D")
    except OSError:  # It has ended.
        return False
