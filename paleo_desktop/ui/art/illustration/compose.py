"""Composes a card's picture: a setting, figures placed in it, and rock grain through both."""

from random import Random
from zlib import crc32

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient

from paleo_desktop.model.cards import Art
from paleo_desktop.ui.art.illustration.custom_picture import paint_custom_picture
from paleo_desktop.ui.art.illustration.figures import PRINTS, SLOPES, FigureKind, read_figure
from paleo_desktop.ui.art.illustration.placement import HEIGHT, Placed, lay_out
from paleo_desktop.ui.art.illustration.rock import paint_grain
from paleo_desktop.ui.art.illustration.settings import SETTINGS, WALL, Landscape, paint_setting
from paleo_desktop.ui.art.illustration.strokes import Canvas, tint
from paleo_desktop.ui.art.looks import Look, look, packed_between
from paleo_desktop.ui.art.palette import BONE, INK
from paleo_desktop.ui.art.svg import paint_svg

_FLAMES = ("fire", "wildfire", "tent_burning", "tree_burning", "roast")
_SHADOWLESS = (
    *PRINTS,
    "ice",
    "pit_trap",
    "spring",
    "waterfall",
    "peak",
    "crevasse",
    "floes",
    "chasm",
    "thin_ice",
    *SLOPES,
    *_FLAMES,
)


def paint_picture(painter: QPainter, rect: QRectF, art: Art, seed: str = "") -> None:
    """Cover `rect` with the picture. It takes tens of milliseconds, so keep the result in a pixmap."""
    if not (rect.isEmpty() or (art.picture and paint_custom_picture(painter, rect, art.picture))):
        _paint_composed(painter, rect, art, seed)


def picture_look(art: Art, seed: str) -> Look:
    return look(paint_picture if art.picture else _paint_composed, art, seed)


def _paint_smooth(painter: QPainter, rect: QRectF, art: Art, seed: str) -> None:
    if rect.isEmpty():
        return
    scale = rect.height() / HEIGHT
    canvas = Canvas(painter, rect.width() / scale, Random(crc32(seed.encode())))
    setting = SETTINGS.get(art.setting, WALL)
    figures = [figure for entry in art.figures if (figure := read_figure(entry))]
    if not figures and setting is WALL and (hand := read_figure("hand")):
        figures = [hand]
    placed = lay_out(figures, canvas.width)

    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    _paint_scene(canvas, setting, placed)
    painter.restore()


def _paint_rock_grain(painter: QPainter, rect: QRectF, art: Art, seed: str) -> None:
    first = next(filter(None, map(read_figure, art.figures)), None)
    shape = QPainterPath()
    shape.addRect(rect)
    painter.save()
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    paint_grain(painter, shape, 0.3 if first and first.close else 0.5, crc32(seed.encode()))
    painter.restore()


@packed_between(_paint_smooth, _paint_rock_grain)
def _paint_composed(painter: QPainter, rect: QRectF, art: Art, seed: str) -> None:
    _paint_smooth(painter, rect, art, seed)
    _paint_rock_grain(painter, rect, art, seed)


def _paint_scene(canvas: Canvas, setting: Landscape, placed: list[Placed]) -> None:
    swimming = any(item.figure.afloat for item in placed)
    dry = [
        item.box
        for item in placed
        if item.grounded and not item.figure.far and item.figure.name != "waterfall"
    ]
    paint_setting(canvas, setting, dry if swimming else None)
    _darken_edges(canvas)
    for item in placed:
        _paint_light(canvas, setting, item)
    for item in placed:
        _paint_figure(canvas, setting, item)
    if placed and placed[-1].figure.close:
        return  # Snow and flakes would look like marks on the face.
    if setting.weather:
        setting.weather(canvas)
    canvas.flakes()


def _darken_edges(canvas: Canvas) -> None:
    shade = QRadialGradient(0.5, 0.5, 0.75)
    shade.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    shade.setColorAt(0.55, tint("#4a2a12", 0))
    shade.setColorAt(1, tint("#3a1e0c", 0.36))
    canvas.painter.fillRect(QRectF(0, 0, canvas.width, HEIGHT), shade)


def _paint_light(canvas: Canvas, setting: Landscape, item: Placed) -> None:
    box = item.box
    if item.figure.name in _FLAMES:
        canvas.glow(box.adjusted(-45, -22, 45, 30), "#ffbe5c", 0.5)
    elif item.figure.kind not in (FigureKind.SKY, FigureKind.BACKDROP) and not item.figure.close:
        x, y = box.width() * 0.25 + 8, box.height() * 0.2 + 4
        canvas.glow(box.adjusted(-x, -y, x, y), setting.light, setting.light_strength)


def _paint_figure(canvas: Canvas, setting: Landscape, item: Placed) -> None:
    figure, box, painter = item.figure, item.box, canvas.painter
    if figure.sunk:
        hole = QRectF(box.left() - 8, box.bottom() - 7, box.width() + 16, 13)
        canvas.hollow(hole, QColor(setting.ground[1] or BONE).darker(150))
    elif item.grounded and figure.name not in _SHADOWLESS and not figure.leaping:
        canvas.glow(QRectF(box.left() - 3, box.bottom() - 4.5, box.width() + 6, 8), INK, 0.4)
    painter.save()
    if figure.far:
        painter.setOpacity(painter.opacity() * 0.85)
    if figure.shown < 1:
        painter.setClipRect(box.adjusted(-9, -9, 9, 0), Qt.ClipOperation.IntersectClip)
    if figure.leaping:
        painter.translate(box.center())
        painter.rotate(18 if item.flip else -18)
        painter.translate(-box.center())
    whole = QRectF(box.x(), box.y(), box.width(), box.height() / figure.shown)
    if figure.close:
        cut = box.height() * figure.aspect - box.width()
        whole.adjust(-cut * 0.7, 0, cut * 0.3, 0)  # More is cut behind the head than at the hand.
    paint_svg(painter, figure.folder, figure.name, whole, pigment=figure.pigment, flip=item.flip)
    painter.restore()
    if figure.sunk:
        _paint_ripples(canvas, box, 3.6, QColor(setting.ground[1] or BONE).darker(125))
    elif figure.afloat and not item.aboard:
        _paint_ripples(canvas, box.translated(0, 14 if figure.leaping else 0), 1.6, tint(BONE, 0.85))


def _paint_ripples(canvas: Canvas, box: QRectF, weight: float, colour: QColor) -> None:
    """Paint ripples, or mud, along the foot of `box`."""
    for start, end, rise in ((-0.1, 0.36, 1.5), (0.2, 0.74, 0), (0.62, 1.1, 1.5)):
        y = box.bottom() - rise
        ends = (box.left() + box.width() * start, y), (box.left() + box.width() * end, y)
        canvas.stroke(*ends, weight, colour, -2)
