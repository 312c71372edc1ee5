"""Paints the first page's pictures from the table's own pieces. Each picture fills `FRAME`."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from paleo_desktop.model.amounts import ABILITIES, Amount
from paleo_desktop.model.cards import Action, Art, Cost, Needs
from paleo_desktop.model.config import GOAL
from paleo_desktop.model.effects import Gain
from paleo_desktop.ui.art.backdrops.cave import paint_figure
from paleo_desktop.ui.art.boards import paint_board, paint_painting
from paleo_desktop.ui.art.cards.backs import paint_back
from paleo_desktop.ui.art.cards.icon_row import paint_action
from paleo_desktop.ui.art.icons import paint_icon, paint_marker, paint_token
from paleo_desktop.ui.art.illustration.compose import paint_picture
from paleo_desktop.ui.art.illustration.strokes import path_through, tint
from paleo_desktop.ui.art.palette import ACTION_BLUE, BONE, GOLD, INK, OCHRE, PARCHMENT
from paleo_desktop.ui.art.shadows import paint_shadow
from paleo_desktop.ui.art.text import paint_text, text_width
from paleo_desktop.ui.widgets.controls import BODY, CENTRE
from paleo_desktop.ui.widgets.panels import chipped, paint_slab
from paleo_desktop.words.i18n import pgettext
from paleo_desktop.words.nouns import token_name

FRAME = QRectF(0, 0, 374, 116)
HUNT = Action(needs=Needs((Amount(("strength",), 2),)), pay=Cost(cards=1), gain=Gain((Amount(("food",), 3),)))


def paint_sand(painter: QPainter, rect: QRectF, seed: int = 0) -> None:
    """Paint the sand-coloured slab on which every picture of the rulebook lies."""
    paint_slab(painter, chipped(rect, 10, seed), QColor("#e6c994"), QColor("#d3ad72"), 1)


def paint_vignette(painter: QPainter, rect: QRectF, name: str) -> None:
    pictures = {
        "goal": _goal,
        "turn": _turn,
        "helping": _helping,
        "damage": _damage,
        "night": _night,
        "table": _table,
    }
    painter.scale(rect.width() / FRAME.width(), rect.width() / FRAME.width())
    paint_sand(painter, FRAME, len(name))
    pictures[name](painter)


def _goal(painter: QPainter) -> None:
    paint_painting(painter, QRectF(10, 9, 164, 98), GOAL - 2)
    for row, icon in enumerate(("victory", "skull")):
        for step in range(GOAL):
            paint_icon(painter, icon, QRectF(178 + step * 22, 16 + row * 48, 34, 36))
    _word(painter, QRectF(300, 16, 70, 36), pgettext("outcome of the game, 8 letters", "Win"))
    _word(painter, QRectF(300, 64, 70, 36), pgettext("outcome of the game, 8 letters", "Lose"))


def _turn(painter: QPainter) -> None:
    for step, back in enumerate(("red", "river", "forest")):
        painter.save()
        painter.translate(46 + step * 30, 58 + abs(step - 1) * 4)
        painter.rotate((step - 1) * 12)
        _back(painter, QRectF(-28, -40, 56, 80), back)
        painter.restore()
    _arrow(painter, 146, 58)
    card = QRectF(182, 9, 182, 98)
    _face(painter, card, Art("forest", ("boar",)), 46)
    paint_action(painter, QRectF(188, 68, 170, 36), HUNT, 25, align=CENTRE)


def _helping(painter: QPainter) -> None:
    for group, (name, x) in enumerate((("thrower", 54), ("hunter", 142))):
        paint_figure(painter, name, x, 84, 76)
        paint_marker(painter, group, QRectF(x - 46, 56, 24, 28))
    paint_icon(painter, "help", QRectF(82, 26, 32, 32))
    paint_figure(painter, "mammoth", 286, 84, 76, flip=True)
    widths = [text_width(token_name(icon), BODY + 1, bold=True) + 29 for icon in ABILITIES]
    share = min((FRAME.width() - 20) / sum(widths), 1)
    gap = (FRAME.width() - sum(widths) * share) / (len(widths) + 1)
    left = gap
    for icon, width in zip(ABILITIES, widths, strict=True):
        paint_icon(painter, icon, QRectF(left, 88, 23, 23))
        _word(painter, QRectF(left + 23, 87, width * share - 23, 24), token_name(icon))
        left += width * share + gap


def _damage(painter: QPainter) -> None:
    _back(painter, QRectF(14, 18, 56, 80), "red")
    paint_figure(painter, "wolf", 116, 90, 50, pigment="#77726d")
    for x, y in ((168, 28), (180, 54)):
        paint_icon(painter, "damage", QRectF(x, y, 30, 30))
    paint_token(painter, "pelt", QRectF(212, 36, 44, 44))
    paint_figure(painter, "guardian", 298, 106, 96, flip=True)
    for step in range(3):
        paint_icon(painter, "heart", QRectF(338, 18 + step * 28, 24, 24))


def _night(painter: QPainter) -> None:
    paint_board(painter, FRAME.adjusted(0, 0, 0, 3), "night")
    paint_figure(painter, "tent", 62, 106, 70)
    paint_figure(painter, "fire", 132, 106, 48)
    for row, result in enumerate(("sleep", "skull")):
        y = 18 + row * 44
        paint_icon(painter, "human", QRectF(186, y, 36, 36))
        paint_icon(painter, "food", QRectF(226, y, 36, 36))
        if result == "skull":
            for pen in (QPen(QColor(INK), 7), QPen(QColor(BONE), 3.5)):
                painter.strokePath(path_through([(229, y + 3), (259, y + 33)]), pen)
        paint_icon(painter, "arrow", QRectF(272, y + 6, 26, 24), pigment=BONE)
        paint_icon(painter, result, QRectF(308, y, 36, 36))


def _table(painter: QPainter) -> None:
    home = QPainterPath()
    home.addRoundedRect(QRectF(20, 20, 64, 76), 6, 6)
    painter.fillPath(home, tint(INK, 0.12))
    painter.strokePath(home, QPen(tint(INK, 0.6), 1.6, Qt.PenStyle.DashLine))
    target = QRectF(262, 18, 88, 80)
    _face(painter, target, Art("steppe", ("bison",)), 52)
    for pen in (QPen(QColor(INK), 5.5), QPen(QColor(GOLD), 3, Qt.PenStyle.DashLine)):
        outline = QPainterPath()
        outline.addRoundedRect(target.adjusted(-6, -6, 6, 6), 9, 9)
        painter.strokePath(outline, pen)
    trail = QPainterPath()
    trail.moveTo(90, 66)
    trail.quadTo(160, 20, 228, 58)
    painter.strokePath(trail, QPen(QColor(OCHRE), 4, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
    _arrow(painter, 222, 60)
    painter.save()
    painter.translate(160, 54)
    painter.rotate(9)
    _face(painter, QRectF(-32, -38, 64, 76), Art("forest", ("berries",)), 46)
    pointer = path_through([(0, 0), (0, 30), (7, 23), (13, 35), (18, 32), (13, 21), (22, 21), (0, 0)])
    painter.translate(8, 8)
    painter.fillPath(pointer, QColor("#fffaea"))
    painter.strokePath(pointer, QPen(QColor(INK), 2))
    painter.restore()


def _word(painter: QPainter, rect: QRectF, text: str) -> None:
    paint_text(painter, rect, text, BODY + 1, INK, bold=True, align=CENTRE, smallest=14)


def _arrow(painter: QPainter, x: float, y: float) -> None:
    paint_icon(painter, "arrow", QRectF(x, y - 14, 28, 28), pigment=OCHRE)


def _back(painter: QPainter, rect: QRectF, back: str) -> None:
    paint_shadow(painter, rect, 6, 4)
    paint_back(painter, rect, back)


def _face(painter: QPainter, rect: QRectF, art: Art, picture_height: float) -> None:
    """Paint a simplified card, with its band, its picture and room for one row."""
    shape = QPainterPath()
    shape.addRoundedRect(rect, 6, 6)
    paint_shadow(painter, rect, 6, 4)
    painter.fillPath(shape, QColor(PARCHMENT))
    painter.save()
    painter.setClipPath(shape)
    painter.fillRect(QRectF(rect.x(), rect.y(), rect.width(), 11), QColor(ACTION_BLUE))
    paint_picture(painter, QRectF(rect.x(), rect.y() + 11, rect.width(), picture_height), art)
    painter.restore()
    painter.strokePath(shape, QPen(QColor(INK), 1.2))
