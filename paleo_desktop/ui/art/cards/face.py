"""Paints a card at reading size, with its title, picture, flavour text, action rows and options."""

import math
from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from paleo_desktop.model.cards import Action, Card, Cost, Needs, Start
from paleo_desktop.ui.art.cache import stamp
from paleo_desktop.ui.art.cards.icon_row import icon_under, stamp_action, stamp_icon
from paleo_desktop.ui.art.cards.states import paint_state, painted_actions, state_width
from paleo_desktop.ui.art.cards.vitals import paint_stored, paint_vitals
from paleo_desktop.ui.art.controls import CENTRE, LEFT, inset, rounded
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.illustration.compose import picture_look
from paleo_desktop.ui.art.illustration.rock import paint_grain
from paleo_desktop.ui.art.looks import Look, look, uncached
from paleo_desktop.ui.art.palette import ACTION_BLUE, BONE, DANGER_RED, INK, WARNING_ON_LIGHT
from paleo_desktop.ui.art.shadows import paint_shadow
from paleo_desktop.ui.art.text import paint_text, text_height
from paleo_desktop.words.card_text import action_label
from paleo_desktop.words.i18n import cached_by_language
from paleo_desktop.words.printed import flavour_of, title_of

ASPECT = 0.75
_DESIGN_WIDTH = 216
_THINNEST_PICTURE = 30
_LOWEST_CANVAS = 44
_NOTE_ROOM = 11
_SOFT_INK = "#4a3826"
_WHITE = "#fffaf0"
_BLOOD = "#6e130b"
_BLUSH = "#f6cdbb"
_WIN_INK = "#23500f"
_BAND_MARGIN = 3  # The dark band of a loss is this much taller than its words.
_BADGE = 19  # The badge of an omen takes this much from the width of a note.
_BANDS = {"human": "#7a4a22", "dream": "#55428a", "idea": "#6f5512", "secret": "#3d3848"}


class Use(StrEnum):
    """A use says whether a row or an option can be taken (open) or not (shut)."""

    PLAIN = auto()  # The card is only being read.
    OPEN = auto()
    SHUT = auto()


class Omen(StrEnum):
    """An omen says that a row or an option is certain to bring a skull, to lose the game, or to win it."""

    NONE = auto()
    SKULL = auto()
    LOSS = auto()
    WIN = auto()


class RowState(NamedTuple):
    """A row's state has a `note`, which is a warning if it is open and says what is missing if shut."""

    use: Use = Use.PLAIN
    note: str = ""
    sentence: str = ""  # This replaces the label while teaching.
    omen: Omen = Omen.NONE
    good_line: str = ""  # This line of the note is no warning.


class Option(NamedTuple):
    """An option is a button at the foot of a card, such as Help or Ignore."""

    icon: str
    label: str
    use: Use
    omen: Omen = Omen.NONE


class FaceLayout(NamedTuple):
    """A face layout holds the rectangles of a card's parts, relative to its top left corner."""

    scale: float
    header: QRectF
    magnifier: QRectF
    picture: QRectF
    canvas: QRectF  # This is the whole picture, which is cropped when the rows need more room.
    flavour: QRectF
    rows: list[QRectF]
    options: list[QRectF]
    states: list[RowState]  # Sentences that do not fit are removed from these.
    state: QRectF  # This label names the side of a two-state card. It is empty on any other card.


def band_colour(card: Card) -> str:
    if card.danger:
        return DANGER_RED
    return "#2c3564" if card.start is Start.MISSION else _BANDS.get(card.back, ACTION_BLUE)


def _note_indent(row: RowState, scale: float) -> float:
    return 0 if row.omen is Omen.NONE else _BADGE * scale


def _note_height(row: RowState, width: float, scale: float) -> float:
    if not row.note:
        return 0
    band = _BAND_MARGIN * scale * (row.omen is Omen.LOSS)
    return text_height(row.note, width - _note_indent(row, scale), 12 * scale, bold=True) + band


