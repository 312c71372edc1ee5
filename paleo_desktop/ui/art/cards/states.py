"""Paints the label that names the side of a two-state card (M3)."""

from functools import lru_cache

from attrs import evolve
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.model.cards import Action, Card
from paleo_desktop.ui.art.controls import inset, rounded
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.palette import BONE, INK
from paleo_desktop.ui.art.text import paint_text, text_width
from paleo_desktop.words.letters import without_soft_hyphens
from paleo_desktop.words.nouns import cut_short
from paleo_desktop.words.printed import state_name

STATE_COLOUR = "#4a3174"
_FIRST_STATE_COLOUR = "#e6dcf4"
_LONGEST = 12  # A longer name is cut short here, and is whole in the card's sentences.


def state_label(state: str) -> str:
    return cut_short(without_soft_hyphens(state_name(state)), _LONGEST)


@lru_cache(maxsize=512)
def painted_actions(card: Card) -> tuple[Action, ...]:
    """Return the card's actions without the marks for its own state, which its label shows once."""
    return tuple(
        evolve(action, state="") if card.state and action.state == card.state else action
        for action in card.actions
    )


def state_width(card: Card, size: float) -> float:
    return text_width(state_label(card.state), size, bold=True) + size + 11


def paint_state(painter: QPainter, rect: QRectF, card: Card, size: float) -> None:
    """Paint the card's state: pale for the one in which it enters play, and dark for the other."""
    first, shape = card.state == card.states[0], rounded(inset(rect, 0.5), rect.height() * 0.3)
    painter.fillPath(shape, QColor(_FIRST_STATE_COLOUR if first else STATE_COLOUR))
    painter.strokePath(shape, QPen(QColor(STATE_COLOUR if first else _FIRST_STATE_COLOUR), 1))
    paint_icon(painter, "state", QRectF(rect.right() - size - 3, rect.center().y() - size / 2, size, size))
    words = rect.adjusted(5, 0, -size - 3, 0)
    paint_text(painter, words, state_label(card.state), size, INK if first else BONE, bold=True)
