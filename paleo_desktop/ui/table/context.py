"""Defines what the boards are laid out from, and the node builders that several of them share."""

from collections.abc import Hashable, Iterator

from attrs import Factory, define, frozen
from PySide6.QtCore import QRectF

from paleo_desktop.coach.teammates.remarks import Remark
from paleo_desktop.files.preferences import Guidance, Preferences
from paleo_desktop.model.cards import Action, Card, CardSet, Tool, Valley
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.model.view import Ask, Staying, View
from paleo_desktop.session.journal import Journal
from paleo_desktop.session.replay import Replay
from paleo_desktop.session.session import Session
from paleo_desktop.ui.art.cards.strip import paint_strip
from paleo_desktop.ui.art.controls import CENTRE, paint_button, paint_titled_board
from paleo_desktop.ui.art.looks import Look, look
from paleo_desktop.ui.art.palette import BONE
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.table.geometry import Geometry
from paleo_desktop.ui.table.gestures import Gestures
from paleo_desktop.ui.table.nodes import (
    Command,
    Enlarge,
    Layer,
    Modal,
    Node,
    Note,
    Part,
    Raise,
    TeamTalk,
    Tip,
    card_key,
    scenery,
)
from paleo_desktop.ui.table.reuse import reused
from paleo_desktop.words.card_text import action_sentence, card_notes, tool_sentence
from paleo_desktop.words.glossary import explain, explain_zone
from paleo_desktop.words.i18n import cached_by_language, ngettext
from paleo_desktop.words.nouns import token_name
from paleo_desktop.words.printed import title_of
from paleo_desktop.words.rule_links import rule_of_icon, rule_of_zone
from paleo_desktop.words.sentences import capital
from paleo_desktop.words.table.refusals import graveyard_lines
from paleo_desktop.words.table.states import two_state_cards

PILE_ASPECT = 1.4


@define
class ViewState:
    """The view state holds what the players have opened or scrolled. None of it is part of the game."""

    risen: Spot | None = None  # This staying card has been brought forward.
    modals: tuple[Modal, ...] = ()  # The last is on top.
    log_back: int = 0  # The log is scrolled back by this many lines.
    spread_aside: bool = False  # The recipes are hidden, to show the cards beneath.
    notice: str = ""
    replay: Replay | None = None
    note: Note | None = None
    talk: TeamTalk = Factory(TeamTalk)
    reply: Remark | None = None  # A teammate gave this answer in the dialog of requests.
    request_page: int = 0  # This turns the lists in that dialog that are too long to show whole.
    thinking: bool = False  # A hint is being worked out.
    in_a_lesson: bool = False
    journal: Journal | None = None  # There is none if it is turned off.
    modules: tuple[CardSet, ...] = ()  # A position has none.


@frozen
class LayoutContext:
    """A layout context holds everything that a board needs to build its nodes."""

    session: Session
    gestures: Gestures
    geometry: Geometry
    view_state: ViewState
    preferences: Preferences

    @property
    def guidance(self) -> Guidance:
        return self.preferences.guidance

    @property
    def text_scale(self) -> float:
        return self.preferences.text_size.scale

    @property
    def referee(self) -> Referee:
        return self.gestures.referee

    @property
    def view(self) -> View:
        return self.referee.view

    @property
    def valley(self) -> tuple[Valley, ...]:
        """The looks that the game's modules give the valley."""
        return tuple(module.valley for module in self.view_state.modules if module.valley)

    @property
    def asks_for_moves(self) -> bool:
        note = self.view_state.note
        return not (self.view.outcome or (note and note.ends_play and not self.view_state.replay))

    def before_choice(self, group: int) -> Referee | None:
        return None if self.view_state.replay else self.session.before_choice(group)

    def staying(self, spot: Spot) -> Staying | None:
        """Return the card that stays in play at `spot`, if there is one."""
        if spot.zone not in (Zone.MISSIONS, Zone.WAITING, Zone.WORKBENCH, Zone.HUMANS, Zone.KEPT):
            return None
        cards: tuple[Staying, ...] = getattr(
            self.view.groups[spot.group] if spot.group >= 0 else self.view, spot.zone
        )
        return cards[spot.slot] if 0 <= spot.slot < len(cards) else None

    def open_rows(self, spot: Spot) -> list[Spot]:
        """Return the actions of the card at `spot` that some group could take now."""
        if self.view.decision.ask is Ask.FINALE and self.view.decision.spot == spot:
            return []  # The mission lies on the stage already, so its strip need not bring it forward.
        return self.gestures.open_rows.get(spot, [])

    def facts_in_play(self, *zones: Zone, group: int | None = None) -> object:
        """Return what the nodes of the staying cards in these zones depend on, but for the cards."""
        view = self.view
        rows = {
            spot: self.open_rows(spot)
            for spot in self.gestures.open_rows
            if spot.zone in zones and group in (None, spot.group)
        }
        return rows, view.graveyard, view.states


