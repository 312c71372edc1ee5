"""What a screen reader calls each thing. It is worked out only when one asks, and from the view alone."""

from paleo_desktop.model.cards import When
from paleo_desktop.model.config import CHOICES
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.ui.art.cards.face import Use
from paleo_desktop.ui.table.boards.big_card import offers_for_row, row_state
from paleo_desktop.ui.table.context import LayoutContext
from paleo_desktop.ui.table.input import hit_test
from paleo_desktop.ui.table.input.highlights import offered
from paleo_desktop.ui.table.input.hit_test import Hand
from paleo_desktop.ui.table.layout import Hit, Layout
from paleo_desktop.ui.table.nodes import Enlarge, MoveButton, Part, Play, Raise
from paleo_desktop.words.card_text import action_label, action_sentence
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import counted, group_name
from paleo_desktop.words.table import screen_reader

_BACKS_READ = 6


def _plain(part: Part) -> str:
    return part.name or (part.tip.title if part.tip else "")


def _on_a_card(sight: LayoutContext, hit: Hit, enlarge: Enlarge) -> str:
    part, card, spot = hit.part, enlarge.card, hit.thing.body.sources[0]
    if part.targets:
        row = part.targets[0]
        action, state = card.actions[row.row], row_state(sight, offers_for_row(sight, row))
        use = {Use.OPEN: _("Open"), Use.SHUT: _("Shut"), Use.PLAIN: ""}[state.use]
        if action.when is When.CRAFT:
            use = ""
        place = screen_reader.action_place(sight.view, row, card)
        return screen_reader.sentences(action_label(action), use, state.note, action_sentence(action), place)
    shut = isinstance(part.command, MoveButton) and not offered(sight.gestures, part.command)
    return screen_reader.sentences(
        _plain(part), _("Shut") * shut, screen_reader.card_at(sight.view, spot, card)
    )


def _of_source(sight: LayoutContext, part: Part, spot: Spot) -> str:
    view = sight.view
    if spot.zone in (Zone.DECK, Zone.RIVER_DECK) and spot.slot >= 0:
        before = (sight.unchosen(spot.group) or sight.referee).view
        cards = before.groups[spot.group].deck if spot.zone is Zone.DECK else before.river_deck
        return screen_reader.choice(view, spot, cards[spot.slot], min(len(cards), CHOICES))
    match spot.zone:
        case Zone.MARKER:
            return screen_reader.owned(view, spot.group, _("marker, for taking an action"))
        case Zone.RECIPE:
            return _("Recipe: {name}").format(name=_plain(part))
    return ""


def _of_home(sight: LayoutContext, part: Part, spot: Spot) -> str:
    view = sight.view
    if staying := sight.staying(spot):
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
            return _("Storage: {things}").format(things=counted(spot.token, view.storage[spot.token]))
        case Zone.TOOLS | Zone.HEALING if spot.group >= 0:
            return screen_reader.owned(view, spot.group, _plain(part))
    return ""


def name_of(sight: LayoutContext, hit: Hit) -> str:
    thing, part = hit
    if part is not thing.body:
        enlarge = thing.body.enlarge
        return _on_a_card(sight, hit, enlarge) if enlarge and thing.body.sources else _plain(part)
    view, source = sight.view, part.sources[0] if part.sources else None
    match thing.key:
        case ("panel", int(group)):
            return screen_reader.group_summary(view, group)
        case ("totals", int(group)):
            return screen_reader.owned(view, group, _plain(part))
        case ("next backs", int(group)):
            return screen_reader.next_backs(view, group, _BACKS_READ)
        case ("spread", _):
            return _plain(part)
    if isinstance(part.command, Play) and part.command.move.source.zone is Zone.DECK and not part.primary:
        return _("{button}, for {group}").format(
            button=part.name, group=group_name(view, part.command.move.group)
        )
    home = thing.homes[0] if thing.homes else source
    return (
        (source and _of_source(sight, part, source)) or (home and _of_home(sight, part, home)) or _plain(part)
    )


def description_of(hit: Hit, name: str) -> str:
    """What pointing at it would show, less what its name has said."""
    lines = hit.part.tip.lines if hit.part.tip else ()
    return screen_reader.sentences(*(line for line in lines if line not in name))


def on_pressing(layout: Layout, hand: Hand | None, hit: Hit) -> list[str]:
    """What it would do, or why it would do nothing."""
    point = layout.point_on(hit)
    meant = hit_test.of_click(layout, hand, point) if point is not None else hit_test.Aim()
    if meant.gesture:
        caption = meant.gesture.caption()
        return [_("Enter: {move}").format(move=caption.title), *caption.lines]
    if meant.hand:
        return [_("Enter picks it up") if not meant.hand.asking_who else _("Enter, then say who")]
    return list(meant.refusal.lines) if meant.refusal and (hand or hit.part.row) else []
