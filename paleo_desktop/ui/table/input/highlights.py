"""Decides what is highlighted: all that can be played, or the drop targets of what is selected or dragged."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from paleo_desktop.files.preferences import Guidance
from paleo_desktop.ui.art.controls import inset
from paleo_desktop.ui.art.glows import Glow, Highlight
from paleo_desktop.ui.table.gestures import Gesture, Gestures
from paleo_desktop.ui.table.layout import Hit, Layout
from paleo_desktop.ui.table.nodes import Layer, MoveButton, Part, Raise

Highlights = dict[Hashable, list[Highlight]]
_LIT_COMMANDS = MoveButton, Raise


def offered(gestures: Gestures, command: MoveButton) -> list[Gesture]:
    return [
        gesture for gesture in gestures.from_sources([command.source]) if gesture.move.verb is command.verb
    ]


def _idle_glow(gestures: Gestures, part: Part) -> Glow | None:
    if isinstance(part.command, MoveButton):
        return Glow.LIFT if offered(gestures, part.command) else None
    # A choice that could be changed is not lit, so that the lit cards are those still to be chosen from.
    if any(gesture.referee is gestures.referee for gesture in gestures.from_sources(part.sources)):
        return Glow.LIFT
    if gestures.for_click_on(part.targets, part.row):
        return Glow.LIFT if part.row else Glow.PLACE
    raisable = isinstance(part.command, Raise) and any(
        each.target.whole_card == part.command.spot for each in gestures.all
    )
    return Glow.LIFT if raisable else None


def _selection_glow(
    gestures: Gestures, part: Part, choices: Sequence[Gesture], asking_who: bool
) -> Glow | None:
    if asking_who:
        return Glow.PLACE if any(gesture.source in part.sources for gesture in choices) else None
    if gestures.to_targets(part.targets, choices):
        return Glow.PLACE
    raisable = isinstance(part.command, Raise) and any(
        each.target.whole_card == part.command.spot for each in choices
    )
    return Glow.PLACE if raisable else None


def highlight_of(hit: Hit, glow: Glow) -> Highlight:
    node, part = hit
    if node.badged:
        return Highlight(inset(part.rect, -1.5), glow, part.radius + 1.5, within=False, beneath=True)
    return Highlight(
        part.rect, glow, part.radius, part is not node.body and node.layer >= Layer.CARD, beneath=False
    )


def _glow(gestures: Gestures, part: Part, choices: Sequence[Gesture], asking_who: bool) -> Glow | None:
    if not (isinstance(part.command, _LIT_COMMANDS) or gestures.involve(part.sources, part.targets)):
        return None
    return _selection_glow(gestures, part, choices, asking_who) if choices else _idle_glow(gestures, part)


def playable(layout: Layout, choices: Sequence[Gesture] = (), asking_who: bool = False) -> list[Hit]:
    """Return the hits that can be played now, or those that would complete one of `choices`."""
    return [hit for hit in layout.hits if _glow(layout.gestures, hit.part, choices, asking_who)]


def highlights_for(
    layout: Layout, choices: Sequence[Gesture], asking_who: bool, hot: Sequence[Hit]
) -> Highlights:
    """Return the highlights of each node by its key. The `hot` hits get the brightest glow."""
    found: Highlights = defaultdict(list)
    note, gestures = layout.context.view_state.note, layout.gestures
    if note and note.only is not None and not choices:
        gestures = gestures.narrowed_to(note.only)
    # With no guidance, a target that was clicked still shows that it wants a second click.
    unlit = layout.context.guidance is Guidance.NONE and not asking_who
    for hit in layout.hits:
        glow = None if unlit else _glow(gestures, hit.part, choices, asking_who)
        if hot and any(hit.part is each.part for each in hot):
            glow = Glow.HOT
        if glow:
            found[hit.node.key].append(highlight_of(hit, glow))
    return found
