"""Shows one finding: its card, what was played and what was better, their figures, and why."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from paleo_desktop.model.events import CardMoved
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.spots import Zone
from paleo_desktop.model.view import Staying
from paleo_desktop.ui.art.boards import paint_painting
from paleo_desktop.ui.art.cache import PixmapCache
from paleo_desktop.ui.art.cards.backs import paint_back
from paleo_desktop.ui.art.cards.face import ASPECT, paint_face
from paleo_desktop.ui.art.looks import Look, look
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, GOOD_ON_DARK, WARNING_ON_DARK
from paleo_desktop.ui.screens.review.share_bar import ShareBar
from paleo_desktop.ui.widgets.controls import BODY, RIGHT, TOP, Label
from paleo_desktop.ui.widgets.painting import magnified, paint_look
from paleo_desktop.ui.widgets.screen import Screen, scale_of
from paleo_desktop.words.i18n import _
from paleo_desktop.words.review_decisions import Side, account, tally_line
from paleo_desktop.words.review_findings import BadLuck, Finding, Mistake

_CARD_HEIGHT, _SIDE_HEIGHT = 286, 146


def _paint_human(painter: QPainter, rect: QRectF, human: Staying) -> None:
    paint_face(painter, rect, human.card, damage=human.damage, stored=human.stored)


def _card_of(finding: Finding) -> Look | None:
    """Return the card that the finding is about, with its face only if the players saw it."""
    view = finding.view
    if isinstance(finding, BadLuck):
        shown = [each.card.face for each in finding.events if isinstance(each, CardMoved) and each.card.face]
        cards = [*sorted(shown, key=lambda card: not card.danger), view.decision.card]
    elif isinstance(finding, Mistake):
        choices = finding.better, finding.played
        for move in (each.move for each in choices if each.move.verb is Verb.EXPLORE):
            deck = view.river_deck if move.source.zone is Zone.RIVER_DECK else view.groups[move.group].deck
            return look(paint_back, deck[move.source.slot].back, deck[move.source.slot].hint)
        for choice in choices:
            spot = choice.move.source if choice.move.verb is Verb.DIE else choice.move.target
            if spot.zone is Zone.HUMANS and spot.slot >= 0:
                return look(_paint_human, view.groups[spot.group].humans[spot.slot])
        cards = [*(each.preview.card for each in choices), view.decision.card]
    else:
        return None
    return next((look(paint_face, card) for card in cards if card), None)


class _Picture(QWidget):
    """Paints a finding's card or, if it has none, the painting as it then stood."""

    def __init__(self) -> None:
        super().__init__()
        self._card: Look | None = None
        self._victory = 0
        self._cache = PixmapCache()

    def present(self, finding: Finding) -> None:
        self._card, self._victory = _card_of(finding), finding.view.victory
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            if self._card:
                paint_look(painter, whole, magnified(self._card, scale_of(self)), self._cache)
            else:
                wall = QRectF(0, 0, whole.width(), 0.6 * whole.width())
                wall.moveCenter(whole.center())
                paint_look(painter, wall, look(paint_painting, self._victory), self._cache)


class _SideWidgets(NamedTuple):
    label: Label
    title: Label
    detail: Label
    bar: ShareBar
    figures: Label


class FindingPanel:
    """Places a finding's widgets in a panel of a screen, and fills them."""

    def __init__(self, screen: Screen, panel: QRectF) -> None:
        self._screen, self._widgets = screen, list[QWidget]()
        left, top, width = panel.left() + 22, panel.top(), panel.width() - 44
        self._title, self._situation = Label(size=27, heading=True), Label(colour=DIM)
        self._picture, self._why = _Picture(), Label(size=19, most=21)
        self._place(self._title, left, top + 10, width, 38)
        self._place(self._situation, left, top + 48, width, 26)
        self._place(self._picture, left, top + 96, _CARD_HEIGHT * ASPECT, _CARD_HEIGHT)
        beside = _CARD_HEIGHT * ASPECT + 22
        self._sides = [
            self._add_side(left + beside, top + 94 + row * _SIDE_HEIGHT, width - beside) for row in (0, 1)
        ]
        self._place(Label(_("Why"), 21, GOLD, heading=True), left, top + 392, 64, 92)
        self._place(self._why, left + 68, top + 392, width - 68, 92)

    def _place(self, widget: QWidget, x: float, y: float, width: float, height: float) -> None:
        self._widgets.append(widget)
        self._screen.place(widget, x, y, width, height)

    def _add_side(self, left: float, top: float, width: float) -> _SideWidgets:
        side = _SideWidgets(
            Label(size=BODY, heading=True, most=19),
            Label(size=21, colour=GOLD, heading=True),
            Label(colour=BONE, align=TOP, most=19),
            ShareBar("", BONE),
            Label(size=19, heading=True, align=RIGHT, most=21),
        )
        self._place(side.label, left, top, 130, 26)
        self._place(side.bar, left + 134, top + 5, width - 354, 16)
        self._place(side.figures, left + width - 214, top, 214, 26)
        self._place(side.title, left, top + 28, width, 34)
        self._place(side.detail, left, top + 64, width, 74)
        return side

    def present(self, finding: Finding | None) -> None:
        for widget in self._widgets:
            widget.setVisible(finding is not None)
        if finding is None:
            return
        told = account(finding)
        self._title.setText(told.title)
        self._situation.setText(told.situation)
        self._why.setText(told.why)
        self._picture.present(finding)
        for widgets, side in zip(self._sides, told.sides, strict=True):
            _fill(widgets, side)


def _fill(widgets: _SideWidgets, side: Side) -> None:
    colour = GOOD_ON_DARK if side.is_higher else WARNING_ON_DARK
    widgets.label.colour = widgets.figures.colour = widgets.bar.colour = colour
    widgets.label.setText(side.label)
    widgets.title.setText(side.title)
    widgets.detail.setText(side.detail)
    widgets.figures.setText(tally_line(side.tally))
    widgets.bar.setAccessibleName(side.label)
    widgets.bar.show_share(side.tally.wins / side.tally.tries if side.tally else 0)
