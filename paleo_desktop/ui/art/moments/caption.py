"""Paints the words beneath a moment's picture."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from paleo_desktop.model.amounts import ABILITIES
from paleo_desktop.model.config import GOAL
from paleo_desktop.ui.art.controls import CENTRE, inset
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.moments.props import SCENE, Prop
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD
from paleo_desktop.ui.art.text import paint_text, text_width
from paleo_desktop.words.table.moments import Kind, Moment

_TITLE, _LINE = QRectF(0, 368, SCENE.width(), 62), QRectF(20, 428, SCENE.width() - 40, 48)
_TALLY, _SKIP = QRectF(0, 482, SCENE.width(), 36), QRectF(0, 540, SCENE.width(), 20)
_COLOURS = {Kind.DEATH: "#d8e0f8", Kind.SECRET: "#e4ccff", Kind.NEWCOMER: GOLD, Kind.PIECE: GOLD}
_ICON, _MOST_ICONS, _TALLY_SIZE = 38, 12, 19


def _paint_icons(painter: QPainter, rect: QRectF, icons: tuple[str, ...], opacity: float) -> None:
    painter.setOpacity(opacity)
    for index, name in enumerate(icons):
        paint_icon(painter, name, inset(QRectF(rect.x() + index * _ICON, rect.y(), _ICON, rect.height()), 2))


def _icons(moment: Moment) -> tuple[str, ...]:
    if moment.kind in (Kind.DEATH, Kind.PIECE):
        return ("skull" if moment.kind is Kind.DEATH else "victory",) * GOAL
    if moment.card is None or (human := moment.card.human) is None:
        return ()
    abilities = [
        name for name, count in zip(ABILITIES, human.abilities, strict=True) for _point in range(count)
    ]
    icons = (*abilities, *["heart"] * human.health)
    return icons if len(icons) <= _MOST_ICONS else ()


def _tally(moment: Moment, row: QRectF) -> list[Prop]:
    """Return a row of icons with its words. A new skull or victory token drops into its place."""
    icons = _icons(moment)
    words = min(text_width(moment.tally, _TALLY_SIZE) + 4, row.width() - len(icons) * _ICON - 14)
    left = row.center().x() - (len(icons) * _ICON + 14 + words) / 2

    def place(first: int, last: int) -> QRectF:
        return QRectF(left + first * _ICON, row.y(), max(last - first, 1) * _ICON, row.height())

    text = QRectF(left + len(icons) * _ICON + 14, row.y(), words, row.height())
    props = [Prop(look(paint_text, moment.tally, _TALLY_SIZE, BONE, smallest=12), text, (0.22, 0.34))]
    if moment.kind not in (Kind.DEATH, Kind.PIECE):
        return [*props, Prop(look(_paint_icons, icons, 1), place(0, len(icons)), (0.22, 0.34))]
    old, new = moment.before, place(moment.before, moment.after)
    return [
        *props,
        Prop(look(_paint_icons, icons, 0.16), place(0, GOAL)),
        Prop(look(_paint_icons, icons[:old], 1), place(0, old)),
        Prop(
            look(_paint_icons, icons[old : moment.after], 1),
            new,
            (0.26, 0.34),
            origin=inset(new, -16),
            moves=(0.26, 0.4),
        ),
    ]


def caption(moment: Moment, skip: str) -> list[Prop]:
    title = look(
        paint_text, moment.title, 46, _COLOURS[moment.kind], bold=True, serif=True, align=CENTRE, smallest=20
    )
    line = look(
        paint_text, moment.line, 22, BONE, serif=True, italic=True, align=CENTRE, wrap=True, smallest=13
    )
    start = 0.17 if moment.kind is Kind.SECRET else 0.04  # A secret is not named until it can be seen.
    return [
        Prop(
            title, _TITLE, (start, start + 0.08), origin=_TITLE.translated(0, 10), moves=(start, start + 0.12)
        ),
        Prop(line, _LINE, (start + 0.04, start + 0.14)),
        *(_tally(moment, _TALLY if moment.line else _TALLY.translated(0, -36)) if moment.tally else ()),
        Prop(look(paint_text, skip, 14, DIM, align=CENTRE), _SKIP),
    ]