@cached_by_language(512)
def _card_tip(card: Card, two_state: tuple[Card, ...], counts: tuple[str, ...]) -> Tip:
    rules = (action_sentence(action, card, two_state) for action in card.actions)
    return Tip.of(title_of(card), *card_notes(card), *rules, *counts)


def card_tip(view: View, card: Card) -> Tip:
    if not card.actions:
        return _card_tip(card, (), ())
    counts = dict.fromkeys(line for action in card.actions for line in graveyard_lines(view, action))
    return _card_tip(card, two_state_cards(view), tuple(counts))


@cached_by_language(256)
def zone_tip(zone: Zone, *more: str) -> Tip:
    return Tip.of(*explain_zone(zone), *more, rule=rule_of_zone(zone))


def icon_tip(view: View, name: str, *more: str) -> Tip:
    return token_tip(view.kit.tools.get(name), name, more)


@cached_by_language(256)
def token_tip(tool: Tool | None, name: str, more: tuple[str, ...] = ()) -> Tip:
    words = (capital(token_name(name)), tool_sentence(tool)) if tool else explain(name)
    return Tip.of(*words, *more, rule=rule_of_icon(name))


def board(
    name: str, about: Tip, rect: QRectF, targets: tuple[Spot, ...] = (), anchors: tuple[Spot, ...] = ()
) -> Node:
    body = Part(rect, targets=targets, tip=about, radius=10)
    return Node(
        ("board", name), look(paint_titled_board, name, about.title), body, Layer.BOARD, anchors=anchors
    )


def button(
    key: Hashable,
    rect: QRectF,
    label: str,
    command: Command,
    *,
    primary: bool = False,
    icon: str = "",
    tip: Tip | None = None,
    layer: float = Layer.PIECE,
) -> Node:
    body = Part(rect, command=command, tip=tip, radius=7, name=label, primary=primary)
    return Node(("button", key), look(paint_button, label, primary, icon), body, layer)


@reused
def labelled_pile(
    spot: Spot, place: QRectF, count: int, appearance: Look, label: str, command: Command | None
) -> Iterator[Node]:
    """Yield the node of a pile, and the node of the label beneath it."""
    width = min(place.width() - 8, 52, (place.height() - 22) / PILE_ASPECT)
    rect = QRectF(place.center().x() - width / 2, place.y(), width, width * PILE_ASPECT)
    rect.translate(0, (place.height() - 22 - rect.height()) / 2)
    name = ngettext("{pile}: {count} card", "{pile}: {count} cards", count).format(pile=label, count=count)
    body = Part(rect, tip=zone_tip(spot.zone), command=command, radius=4, name=name)
    yield Node(("pile", spot), appearance, body, anchors=(spot,))
    yield pile_name(spot, place, label)


def pile_name(spot: Spot, place: QRectF, label: str) -> Node:
    name = QRectF(place.x() + 1, place.bottom() - 17, place.width() - 2, 16)
    return scenery(("label", spot), look(paint_text, label, 12, BONE, align=CENTRE), name)


def _with_damage(tip: Tip, damage: int) -> Tip:
    if not damage:
        return tip
    taken = ngettext("Has taken {count} damage.", "Has taken {count} damage.", damage)
    return Tip.of(tip.title, *tip.lines, taken.format(count=damage))


def idle_actions(view: View, card: Card) -> tuple[Action, ...]:
    """Return the card's actions that are marked for a state that no card in play is in."""
    return tuple(action for action in card.actions if not view.counts(card, action))


def in_play(
    context: LayoutContext, spot: Spot, staying: Staying, rect: QRectF, appearance: Look | None = None
) -> Node:
    """Return the node of a card that stays in play. A usable one is raised, and comes forward on a click."""
    view, card = context.view, staying.card
    appearance = appearance or look(paint_strip, card, staying.stored, idle_actions(view, card))
    return _in_play(spot, staying, rect, appearance, tuple(context.open_rows(spot)), card_tip(view, card))[0]


@reused
def _in_play(
    spot: Spot, staying: Staying, rect: QRectF, appearance: Look, rows: tuple[Spot, ...], tip: Tip
) -> Iterator[Node]:
    enlarge = Enlarge(staying.card, staying.damage, staying.stored)
    body = Part(
        rect.translated(0, -2) if rows else rect,
        sources=(spot,),
        targets=(spot, *rows) if len(rows) == 1 else (spot,),
        tip=_with_damage(tip, staying.damage),
        command=Raise(spot) if rows else enlarge,
        enlarge=enlarge,
    )
    yield Node(card_key(staying.handle), appearance, body, anchors=(spot,))
