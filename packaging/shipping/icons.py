"""The icon in each platform's format, and the wizard's picture, drawn from the game's own SVG files."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient

from paleo_desktop.ui.art.svg import paint_svg

_ICO_SIDES = (16, 20, 24, 32, 40, 48, 64, 256)
# The kinds that hold PNG data: ic11 to ic14 and ic10 are for Retina screens.
_ICNS_SIDES = {
    b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic13": 256,
    b"ic08": 256, b"ic14": 512, b"ic09": 512, b"ic10": 1024,
}  # fmt: skip
_MAC_MARGIN = 0.075  # or the icon looms over its neighbours in the Dock


def png(side: int, margin: float = 0) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    edge = side * margin
    with QPainter(image) as painter:
        paint_svg(painter, "icons", "app", QRectF(image.rect()).adjusted(edge, edge, -edge, -edge))
    return _encoded(image, "PNG")


def ico() -> bytes:
    pictures = [png(side) for side in _ICO_SIDES]
    directory = struct.pack("<HHH", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for side, picture in zip(_ICO_SIDES, pictures, strict=True):
        directory += struct.pack("<BBBBHHII", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def icns() -> bytes:
    def block(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return block(b"icns", b"".join(block(kind, png(side, _MAC_MARGIN)) for kind, side in _ICNS_SIDES.items()))


def wizard_bmp() -> bytes:
    """The strip beside the wizard's first and last pages, at its size on a screen scaled to 100%."""
    image = QImage(164, 314, QImage.Format.Format_RGB888)
    firelight = QRadialGradient(82, 240, 260)
    for at, colour in ((0, "#f4cf8c"), (0.5, "#c08648"), (1, "#3a291c")):
        firelight.setColorAt(at, QColor(colour))
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), firelight)
        paint_svg(painter, "figures", "hand", QRectF(54, 26, 56, 56))
        paint_svg(painter, "figures", "mammoth", QRectF(10, 96, 144, 110))
        paint_svg(painter, "figures", "hunter", QRectF(12, 216, 70, 84))
        paint_svg(painter, "figures", "fire", QRectF(92, 240, 56, 60))
    return _encoded(image, "BMP")


def write_all(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in (("paleo.ico", ico()), ("paleo.icns", icns()), ("wizard.bmp", wizard_bmp())):
        (folder / name).write_bytes(data)
    return folder


def _encoded(image: QImage, kind: str) -> bytes:
    buffer = QBuffer()
    image.save(buffer, kind)  # type: ignore[call-overload]  # the stubs ask for bytes, which Qt refuses
    return bytes(buffer.data().data())
