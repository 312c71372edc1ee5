"""Paints cards ahead, while the players think, so that four cards can be turned over at once.

It goes through what is on show and the printed contents of the box, and so knows of no hidden card.
"""

import gc
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain

from attrs import evolve
from PySide6.QtCore import QObject, QSizeF, QTimer

from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.preferences import Guidance
from paleo_desktop.model.cards import Card, SetKind, Start
from paleo_desktop.model.config import CHOICES
from paleo_desktop.model.queries.known_cards import Place, shown_cards
from paleo_desktop.model.spots import FACE_UP, FOUND, Spot, Zone
from paleo_desktop.model.view import View
from paleo_desktop.ui.art.cache import PaintAhead
from paleo_desktop.ui.art.cards.small import paint_human, paint_pile, paint_thumbnail
from paleo_desktop.ui.art.glows import Glow
from paleo_desktop.ui.art.looks import Look, look
from paleo_desktop.ui.art.night_camp import paint_night_camp
from paleo_desktop.ui.art.resting import paint_resting
from paleo_desktop.ui.table.boards.big_card import big_card, looks_when_revealed
from paleo_desktop.ui.table.boards.choosing import looks_for_choosing
from paleo_desktop.ui.table.boards.daylight import clouds_to_come
from paleo_desktop.ui.table.boards.group_panel import human_sizes_to_come, paint_next_backs
from paleo_desktop.ui.table.boards.idle import resting
from paleo_desktop.ui.table.boards.night import next_painting
from paleo_desktop.ui.table.boards.play_area import look_when_helping, people_in_camp
from paleo_desktop.ui.table.boards.wilderness import strip_sizes_to_come
from paleo_desktop.ui.table.context import LayoutContext, ViewState
from paleo_desktop.ui.table.guidance.advice import rule_tip
from paleo_desktop.ui.table.input.highlights import highlight_of
from paleo_desktop.ui.table.items import RenderTarget
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import card_key
from paleo_desktop.ui.table.overlays.note import face_and_sizes
from paleo_desktop.words.i18n import language
from paleo_desktop.words.rule_tips import RULES_WITH_TIPS

_AFTER, _BETWEEN = 250, 4  # ms
_END = object()
_ANY_LANE = Spot(Zone.LANE, 0)
_DRAWN = ("human", "dream", "idea")  # Cards with these backs start in piles of their own.


def _backs(view: View, depth: int | None = None) -> set[tuple[str, str]]:
    decks = [view.river_deck, *((group.lane, *group.deck) for group in view.groups)]
    return {(card.back, card.hint) for deck in decks for card in deck[:depth] if card}


def _printed(view: View) -> list[Card]:
    """Return the game's cards. A position names no modules, so those with a card on show are taken."""
    shown = {each.card.id for each in shown_cards(view)}
    return [
        card
        for each in load_box().sets
        if each.kind is not SetKind.MODULE
        or each.id in view.deal.modules
        or any(card.id in shown for card in each.cards)
        for card in each.cards
    ]


def _could_be_revealed(view: View, printed: list[Card]) -> list[Card]:
    """Return the cards that could come from a deck. Those that can be chosen now come first, then today's."""
    today, next_up = _backs(view), _backs(view, CHOICES + 1)
    gone = Counter(each.card.id for each in shown_cards(view) if each.place is not Place.FACE_UP)
    dealt = {card.back for card in printed if card.back not in _DRAWN} | {back for back, _hint in today}
    cards = [
        card
        for card in printed
        if card.back in dealt and card.start in (Start.DECK, Start.RIVER) and not card.number
        if gone[card.id] < card.copies
    ]
    return sorted(cards, key=lambda card: [(card.back, card.hint) not in each for each in (next_up, today)])


def _revealed(layout: Layout, card: Card, spot: Spot = _ANY_LANE) -> Iterator[tuple[Look, QSizeF]]:
    """Yield a card as it would look in front of a group, and then on top of a pile."""
    size = layout.geometry.seats[0].card.size()
    yield from ((face, size) for face in looks_when_revealed(layout.context, card, spot))
    yield look(paint_thumbnail, card), layout.nodes["pile", FACE_UP].rect.size()


def _on_show(layout: Layout) -> Iterator[tuple[Look, QSizeF]]:
    """Yield the face-up cards as they would look when brought forward, and on top of a pile."""
    context, place = layout.context, layout.geometry.seats[0].card
    if context.view.found and context.view.found.face:
        yield from _revealed(layout, context.view.found.face, FOUND)
    for group in context.view.groups:
        if group.lane and group.lane.face:
            yield from _revealed(layout, group.lane.face)
            yield look_when_helping(context, group.lane.face)
    for spot in dict.fromkeys(spot for node in layout.nodes.values() for spot in node.anchors):
        if staying := context.staying(spot):
            yield look(paint_thumbnail, staying.card), layout.nodes["pile", FACE_UP].rect.size()
            for risen in (spot, None) if staying.card.actions else ():
                with_raised_card = evolve(context, view_state=ViewState(risen))
                yield big_card(with_raised_card, spot, spot, staying.card, place).look, place.size()


def _newcomers(context: LayoutContext, printed: list[Card]) -> Iterator[tuple[Look, QSizeF]]:
    groups = range(len(context.view.groups))
    sizes = (size for index in groups for size in human_sizes_to_come(context, index))
    for size in {size.toTuple(): size for size in sizes}.values():
        yield from ((look(paint_human, card), size) for card in printed if card.human)


