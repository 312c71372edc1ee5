"""What a click or a drop would mean. Nothing here changes anything."""

from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF

from paleo_desktop.model.moves import Verb
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.ui.table.boards.big_card import nearest_miss, offers_for_row
from paleo_desktop.ui.table.gestures import ONE_CLICK, Gesture
from paleo_desktop.ui.table.input.highlights import offered
from paleo_desktop.ui.table.layout import Hit, Layout
from paleo_desktop.ui.table.nodes import Browse, Command, Enlarge, MoveButton, Play, Raise, Tip

_ENOUGH_OVERLAP = 0.25


@frozen
class Hand:
    """A half-made move: a thing was picked and wants its place, or a place was picked and wants a thing."""

    hit: Hit
    choices: tuple[Gesture, ...]
    asking_who: bool = False


@frozen
class Aim:
    """At most one of `gesture`, `hand`, `command` and `refusal` is set."""

    hit: Hit | None = None
    gesture: Gesture | None = None
    hand: Hand | None = None
    command: Command | None = None
    refusal: Tip | None = None


def _area(rect: QRectF) -> float:
    return rect.width() * rect.height()


def _pointed_at(layout: Layout, hand: Hand, hits: Sequence[Hit]) -> Aim | None:
    for hit in hits:
        if hand.asking_who:
            chosen = [gesture for gesture in hand.choices if gesture.source in hit.part.sources]
        else:
            chosen = layout.gestures.onto(hit.part.targets, hand.choices)
        if chosen:
            return Aim(hit, gesture=chosen[0])
        command = hit.part.command
        if isinstance(command, Raise) and any(
            each.target.whole_card == command.spot for each in hand.choices
        ):
            return Aim(hit, command=command)
    return None


def _near_miss(layout: Layout, source: Spot, hits: Sequence[Hit]) -> Aim | None:
    for hit in hits:
        if move := layout.gestures.near_miss([source], hit.part.targets):
            return Aim(hit, refusal=layout.gestures.why_not(source, move.target))
    return None


def _refused(layout: Layout, hand: Hand, hits: Sequence[Hit]) -> Aim:
    source = hand.choices[0].source
    for hit in hits:
        if hit.part.targets and hit.thing is not hand.hit.thing:
            return Aim(hit, refusal=layout.gestures.why_not(source, hit.part.targets[0]))
    return Aim(refusal=layout.gestures.where_it_goes(hand.choices, layout.sight.preferences.manner))


def of_drop(layout: Layout, hand: Hand, point: QPointF, held: QRectF) -> Aim:
    """The legal place under the pointer, or else the one that the held thing overlaps most."""
    hits = [hit for hit in layout.under(point) if hit.thing is not hand.hit.thing]
    if aim := _pointed_at(layout, hand, hits) or _near_miss(layout, hand.choices[0].source, hits):
        return aim
    if hand.hit.thing.rect.contains(point):
        return Aim()
    places = [hit for hit in layout.hits if layout.gestures.onto(hit.part.targets, hand.choices)]
    if places:
        best = max(places, key=lambda hit: _area(hit.part.rect & held))
        if _area(best.part.rect & held) >= _ENOUGH_OVERLAP * min(_area(best.part.rect), _area(held)):
            return _pointed_at(layout, hand, [best]) or Aim()
    return _refused(layout, hand, hits)


def _of_button(layout: Layout, hit: Hit, command: Command) -> Aim:
    gestures = layout.gestures
    if isinstance(command, Play) and not command.confirmed:
        gesture = gestures.for_move(command.move)
        return (
            Aim(hit, gesture=gesture) if gesture else Aim(hit, refusal=gestures.why_not(command.move.source))
        )
    if not isinstance(command, MoveButton):
        return Aim(hit, command=command)
    choices = offered(gestures, command)
    if choices:
        return Aim(hit, gesture=choices[0]) if len(choices) == 1 else Aim(hit, hand=Hand(hit, tuple(choices)))
    refused = [
        move
        for move, _ in gestures.referee.offers
        if (move.source, move.verb) == (command.source, command.verb)
    ]
    return Aim(
        hit, refusal=gestures.why_not(command.source, refused[0].target if refused else command.source)
    )


def _of_place(layout: Layout, hit: Hit) -> Aim | None:
    answers = layout.gestures.answers_to_a_click_on(hit.part.targets, hit.part.row)
    if not answers:
        return None
    if len(answers) == 1 or answers[0].move.verb is Verb.HURT:  # all the damage, unless one drop is picked
        return Aim(hit, gesture=answers[0])
    return Aim(hit, hand=Hand(hit, tuple(answers), asking_who=True))


def _of_shut_row(layout: Layout, hit: Hit) -> Aim:
    row = hit.part.targets[0]
    offers = offers_for_row(layout.sight, row)
    source = nearest_miss(offers)[0].source if offers else Spot(Zone.MARKER, row.group)
    return Aim(hit, refusal=layout.gestures.why_not(source, row))


def _of_thing(layout: Layout, hit: Hit) -> Aim:
    part = hit.part
    choices = layout.gestures.lifting(part.sources)
    if len(choices) == 1 and choices[0].move.verb in ONE_CLICK:
        return Aim(hit, gesture=choices[0])
    if choices:
        return Aim(hit, hand=Hand(hit, tuple(choices)))
    if part.command:
        return Aim(hit, command=part.command)
    return Aim(hit, refusal=layout.gestures.why_not(part.sources[0])) if part.sources else Aim(hit)


def of_click(layout: Layout, hand: Hand | None, point: QPointF) -> Aim:
    hits = layout.under(point)
    if not hits:
        return Aim()
    top = hits[0]
    is_button = top.part.command is not None and not top.part.sources and not top.part.enlarge
    if hand:
        if aim := _pointed_at(layout, hand, hits):
            return aim
        if top.part is hand.hit.part:
            return Aim(top)
        another = is_button or layout.gestures.lifting(top.part.sources) or top.thing is hand.hit.thing
        if (
            not hand.asking_who
            and (aim := _near_miss(layout, hand.choices[0].source, hits))
            and not is_button
        ):
            return aim
        if not another:
            return Aim(top) if hand.asking_who else _refused(layout, hand, hits)
    if top.part.command and (is_button or isinstance(top.part.command, Browse | Raise)):
        return _of_button(layout, top, top.part.command)
    if not layout.gestures.lifting(top.part.sources) or top.part.targets:
        for hit in hits:
            if aim := _of_place(layout, hit):
                return aim
    return _of_shut_row(layout, top) if top.part.row else _of_thing(layout, top)


def to_enlarge(layout: Layout, point: QPointF) -> Enlarge | None:
    return next((hit.part.enlarge for hit in layout.under(point) if hit.part.enlarge), None)


def small_card(layout: Layout, point: QPointF) -> Enlarge | None:
    """One that has no magnifier of its own."""
    hits = layout.under(point)
    return hits[0].part.enlarge if hits and not hits[0].thing.parts else None
