"""The start screen's backdrop, which is a stored picture because the scene is slow to paint."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImageReader, QPainter

from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.ui.art.backdrops.cave import SOOT

PATH = bundled("assets") / "start.jpg"
# The picture reaches past the stage, far enough to fill any window from 4:3 to 21:9.
AREA = QRectF(-160, -150, 1600, 960)


def paint_start_picture(painter: QPainter, whole: QRectF) -> None:
    painter.fillRect(whole, QColor(SOOT))
    reader = QImageReader(str(PATH))
    reader.setScaledSize(painter.deviceTransform().mapRect(AREA).size().toSize())
    painter.drawImage(AREA, reader.read())
