"""Works out what a click or a drop at a point would do, without changing anything."""

from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF

from paleo_desktop.model.moves import Verb
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.ui.table.boards.big_card import nearest_miss, offers_for_row
from paleo_desktop.ui.table.boards.replay_bar import share_at
from paleo_desktop.ui.table.gestures import ONE_CLICK, Gesture
from paleo_desktop.ui.table.input.highlights import offered, playable
from paleo_desktop.ui.table.layout import Hit, Layout
from paleo_desktop.ui.table.nodes import (
    Browse,
    Command,
    Enlarge,
    MoveButton,
    Play,
    Raise,
    Seek,
    Tip,
    UiCommand,
)

_ENOUGH_OVERLAP = 0.25


@frozen
class Selection:
    """A selection is half a move: a source that needs a target, or (`asking_who`) the other way round."""

    hit: Hit
    choices: tuple[Gesture, ...]
    asking_who: bool = False

    @property
    def source(self) -> Spot:
        """The spot to ask the referee about. For a whole amount, it is that of the first piece."""
        first = self.choices[0]
        return first.move.source if first.whole else first.source


@frozen
class Intent:
    """An intent is what a click or drop would do: at most one gesture, selection, command or refusal."""

    hit: Hit | None = None
    gesture: Gesture | None = None
    selection: Selection | None = None
    command: Command | None = None
    refusal: Tip | None = None

    @property
    def acts(self) -> bool:
        return bool(self.gesture or self.selection or self.command)


def _area(rect: QRectF) -> float:
    return rect.width() * rect.height()


def _complete_selection(layout: Layout, selection: Selection, hits: Sequence[Hit]) -> Intent | None:
    for hit in hits:
        if selection.asking_who:
            chosen = [gesture for gesture in selection.choices if gesture.source in hit.part.sources]
        else:
            chosen = layout.gestures.to_targets(hit.part.targets, selection.choices)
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
    gestures, referee = layout.gestures, layout.gestures.referee
    hit = next((hit for hit in hits if hit.part.targets and hit.node is not selection.hit.node), None)
    # It is no help to hear that the present decision comes first, when what was picked up would make it.
    decides = selection.choices[0].referee is referee
    unhelpful = referee.what_comes_first() if decides else None
    if hit and referee.why_not(selection.source, hit.part.targets[0]) != unhelpful:
        return Intent(hit, refusal=gestures.why_not(selection.source, hit.part.targets[0]))
    return Intent(hit, refusal=gestures.where_it_goes(selection.choices))


def drop_intent(layout: Layout, selection: Selection, point: QPointF, dragged: QRectF) -> Intent:
    """Return what a drop would do on the target at `point`, or else the one `dragged` overlaps most."""
    hits = [hit for hit in layout.under(point) if hit.node is not selection.hit.node]
    if intent := _complete_selection(layout, selection, hits) or _near_miss(layout, selection.source, hits):
        return intent
    if selection.hit.node.rect.contains(point):
        return Intent()
    places = [hit for hit in layout.hits if layout.gestures.to_targets(hit.part.targets, selection.choices)]
    if places:
        best = max(places, key=lambda hit: _area(hit.part.rect & dragged))
        if _area(best.part.rect & dragged) >= _ENOUGH_OVERLAP * min(_area(best.part.rect), _area(dragged)):
            return _complete_selection(layout, selection, [best]) or Intent()
    return _refused(layout, selection, hits)


def _button_intent(layout: Layout, hit: Hit, command: Command) -> Intent:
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


def _target_intent(layout: Layout, hit: Hit) -> Intent | None:
    answers = layout.gestures.for_click_on(hit.part.targets, hit.part.row)
    if not answers:
        return None
    # A click on a human assigns all the damage, unless a single point was picked first.
    if len(answers) == 1 or answers[0].move.verb is Verb.HURT:
        return Intent(hit, gesture=answers[0])
    return Intent(hit, selection=Selection(hit, tuple(answers), asking_who=True))


def _shut_row_intent(layout: Layout, hit: Hit) -> Intent:
    row = hit.part.targets[0]
    offers = offers_for_row(layout.context, row)
    source = nearest_miss(offers)[0].source if offers else Spot(Zone.MARKER, row.group)
    return Intent(hit, refusal=layout.gestures.why_not(source, row))


def _node_intent(layout: Layout, hit: Hit) -> Intent:
    part = hit.part
    choices = layout.gestures.from_sources(part.sources)
    if choices and (choices[0].whole or (len(choices) == 1 and choices[0].move.verb in ONE_CLICK)):
        return Intent(hit, gesture=choices[0])
    if choices:
        return Intent(hit, selection=Selection(hit, tuple(choices)))
    if part.command:
        return Intent(hit, command=part.command)
    return Intent(hit, refusal=layout.gestures.why_not(part.sources[0])) if part.sources else Intent(hit)


def click_intent(layout: Layout, selection: Selection | None, point: QPointF) -> Intent:
    """Return what a click at `point` would do, given what is already selected."""
    hits = layout.under(point)
    if not hits:
        return Intent()
    top = hits[0]
    is_button = top.part.command is not None and not top.part.sources and not top.part.enlarge
    if selection:
        if intent := _complete_selection(layout, selection, hits):
            return intent
        if top.part is selection.hit.part:
            return Intent(top)
        another = (
            is_button or layout.gestures.from_sources(top.part.sources) or top.node is selection.hit.node
        )
        if (
            not selection.asking_who
            and (intent := _near_miss(layout, selection.source, hits))
            and not is_button
        ):
            return intent
        if not another:
            return Intent(top) if selection.asking_who else _refused(layout, selection, hits)
    if top.part.command and (is_button or isinstance(top.part.command, Browse | Raise)):
        return _button_intent(layout, top, top.part.command)
    if not layout.gestures.from_sources(top.part.sources) or top.part.targets:
        for hit in hits:
            if intent := _target_intent(layout, hit):
                return intent
    return _shut_row_intent(layout, top) if top.part.row else _node_intent(layout, top)


def choice_rects(layout: Layout, selection: Selection | None) -> list[QRectF]:
    """Return the places that the player is choosing among, which a tooltip should leave clear."""
    lit = playable(layout, selection.choices, selection.asking_who) if selection else playable(layout)
    return [part.rect for node, part in lit if part is not node.body or not node.parts]


def is_on_replay_track(layout: Layout, point: QPointF) -> bool:
    return any(hit.part.command is UiCommand.SCRUB for hit in layout.under(point))


def seek_at(layout: Layout, point: QPointF) -> Seek | None:
    """Return the command that takes the replay to this point of its track, unless it is there already."""
    replay, track = layout.context.view_state.replay, layout.nodes.get("track")
    if replay is None or track is None:
        return None
    moves = round(share_at(track.rect, point) * replay.length)
    return Seek(moves) if moves != replay.position else None


def to_enlarge(layout: Layout, point: QPointF) -> Enlarge | None:
    return next((hit.part.enlarge for hit in layout.under(point) if hit.part.enlarge), None)


def small_card(layout: Layout, point: QPointF) -> Enlarge | None:
    """Return the command that enlarges the card at `point`, if it has no magnifier of its own."""
    hits = layout.under(point)
    return hits[0].part.enlarge if hits and not hits[0].node.parts else None
