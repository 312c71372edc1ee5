"""Where the frozen program starts."""

import multiprocessing

from paleo_desktop.ui.platform.environment import restore_environment
from paleo_desktop.ui.platform.installer_mutex import announce_running
from paleo_desktop.ui.platform.streams import ensure_streams

if __name__ == "__main__":
    ensure_streams()
    # A simulation's workers are this same program, started again.
    multiprocessing.freeze_support()
    restore_environment()
    announce_running()
    from paleo_desktop.cli import main

    raise SystemExit(main())
