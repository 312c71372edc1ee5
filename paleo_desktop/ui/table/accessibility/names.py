"""Builds the accessible name and description of each node, on demand and from the view alone."""

from paleo_desktop.model.cards import When
from paleo_desktop.model.config import CHOICES
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.ui.art.cards.face import Use
from paleo_desktop.ui.table.boards.big_card import state_of_row
from paleo_desktop.ui.table.boards.solo_call import tip_of_call
from paleo_desktop.ui.table.context import LayoutContext
from paleo_desktop.ui.table.input import hit_test
from paleo_desktop.ui.table.input.highlights import offered
from paleo_desktop.ui.table.input.hit_test import Selection
from paleo_desktop.ui.table.layout import Hit, Layout
from paleo_desktop.ui.table.nodes import Enlarge, Layer, MoveButton, Node, Part, Play, Raise
from paleo_desktop.ui.table.part_moves import moves_of_part
from paleo_desktop.words.card_text import action_label
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.input_mode import InputMode
from paleo_desktop.words.nouns import counted, group_name
from paleo_desktop.words.table import screen_reader
from paleo_desktop.words.table.prompt import prompt
from paleo_desktop.words.table.states import sentence_at_table
from paleo_desktop.words.table.warning_question import warnings_among

_BACKS_READ = 6


def _plain_name(part: Part) -> str:
    return part.name or (tip.title if (tip := part.tip) else "")


def _card_part_name(context: LayoutContext, hit: Hit, enlarge: Enlarge) -> str:
    part, card, spot = hit.part, enlarge.card, hit.node.body.sources[0]
    if part.targets:
        row = part.targets[0]
        action, state = card.actions[row.row], state_of_row(context, row, card)
        use = {
            Use.OPEN: pgettext("whether an action can be taken", "Open"),
            Use.SHUT: pgettext("whether an action can be taken", "Shut"),
            Use.PLAIN: "",
        }[state.use]
        if action.when is When.CRAFT:
            use = ""
        place = screen_reader.action_place(context.view, row, card)
        return screen_reader.sentences(
            action_label(action, card),
            use,
            *state.note.split("\n"),
            sentence_at_table(context.view, card, action),
            place,
        )
    shut = isinstance(part.command, MoveButton) and not offered(context.gestures, part.command)
    return screen_reader.sentences(
        _plain_name(part),
        pgettext("whether an action can be taken", "Shut") * shut,
        screen_reader.card_at(context.view, spot, card),
    )


def _source_name(context: LayoutContext, part: Part, spot: Spot) -> str:
    view = context.view
    if spot.zone in (Zone.DECK, Zone.RIVER_DECK) and spot.slot >= 0:
        before = (context.before_choice(spot.group) or context.referee).view
        cards = before.groups[spot.group].deck if spot.zone is Zone.DECK else before.river_deck
        return screen_reader.choice(view, spot, cards[spot.slot], min(len(cards), CHOICES))
    match spot.zone:
        case Zone.MARKER:
            # Translators: This follows a group's name and a colon.
            return screen_reader.owned(view, spot.group, _("marker, for taking an action"))
        case Zone.DICE:
            calls = (move for move in context.referee.legal if move.source == spot)
            if (call := next(calls, None)) and (tip := tip_of_call(context.referee, call)):
                return screen_reader.sentences(tip.title, *tip.lines)
        case Zone.RECIPE:
            return _("Recipe: {name}").format(name=_plain_name(part))
    return ""


