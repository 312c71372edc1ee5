"""The start screen's backdrop, which is a stored picture because the scene is slow to paint."""

from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter

from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.ui.art.backdrops.cave import SOOT

PATH = bundled("assets") / "start.jpg"
# The picture reaches past the stage, far enough to fill any window from 4:3 to 21:9.
AREA = QRectF(-160, -150, 1600, 960)


def _read(size: QSize) -> QImage:
    reader = QImageReader(str(PATH))
    reader.setScaledSize(size)
    return reader.read()


def _size_at(ratio: float) -> QSize:
    return (AREA.size() * ratio).toSize()


class StartPicture:
    """Paints the picture, which another thread can decode while the system opens the window."""

    def __init__(self) -> None:
        self._ahead: tuple[QSize, Future[QImage]] | None = None

    def read_ahead(self, ratio: float) -> None:
        """Begin to decode the picture at this many pixels to the unit."""
        thread, size = ThreadPoolExecutor(1, "start-picture"), _size_at(ratio)
        self._ahead = size, thread.submit(_read, size)
        thread.shutdown(wait=False)

    def forget(self) -> None:
        self._ahead = None

    def paint(self, painter: QPainter, whole: QRectF) -> None:
        painter.fillRect(whole, QColor(SOOT))
        size, ahead = _size_at(painter.deviceTransform().m11()), self._ahead
        self.forget()
        painter.drawImage(AREA, ahead[1].result() if ahead and ahead[0] == size else _read(size))
