"""Draws the SVG files under `assets/`."""

import re
from functools import cache, lru_cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.ui.art.palette import OCHRE

_VIEW_BOX = re.compile(r'viewBox="\S+ \S+ (\S+) (\S+)"')
_ICON_FOLDERS = ("icons", "backs")


@cache
def svg_names(folder: str) -> frozenset[str]:
    return frozenset(path.stem for path in (bundled("assets") / folder).glob("*.svg"))


@lru_cache(maxsize=1024)
def svg_aspect(folder: str, name: str) -> float:
    """Return a drawing's width over its height, or 1 if there is no such drawing."""
    box = _VIEW_BOX.search(_source(folder, name))  # This is far quicker than parsing the drawing.
    return float(box[1]) / float(box[2]) if box else 1.0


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
    renderer = (_icon_renderer if folder.startswith(_ICON_FOLDERS) else _figure_renderer)(
        folder, name, pigment
    )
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


def _source(folder: str, name: str) -> str:
    if name not in svg_names(folder):
        return ""
    return (bundled("assets") / folder / f"{name}.svg").read_text(encoding="utf-8")


def _parse(folder: str, name: str, pigment: str | None) -> QSvgRenderer:
    source = _source(folder, name).replace(OCHRE, pigment or OCHRE)
    return QSvgRenderer(QByteArray(source.encode())) if source else QSvgRenderer()


# Icons are small and needed in every move. A parsed figure is some 100 kB, and seldom needed twice.
_icon_renderer, _figure_renderer = lru_cache(maxsize=160)(_parse), lru_cache(maxsize=32)(_parse)


def clear_figure_cache() -> None:
    """Free the parsed figures. The icons stay, since every game uses the same ones."""
    _figure_renderer.cache_clear()
