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
class Selection:
    """A half-made move: a thing was picked and wants its place, or a place was picked and wants a thing."""

    hit: Hit
    choices: tuple[Gesture, ...]
    asking_who: bool = False


@frozen
class Intent:
    """At most one of `gesture`, `hand`, `command` and `refusal` is set."""

    hit: Hit | None = None
    gesture: Gesture | None = None
    selection: Selection | None = None
    command: Command | None = None
    refusal: Tip | None = None


def _area(rect: QRectF) -> float:
    return rect.width() * rect.height()


def _pointed_at(layout: Layout, selection: Selection, hits: Sequence[Hit]) -> Intent | None:
    for hit in hits:
        if selection.asking_who:
            chosen = [gesture for gesture in selection.choices if gesture.source in hit.part.sources]
        else:
            chosen = layout.gestures.onto(hit.part.targets, selection.choices)
        if chosen:
            return Intent(hit, gesture=chosen[0])
        command = hit.part.command
        if isinstance(command, Raise) and any(
            each.target.whole_card == command.spot for each in selection.choices
        ):
            return Intent(hit, command=command)
    return None


def _near_miss(layout: Layout, source: Spot, hits: Sequence[Hit]) -> Intent | None:
    for hit in hits:
        if move := layout.gestures.near_miss([source], hit.part.targets):
            return Intent(hit, refusal=layout.gestures.why_not(source, move.target))
    return None


def _refused(layout: Layout, selection: Selection, hits: Sequence[Hit]) -> Intent:
    source = selection.choices[0].source
    for hit in hits:
        if hit.part.targets and hit.node is not selection.hit.node:
            return Intent(hit, refusal=layout.gestures.why_not(source, hit.part.targets[0]))
    return Intent(refusal=layout.gestures.where_it_goes(selection.choices, layout.context.preferences.manner))


def of_drop(layout: Layout, selection: Selection, point: QPointF, held: QRectF) -> Intent:
    """The legal place under the pointer, or else the one that the held thing overlaps most."""
    hits = [hit for hit in layout.under(point) if hit.node is not selection.hit.node]
    if intent := _pointed_at(layout, selection, hits) or _near_miss(
        layout, selection.choices[0].source, hits
    ):
        return intent
    if selection.hit.node.rect.contains(point):
        return Intent()
    places = [hit for hit in layout.hits if layout.gestures.onto(hit.part.targets, selection.choices)]
    if places:
        best = max(places, key=lambda hit: _area(hit.part.rect & held))
        if _area(best.part.rect & held) >= _ENOUGH_OVERLAP * min(_area(best.part.rect), _area(held)):
            return _pointed_at(layout, selection, [best]) or Intent()
    return _refused(layout, selection, hits)


def _of_button(layout: Layout, hit: Hit, command: Command) -> Intent:
    gestures = layout.gestures
    if isinstance(command, Play) and not command.confirmed:
        gesture = gestures.for_move(command.move)
        return (
            Intent(hit, gesture=gesture)
            if gesture
            else Intent(hit, refusal=gestures.why_not(command.move.source))
        )
    if not isinstance(command, MoveButton):
        return Intent(hit, command=command)
    choices = offered(gestures, command)
    if choices:
        return (
            Intent(hit, gesture=choices[0])
            if len(choices) == 1
            else Intent(hit, selection=Selection(hit, tuple(choices)))
        )
    refused = [
        move
        for move, _ in gestures.referee.offers
        if (move.source, move.verb) == (command.source, command.verb)
    ]
    return Intent(
        hit, refusal=gestures.why_not(command.source, refused[0].target if refused else command.source)
    )


def _of_place(layout: Layout, hit: Hit) -> Intent | None:
    answers = layout.gestures.answers_to_a_click_on(hit.part.targets, hit.part.row)
    if not answers:
        return None
    if len(answers) == 1 or answers[0].move.verb is Verb.HURT:  # all the damage, unless one drop is picked
        return Intent(hit, gesture=answers[0])
    return Intent(hit, selection=Selection(hit, tuple(answers), asking_who=True))


def _of_shut_row(layout: Layout, hit: Hit) -> Intent:
    row = hit.part.targets[0]
    offers = offers_for_row(layout.context, row)
    source = nearest_miss(offers)[0].source if offers else Spot(Zone.MARKER, row.group)
    return Intent(hit, refusal=layout.gestures.why_not(source, row))


def _of_node(layout: Layout, hit: Hit) -> Intent:
    part = hit.part
    choices = layout.gestures.lifting(part.sources)
    if len(choices) == 1 and choices[0].move.verb in ONE_CLICK:
        return Intent(hit, gesture=choices[0])
    if choices:
        return Intent(hit, selection=Selection(hit, tuple(choices)))
    if part.command:
        return Intent(hit, command=part.command)
    return Intent(hit, refusal=layout.gestures.why_not(part.sources[0])) if part.sources else Intent(hit)


def of_click(layout: Layout, selection: Selection | None, point: QPointF) -> Intent:
    hits = layout.under(point)
    if not hits:
        return Intent()
    top = hits[0]
    is_button = top.part.command is not None and not top.part.sources and not top.part.enlarge
    if selection:
        if intent := _pointed_at(layout, selection, hits):
            return intent
        if top.part is selection.hit.part:
            return Intent(top)
        another = is_button or layout.gestures.lifting(top.part.sources) or top.node is selection.hit.node
        if (
            not selection.asking_who
            and (intent := _near_miss(layout, selection.choices[0].source, hits))
            and not is_button
        ):
            return intent
        if not another:
            return Intent(top) if selection.asking_who else _refused(layout, selection, hits)
    if top.part.command and (is_button or isinstance(top.part.command, Browse | Raise)):
        return _of_button(layout, top, top.part.command)
    if not layout.gestures.lifting(top.part.sources) or top.part.targets:
        for hit in hits:
            if intent := _of_place(layout, hit):
                return intent
    return _of_shut_row(layout, top) if top.part.row else _of_node(layout, top)


def to_enlarge(layout: Layout, point: QPointF) -> Enlarge | None:
    return next((hit.part.enlarge for hit in layout.under(point) if hit.part.enlarge), None)


def small_card(layout: Layout, point: QPointF) -> Enlarge | None:
    """One that has no magnifier of its own."""
    hits = layout.under(point)
    return hits[0].part.enlarge if hits and not hits[0].node.parts else None