def _worded_height(row: RowState, width: float, scale: float) -> float:
    width -= 14 * scale
    note = _note_height(row, width, scale)
    return 26 * scale + text_height(row.sentence, width, 12 * scale) + note + 2 * scale * (not note)


def _labelled_height(row: RowState, width: float, scale: float) -> float:
    """Return the least height at which a row without a sentence shows its label."""
    note = _note_height(row, width - 14 * scale, scale)
    return (24 if note else 27) * scale + round(12 * scale) * 1.22 + note


def _with_labels(
    rows: list[RowState], heights: list[float], width: float, room: float, scale: float
) -> list[float]:
    """Return the heights, grown for each label that fits. Open rows come first, and roomy rows give way."""
    heights = list(heights)
    wanted = [
        height if row.sentence else _labelled_height(row, width, scale)
        for row, height in zip(rows, heights, strict=True)
    ]
    for index in sorted(range(len(rows)), key=lambda index: rows[index].use is Use.SHUT):
        grown = [*heights[:index], max(heights[index], wanted[index]), *heights[index + 1 :]]
        tight = list(map(min, grown, wanted))
        heights = next((each for each in (grown, tight) if sum(each) <= room), heights)
    return heights


def _row_heights(rows: list[RowState], usual: float, width: float, room: float, scale: float) -> list[float]:
    """Return each row's height, removing sentences from `rows` until all fit in `room`.

    The shut rows lose theirs first, and among equals the longest goes first.
    """
    while True:
        heights = [_worded_height(row, width, scale) for row in rows]
        heights = [
            need if row.sentence else max(usual, need - 4 * scale)
            for row, need in zip(rows, heights, strict=True)
        ]
        heights = _with_labels(rows, heights, width, room, scale)
        # An open row's label counts for more than another row's sentence.
        labelled = all(
            row.sentence or row.use is Use.SHUT or height >= _labelled_height(row, width, scale)
            for row, height in zip(rows, heights, strict=True)
        )
        if (sum(heights) <= room and labelled) or not any(row.sentence for row in rows):
            return heights
        worded = (index for index, row in enumerate(rows) if row.sentence)
        cut = max(worded, key=lambda index: (rows[index].use is Use.SHUT, len(rows[index].sentence)))
        rows[cut] = rows[cut]._replace(sentence="")


def _may_be_shut(action: Action) -> bool:
    return action.needs != Needs() or action.pay != Cost()


def face_scale(size: QSizeF) -> float:
    """Return the scale of a card's text, which grows more slowly than the card to favour its picture."""
    return math.pow(max(1.0, min(size.width() / _DESIGN_WIDTH, size.height() / 292)), 0.62)


def face_layout(size: QSizeF, card: Card, options: int, states: Sequence[RowState] = ()) -> FaceLayout:
    """Return where a card's parts lie. Callers share the result, so copy a rectangle before changing it."""
    return _face_layout(size.width(), size.height(), card, options, tuple(states))


