"""Sets the stage for the finale (M2): the mission's picture, what is at stake, and the party's totals."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from paleo_desktop.model.amounts import ABILITIES, Abilities, Amount
from paleo_desktop.model.cards import Action, Card, When
from paleo_desktop.model.view import View
from paleo_desktop.ui.art.cards.face import RowState, paint_paper, paint_row
from paleo_desktop.ui.art.cards.icon_row import paint_amounts
from paleo_desktop.ui.art.cards.states import painted_actions
from paleo_desktop.ui.art.cards.strip import without_timing_mark
from paleo_desktop.ui.art.controls import CENTRE, TOP_LEFT, paint_panel
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.illustration.compose import paint_picture
from paleo_desktop.ui.art.illustration.figures import FIGURES, read_figure
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.outdoors.cave_mouth import cut_to_cave_mouth
from paleo_desktop.ui.art.palette import BONE, GOLD, INK
from paleo_desktop.ui.art.svg import paint_svg
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.table.context import LayoutContext
from paleo_desktop.ui.table.nodes import Enlarge, Layer, Node, Part, Tip
from paleo_desktop.words.card_text import action_label, action_sentence
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import abilities_phrase, join_sentences
from paleo_desktop.words.printed import state_name
from paleo_desktop.words.table.finale import finale_demands, finale_missions, who_faces_it

_CARD_WIDTH, _CARD_HEIGHT, _SIDE, _GAP = 290, 380, 118, 8
_WIDE = 900  # A stage this wide has the heading beside the card, and a narrower one has it above.
_HEADING, _WIDEST_WORDS = 84, 330
_TITLE, _TEXT = 30, 14


class Places(NamedTuple):
    """These are the parts of the stage during the finale."""

    heading: QRectF
    ahead: QRectF  # The finale actions on the mission's other side go here.
    card: QRectF
    foe: QRectF  # The subject of the mission's picture stands here.
    side: QRectF  # The tray goes here, or else the party's totals.


def places(stage: QRectF) -> Places:
    room, wide = stage.adjusted(10, 8, -10, -8), stage.width() >= _WIDE
    heading = QRectF(room.x() + 30, room.y(), room.width() - 60, _HEADING)
    if not wide:
        room.setTop(heading.bottom() + _GAP)
    card = QRectF(0, 0, min(_CARD_WIDTH, room.width() * 0.45), min(room.height(), _CARD_HEIGHT))
    card.moveCenter(room.center())
    # The tray is narrower than what lies on the other side, so a card that is short of room moves over.
    card.moveRight(min(max(card.right(), room.x() + 190 + card.width()), room.right() - _SIDE - _GAP))
    width = min(card.x() - room.x() - _GAP - 30 * wide, _WIDEST_WORDS)
    ahead = QRectF(card.x() - _GAP - width, card.y(), width, card.height())
    if wide:
        heading = QRectF(ahead.x(), ahead.y(), width, _HEADING + 24)
        ahead.setTop(heading.bottom() + _GAP)
    side = QRectF(card.right() + _GAP, card.y(), _SIDE, card.height())
    if wide:
        foe = QRectF(side.topRight() + QPointF(_GAP, 20), room.bottomRight() - QPointF(14, 10))
    else:
        foe = QRectF(QPointF(room.x(), card.center().y()), card.bottomLeft() - QPointF(4, 14))
    return Places(heading, ahead, card, foe, side)


def _paint_backdrop(painter: QPainter, rect: QRectF, mission: Card) -> None:
    paint_picture(painter, rect, evolve(mission.art, figures=()), mission.id)
    glow = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    glow.setStops(
        [(0.0, QColor(24, 2, 6, 170)), (0.55, QColor(120, 14, 8, 110)), (1.0, QColor(206, 62, 14, 140))]
    )
    painter.fillRect(rect, glow)
    cut_to_cave_mouth(painter, rect)


def _paint_foe(painter: QPainter, rect: QRectF, figure: str, facing_left: bool) -> None:
    if drawn := read_figure(figure):
        painter.save()
        painter.translate(rect.center())
        painter.scale(-1 if facing_left else 1, 1)
        place = rect.translated(-rect.center())
        paint_svg(
            painter, FIGURES, drawn.name, place, pigment=drawn.pigment, align=Qt.AlignmentFlag.AlignBottom
        )
        painter.restore()


def _paint_heading(painter: QPainter, rect: QRectF, title: str, text: str) -> None:
    paint_panel(painter, rect, 215, GOLD)
    paint_icon(painter, "finale", QRectF(rect.x() + 10, rect.y() + 6, _TITLE + 2, _TITLE + 2))
    line = QRectF(rect.x() + _TITLE + 20, rect.y() + 3, rect.width() - _TITLE - 28, _TITLE + 8)
    paint_text(painter, line, title, _TITLE - 2, GOLD, bold=True, serif=True, smallest=16)
    words = rect.adjusted(10, _TITLE + 12, -8, -3)
    paint_text(painter, words, text, _TEXT + 1, BONE, align=TOP_LEFT, wrap=True, smallest=12)


def _stakes(view: View) -> str:
    stakes = _("Win here, and the game is yours. After a setback, it comes again at dawn.")
    return join_sentences([stakes, who_faces_it(view)])


def _paint_ahead(
    painter: QPainter, rect: QRectF, title: str, card: Card, actions: tuple[Action, ...]
) -> None:
    paint_paper(painter, rect, 8)
    paint_text(
        painter,
        QRectF(rect.x() + 9, rect.y() + 2, rect.width() - 14, 22),
        title,
        14,
        INK,
        bold=True,
        smallest=12,
    )
    height = (rect.height() - 28) / len(actions)
    for index, action in enumerate(actions):
        row = QRectF(rect.x() + 5, rect.y() + 25 + index * height, rect.width() - 10, height - 3)
        paint_row(painter, row, without_timing_mark(action), RowState(), label=action_label(action, card))


def _ahead(mission: Card, room: QRectF) -> Iterator[Node]:
    """Yield the finale actions of the mission's other side, if one on this side would turn it over."""
    other = mission.other_side
    if other is None or not any(
        each.when is When.FINALE and each.becomes == other.state for each in mission.actions
    ):
        return
    rows = zip(other.actions, painted_actions(other), strict=True)
    actions = tuple(shown for each, shown in rows if each.when is When.FINALE and each not in mission.actions)
    if actions:
        # Translators: {state} names a card's side, such as "wounded". It cannot agree with the card.
        title = _("Then, once {state}:").format(state=state_name(other.state))
        rect = QRectF(room.x(), room.y(), room.width(), min(room.height(), 28 + 66 * len(actions)))
        tip = Tip.of(title, *(action_sentence(action, other) for action in actions), rule="M3")
        body = Part(rect, tip=tip, command=Enlarge(other), enlarge=Enlarge(other))
        yield Node("finale ahead", look(_paint_ahead, title, other, actions), body, Layer.BOARD + 1)


