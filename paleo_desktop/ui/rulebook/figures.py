"""Paints the rulebook's examples, each as a row of labelled game pieces."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.files.rulebook import Example, ExampleGroup, load_examples
from paleo_desktop.model.amounts import Face
from paleo_desktop.model.cards import Card
from paleo_desktop.model.config import GOAL
from paleo_desktop.ui.art.boards import paint_painting
from paleo_desktop.ui.art.cards.face import RowState, Use, paint_face, paint_paper
from paleo_desktop.ui.art.cards.icon_row import action_width, paint_action
from paleo_desktop.ui.art.cards.small import paint_card_back, paint_heap, paint_human
from paleo_desktop.ui.art.icons import paint_die, paint_icon, paint_marker
from paleo_desktop.ui.art.palette import INK, OCHRE
from paleo_desktop.ui.art.text import paint_text, text_width
from paleo_desktop.ui.rulebook.vignettes import HUNT, paint_sand
from paleo_desktop.words.i18n import _, cached_by_language, pgettext
from paleo_desktop.words.nouns import back_name
from paleo_desktop.words.printed import title_of
from paleo_desktop.words.rulebook.overview import DECK_BACKS

_CENTRE = Qt.AlignmentFlag.AlignCenter
_GAP, _PAD, _LABEL, _TEXT_SIZE = 16, 14, 24, 15
_HUMAN, _BACK, _TOKEN, _FAN, _LINE = QSizeF(84, 116), QSizeF(54, 76), 44, 24, 36


class _Piece(NamedTuple):
    size: QSizeF
    paint: Callable[[QPainter, QRectF], None]
    label: str = ""

    @property
    def width(self) -> float:
        return max(self.size.width(), text_width(self.label, _TEXT_SIZE, bold=True))


def figure_size(name: str) -> QSizeF:
    """Return the smallest size that holds the figure unscaled."""
    pieces = _pieces(name)
    width = sum(piece.width for piece in pieces) + _GAP * (len(pieces) - 1)
    return QSizeF(width + 2 * _PAD, max(piece.size.height() for piece in pieces) + _LABEL + 1.6 * _PAD)


def paint_rule_figure(painter: QPainter, rect: QRectF, name: str) -> None:
    """Paint the figure scaled to the height of `rect`, with its pieces spread over the width."""
    pieces, size = _pieces(name), figure_size(name)
    zoom = rect.height() / size.height()
    painter.scale(zoom, zoom)
    width = rect.width() / zoom
    paint_sand(painter, QRectF(0, 0, width, size.height() - 3), len(name))
    spare = width - size.width()
    extra_gap = min(spare / (len(pieces) + 1), _GAP)
    x, floor = _PAD + (spare - extra_gap * (len(pieces) - 1)) / 2, size.height() - _LABEL - 0.6 * _PAD
    for piece in pieces:
        box = QRectF(QPointF(), piece.size)
        box.moveCenter(QPointF(x + piece.width / 2, (_PAD + floor) / 2))
        piece.paint(painter, box)
        label = QRectF(x - 1, box.bottom() + 2, piece.width + 2, _LABEL)
        paint_text(painter, label, piece.label, _TEXT_SIZE, INK, bold=True, align=_CENTRE)
        x += piece.width + _GAP + extra_gap


@cached_by_language()
def _pieces(name: str) -> tuple[_Piece, ...]:
    if name == "backs":
        size = _BACK * 1.4
        return tuple(_Piece(size, partial(paint_card_back, back=b), back_name(b)) for b in DECK_BACKS)
    if name == "painting":
        return (
            _Piece(QSizeF(220, 130), partial(paint_painting, pieces=2), _("Two pieces found")),
            _Piece(QSizeF(220, 130), partial(paint_painting, pieces=GOAL), _("All five: you win")),
            _Piece(QSizeF(GOAL * 40, 130), _paint_skulls, _("Five skulls: you lose")),
        )
    if name == "anatomy":
        return (_Piece(QSizeF(620, 104), _paint_anatomy),)
    examples = load_examples()
    return tuple(_example(examples.by_name[name], examples.cards))


def _example(example: Example, cards: dict[str, Card]) -> Iterator[_Piece]:
    if score := {kind: n for kind, n in (("victory", example.victory), ("skull", example.skulls)) if n}:
        yield _token_counts(score, "{}", pgettext("label in a rulebook example", "So far"))
    for index, group in enumerate(example.group):
        if index and group.revealed:
            yield _icon("help", 40, pgettext("label in a rulebook example", "Helps"))
        name = _("Group {number}").format(number=index + 1) if len(example.group) > 1 else _("Group")
        yield from _group_pieces(group, index, name, cards)
        if group.revealed:
            yield _face(
                cards[group.revealed], pgettext("label in a rulebook example", "Revealed"), example.row_taken
            )
    for label, pile in (
        (_("Mission"), example.missions),
        (pgettext("label in a rulebook example", "Waiting"), example.waiting),
    ):
        yield from (_face(cards[card], label, example.row_taken) for card in pile)
    for roll in example.rolls:
        ability, count = roll.split()
        yield _Piece(
            QSizeF(56, 56),
            partial(paint_die, face=Face(ability, int(count))),
            pgettext("label in a rulebook example", "Roll"),
        )
    if example.storage:
        yield _token_counts(example.storage, "{}", _("Storage"))
    yield _icon("arrow", 30)
    if example.outcome:
        yield _token_counts(
            example.outcome,
            "{:+}",
            _("You win!") if example.ends == "won" else pgettext("label in a rulebook example", "Result"),
        )
    else:
        yield _icon("ignore", 44, pgettext("label in a rulebook example", "Ignored"))


def _group_pieces(group: ExampleGroup, index: int, name: str, cards: dict[str, Card]) -> Iterator[_Piece]:
    step = _HUMAN.width() + 5

    def paint_group(painter: QPainter, box: QRectF) -> None:
        for slot, human in enumerate(group.humans):
            damage = group.damage[slot] if slot < len(group.damage) else 0
            paint_human(
                painter, QRectF(box.topLeft() + QPointF(slot * step, 0), _HUMAN), cards[human], damage
            )
        paint_marker(painter, index, QRectF(box.left() - 11, box.top() - 15, 24, 28))
        for slot, (tool, count) in enumerate(group.tools.items(), 1):
            heap = QRectF(box.right() - _TOKEN, box.bottom() - slot * _TOKEN, _TOKEN, _TOKEN)
            paint_heap(painter, heap, tool, count)

    def paint_deck(painter: QPainter, box: QRectF) -> None:
        for depth, card in reversed(list(enumerate(group.deck))):
            place = QRectF(box.topLeft() + QPointF(depth * _FAN, 0), _BACK)
            paint_card_back(painter, place, cards[card].back)

    width = len(group.humans) * step - 5 + (_TOKEN + 3 if group.tools else 0)
    yield _Piece(QSizeF(width, _HUMAN.height()), paint_group, name)
    if group.deck:
        yield _Piece(_BACK + QSizeF((len(group.deck) - 1) * _FAN, 0), paint_deck, _("Deck"))


def _icon(icon: str, side: float, label: str = "") -> _Piece:
    return _Piece(
        QSizeF(side, side), lambda painter, box: paint_icon(painter, icon, box, pigment=OCHRE), label
    )


def _face(card: Card, label: str, taken: int | None) -> _Piece:
    """Return a card as a piece. If it has several actions, the one `taken` is highlighted."""
    count = len(card.actions)
    rows = (
        tuple(RowState(Use.OPEN if row == taken else Use.SHUT) for row in range(count)) if count > 1 else ()
    )
    width = max(
        140,
        text_width(title_of(card), 16, bold=True, serif=True) + 38,
        *(action_width(action, 21) + 30 for action in card.actions),
    )
    return _Piece(QSizeF(width, 106 + 53 * count), partial(paint_face, card=card, rows=rows), label)


def _token_counts(counts: dict[str, int], pattern: str, label: str) -> _Piece:
    def paint(painter: QPainter, box: QRectF) -> None:
        paint_paper(painter, box, 7)
        for row, (kind, count) in enumerate(counts.items()):
            top = box.top() + 5 + row * _LINE
            figure = pattern.format(count).replace("-", "−")
            paint_text(
                painter, QRectF(box.left() + 6, top, 30, _LINE), figure, 21, INK, bold=True, align=_CENTRE
            )
            paint_icon(painter, kind, QRectF(box.left() + 37, top + 3, 30, 30))

    return _Piece(QSizeF(76, len(counts) * _LINE + 10), paint, label)


def _paint_skulls(painter: QPainter, box: QRectF) -> None:
    for step in range(GOAL):
        paint_icon(painter, "skull", QRectF(box.left() + step * 39, box.top() + 28 + step % 2 * 30, 44, 44))


def _paint_anatomy(painter: QPainter, box: QRectF) -> None:
    """Paint one large action row, with a label pointing at each of its parts."""
    size = 40
    whole = action_width(HUNT, size)
    row = QRectF(box.center().x() - whole / 2, box.top() + 8, whole + 1, size + 6)
    paint_paper(painter, row.adjusted(-16, -8, 16, 8), 8)
    paint_action(painter, row, HUNT, size)
    notes = (
        (row.left() + whole * 0.15, _("You need this"), _("Abilities are not used up")),
        (row.left() + whole * 0.48, _("You pay this"), _("A minus marks a cost")),
        (row.right() - whole * 0.12, _("You get this"), _("Gains, or harm")),
    )
    for column, (x, head, words) in enumerate(notes):
        place = QRectF(box.left() + column * box.width() / 3, box.top() + 84, box.width() / 3, 21)
        painter.setPen(QPen(QColor(OCHRE), 2.5, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
        painter.drawLine(QPointF(x, row.bottom() + 3), QPointF(place.center().x(), place.top() - 3))
        paint_text(painter, place, head, 18, INK, bold=True, align=_CENTRE, smallest=12)
        paint_text(painter, place.translated(0, 20), words, 16, INK, align=_CENTRE, smallest=12)