def _anchor_name(context: LayoutContext, part: Part, spot: Spot) -> str:
    view = context.view
    if staying := context.staying(spot):
        usable = _("Can be used") * isinstance(part.command, Raise)
        name = screen_reader.staying(view, spot.whole_card, staying)
        return screen_reader.sentences(name, usable) if usable else name
    match spot.zone:
        case Zone.LANE:
            return screen_reader.lane(view, spot.group, view.groups[spot.group])
        case Zone.FOUND if part.enlarge:
            return screen_reader.card_at(view, spot, part.enlarge.card)
        case Zone.DECK:
            return screen_reader.deck(view, spot.group)
        case Zone.STORAGE if spot.token and part.name:
            # Translators: {things} is a count, such as "12 wood".
            line = _("Storage: {things}") if view.supply[spot.token] else _("Storage: {things}, full")
            return line.format(things=counted(spot.token, view.storage[spot.token]))
        case Zone.TOOLS | Zone.HEALING if spot.group >= 0:
            return screen_reader.owned(view, spot.group, _plain_name(part))
    return ""


def spoken_prompt(context: LayoutContext) -> str:
    """Return the prompt as a screen reader says it, which is for the keys whatever the table shows."""
    return context.view_state.talk.prompt or prompt(context.view, context.referee.legal, InputMode.KEYS)


def spoken_note(context: LayoutContext, node: Node) -> str:
    """Return the text of an overlay, with a lesson's note worded for the keys."""
    note = context.view_state.note
    is_reworded = note and note.spoken and node.layer == Layer.NOTE
    return f"{note.title}. {note.spoken}" if note and is_reworded else node.body.name


def name_of(context: LayoutContext, hit: Hit) -> str:
    """Return the accessible name of a node or of one of its parts, with a warning if its move is marked."""
    name, (node, part), referee = _unmarked_name(context, hit), hit, context.referee
    # A row's note holds its warning, and a card's rows and buttons speak for the card.
    if part.row or (part is node.body and node.parts) or not referee.warnings:
        return name
    warnings = warnings_among(referee, moves_of_part(context.gestures, part))
    return screen_reader.sentences(name, *warnings) if warnings else name


def _unmarked_name(context: LayoutContext, hit: Hit) -> str:
    node, part = hit
    if part is not node.body:
        enlarge = node.body.enlarge
        return _card_part_name(context, hit, enlarge) if enlarge and node.body.sources else _plain_name(part)
    view, source = context.view, part.sources[0] if part.sources else None
    match node.key:
        case "prompt":
            return spoken_prompt(context)
        case ("note", _) if part.name:
            return spoken_note(context, node)
        case ("panel", int(group)):
            return screen_reader.group_summary(view, group)
        case ("totals", int(group)):
            return screen_reader.owned(view, group, _plain_name(part))
        case ("next backs", int(group)):
            return screen_reader.next_backs(view, group, _BACKS_READ)
        case ("spread", _):
            return _plain_name(part)
    if isinstance(part.command, Play) and part.command.move.source.zone is Zone.DECK and not part.primary:
        return _("{button}, for {group}").format(
            button=part.name, group=group_name(view, part.command.move.group)
        )
    anchor = node.anchors[0] if node.anchors else source
    return (
        (source and _source_name(context, part, source))
        or (anchor and _anchor_name(context, part, anchor))
        or _plain_name(part)
    )


def description_of(hit: Hit, name: str) -> str:
    """Return the lines of the part's tooltip that its accessible `name` does not already contain."""
    lines = tip.lines if (tip := hit.part.tip) else ()
    return screen_reader.sentences(*(line for line in lines if line not in name))


def on_pressing(layout: Layout, selection: Selection | None, hit: Hit) -> list[str]:
    """Return sentences that say what Enter would do on `hit`, or why it would be refused."""
    point = layout.point_on(hit)
    intent = hit_test.click_intent(layout, selection, point) if point is not None else hit_test.Intent()
    if intent.gesture:
        caption = intent.gesture.caption()
        # Translators: Enter is the key, and {move} is what it would do.
        return [_("Enter: {move}").format(move=caption.title), *caption.lines]
    if intent.selection:
        # Translators: Enter is the key.
        return [_("Enter picks it up") if not intent.selection.asking_who else _("Enter, then say who")]
    return list(intent.refusal.lines) if intent.refusal and (selection or hit.part.row) else []