@cached_by_language(64)
def _face_layout(
    width: float, height: float, card: Card, options: int, states: tuple[RowState, ...]
) -> FaceLayout:
    scale = face_scale(QSizeF(width, height))
    pad, gap = 7 * scale, 5 * scale
    header = QRectF(0, 0, width, 27 * scale)
    bottom = height - pad
    buttons = []
    if options:
        each = (width - 2 * pad - gap * (options - 1)) / options
        bottom -= 24 * scale
        buttons = [QRectF(pad + index * (each + gap), bottom, each, 24 * scale) for index in range(options)]
        bottom -= gap
    count = len(card.actions)
    row = min(54 * scale, max((bottom - header.height() - 64 * scale) / max(count, 1) - gap, 48 * scale))
    fitted = list(states) or [RowState()] * count
    free = bottom - header.height() - count * gap - 26 * scale * bool(card.human or card.state)
    heights = _row_heights(fitted, row, width - 2 * pad, free, scale)
    # The picture's size does not follow the notes, so it is painted once, and the card holds still.
    bare = [row._replace(note="", use=Use.PLAIN) for row in states] or [RowState()] * count
    kept = sum(_row_heights(bare, row, width - 2 * pad, free, scale)) + sum(
        _NOTE_ROOM * scale
        for action, each in zip(card.actions, bare, strict=True)
        if each.sentence and _may_be_shut(action)
    )
    above = bottom - header.height() - count * gap
    words = (
        text_height(flavour_of(card), width - 2 * pad, 12 * scale, italic=True) + 4 * scale
        if card.text
        else 0
    )
    words = words if above - kept - words >= 76 * scale else 0
    tall = max(above - kept - words, _LOWEST_CANVAS * scale)
    words = words if free - sum(heights) >= words else 0  # The flavour gives way to the rows.
    shown = min(tall, above - sum(heights) - words)
    shown = shown if shown >= _THINNEST_PICTURE or card.human else 0
    shown = max(shown, 22 * scale) if card.state else shown  # The state's label needs this much.
    picture = QRectF(0, header.height(), width, shown)
    canvas = QRectF(0, picture.bottom() - tall + (tall - shown) * 0.3, width, tall)
    spacing = (above - shown - words - sum(heights)) / max(count, 1)
    heights = [height + spacing for height in heights]
    tops = accumulate(heights, lambda top, height: top + height + gap, initial=picture.bottom() + words + gap)
    rows = [QRectF(pad, y, width - 2 * pad, height) for y, height in zip(tops, heights, strict=False)]
    flavour = QRectF(pad, picture.bottom() + 2 * scale, width - 2 * pad, words)
    magnifier = QRectF(width - header.height(), 0, header.height(), header.height())
    state = QRectF()
    if card.state:
        state = QRectF(0, 0, state_width(card, 13 * scale), 20 * scale)
        state.moveTopRight(QPointF(width - pad, header.bottom() + 4 * scale))
    return FaceLayout(scale, header, magnifier, picture, canvas, flavour, rows, buttons, fitted, state)


def picture_of(card: Card) -> Look:
    return picture_look(card.art, card.id)


def paint_paper(painter: QPainter, rect: QRectF, radius: float) -> None:
    stamp(painter, rect, look(_paint_paper, radius), spills=True)


def _paint_paper(painter: QPainter, rect: QRectF, radius: float) -> None:
    paint_shadow(painter, rect, radius, min(6.0, radius + 1))
    shade = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    shade.setStops([(0.0, QColor("#f2e6ca")), (1.0, QColor("#e4d3ad"))])
    painter.fillPath(rounded(rect, radius), shade)
    paint_grain(painter, rounded(rect, radius), 0.22)


def paint_band(painter: QPainter, band: QRectF, radius: float, card: Card) -> None:
    """Paint the band at the top of a card, in the colour of its kind."""
    stamp(painter, band, look(_paint_band, radius, band_colour(card)))


def _paint_band(painter: QPainter, band: QRectF, radius: float, colour: str) -> None:
    strip = rounded(band, 0).intersected(rounded(band.adjusted(0, 0, 0, 2 * radius), radius))
    painter.fillPath(strip, QColor(colour))
    paint_grain(painter, strip, 0.25)


def _row_parts(rect: QRectF, action: Action, row: RowState, scale: float) -> tuple[QRectF, QRectF, QRectF]:
    """Return the rectangles of a row's icons, text and note. Text that does not fit gets no height."""
    inner = rect.adjusted((9 if action.negative else 7) * scale, 2 * scale, -5 * scale, -1 * scale)
    size = 12 * scale
    note = min(_note_height(row, inner.width(), scale), inner.height() - 15.5 * scale)
    words = text_height(row.sentence, inner.width(), size) if row.sentence else round(size) * 1.22
    words = words if inner.height() - 21 * scale - note >= words - 0.5 else 0
    spacing = 0 if note else 3 * scale
    icons = QRectF(inner.x(), inner.y(), inner.width(), inner.height() - note - words - spacing)
    return (
        icons,
        QRectF(inner.x(), icons.bottom(), inner.width(), words),
        QRectF(inner.x(), inner.bottom() - note, inner.width(), note),
    )


