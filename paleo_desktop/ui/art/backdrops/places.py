"""Paints the scenery of each board, clear of what lies on it and dark enough for pale text."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from paleo_desktop.ui.art.backdrops.landscape import birds, jagged, mountain, river, silhouette, stand
from paleo_desktop.ui.art.illustration.placement import HEIGHT
from paleo_desktop.ui.art.illustration.strokes import Canvas, Point, path_through, tint

_CLIFF = 142  # The Night board's rock is this wide, in table units.


def _base_camp(canvas: Canvas, _scale: float) -> None:
    width = canvas.width
    canvas.sky("#2e1a2e", "#8c3f1e")
    canvas.specks(26, 9, "#8a5a58", 0.5)
    canvas.land(canvas.contour(44, 4, 90), "#55241f", "#6a2e1c", 0, 14)
    canvas.wood(58, 14, 4.5, "#38191a")
    canvas.land(canvas.contour(57, 1), "#3c2016", "#24140e", 0, 40)
    canvas.glow(QRectF(width * 0.47 - 62, 52, 124, 56), "#964a16", 0.95)
    canvas.grass(84, 101, 13, "#1c100a", 7)


def _wilderness(canvas: Canvas, _scale: float) -> None:
    width = canvas.width
    canvas.sky("#1c4058", "#3c6660")
    for x in canvas.across(44):
        summit = (x, canvas.rng.uniform(8, 22) + 14 * (x < 70))
        mountain(canvas, summit, 54, "#35505e", "#243a4e", "#33584f", "#55646c")
    birds(canvas, width - 34, 10, 1.8, "#10242e")
    canvas.wood(56, 14, 3.6, "#1c4434")
    canvas.land(canvas.contour(55, 1), "#44642a", "#1c3618", 0, 44)
    river(canvas, width * 0.66, 55, 16, ("#3a4a22", "#386676", "#184660"))
    silhouette(canvas, "deer", width * 0.2, 72, 20, "#142814")
    for x, height in ((1, 66), (width - 1, 72)):
        canvas.pine(x, 94, height, "#10281a")
    canvas.grass(88, 101, 8, "#10240f", 7)


def _graveyard(canvas: Canvas, _scale: float) -> None:
    middle = canvas.width / 2
    canvas.sky("#201d36", "#5e5070")
    canvas.specks(40, 4, "#68607c", 0.5)
    canvas.land(canvas.contour(64, 2, 60), "#38324e", "#2c283c", 0)
    for side in (-1, 1):
        x = middle + side * 28
        stone: list[Point] = [(x - 6, 80), (x - 5, 48), (x - side, 40), (x + 5, 46), (x + 6, 80)]
        canvas.fill(path_through(jagged(canvas, stone, 0.05, 1)), "#332f48", "#221f30", 40, 80)
    canvas.land(canvas.contour(77, 1, 60), "#302c3a", "#17151e", 0, 22)
    # These stones make a cairn.
    for level, (half, y) in enumerate(((17, 72), (13.5, 62.5), (10, 54.5), (6.5, 48), (3.6, 43))):
        box = QRectF(middle - half + (level % 2 - 0.5) * 1.6, y - half * 0.2 - 2, 2 * half, half * 0.4 + 4.6)
        canvas.hollow(box.adjusted(-0.8, -0.6, 0.8, 1.2), QColor("#17151e"))
        canvas.hollow(box, QColor("#4a4654"))
        canvas.hollow(box.adjusted(half * 0.15, 0.4, -half * 0.35, -box.height() * 0.35), QColor("#605c66"))
    silhouette(canvas, "raven", middle + 9, 36, 11, "#14121c", flip=True)
    canvas.grass(78, 84, 7, "#17151e", 9)


def _night(canvas: Canvas, scale: float) -> None:
    """Paint the night sky, and under it the rock that bears the painting."""
    width, edge = canvas.width, _CLIFF / scale
    canvas.sky("#0a1030", "#2a3468")
    canvas.glow(QRectF(width * 0.3, -6, width * 0.8, 46), "#1e6660", 0.6)
    canvas.specks(60, 1.6, "#5c6494", 0.5)
    for x in canvas.across(50):
        mountain(canvas, (x, canvas.rng.uniform(44, 58)), 92, "#252c5a", "#181d44", "#1a2048", "#48528a")
    canvas.wood(100, 22, 5, "#0b0e22")
    brow = jagged(
        canvas, [(-2, 19), (edge * 0.4, 17.5), (edge - 9, 18), (edge + 1, 30), (edge + 7, 102)], 0.06
    )
    canvas.fill(path_through([*brow, (-2, 102)]), "#5e4430", "#2c1d16", 18, 100)
    canvas.charcoal(brow, 0.8, 1)
    canvas.glow(QRectF(-10, 26, edge + 14, 66), "#8e501c", 0.7)
    ledge = jagged(canvas, [(-2, 95), (edge * 0.5, 94.5), (edge + 6, 95)], 0.02)
    canvas.fill(path_through([*ledge, (edge + 9, 102), (-2, 102)]), "#6a4c30", "#1c120c", 94, 100)


def _workbench(canvas: Canvas, _scale: float) -> None:
    """Paint a hide pegged out over split logs."""
    width = canvas.width
    for top in range(0, 100, 20):
        log = path_through([(0, top), (width, top), (width, top + 20), (0, top + 20)])
        canvas.fill(log, "#4e3420", "#2a1b11", top, top + 21)
        canvas.streaks(top + 3, top + 17, 14, tint("#1c110a", 0.45), 40)
    pegs = [2 + (width - 4) * share / 12 for share in range(13)]
    upper = [(x, 17.0 + index % 2 * 2) for index, x in enumerate(pegs)]
    edge = upper + [(x, 116 - y) for x, y in reversed(upper)]
    hide = path_through(jagged(canvas, [*edge, edge[0]], 0.03, 2))
    canvas.painter.fillPath(hide.translated(0.6, 1.4), tint("#120a06", 0.6))
    canvas.fill(hide, "#78522e", "#5c3c20", 17, 100)
    for x, y in upper[2:-1:2]:
        canvas.dot(x, y + 1.4, 1.3, QColor("#24160c"))
    # A spear lies half made along the top.
    tip, butt = width - 8, width * 0.46
    canvas.stroke((butt, 11), (tip - 6, 8), 3.2, QColor("#1c110a"))
    canvas.stroke((butt + 2, 10.6), (tip - 8, 7.8), 2, QColor("#76562a"))
    blade = [(tip - 22, 8.6), (tip - 15, 3.8), (tip, 7.6), (tip - 14, 12.6)]
    canvas.fill(path_through(blade), "#5a5e66", "#40444c", 6, 11)
    for x in (tip - 23, tip - 25.5, tip - 28):
        canvas.stroke((x, 5.6), (x + 0.6, 11.6), 1.5, QColor("#a03420"))


PLACES: dict[str, Callable[[Canvas, float], None]] = {
    "base_camp": _base_camp,
    "workbench": _workbench,
    "wilderness": _wilderness,
    "graveyard": _graveyard,
    "night": _night,
}


def _canvas(painter: QPainter, rect: QRectF) -> Canvas:
    scale = rect.height() / HEIGHT
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    return Canvas(painter, rect.width() / scale, Random(4))


def paint_place(painter: QPainter, rect: QRectF, name: str) -> None:
    painter.save()
    PLACES[name](_canvas(painter, rect), rect.height() / HEIGHT)
    painter.restore()


def paint_hearth(painter: QPainter, rect: QRectF) -> None:
    """Paint the Base Camp's fire and tent. They are bright, so no text may lie on them."""
    painter.save()
    canvas = _canvas(painter, rect)
    middle = canvas.width / 2
    size = min(canvas.width, 84)
    canvas.glow(QRectF(middle - size * 0.56, 44, size * 1.12, 60), "#ffa040", 0.6)
    stand(canvas, "tent", middle, 60, size * 0.62)
    canvas.glow(QRectF(middle - size * 0.5, 8, size, 62), "#2e1410", 0.35)
    stand(canvas, "fire", middle, 97, min(size * 0.78, 58))
    for spark in range(9):
        x = middle + canvas.rng.uniform(-4, 4) * (1 + spark / 3)
        canvas.dot(x, 50 - spark * 5, 1 - spark * 0.06, tint("#ffd070", 0.9))
    painter.restore()
