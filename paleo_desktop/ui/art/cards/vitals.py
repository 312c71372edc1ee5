"""What lies on a card in play: a human's abilities and health, and stored tokens."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from paleo_desktop.model.amounts import ABILITIES
from paleo_desktop.model.cards import Human
from paleo_desktop.ui.art.controls import RIGHT
from paleo_desktop.ui.art.icons import paint_icon, paint_token
from paleo_desktop.ui.art.palette import INK
from paleo_desktop.ui.art.text import paint_text

_SMALLEST_PIP = 9
_FIGURES = 32  # the width of health as figures and one heart


def paint_abilities(painter: QPainter, rect: QRectF, human: Human) -> float:
    """One icon for each point, or a count where there are many. Returns the width used."""
    side, left = rect.height(), rect.x()
    many = sum(human.abilities) > 2
    for ability, count in zip(ABILITIES, human.abilities, strict=True):
        if many and count > 1:
            left += paint_text(painter, QRectF(left, rect.y(), 30, side), str(count), 12, INK, bold=True)
        for _ in range(min(count, 1) if many else count):
            paint_icon(painter, ability, QRectF(left, rect.y(), side, side))
            left += side + 1
    return left - rect.x()


def paint_health(painter: QPainter, rect: QRectF, human: Human, damage: int, centred: bool = False) -> None:
    """A heart for each point of health, with a drop in place of each that is lost."""
    step = min(rect.height(), rect.width() / human.health)
    if step < _SMALLEST_PIP:
        side = min(rect.height(), 12)
        heart = QRectF(rect.right() - side, rect.center().y() - side / 2, side, side)
        paint_icon(painter, "damage" if damage else "heart", heart)
        left = f"{human.health - damage}/{human.health}"
        paint_text(painter, rect.adjusted(0, 0, -side - 1, 0), left, 12, INK, bold=True, align=RIGHT)
        return
    start = rect.right() - step * human.health - (rect.width() - step * human.health) / 2 * centred
    for index in range(human.health):
        pip = QRectF(start + index * step, rect.center().y() - step / 2, step, step)
        paint_icon(painter, "damage" if index < damage else "heart", pip)


def paint_vitals(painter: QPainter, rect: QRectF, human: Human, damage: int) -> None:
    """The abilities shrink if they would leave the health no room."""
    many = sum(human.abilities) > 2
    icons = sum(min(count, 1) if many else count for count in human.abilities)
    room = (
        rect.width()
        - min(human.health * _SMALLEST_PIP, _FIGURES)
        - 7 * sum(many and count > 1 for count in human.abilities)
    )
    spare = max(rect.height() - (room / max(icons, 1) - 1), 0) / 2
    used = paint_abilities(painter, rect.adjusted(0, spare, 0, -spare), human)
    paint_health(painter, rect.adjusted(used, 0, 0, 0), human, damage)


def paint_stored(painter: QPainter, rect: QRectF, stored: tuple[str, ...]) -> None:
    """From the right, overlapping when there are many."""
    side = rect.height()
    step = min(side, (rect.width() - side) / max(len(stored) - 1, 1))
    for index, kind in enumerate(sorted(stored)):
        left = rect.right() - side - (len(stored) - 1 - index) * step
        paint_token(painter, kind, QRectF(left, rect.y(), side, side))
