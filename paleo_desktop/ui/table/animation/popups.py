"""Paints the brief popups for events that would otherwise be hard to see, such as healing."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.model.events import CardMoved, Cause, Deed, Event, GroupDid, StateChanged, TokensMoved
from paleo_desktop.model.view import View
from paleo_desktop.ui.art.backdrops.cave import brush
from paleo_desktop.ui.art.controls import CENTRE, centred, inset, paint_panel, rounded
from paleo_desktop.ui.art.icons import paint_icon, paint_token
from paleo_desktop.ui.art.palette import BONE, GOLD, WARNING_ON_DARK
from paleo_desktop.ui.art.shadows import paint_shadow
from paleo_desktop.ui.art.text import paint_text, text_width
from paleo_desktop.words.i18n import N_, Np_, _
from paleo_desktop.words.nouns import group_name
from paleo_desktop.words.printed import state_name, title_of

_SIZE, _HEIGHT = 18, 44
_DEEDS = {
    Deed.IGNORED: ("ignore", Np_("popup over a card or a human", "Ignored")),
    Deed.WARDED: ("ignore_danger", Np_("popup over a card or a human", "Warded off")),
    Deed.GAVE_UP: ("close", Np_("popup over a card or a human", "Given up")),
    Deed.SLEPT_EARLY: ("sleep", N_("{group} sleeps early")),
    Deed.FELL_ASLEEP: ("sleep", N_("{group} falls asleep")),
}
_TOKENS = {
    Cause.HEALED: ("heal", Np_("popup over a card or a human", "Healed")),
    Cause.PREVENTED: ("prevent", Np_("popup over a card or a human", "Prevented")),
    Cause.STARVED: ("food", N_("Hunger")),
}


def popup_for(view: View, event: Event) -> tuple[str, str] | None:
    """Return the icon and text of the event's popup, or None if it has none."""
    match event:
        case GroupDid() if event.deed in _DEEDS:
            icon, words = _DEEDS[event.deed]
            return icon, _(words).format(group=group_name(view, event.group))
        case CardMoved(cause=Cause.TURNED_UP) if event.card.face:
            return "turn_up", _("Turned up: {card}").format(card=title_of(event.card.face))
        case CardMoved(cause=Cause.SHUFFLED_IN):
            return "shuffle_in", _("A hidden card will be dealt at dawn")
        case StateChanged(card=card):
            # Translators: {state} names a card's side, such as "wounded". It cannot agree with the card.
            return "becomes", _("{card} is now {state}").format(
                card=title_of(card), state=state_name(card.state)
            )
        case TokensMoved() if event.cause in _TOKENS:
            icon, words = _TOKENS[event.cause]
            return icon, _(words)
    return None


def popup_rect(text: str, middle: QPointF, whole: QRectF) -> QRectF:
    rect = centred(text_width(text, _SIZE, bold=True, serif=True) + _HEIGHT + 16, _HEIGHT, middle)
    rect.moveLeft(max(min(rect.x(), whole.right() - rect.width() - 6), 6))
    rect.moveTop(max(min(rect.y(), whole.bottom() - _HEIGHT - 6), 22))
    return rect


def paint_popup(painter: QPainter, rect: QRectF, icon: str, text: str) -> None:
    paint_shadow(painter, rect, 9, 7)
    paint_panel(painter, rect, 250, GOLD)
    paint_token(painter, icon, QRectF(rect.x() + 6, rect.y() + 5, _HEIGHT - 10, _HEIGHT - 10))
    paint_text(painter, rect.adjusted(_HEIGHT + 2, 0, 0, 0), text, _SIZE, BONE, bold=True, serif=True)


def paint_wound(painter: QPainter, rect: QRectF, count: int) -> None:
    """Paint the flash on a human who takes damage."""
    painter.fillPath(rounded(rect, 6), QColor(150, 20, 12, 190))
    painter.strokePath(rounded(rect, 6), QPen(QColor(WARNING_ON_DARK), 2.5))
    paint_text(
        painter, rect, f"\N{MINUS SIGN}{count}", min(rect.height() * 0.6, 44), BONE, bold=True, align=CENTRE
    )


def paint_omen(painter: QPainter, rect: QRectF) -> None:
    """Paint a large skull in a pool of dark red."""
    brush(painter).glow(inset(rect, -10), "#480804", 0.9)
    paint_icon(painter, "skull", inset(rect, rect.width() * 0.14))
