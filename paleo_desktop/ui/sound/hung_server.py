"""Finds out whether PulseAudio has hung, since Qt would wait for it and freeze the window."""

import ctypes
import sys
import time

_PATIENCE = 2.0  # seconds
_NO_AUTOSPAWN = 1
_STILL_CONNECTING = (1, 2, 3)  # libpulse's states: connecting, authorising, and setting the name


def sound_server_hangs() -> bool:
    """Return True if a server takes the connection but does not answer. Having no server is no hang."""
    if sys.platform != "linux":
        return False
    try:
        pulse = ctypes.CDLL("libpulse.so.0")
    except OSError:
        return False
    for function in (pulse.pa_mainloop_new, pulse.pa_mainloop_get_api, pulse.pa_context_new):
        function.restype = ctypes.c_void_p
    loop = ctypes.c_void_p(pulse.pa_mainloop_new())
    api = ctypes.c_void_p(pulse.pa_mainloop_get_api(loop))
    context = ctypes.c_void_p(pulse.pa_context_new(api, b"Paleo Desktop"))
    hangs = False
    if context:
        pulse.pa_context_connect(context, None, _NO_AUTOSPAWN, None)
        deadline = time.monotonic() + _PATIENCE
        while not hangs and pulse.pa_context_get_state(context) in _STILL_CONNECTING:
            if pulse.pa_mainloop_iterate(loop, 0, None) <= 0:
                time.sleep(0.001)
            hangs = time.monotonic() > deadline
        pulse.pa_context_disconnect(context)
        pulse.pa_context_unref(context)
    pulse.pa_mainloop_free(loop)
    return hangs
