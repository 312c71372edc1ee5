"""Paints a human's abilities and health, and the tokens stored on a card."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from paleo_desktop.model.amounts import ABILITIES
from paleo_desktop.model.cards import Human
from paleo_desktop.ui.art.cards.icon_row import stamp_icon
from paleo_desktop.ui.art.controls import RIGHT
from paleo_desktop.ui.art.icons import paint_token
from paleo_desktop.ui.art.palette import INK
from paleo_desktop.ui.art.text import paint_text

_SMALLEST_PIP = 9
_HEALTH_TEXT_WIDTH = 32  # This fits the health as numbers with one heart.
_BARE_HEALTH_WIDTH = 20  # This fits the numbers alone.
_NARROW_LINE = 60  # On a shorter line, the heart gives way to the abilities.


def paint_abilities(painter: QPainter, rect: QRectF, human: Human) -> float:
    """Paint one icon for each ability point, or counts if there are many, and return the width used."""
    side, left = rect.height(), rect.x()
    many = sum(human.abilities) > 2
    for ability, count in zip(ABILITIES, human.abilities, strict=True):
        if many and count > 1:
            left += paint_text(painter, QRectF(left, rect.y(), 30, side), str(count), 12, INK, bold=True)
        for _ in range(min(count, 1) if many else count):
            stamp_icon(painter, ability, QRectF(left, rect.y(), side, side))
            left += side + 1
    return left - rect.x()


def paint_health(painter: QPainter, rect: QRectF, human: Human, damage: int, centred: bool = False) -> None:
    """Paint a heart for each point of health, with a drop of blood for each that is lost."""
    step = min(rect.height(), rect.width() / human.health)
    if step < _SMALLEST_PIP:
        side = min(rect.height(), 12) if rect.width() >= _HEALTH_TEXT_WIDTH - 1 else 0
        if side:
            heart = QRectF(rect.right() - side, rect.center().y() - side / 2, side, side)
            stamp_icon(painter, "damage" if damage else "heart", heart)
        left = f"{human.health - damage}/{human.health}"
        paint_text(painter, rect.adjusted(0, 0, -side - bool(side), 0), left, 12, INK, bold=True, align=RIGHT)
        return
    start = rect.right() - step * human.health - (rect.width() - step * human.health) / 2 * centred
    for index in range(human.health):
        pip = QRectF(start + index * step, rect.center().y() - step / 2, step, step)
        stamp_icon(painter, "damage" if index < damage else "heart", pip)


def paint_vitals(painter: QPainter, rect: QRectF, human: Human, damage: int) -> None:
    """Paint abilities and health on one line, shrinking the abilities if the health needs the room."""
    many = sum(human.abilities) > 2
    icons = sum(min(count, 1) if many else count for count in human.abilities)
    as_numbers = _HEALTH_TEXT_WIDTH if rect.width() >= _NARROW_LINE else _BARE_HEALTH_WIDTH
    room = (
        rect.width()
        - min(human.health * _SMALLEST_PIP, as_numbers)
        - 7 * sum(many and count > 1 for count in human.abilities)
    )
    spare = max(rect.height() - (room / max(icons, 1) - 1), 0) / 2
    used = paint_abilities(painter, rect.adjusted(0, spare, 0, -spare), human)
    paint_health(painter, rect.adjusted(used, 0, 0, 0), human, damage)


def paint_stored(painter: QPainter, rect: QRectF, stored: tuple[str, ...]) -> None:
    """Paint stored tokens from the right, overlapping them if there are many."""
    side = rect.height()
    step = min(side, (rect.width() - side) / max(len(stored) - 1, 1))
    for index, kind in enumerate(sorted(stored)):
        left = rect.right() - side - (len(stored) - 1 - index) * step
        paint_token(painter, kind, QRectF(left, rect.y(), side, side))
