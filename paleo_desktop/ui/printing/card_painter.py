"""Paints one side of a printed card with its bleed. Words stay text, and pictures become images."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from attrs import evolve
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from paleo_desktop.model.cards import Action, Art
from paleo_desktop.ui.art.cards.backs import paint_back
from paleo_desktop.ui.art.cards.face import band_colour
from paleo_desktop.ui.art.cards.icon_row import paint_action, stamp_icon
from paleo_desktop.ui.art.cards.states import STATE_COLOUR, painted_actions
from paleo_desktop.ui.art.cards.vitals import paint_vitals
from paleo_desktop.ui.art.controls import CENTRE, RIGHT, inset, rounded
from paleo_desktop.ui.art.illustration.compose import paint_picture
from paleo_desktop.ui.art.illustration.custom_picture import load_picture, paint_covering
from paleo_desktop.ui.art.palette import BONE, DANGER_RED, INK, SHADE
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.printing.card_layout import (
    DANGER_ROOM,
    FOOT_SIZE,
    UNITS_PER_MM,
    Row,
    Style,
    card_layout,
)
from paleo_desktop.ui.printing.content import Back, Face
from paleo_desktop.ui.printing.paper import BLEED, CARD, MM_PER_INCH
from paleo_desktop.words.printed import flavour_of, on_card

_PAPER, _ROW, _ROW_EDGE, _SOFT_INK, _WHITE = "#f3e9d2", "#fffcf2", "#cdb990", "#4a3826", "#fffaf0"
_BACK_BORDER = 2.5  # A plain border this many millimetres wide hides a printer's drift between the sides.
_LOWEST_SCENE = 56  # A lower picture is cut from a scene of this height, whose figures stay large enough.


def paint_side(painter: QPainter, rect: QRectF, side: Face | Back, dpi: int) -> None:
    """Paint a side in `rect`, which is in millimetres, with pictures of `dpi` dots to the inch."""
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(1 / UNITS_PER_MM, 1 / UNITS_PER_MM)
    density = dpi / MM_PER_INCH / UNITS_PER_MM
    if isinstance(side, Face):
        _paint_face(painter, side, density)
    else:
        _paint_back(painter, side, density)
    painter.restore()


def _as_image(size: QSizeF, density: float, paint: Callable[[QPainter, QRectF], None]) -> QImage:
    """Return a painting as an image, since a PDF has none of the blending that the rock's grain needs."""
    image = QImage((size * density).toSize(), QImage.Format.Format_RGB32)
    image.fill(SHADE)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(image.width() / size.width(), image.height() / size.height())
        paint(painter, QRectF(0, 0, size.width(), size.height()))
    return image


@lru_cache(maxsize=8)  # The PDF stores an image once, however many copies show it.
def _back_image(kind: str, hint: str, density: float) -> QImage:
    size = (CARD - QSizeF(_BACK_BORDER, _BACK_BORDER) * 2) * UNITS_PER_MM
    return _as_image(size, density, lambda painter, rect: paint_back(painter, rect, kind, hint))


@lru_cache(maxsize=2)
def _scene_image(art: Art, seed: str, width: float, height: float, density: float) -> QImage:
    def paint(painter: QPainter, rect: QRectF) -> None:
        hidden = max(_LOWEST_SCENE - height, 0)
        paint_picture(painter, rect.adjusted(0, -hidden * 0.7, 0, hidden * 0.3), art, seed)

    return _as_image(QSizeF(width, height), density, paint)


def _picture(art: Art, seed: str, folder: Path, size: QSizeF, density: float) -> QImage:
    if art.picture and not (own := load_picture(folder, art.picture)).isNull():
        return _as_image(size, density, lambda painter, rect: paint_covering(painter, rect, own))
    return _scene_image(evolve(art, picture=""), seed, size.width(), size.height(), density)


def _paint_back(painter: QPainter, back: Back, density: float) -> None:
    whole = QRectF(0, 0, *(CARD * UNITS_PER_MM).toTuple())
    painter.fillRect(inset(whole, -BLEED * UNITS_PER_MM), QColor(SHADE))
    painter.drawImage(inset(whole, _BACK_BORDER * UNITS_PER_MM), _back_image(back.kind, back.hint, density))
    if back.number:
        plate = QRectF(whole.center().x() - 70, 28 if back.hint else 326, 140, 80)
        painter.fillPath(rounded(plate, 24), QColor(BONE))
        number = str(back.number)
        paint_text(painter, plate, number, 58, INK, bold=True, serif=True, align=CENTRE, smallest=40)


def _paint_face(painter: QPainter, face: Face, density: float) -> None:
    card, layout = face.card, card_layout(face)
    style = layout.style
    painter.scale(1 / style.zoom, 1 / style.zoom)
    bleed = BLEED * UNITS_PER_MM * style.zoom
    painter.fillRect(inset(layout.whole, -bleed), QColor(_PAPER))
    turned = card.state and card.state != card.states[0]
    band = layout.band.adjusted(-bleed, -bleed, bleed, 0)
    painter.fillRect(band, QColor(STATE_COLOUR if turned else band_colour(card)))
    if layout.picture.height():
        place = layout.picture.adjusted(-bleed, 0, bleed, 0)
        painter.drawImage(place, _picture(card.art, card.id, face.folder, place.size(), density / style.zoom))
    if card.danger:
        icon = QRectF(layout.title.x() - DANGER_ROOM, layout.title.center().y() - 11, 22, 22)
        stamp_icon(painter, "danger", icon, BONE)
    paint_text(painter, layout.title, face.title, layout.title_size, _WHITE, bold=True, serif=True, wrap=True)
    if card.human:
        paint_vitals(painter, layout.vitals.adjusted(0, 4, 0, -1), card.human, 0)
    if layout.flavour.height():
        size = style.flavour_size
        paint_text(
            painter, layout.flavour, flavour_of(card), size, _SOFT_INK, italic=True, align=CENTRE, wrap=True
        )
    paint_text(painter, layout.notes, face.notes, style.size, INK, wrap=True)
    for row, action, sentence in zip(layout.rows, painted_actions(card), face.sentences, strict=True):
        _paint_row(painter, row, action, on_card(card.id, action.label), sentence, style)
    paint_text(painter, layout.origin, face.origin, FOOT_SIZE, _SOFT_INK, wrap=True)
    paint_text(painter, layout.start, face.start, FOOT_SIZE, _SOFT_INK, bold=True, align=RIGHT)


def _paint_row(painter: QPainter, row: Row, action: Action, name: str, sentence: str, style: Style) -> None:
    shape = rounded(row.whole, 6)
    painter.fillPath(shape, QColor(_ROW))
    painter.strokePath(shape, QPen(QColor(DANGER_RED if action.negative else _ROW_EDGE), 1))
    if action.negative:
        teeth = QPen(QColor(DANGER_RED), 5, Qt.PenStyle.CustomDashLine, Qt.PenCapStyle.FlatCap)
        teeth.setDashPattern([1, 0.6])
        painter.setPen(teeth)
        edge = row.whole.adjusted(2.5, 4, 0, -4)
        painter.drawLine(edge.topLeft(), edge.bottomLeft())
    paint_action(painter, row.icons, action, style.icon)
    paint_text(painter, row.label, name, style.size, INK, bold=True, wrap=True)
    paint_text(painter, row.sentence, sentence, style.size, INK, wrap=True)