def faces_to_prerender(layout: Layout) -> Iterator[tuple[Look, QSizeF]]:
    """Yield the faces worth painting ahead, the likeliest first."""
    context = layout.context
    yield from _on_show(layout)
    if len(context.view.groups) == 1:  # One card at a time is quick enough.
        return
    printed = _printed(context.view)
    cards = _could_be_revealed(context.view, printed)
    leads = {action.gain.secret for card in printed for action in card.actions}
    for card in cards:
        yield from _revealed(layout, card)
    yield from (look_when_helping(context, card) for card in cards if card.help)
    for secret in (card for card in printed if card.number and card.number in leads):
        yield from _revealed(layout, secret, FOUND)
    yield from _newcomers(context, printed)


def _whole_looks(layout: Layout) -> Iterator[tuple[Look, QSizeF]]:
    context = layout.context
    yield from looks_for_choosing(context, sorted(_backs(context.view) | {("dream", "")}))
    for index in range(len(context.view.groups)):
        for asleep in (False, True):
            idle = resting(context, index, asleep)
            yield idle.look, idle.rect.size()
    yield from ((clouds.look, clouds.rect.size()) for clouds in clouds_to_come(context))
    for size in strip_sizes_to_come(context):
        yield from ((layout.nodes[card_key(each.handle)].look, size) for each in context.view.waiting)
    yield next_painting(context), layout.nodes["painting"].rect.size()
    for hit in layout.hits:
        for glow, spots in ((Glow.LIFT, hit.part.sources), (Glow.PLACE, hit.part.targets)):
            if spots and not (lit := highlight_of(hit, glow)).within and not hit.node.tilt:
                yield lit.look, lit.rect.size()


def _small_parts(layout: Layout) -> Iterator[tuple[Look, QSizeF]]:
    """Yield looks whose stamps are needed at every turn, or at every nightfall."""
    context = layout.context
    for index in range(len(context.view.groups)):
        deck, following = (layout.nodes[name, index].rect.size() for name in ("deck", "next backs"))
        for back in sorted(_backs(context.view)):
            yield look(paint_pile, 1, *back), deck
            yield look(paint_next_backs, (back,)), following
        sizes = human_sizes_to_come(context, index)
        for human in context.view.groups[index].humans:
            yield from ((look(paint_human, human.card), size) for size in sizes)
            seated = look(paint_resting, (human.card.art,) * 2, False, "")  # It faces both ways.
            yield seated, resting(context, index, False).rect.size()
    yield look(paint_night_camp, people_in_camp(context.view), context.valley), context.geometry.stage.size()


def _tips_to_come(context: LayoutContext) -> Iterator[tuple[Look, QSizeF]]:
    """Yield the rule tips that have not been seen. Their papers come in only a few sizes."""
    preferences = context.preferences
    for rule in RULES_WITH_TIPS if context.guidance is Guidance.TEACHING else ():
        if rule not in preferences.notes_seen:
            face, sizes = face_and_sizes(context, rule_tip(rule, None, preferences.input_mode, context.view))
            yield from ((face, size) for size in sizes)


def _rehearse_a_reveal(layout: Layout, render_target: RenderTarget) -> Iterator[object]:
    """Paint as many cards as a reveal would, which leaves their letters and their memory ready for it."""
    context, size = layout.context, layout.geometry.seats[0].card.size()
    held = []
    for card in _could_be_revealed(context.view, _printed(context.view))[: len(context.view.groups)]:
        face = next(looks_when_revealed(context, card, _ANY_LANE))
        held.append(render_target.cache.pixmap(face, size, render_target.ratio))
        yield card


class Prerenderer(QObject):
    """Paints pictures into the caches while the table is idle, so that moves find them ready."""

    def __init__(self, parent: QObject, render_target: RenderTarget, is_quiet: Callable[[], bool]) -> None:
        super().__init__(parent)
        self._render_target, self._is_quiet = render_target, is_quiet
        self._done_for: object = None
        self._steps: Iterator[object] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def start_for(self, layout: Layout) -> None:
        """Start painting ahead, after a dawn, a skull, or a change in the size of any cards."""
        context = layout.context
        wanted = (
            context.geometry.seats[0].card.size(),
            context.guidance,
            self._render_target.ratio,
            context.view.day,
            context.view.skulls,
            len(context.view.waiting),
            language(),
        )
        if wanted != self._done_for:
            self._done_for, self._steps = wanted, self._paint(layout, self._render_target.ratio)
            self._timer.start(_AFTER)

    def stop(self) -> None:
        self._timer.stop()
        self._done_for = None

    def _paint(self, layout: Layout, ratio: float) -> Iterator[object]:
        ahead = PaintAhead(ratio)
        for what, size in _whole_looks(layout):
            ahead.whole(what, size)
            yield what
        for what, size in chain(
            _small_parts(layout), faces_to_prerender(layout), _tips_to_come(layout.context)
        ):
            ahead.stamps(what, size)
            yield what
        gc.collect()
        yield from _rehearse_a_reveal(layout, self._render_target)

    def _step(self) -> None:
        if not self._is_quiet():
            self._timer.start(_AFTER)
        elif next(self._steps, _END) is not _END:
            self._timer.start(_BETWEEN)
