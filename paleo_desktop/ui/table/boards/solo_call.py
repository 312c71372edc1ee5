"""Says what a lone group's call for help would cost, and the odds that it would give."""

from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.ui.table.gestures import Gesture
from paleo_desktop.ui.table.nodes import Tip
from paleo_desktop.words.table.odds import call_cost, call_note


def label_of_call(referee: Referee, move: Move) -> str:
    """Return the words beneath the dice, which count the red backs among the cards to pay."""
    return call_cost(move.source.slot, referee.preview(move).red if move in referee.legal else 0)


def tip_of_call(referee: Referee, move: Move) -> Tip | None:
    """Return the tooltip of the dice, with the odds of each row, or None if the call cannot be made."""
    if move not in referee.legal:
        return None
    caption = Gesture(move.source, move.target, move, referee).caption()
    return Tip(caption.title, caption.lines, "T8")


def note_on_row(referee: Referee, row: Spot) -> str:
    """Return the odds that each call would give to a shut row, or nothing if no call could open it."""
    if row.zone not in (Zone.LANE, Zone.FOUND):
        return ""
    calls = [move for move in referee.legal if move.verb is Verb.CALL and move.target == row.whole_card]
    odds = {move.source.slot: referee.odds_of_joining(move).get(row.row) for move in calls}
    return call_note({dice: each for dice, each in odds.items() if each and each.with_tools})