def icon_in_row(point: QPointF, rect: QRectF, action: Action, row: RowState, scale: float) -> str:
    if action.negative and point.x() < rect.x() + 8 * scale:
        return "negative"
    return icon_under(point, _row_parts(rect, action, row, scale)[0], action, 21 * scale)


def paint_mark(painter: QPainter, rect: QRectF, loses: bool) -> None:
    """Paint a skull on a disc. The disc is dark for a loss and pale for a skull, which shows in greyscale."""
    disc = rounded(inset(rect, 0.75), rect.height() / 2)
    painter.fillPath(disc, QColor(_BLOOD if loses else _BLUSH))
    painter.strokePath(disc, QPen(QColor(BONE if loses else _BLOOD), 1.5))
    paint_icon(painter, "skull", inset(rect, rect.height() * 0.14))


def _paint_note(painter: QPainter, note: QRectF, row: RowState, scale: float) -> None:
    colour = {Omen.LOSS: _WHITE, Omen.WIN: _WIN_INK}.get(row.omen, WARNING_ON_LIGHT)
    if row.omen is not Omen.NONE:
        side = 16 * scale
        badge = QRectF(note.x(), note.center().y() - side / 2, side, side)
        stamp_icon(painter, "victory" if row.omen is Omen.WIN else "skull", badge)
    words = note.adjusted(_note_indent(row, scale), 0, 0, 0)
    lines = row.note.splitlines()
    if row.omen is not Omen.NONE or row.good_line not in lines:
        paint_text(painter, words, row.note, 12 * scale, colour, bold=True, wrap=True, smallest=12)
        return
    heights = [text_height(line, words.width(), 12 * scale, bold=True) for line in lines]
    top = words.y()
    for line, height in zip(lines, heights, strict=True):
        share = words.height() * height / sum(heights)
        place = QRectF(words.x(), top + (share - height) / 2, words.width(), height)
        paint_text(
            painter,
            place,
            line,
            12 * scale,
            _WIN_INK if line == row.good_line else colour,
            bold=True,
            wrap=True,
        )
        top += share


def paint_row(
    painter: QPainter, rect: QRectF, action: Action, row: RowState, scale: float = 1, label: str = ""
) -> None:
    shape = rounded(rect, 6 * scale)
    wash = {Use.OPEN: QColor(255, 253, 244, 235), Use.PLAIN: QColor(255, 252, 240, 130)}
    fatal = row.omen in (Omen.SKULL, Omen.LOSS)
    painter.fillPath(shape, QColor(_BLUSH) if fatal else wash.get(row.use, QColor(110, 88, 60, 38)))
    icons, words, note = _row_parts(rect, action, row, scale)
    if row.omen is Omen.LOSS:
        foot = QRectF(QPointF(rect.x(), note.y() + 1 * scale), rect.bottomRight())
        painter.fillPath(shape.intersected(rounded(foot, 0)), QColor(_BLOOD))
    if action.negative:
        # A toothed edge marks the harm that must be taken when nothing else is.
        painter.save()
        painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
        teeth = QPen(QColor(DANGER_RED), 8 * scale, Qt.PenStyle.CustomDashLine, Qt.PenCapStyle.FlatCap)
        teeth.setDashPattern([0.6, 0.35])
        painter.setPen(teeth)
        painter.drawLine(rect.topLeft(), rect.bottomLeft())
        painter.restore()
    painter.save()
    painter.setOpacity(0.62 if row.use is Use.SHUT else 1)
    stamp_action(painter, icons, action, 21 * scale)
    painter.restore()
    if row.sentence:
        paint_text(painter, words, row.sentence, 12 * scale, _SOFT_INK, wrap=True)
    elif words.height():
        size = (12 if row.note else 13) * scale
        paint_text(painter, words, label, size, _SOFT_INK, smallest=12)
    _paint_note(painter, note, row, scale)


