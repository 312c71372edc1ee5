"""What is lit: with nothing in hand, all that can be moved or taken; with something, where it can go."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from paleo_desktop.files.preferences import Guidance
from paleo_desktop.ui.art.controls import Glow, inset
from paleo_desktop.ui.table.gestures import Gesture, Gestures
from paleo_desktop.ui.table.items import Highlight
from paleo_desktop.ui.table.layout import Hit, Layout
from paleo_desktop.ui.table.nodes import Layer, MoveButton, Part, Raise

Highlights = dict[Hashable, list[Highlight]]


def offered(gestures: Gestures, command: MoveButton) -> list[Gesture]:
    return [gesture for gesture in gestures.lifting([command.source]) if gesture.move.verb is command.verb]


def _at_rest(gestures: Gestures, part: Part) -> Glow | None:
    if isinstance(part.command, MoveButton):
        return Glow.LIFT if offered(gestures, part.command) else None
    # A choice that could be changed is not lit, so that the lit cards are those still to be chosen from.
    if any(gesture.referee is gestures.referee for gesture in gestures.lifting(part.sources)):
        return Glow.LIFT
    if gestures.answers_to_a_click_on(part.targets, part.row):
        return Glow.LIFT if part.row else Glow.PLACE
    rises = isinstance(part.command, Raise) and any(
        each.target.whole_card == part.command.spot for each in gestures.all
    )
    return Glow.LIFT if rises else None


def _in_hand(gestures: Gestures, part: Part, choices: Sequence[Gesture], asking_who: bool) -> Glow | None:
    if asking_who:
        return Glow.PLACE if any(gesture.source in part.sources for gesture in choices) else None
    if gestures.onto(part.targets, choices):
        return Glow.PLACE
    rises = isinstance(part.command, Raise) and any(
        each.target.whole_card == part.command.spot for each in choices
    )
    return Glow.PLACE if rises else None


def _light(hit: Hit, glow: Glow) -> Highlight:
    node, part = hit
    if node.badged:
        return Highlight(inset(part.rect, -1.5), glow, part.radius + 1.5, within=False, beneath=True)
    return Highlight(
        part.rect, glow, part.radius, part is not node.body and node.layer >= Layer.CARD, beneath=False
    )


def _glow(gestures: Gestures, part: Part, choices: Sequence[Gesture], asking_who: bool) -> Glow | None:
    return _in_hand(gestures, part, choices, asking_who) if choices else _at_rest(gestures, part)


def playable(layout: Layout, choices: Sequence[Gesture] = (), asking_who: bool = False) -> list[Hit]:
    return [hit for hit in layout.hits if _glow(layout.gestures, hit.part, choices, asking_who)]


def lights(layout: Layout, choices: Sequence[Gesture], asking_who: bool, hot: Sequence[Hit]) -> Highlights:
    found: Highlights = defaultdict(list)
    note, gestures = layout.context.focus.note, layout.gestures
    if note and note.only is not None and not choices:
        gestures = gestures.narrowed_to(note.only)
    # With no guidance, a thing that was clicked still shows that it wants a second click.
    unlit = layout.context.guidance is Guidance.NONE and not asking_who
    for hit in layout.hits:
        glow = None if unlit else _glow(gestures, hit.part, choices, asking_who)
        if any(hit.part is each.part for each in hot):
            glow = Glow.HOT
        if glow:
            found[hit.node.key].append(_light(hit, glow))
    return found
