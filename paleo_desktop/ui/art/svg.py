"""Draws the SVG files under `assets/`."""

from functools import cache, lru_cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from paleo_desktop.files.bundled import bundled
from paleo_desktop.ui.art.palette import OCHRE


@cache
def svg_names(folder: str) -> frozenset[str]:
    return frozenset(path.stem for path in (bundled("assets") / folder).glob("*.svg"))


@lru_cache(maxsize=1024)
def svg_aspect(folder: str, name: str) -> float:
    """Width over height; 1 for a drawing that does not exist."""
    box = _renderer(folder, name, None).viewBoxF()
    return 1.0 if box.isEmpty() else box.width() / box.height()


def paint_svg(
    painter: QPainter,
    folder: str,
    name: str,
    rect: QRectF,
    *,
    pigment: str | None = None,
    flip: bool = False,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignCenter,
) -> None:
    """Fit a drawing into `rect`, with `pigment` in place of its red ochre. An unknown name draws nothing."""
    renderer = _renderer(folder, name, pigment)
    if rect.isEmpty() or not renderer.isValid():
        return
    target = _fit(rect, svg_aspect(folder, name), align)
    painter.save()
    if flip:
        painter.translate(2 * target.center().x(), 0)
        painter.scale(-1, 1)
    renderer.render(painter, target)
    painter.restore()


def _fit(rect: QRectF, aspect: float, align: Qt.AlignmentFlag) -> QRectF:
    width = min(rect.width(), rect.height() * aspect)
    target = QRectF(0, 0, width, width / aspect)
    target.moveCenter(rect.center())
    if align & Qt.AlignmentFlag.AlignLeft:
        target.moveLeft(rect.left())
    elif align & Qt.AlignmentFlag.AlignRight:
        target.moveRight(rect.right())
    if align & Qt.AlignmentFlag.AlignTop:
        target.moveTop(rect.top())
    elif align & Qt.AlignmentFlag.AlignBottom:
        target.moveBottom(rect.bottom())
    return target


@lru_cache(maxsize=300)
def _renderer(folder: str, name: str, pigment: str | None) -> QSvgRenderer:
    if name not in svg_names(folder):
        return QSvgRenderer()
    source = (bundled("assets") / folder / f"{name}.svg").read_text(encoding="utf-8")
    return QSvgRenderer(QByteArray(source.replace(OCHRE, pigment or OCHRE).encode()))
