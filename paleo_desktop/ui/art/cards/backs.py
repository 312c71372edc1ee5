"""Paints card backs. Each has one bold emblem, so that it can be recognised when very small."""

import zlib

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from paleo_desktop.ui.art.controls import rounded
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.illustration.rock import paint_grain
from paleo_desktop.ui.art.palette import BONE, SHADE
from paleo_desktop.ui.art.svg import paint_svg, svg_names
from paleo_desktop.ui.art.text import paint_text

_DESIGN = QRectF(0, 0, 100, 140)  # This is the view box of every back.
_HINT = QRectF(7, 72, 86, 61)
_EDGED = 60  # A narrower back has no room for a pale edge.
_LETTER = QRectF(26, 36, 48, 48)
_EMBLEMS = "backs/hints"  # These bolder drawings replace figures that would blur on a small back.
_PLAIN_PIGMENTS = ("#77603a", "#3f6f68", "#7a4a62", "#56608a", "#66702f")


def paint_back(painter: QPainter, rect: QRectF, back: str, hint: str = "") -> None:
    """Paint a card back, with the figure `hint` on a patch of pale rock below the emblem."""
    paint_smooth_back(painter, rect, back, hint)
    paint_back_grain(painter, rect, back)


def _seed(back: str) -> int:
    return zlib.crc32(back.encode(errors="replace"))


def paint_back_grain(painter: QPainter, rect: QRectF, back: str, hint: str = "") -> None:
    # On a small back, grain would only look like dirt.
    paint_grain(painter, rounded(rect, rect.width() * 0.08), min(0.34, rect.width() / 200), _seed(back))


def paint_smooth_back(painter: QPainter, rect: QRectF, back: str, hint: str) -> None:
    if rect.isEmpty():
        return
    corner = rect.width() * 0.08
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(rounded(rect, corner), QColor(SHADE))

    painter.save()
    edge = min(1.0, rect.width() / 28)
    inside = QPainterPath()
    inside.addRoundedRect(rect.adjusted(edge, edge, -edge, -edge), corner - edge, corner - edge)
    painter.setClipPath(inside, Qt.ClipOperation.IntersectClip)
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / _DESIGN.width(), rect.height() / _DESIGN.height())
    if back in svg_names("backs"):
        paint_svg(painter, "backs", back, _DESIGN)
    else:
        pigment = _PLAIN_PIGMENTS[_seed(back) % len(_PLAIN_PIGMENTS)]
        paint_svg(painter, "backs", "plain", _DESIGN, pigment=pigment)
        initial = back.strip()[:1].upper()
        paint_text(
            painter, _LETTER, initial, 42, BONE, bold=True, serif=True, align=Qt.AlignmentFlag.AlignCenter
        )
    if hint:
        _paint_hint(painter, hint)
    painter.restore()

    if rect.width() >= _EDGED:
        # A pale edge lifts it off the scenery that it is chosen against.
        line = rect.width() * 0.018
        painter.strokePath(inside, QPen(QColor(BONE), line))
    painter.restore()


def _paint_hint(painter: QPainter, hint: str) -> None:
    paint_svg(painter, "boards", "hint_stone", _HINT.adjusted(0, 0, 0, 2))
    picture = _HINT.adjusted(6, 5, -6, -5)
    if hint in svg_names(_EMBLEMS):
        paint_svg(painter, _EMBLEMS, hint, picture)
    elif hint in svg_names("figures"):
        paint_svg(painter, "figures", hint, picture)
    else:
        paint_icon(painter, hint, picture)
