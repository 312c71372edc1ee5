"""Decodes, encodes and paints a user's own PNG or JPEG for a card."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.pictures import PictureFile, find_picture, read_picture
from paleo_desktop.ui.art.palette import PARCHMENT

_LARGEST = QSize(1200, 1200)  # This is ample for an enlarged card.
_KEEP = Qt.AspectRatioMode.KeepAspectRatio


def paint_custom_picture(painter: QPainter, rect: QRectF, name: str) -> bool:
    """Cover `rect` with the middle of the picture, or return False if its file is missing or damaged."""
    path = find_picture(UserDirs.of_user().cards, name)
    try:
        image = _loaded(path, path.stat().st_mtime_ns) if path else QImage()
    except OSError:
        return False
    if image.isNull():
        return False
    part = QRectF(0, 0, *rect.size().scaled(image.size().toSizeF(), _KEEP).toTuple())
    part.moveCenter(QRectF(image.rect()).center())
    # The painter's own smoothing leaves a much smaller picture ragged.
    pixels = painter.deviceTransform().mapRect(rect).size().toSize().boundedTo(part.size().toSize())
    cut = image.copy(part.toAlignedRect().intersected(image.rect()))
    fitted = cut.scaled(pixels.expandedTo(QSize(1, 1)), mode=Qt.TransformationMode.SmoothTransformation)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.fillRect(rect, QColor(PARCHMENT))
    painter.drawImage(rect, fitted)
    painter.restore()
    return True


@lru_cache(maxsize=16)
def _loaded(path: Path, _changed: int) -> QImage:
    try:
        return decode_picture(read_picture(path))
    except FileError:
        return QImage()


def decode_picture(picture: PictureFile) -> QImage:
    """Return the picture upright and no larger than a card needs, or a null image if it is damaged."""
    buffer = QBuffer()
    buffer.setData(QByteArray(picture.data))
    reader = QImageReader(buffer, picture.kind.encode())
    reader.setAutoDetectImageFormat(False)
    reader.setAutoTransform(True)
    size = reader.size()
    if not size.isValid() or size.width() * size.height() > limits.PICTURE_PIXELS:
        return QImage()
    if size.boundedTo(_LARGEST) != size:
        reader.setScaledSize(size.scaled(_LARGEST, _KEEP).expandedTo(QSize(1, 1)))
    return reader.read()


def encode_picture(image: QImage, kind: str) -> bytes:
    """Encode the pixels alone, without metadata such as a camera's place and time."""
    bare = QImage(image.size(), QImage.Format.Format_ARGB32 if kind == "png" else QImage.Format.Format_RGB32)
    bare.fill(Qt.GlobalColor.transparent)
    with QPainter(bare) as painter:
        painter.drawImage(bare.rect(), image)
    buffer = QBuffer()
    bare.save(buffer, kind, 90 if kind == "jpeg" else -1)  # type: ignore[call-overload]
    return bytes(buffer.data().data())
