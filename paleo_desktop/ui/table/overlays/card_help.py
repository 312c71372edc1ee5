"""Lays out the text beside an enlarged card, which spells out its actions and explains its icons."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from paleo_desktop.model.cards import Card
from paleo_desktop.ui.art.cards.icon_row import action_icons
from paleo_desktop.ui.art.cards.states import painted_actions
from paleo_desktop.ui.art.controls import TOP_LEFT
from paleo_desktop.ui.art.icons import paint_token
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD
from paleo_desktop.ui.art.text import paint_text, text_height
from paleo_desktop.ui.table.context import LayoutContext, icon_tip
from paleo_desktop.ui.table.nodes import Layer, Node, Part
from paleo_desktop.words.card_text import action_label, card_notes
from paleo_desktop.words.i18n import _
from paleo_desktop.words.printed import title_of
from paleo_desktop.words.table.states import sentence_at_table

_ICON = 28
_MIN_TEXT_SIZE = 14


class _Block(NamedTuple):
    text: str
    label: str = ""
    icon: str = ""

    def height(self, width: float, size: int) -> float:
        if self.icon:
            return max(text_height(self.text, width - _ICON - 8, size - 2), _ICON) + 5
        return text_height(self.text, width, size) + (size + 7) * bool(self.label) + 12


def _paint(painter: QPainter, rect: QRectF, blocks: tuple[_Block, ...], size: int) -> None:
    top = rect.y()
    for block in blocks:
        box = QRectF(rect.x(), top, rect.width(), block.height(rect.width(), size))
        top = box.bottom()
        if block.icon:
            box.setHeight(box.height() - 5)
            paint_token(painter, block.icon, QRectF(box.x(), box.center().y() - _ICON / 2, _ICON, _ICON))
            paint_text(painter, box.adjusted(_ICON + 8, 0, 0, 0), block.text, size - 2, DIM, wrap=True)
            continue
        if block.label:
            paint_text(painter, box, block.label, size + 1, GOLD, bold=True, align=TOP_LEFT, smallest=12)
            box.setTop(box.y() + size + 7)
        paint_text(painter, box, block.text, size, BONE if block.label else DIM, align=TOP_LEFT, wrap=True)


def card_help(context: LayoutContext, card: Card, room: QRectF) -> Node:
    blocks = [
        _Block(sentence_at_table(context.view, card, action), action_label(action, card))
        for action in card.actions
    ]
    blocks += map(_Block, card_notes(card))
    spoken = " ".join(
        [f"{title_of(card)}.", *(f"{block.label}. {block.text}".lstrip(". ") for block in blocks)]
    )
    essential = len(blocks)
    for icon in dict.fromkeys(icon for action in painted_actions(card) for icon in action_icons(action)):
        tip = icon_tip(context.view, icon)
        blocks.append(
            _Block(_("{icon}: {meaning}").format(icon=tip.title, meaning=" ".join(tip.lines)), "", icon)
        )

    def fits(size: int) -> bool:
        return sum(block.height(room.width(), size) for block in blocks) <= room.height()

    while len(blocks) > essential and not fits(round(_MIN_TEXT_SIZE * context.text_scale)):
        blocks.pop()
    size = next((size for size in range(round(17 * context.text_scale), 12, -1) if fits(size)), 12)
    return Node("card help", look(_paint, tuple(blocks), size), Part(room, name=spoken), Layer.ON_MODAL)
