"""Paints the cards of which the story is telling, held up before the cave's wall."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from paleo_desktop.model.cards import Art, Card
from paleo_desktop.model.config import GOAL
from paleo_desktop.ui.art.backdrops.cave import SOOT, glow
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.illustration.compose import paint_picture
from paleo_desktop.ui.art.illustration.strokes import tint
from paleo_desktop.ui.art.palette import BONE, INK
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.widgets.controls import CENTRE, PALE_STONE
from paleo_desktop.ui.widgets.panels import chipped, paint_slab
from paleo_desktop.words.ending.beats import DEATHS, Beat, BeatKind
from paleo_desktop.words.i18n import _
from paleo_desktop.words.printed import title_of

ROOM = QRectF(0, 0, 712, 400)
_CARD = QRectF(-112, -104, 224, 208)
_LEFT, _RIGHT, _MIDDLE = 158, 556, 186
_MOST_SHOWN, _FULL_SIZE, _FAN = 6, 3, 204  # More than three cards are painted smaller.
_HUNGER = Art("snow", ("bones",))
_GRIM = {*DEATHS, BeatKind.HUNGER, BeatKind.MISSION_FAILED, BeatKind.SKULL}
_GRIM_STONE = ("#3c4058", "#24263a")
_ICONS = {
    BeatKind.SECRET: "secret",
    BeatKind.PIECE: "victory",
    BeatKind.SKULL_BACK: "return_skull",
    BeatKind.FINALE: "finale",
    BeatKind.WINNING_DEED: "win",
    **dict.fromkeys(_GRIM, "skull"),
}


def told_cards(beats: Sequence[Beat], scale: float) -> QImage:
    """Return a picture of `ROOM`, with `scale` pixels to a unit. The cards keep clear of a new piece."""
    image = QImage((ROOM.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    shown = [beat for beat in beats if beat.card or beat.kind is BeatKind.HUNGER][:_MOST_SHOWN]
    size = min(1, _FULL_SIZE / max(len(shown), 1))
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(scale, scale)
        for index, beat in enumerate(shown):
            # The pieces run from the tail, on the right, to the head.
            is_right = beat.kind is BeatKind.PIECE and beat.after.victory >= GOAL - 1
            left = _RIGHT if is_right else _LEFT + index * _FAN * size - (1 - size) * _CARD.right()
            painter.save()
            painter.translate(left, _MIDDLE + index % 2 * 18)
            painter.rotate(3 if is_right or index % 2 else -3)
            painter.scale(size, size)
            _paint_card(painter, beat.card or Card("", _("Hunger"), "", art=_HUNGER), beat.kind)
            painter.restore()
    return image


def _paint_card(painter: QPainter, card: Card, kind: BeatKind) -> None:
    top, bottom = _GRIM_STONE if kind in _GRIM else PALE_STONE
    glow(painter, 0, 10, 150, 150, SOOT, 0.6)
    paint_slab(painter, chipped(_CARD, 9), QColor(top), QColor(bottom))
    picture = _CARD.adjusted(9, 9, -9, -46)
    painter.save()
    painter.setClipRect(picture)
    paint_picture(painter, picture, card.art, card.id)
    if kind in DEATHS:
        painter.fillRect(picture, tint("#1e2a55", 0.45))
    painter.restore()
    painter.setPen(QColor(INK))
    painter.drawRect(picture)
    title = QRectF(picture.left(), picture.bottom(), picture.width(), 44)
    ink = BONE if kind in _GRIM else INK
    paint_text(painter, title, title_of(card), 23, ink, bold=True, serif=True, align=CENTRE, smallest=17)
    if icon := _ICONS.get(kind):
        paint_icon(painter, icon, QRectF(_CARD.right() - 40, _CARD.top() - 16, 56, 56))
