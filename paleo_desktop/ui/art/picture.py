"""Composes a card's picture: a setting, figures placed in it, and rock grain through both."""

from random import Random
from zlib import crc32

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QRadialGradient

from paleo_desktop.model.cards import Art
from paleo_desktop.ui.art.own_picture import paint_own_picture
from paleo_desktop.ui.art.palette import BONE, INK
from paleo_desktop.ui.art.picture_cast import FIGURES, PRINTS, Kind, read_figure
from paleo_desktop.ui.art.picture_layout import HEIGHT, Placed, lay_out
from paleo_desktop.ui.art.picture_settings import SETTINGS, WALL, Setting, paint_setting
from paleo_desktop.ui.art.picture_strokes import Canvas, tint
from paleo_desktop.ui.art.rock import paint_grain
from paleo_desktop.ui.art.svg import paint_svg

_FLAMES = ("fire", "wildfire")
_SHADOWLESS = (*PRINTS, "ice", "pit_trap", "spring", "waterfall", "peak", *_FLAMES)


def paint_picture(painter: QPainter, rect: QRectF, art: Art, seed: str = "") -> None:
    """Cover `rect` with the picture. It takes tens of milliseconds, so keep the result in a pixmap."""
    if rect.isEmpty():
        return
    if art.picture and paint_own_picture(painter, rect, art.picture):
        return
    number = crc32(seed.encode())
    scale = rect.height() / HEIGHT
    canvas = Canvas(painter, rect.width() / scale, Random(number))
    setting = SETTINGS.get(art.setting, WALL)
    figures = [figure for entry in art.figures if (figure := read_figure(entry))]
    if not figures and setting is WALL and (hand := read_figure("hand")):
        figures = [hand]
    placed = lay_out(figures, canvas.width)

    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    _paint_scene(canvas, setting, placed)
    painter.restore()
    shape = QPainterPath()
    shape.addRect(rect)
    paint_grain(painter, shape, 0.75, number)
    painter.restore()


def _paint_scene(canvas: Canvas, setting: Setting, placed: list[Placed]) -> None:
    swimming = any(item.figure.kind is Kind.SWIMMER for item in placed)
    dry = [
        item.box
        for item in placed
        if item.grounded and not item.figure.far and item.figure.name != "waterfall"
    ]
    paint_setting(canvas, setting, dry if swimming else None)
    _darken_edges(canvas)
    for item in placed:
        _light(canvas, setting, item)
    for item in placed:
        _paint_figure(canvas, item)
    if setting.weather:
        setting.weather(canvas)
    canvas.flakes()


def _darken_edges(canvas: Canvas) -> None:
    shade = QRadialGradient(0.5, 0.5, 0.75)
    shade.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    shade.setColorAt(0.55, tint("#4a2a12", 0))
    shade.setColorAt(1, tint("#4a2a12", 0.34))
    canvas.painter.fillRect(QRectF(0, 0, canvas.width, HEIGHT), shade)


def _light(canvas: Canvas, setting: Setting, item: Placed) -> None:
    box = item.box
    if item.figure.name in _FLAMES:
        canvas.glow(box.adjusted(-45, -22, 45, 30), "#ffbe5c", 0.5)
    elif item.figure.kind is not Kind.SKY:
        x, y = box.width() * 0.25 + 8, box.height() * 0.2 + 4
        canvas.glow(box.adjusted(-x, -y, x, y), setting.light, setting.light_strength)


def _paint_figure(canvas: Canvas, item: Placed) -> None:
    figure, box, painter = item.figure, item.box, canvas.painter
    if item.grounded and figure.name not in _SHADOWLESS:
        canvas.glow(QRectF(box.left() - 3, box.bottom() - 4.5, box.width() + 6, 8), INK, 0.3)
    painter.save()
    if figure.far:
        painter.setOpacity(painter.opacity() * 0.8)
    paint_svg(painter, FIGURES, figure.name, box, pigment=figure.pigment, flip=item.flip)
    painter.restore()
    if figure.kind is Kind.SWIMMER:
        for start, end, rise in ((-0.12, 0.34, 0.1), (0.22, 0.7, -0.04), (0.66, 1.12, 0.08)):
            y = box.bottom() - box.height() * rise
            ends = (box.left() + box.width() * start, y), (box.left() + box.width() * end, y)
            canvas.stroke(*ends, 1.4, tint(BONE, 0.8), -3)
