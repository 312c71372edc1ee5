"""The legal moves as things to lift and places to put them. The table asks nothing else."""

from collections.abc import Collection, Iterable, Iterator
from copy import copy

from attrs import frozen

from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.spots import FOUND, PROMPT, Spot, Zone
from paleo_desktop.model.view import Ask
from paleo_desktop.session.replay import Replay
from paleo_desktop.session.session import Session
from paleo_desktop.ui.table.nodes import Tip
from paleo_desktop.words.i18n import _
from paleo_desktop.words.input_mode import InputMode, worded
from paleo_desktop.words.table.captions import caption
from paleo_desktop.words.table.instructions import WHERE_IT_GOES
from paleo_desktop.words.table.odds import joining_lines, odds_lines
from paleo_desktop.words.table.refusals import help_sentence, refusal_sentence

# A click on the thing is enough for these, if it has one place to go: it is the very thing asked for.
ONE_CLICK = frozenset({Verb.EXPLORE, Verb.PAY, Verb.SPEND, Verb.FEED, Verb.TAKE, Verb.PREVENT, Verb.CRAFT})


@frozen
class Gesture:
    """`referee` lists `move`. It is the session's own, unless the move replaces a group's choice."""

    source: Spot
    target: Spot
    move: Move
    referee: Referee

    def caption(self) -> Tip:
        referee, move = self.referee, self.move
        odds = odds_lines(referee.view, referee.odds_of_action(move))
        if joining := referee.odds_of_joining(move):
            shown = (
                referee.view.found if move.target == FOUND else referee.view.groups[move.target.group].lane
            )
            odds += joining_lines(shown.face, joining) if shown and shown.face else []
        forecast = referee.preview(move)
        hurts = forecast.red and move.verb is not Verb.SLEEP
        why = (
            _("Cards are paid off the top of the deck, and each red back among them hurts.") if hurts else ""
        )
        return Tip.of(*caption(referee.view, move, forecast), why, *odds)


def source_of(move: Move) -> Spot:
    """The river's cards are fanned out before each group that can reach them."""
    return move.source._replace(group=move.group) if move.source.zone is Zone.RIVER_DECK else move.source


def _all_gestures(session: Session) -> Iterator[Gesture]:
    referee = session.referee
    for move in referee.legal:
        if move.source != PROMPT:
            yield Gesture(source_of(move), move.target, move, referee)
        if move.verb is Verb.HEAL and referee.view.decision.ask is Ask.HEAL:
            # The damage may be taken off the human, as well as the healing put on.
            yield Gesture(move.target, move.source, move, referee)
    for group in range(len(referee.view.groups)):
        if unchosen := session.unchosen(group):
            for move in unchosen.legal:
                if move.group == group and move.verb in (Verb.EXPLORE, Verb.SLEEP):
                    yield Gesture(source_of(move), move.target, move, unchosen)


class Gestures:
    def __init__(self, session: Session, replay: Replay | None = None) -> None:
        self.referee = replay.referee if replay else session.referee
        self.all = [] if replay else list(_all_gestures(session))

    def narrowed_to(self, moves: Collection[Move]) -> "Gestures":
        narrowed = copy(self)
        narrowed.all = [gesture for gesture in self.all if gesture.move in moves]
        return narrowed

    def lifting(self, sources: Iterable[Spot]) -> list[Gesture]:
        return [gesture for source in sources for gesture in self.all if gesture.source == source]

    def onto(self, targets: Iterable[Spot], among: Iterable[Gesture] | None = None) -> list[Gesture]:
        """In the order of `targets`: a place that stands for several means the first that it can."""
        gestures = self.all if among is None else list(among)
        return [gesture for target in targets for gesture in gestures if gesture.target == target]

    def for_move(self, move: Move) -> Gesture | None:
        """Also for a move that is a button."""
        if move in self.referee.legal:
            return Gesture(source_of(move), move.target, move, self.referee)
        return next((gesture for gesture in self.all if gesture.move == move), None)

    def answers_to_a_click_on(self, targets: Iterable[Spot], row: bool) -> list[Gesture]:
        """The moves for which pointing at the place is enough, since what goes there is already at hand."""
        at_hand = (Zone.DAMAGE, Zone.HEALING, Zone.GAIN, Zone.DRAWN)
        return [
            gesture
            for gesture in self.onto(targets)
            if (row and gesture.source.zone is Zone.MARKER)
            or gesture.source.zone in at_hand
            or gesture.move.verb is Verb.SHARE
        ]

    def near_miss(self, sources: Iterable[Spot], targets: Iterable[Spot]) -> Move | None:
        """The refused move that this would have been."""
        for target in targets:
            for move, refusal in self.referee.offers:
                if refusal and move.target == target and source_of(move) in sources:
                    return move
        return None

    def where_it_goes(self, choices: Iterable[Gesture], input_mode: InputMode) -> Tip:
        """For a thing that was dropped nowhere in particular."""
        uses = list(dict.fromkeys(gesture.caption().title for gesture in choices))
        return Tip.of(_("It does not go there"), worded(WHERE_IT_GOES, input_mode), *uses[:4])

    def why_not(self, source: Spot, target: Spot | None = None) -> Tip:
        referee = self.referee
        move = self.near_miss([source], [target]) if target else None
        if source.zone is Zone.RIVER_DECK:
            source = source._replace(group=-1)
        refusal = referee.why_not(source, target)
        helpers = help_sentence(referee.view, referee.whose_help_would_do(move)) if move else ""
        return Tip.of(_("Not allowed"), refusal_sentence(referee.view, refusal), helpers, rule=refusal.rule)
