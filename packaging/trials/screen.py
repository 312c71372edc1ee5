"""A virtual X screen with no window manager, its mouse and keys, and pictures of it."""

import operator
import struct
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage

from shipping import steps

_Found = TypeVar("_Found")
_FLICKER = 0.05  # of the screen


def wait_for(what: str, look: Callable[[], _Found | None], seconds: float = 120) -> _Found:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise steps.Failed(f"after {seconds} s, still waiting for {what}")
        time.sleep(0.25)
    return found


def expect(holds: object, what: str) -> None:
    if not holds:
        raise steps.Failed(f"not true: {what}")
    print(f"ok: {what}", flush=True)


def _samples(image: QImage) -> list[int]:
    return [image.pixel(x, y) for x in range(0, image.width(), 7) for y in range(0, image.height(), 7)]


class Screen:
    def __init__(self, display: str, frame_buffer: Path, pictures: Path) -> None:
        self.display = display
        self._frame_buffer = frame_buffer
        self._pictures = pictures

    def _xdotool(self, *words: object) -> str:
        variables = {"DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        return steps.run("xdotool", *map(str, words), variables=variables, capture=True)

    def windows(self, title: str) -> list[QRect]:
        """The inside of each visible window whose title matches the regular expression."""
        try:
            found = self._xdotool("search", "--onlyvisible", "--name", title).split()
            answers = [self._xdotool("getwindowgeometry", "--shell", window) for window in found]
        except steps.Failed:  # which is how it says "none"
            return []
        sizes = [dict(line.split("=") for line in answer.split()) for answer in answers]
        return [QRect(*(int(size[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))) for size in sizes]

    def window(self, title: str) -> QRect:
        """Once it is drawn, and has stopped changing."""

        def drawn() -> QRect | None:
            found = self.windows(title)
            return found[0] if found and len(set(_samples(self.grab().copy(found[0])))) > 3 else None

        wait_for(f"a window called {title}", drawn)
        self.settle()
        return wait_for(f"a window called {title}", drawn)

    def settle(self) -> None:
        """Until little changes: a fire may flicker for ever."""

        def still() -> bool:
            before = _samples(self.grab())
            time.sleep(2)
            return sum(map(operator.ne, before, _samples(self.grab()))) < len(before) * _FLICKER

        wait_for("the screen to keep still", still)

    def click(self, at: QPoint) -> None:
        self._xdotool("mousemove", at.x(), at.y(), "sleep", 0.3, "click", 1)

    def drag(self, start: QPoint, end: QPoint) -> None:
        self._xdotool("mousemove", start.x(), start.y(), "sleep", 0.5, "mousedown", 1, "sleep", 0.3)
        for step in range(1, 6):
            at = start + (end - start) * (step / 5)
            self._xdotool("mousemove", at.x(), at.y(), "sleep", 0.15)
        self._xdotool("mouseup", 1)

    def focus(self, title: str) -> None:
        """With no window manager, nothing else gives a window the keys."""
        self._xdotool("search", "--onlyvisible", "--name", title, "windowfocus", "sleep", 0.3)

    def press(self, key: str) -> None:
        self._xdotool("key", key)

    def grab(self) -> QImage:
        dump = self._frame_buffer.read_bytes()  # in the format of xwd
        header = struct.unpack(">25I", dump[:100])
        width, height, row = header[4], header[5], header[12]
        pixels = dump[-row * height :]
        return QImage(pixels, width, height, row, QImage.Format.Format_RGB32).convertToFormat(
            QImage.Format.Format_RGB888
        )

    def photograph(self, name: str, part: QRect | None = None) -> None:
        picture = self.grab()
        (picture.copy(part) if part else picture).save(str(self._pictures / f"{name}.png"))


@contextmanager
def virtual_screen(pictures: Path) -> Iterator[Screen]:
    with TemporaryDirectory() as folder:
        options = ["-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset"]
        with subprocess.Popen(
            ["Xvfb", *options, "-fbdir", folder], stdout=subprocess.PIPE, text=True
        ) as server:
            assert server.stdout
            try:
                display = f":{server.stdout.readline().strip()}"
                screen = Screen(display, Path(folder, "Xvfb_screen0"), steps.fresh(pictures))
                try:
                    yield screen
                except steps.Failed:
                    screen.photograph("failure")
                    raise
            finally:
                server.terminate()