def scene(context: LayoutContext, where: Places) -> Iterator[Node]:
    view = context.view
    title, stakes = _("The finale"), _stakes(view)
    for mission in finale_missions(view)[:1]:
        body = Part(context.geometry.stage, radius=10)
        yield Node("finale backdrop", look(_paint_backdrop, mission.printed), body, Layer.BOARD)
        for figure in () if mission.art.picture else mission.art.figures[:1]:
            foe = look(_paint_foe, figure, where.foe.x() > where.card.x())
            yield Node("finale foe", foe, Part(where.foe), Layer.BOARD + 0.5, solid=False)
        yield from _ahead(mission, where.ahead)
    body = Part(where.heading, tip=Tip.of(title, stakes, *finale_demands(view), rule="M2"))
    yield Node("finale heading", look(_paint_heading, title, stakes), body, Layer.BOARD + 1)


def _paint_totals(painter: QPainter, rect: QRectF, title: str, totals: Abilities) -> None:
    paint_panel(painter, rect, 220)
    paint_text(
        painter,
        QRectF(rect.x(), rect.y() + 4, rect.width(), 26),
        title,
        _TEXT,
        BONE,
        bold=True,
        align=CENTRE,
        smallest=12,
    )
    for index, (name, count) in enumerate(zip(ABILITIES, totals, strict=True)):
        line = QRectF(rect.x(), rect.y() + 32 + 34 * index, rect.width(), 30)
        paint_amounts(painter, line, [Amount((name,), count)], 26, on_dark=True, align=CENTRE)


def party_totals(context: LayoutContext, room: QRectF) -> list[Node]:
    """Return the abilities of the groups that face the finale, before any tool is spent."""
    # Translators: A heading of about 14 letters, over the party's abilities.
    totals, title = context.referee.abilities(context.view.decision.party), _("You muster")
    # Translators: {abilities} is a list such as "3 strength and 1 skill", or "no abilities".
    name = _("You muster {abilities}").format(abilities=abilities_phrase(totals) or _("no abilities"))
    body = Part(QRectF(room.x(), room.y(), room.width(), 140), name=name)
    return [Node("finale totals", look(_paint_totals, title, totals), body, Layer.BOARD + 1)]