def _paint_option(painter: QPainter, rect: QRectF, option: Option, scale: float) -> None:
    shut = option.use is Use.SHUT
    usual = QColor(110, 88, 60, 38) if shut else QColor(255, 253, 244, 235)
    fatal = {Omen.SKULL: QColor(_BLUSH), Omen.LOSS: QColor(_BLOOD)}
    painter.fillPath(rounded(rect, 6 * scale), fatal.get(option.omen, usual))
    icon = QRectF(rect.x() + 7 * scale, rect.center().y() - 8.5 * scale, 17 * scale, 17 * scale)
    painter.save()
    painter.setOpacity(0.5 if shut else 1)
    stamp_icon(painter, "skull" if option.omen in fatal else option.icon, icon)
    painter.restore()
    words = rect.adjusted(22 * scale, 0, -6 * scale, 0)
    colour = _WHITE if option.omen is Omen.LOSS else _SOFT_INK if shut else INK
    paint_text(painter, words, option.label, 14 * scale, colour, bold=not shut, align=CENTRE, smallest=12)


@uncached
def paint_face(
    painter: QPainter,
    rect: QRectF,
    card: Card,
    rows: tuple[RowState, ...] = (),
    options: tuple[Option, ...] = (),
    *,
    damage: int = 0,
    stored: tuple[str, ...] = (),
    magnifier: bool = False,
) -> None:
    layout = face_layout(rect.size(), card, len(options), rows)
    scale = layout.scale
    painter.save()
    painter.translate(rect.topLeft())
    whole = QRectF(0, 0, rect.width(), rect.height())
    paint_paper(painter, whole, 10 * scale)
    # A human's plaque covers the foot of the picture, so the picture must be that much taller.
    if layout.picture.height() >= _THINNEST_PICTURE + 24 * scale * bool(card.human):
        painter.save()
        painter.setClipRect(layout.picture, Qt.ClipOperation.IntersectClip)
        stamp(painter, layout.canvas, picture_of(card))
        painter.restore()
    paint_band(painter, layout.header, 10 * scale, card)
    title = layout.header.adjusted(9 * scale, 0, -(layout.magnifier.width() if magnifier else 6), 0)
    if card.danger:
        stamp_icon(painter, "danger", QRectF(7 * scale, 5 * scale, 17 * scale, 17 * scale), pigment=BONE)
        title.setLeft(28 * scale)
    paint_text(
        painter, title, title_of(card), 16 * scale, _WHITE, bold=True, serif=True, align=LEFT, smallest=12
    )
    if magnifier:
        stamp_icon(painter, "magnify", inset(layout.magnifier, 6 * scale), pigment=BONE)
    if layout.flavour.height():
        paint_text(
            painter,
            layout.flavour,
            flavour_of(card),
            12 * scale,
            _SOFT_INK,
            italic=True,
            align=CENTRE,
            wrap=True,
        )
    plaque = QRectF(0, layout.picture.bottom() - 24 * scale, whole.width(), 24 * scale)
    plaque.moveTop(max(plaque.y(), layout.header.bottom()) if card.human else plaque.y())
    if card.human:
        painter.fillRect(plaque, QColor(246, 236, 212, 235))
        paint_vitals(
            painter, plaque.adjusted(8 * scale, 2 * scale, -8 * scale, -2 * scale), card.human, damage
        )
        plaque.translate(0, -plaque.height())
    paint_stored(painter, plaque.adjusted(6, 0, -6, -2), stored)
    if card.state:
        paint_state(painter, layout.state, card, 13 * scale)
    for action, box, row in zip(painted_actions(card), layout.rows, layout.states, strict=True):
        paint_row(painter, box, action, row, scale, action_label(action, card))
    for option, box in zip(options, layout.options, strict=True):
        stamp(painter, box, look(_paint_option, option, scale))
    painter.restore()
