"""Where the `paleo` command starts. With no arguments it opens the window, and imports nothing else first."""

import io
import os
import sys
from collections.abc import Sequence

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.ui.app import startup
from paleo_desktop.ui.platform.system import CannotStart


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return 1 for a fault in a file or the system, or 2 for a mistake in the command."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a Windows console may lack the letters
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        print(end="", flush=True)
    except (FileError, CannotStart) as error:
        for line in error.faults if isinstance(error, FileError) else [error]:
            print(f"paleo: {line}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would try to flush once more on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _run(words: list[str]) -> int:
    if not words:
        return startup.run(None, "")
    from paleo_desktop.commands import run_command  # noqa: PLC0415

    return run_command(words)
