"""Works out and paints the boxes that set a party's abilities against what its action needs."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from paleo_desktop.model.amounts import ABILITIES
from paleo_desktop.model.view import Decision
from paleo_desktop.ui.art.controls import CENTRE, paint_panel
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.palette import DIM, GOOD_ON_DARK, WARNING_ON_DARK
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.words.i18n import _


class Standing(Enum):
    """A standing says how the party fares in one ability."""

    MET = auto()
    SHORT = auto()
    SET_ASIDE = auto()  # Another ability of the "or" is met, or tools were spent on it.


class Need(NamedTuple):
    """A need is what one box shows."""

    ability: str
    has: int
    need: int
    standing: Standing
    after_or: bool = False


def needs_of(decision: Decision) -> list[Need]:
    """Return the abilities that every way needs alike, and then those of an "or"."""
    ways, have = decision.all_ways, decision.have
    open_ways = [way for way in decision.wanted if not any(have.short_of(way))] or decision.wanted
    least = [min(figures) for figures in zip(*ways, strict=True)]
    is_one_choice = all(sum(need > low for need, low in zip(way, least, strict=True)) == 1 for way in ways)
    fixed: list[Need] = []
    choices: list[Need] = []
    for index, ability in enumerate(ABILITIES):
        has, most = have[index], max(way[index] for way in ways)
        need = max(way[index] for way in open_ways)
        if need < most and has >= need:
            box = Need(ability, has, most, Standing.SET_ASIDE)
        else:
            box = Need(ability, has, need, Standing.SHORT if has < need else Standing.MET)
        if most > least[index] and is_one_choice:
            choices.append(box._replace(after_or=bool(choices)))
        elif most:
            fixed.append(box)
    return fixed + choices


def paint_need(painter: QPainter, rect: QRectF, need: Need) -> None:
    painter.save()
    painter.setOpacity(0.55 if need.standing is Standing.SET_ASIDE else 1)
    paint_panel(painter, rect, 120)
    side = min(24, rect.height() - 19)
    paint_icon(painter, need.ability, QRectF(rect.center().x() - side / 2, rect.y() + 2, side, side))
    painter.restore()
    # Translators: Two numbers, in room for 8 letters.
    text = _("{has} ≥ {need}") if need.has > need.need else _("{has} of {need}")
    colour = {Standing.MET: GOOD_ON_DARK, Standing.SHORT: WARNING_ON_DARK}.get(need.standing, DIM)
    words = QRectF(rect.x(), rect.bottom() - 18, rect.width(), 17)
    said, is_short = text.format(has=need.has, need=need.need), need.standing is Standing.SHORT
    paint_text(painter, words, said, 13, colour, bold=is_short, align=CENTRE, smallest=12)
