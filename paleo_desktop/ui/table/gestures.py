"""Turns the legal moves into drag sources and drop targets, so that the table holds no rule itself."""

from collections.abc import Collection, Iterable, Iterator
from copy import copy
from functools import cached_property

from attrs import evolve, frozen

from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.queries.whole_amounts import WholeAmount
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.spots import FOUND, PROMPT, Spot, Zone
from paleo_desktop.model.view import Ask
from paleo_desktop.session.replay import Replay
from paleo_desktop.session.session import Session
from paleo_desktop.ui.table.nodes import Tip
from paleo_desktop.words.i18n import _
from paleo_desktop.words.input_mode import InputMode
from paleo_desktop.words.table.captions import caption
from paleo_desktop.words.table.drop_places import with_drop_place
from paleo_desktop.words.table.odds import joining_lines, odds_lines
from paleo_desktop.words.table.refusals import help_sentence, refusal_sentence
from paleo_desktop.words.whole_amounts import whole_details, whole_title

# For these verbs, a click on the source makes the move if it has only one target.
ONE_CLICK = frozenset({Verb.EXPLORE, Verb.PAY, Verb.SPEND, Verb.FEED, Verb.TAKE, Verb.PREVENT, Verb.CRAFT})


@frozen
class Gesture:
    """A gesture is a drag from `source` to `target` that makes `move`.

    `referee` lists the move. It is the session's own, unless the move replaces a group's choice.
    """

    source: Spot
    target: Spot
    move: Move
    referee: Referee
    whole: WholeAmount | None = None  # The gesture plays all of this, and `move` is its first piece.
    # Translators: {move} is the title of a move, such as "Pay 3 wood".
    repeated: WholeAmount | None = None  # With Shift held, it plays this.

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.whole.moves if self.whole else (self.move,)

    def with_shift(self) -> "Gesture":
        return evolve(self, whole=self.repeated, repeated=None) if self.repeated else self

    @property
    def can_repeat(self) -> bool:
        """Whether Shift would do more than the gesture does by itself."""
        return self.repeated is not None and len(self.repeated.moves) > 1

    def _repeating_line(self, input_mode: InputMode) -> str:
        if self.repeated is None or (self.can_repeat and input_mode is InputMode.TOUCH):
            return ""
        # One piece may leave no choice about the rest, which then plays itself.
        line = _("With Shift: {move}.") if self.can_repeat else _("The rest follows: {move}.")
        return line.format(move=whole_title(self.referee.view, self.repeated))

    def caption(self, input_mode: InputMode = InputMode.POINTER) -> Tip:
        """Return the tooltip that says what the move will do, with its odds."""
        referee, move = self.referee, self.move
        if self.whole:
            return Tip.of(whole_title(referee.view, self.whole), *whole_details(referee.view, self.whole))
        odds = odds_lines(referee.view, referee.odds_of_action(move))
        if joining := referee.odds_of_joining(move):
            shown = (
                referee.view.found if move.target == FOUND else referee.view.groups[move.target.group].lane
            )
            odds += joining_lines(shown.face, joining) if shown and shown.face else []
        preview = referee.preview(move)
        hurts = preview.red and move.verb is not Verb.SLEEP
        why = (
            _("Cards are paid off the top of the deck, and each red back among them hurts.") if hurts else ""
        )
        return Tip.of(*caption(referee.view, move, preview), why, *odds, self._repeating_line(input_mode))


def source_of(move: Move) -> Spot:
    """Return the spot from which `move` is dragged. Each group has its own fan of the river's cards."""
    return move.source._replace(group=move.group) if move.source.zone is Zone.RIVER_DECK else move.source


def spot_of_whole(index: int) -> Spot:
    """Return the spot from which a listed whole amount is dragged. No move starts from it."""
    return PROMPT._replace(slot=index)


def _all_gestures(session: Session) -> Iterator[Gesture]:
    referee, (repeating, listed) = session.referee, session.whole_amounts
    for move in referee.legal:
        if move.source != PROMPT:
            yield Gesture(source_of(move), move.target, move, referee, repeated=repeating.get(move))
        if move.verb is Verb.HEAL and referee.view.decision.ask is Ask.HEAL:
            # The damage may be taken off the human, as well as the healing put on.
            yield Gesture(move.target, move.source, move, referee, repeated=repeating.get(move))
    for index, whole in enumerate(listed):
        for target in dict.fromkeys(move.target for move in whole.moves):
            yield Gesture(spot_of_whole(index), target, whole.moves[0], referee, whole)
    for group in range(len(referee.view.groups)):
        if unchosen := session.before_choice(group):
            for move in unchosen.legal:
                if move.group == group and move.verb in (Verb.EXPLORE, Verb.SLEEP):
                    yield Gesture(source_of(move), move.target, move, unchosen)


class Gestures:
    """This class lists the gestures for one decision, and explains why any other is refused."""

    def __init__(self, session: Session, replay: Replay | None = None) -> None:
        self.referee = replay.referee if replay else session.referee
        self.all = [] if replay else list(_all_gestures(session))

    @cached_property
    def open_rows(self) -> dict[Spot, list[Spot]]:
        """The actions that some group could take now, by the spot of their card."""
        found: dict[Spot, list[Spot]] = {}
        for row in dict.fromkeys(move.target for move in self.referee.legal if move.verb is Verb.ACT):
            found.setdefault(row.whole_card, []).append(row)
        return found

    @cached_property
    def _ends(self) -> set[Spot]:
        return {spot for gesture in self.all for spot in (gesture.source, gesture.target)}

    def involve(self, sources: Iterable[Spot], targets: Iterable[Spot]) -> bool:
        """Return False if no gesture starts or ends at any of these spots. This is a quick first test."""
        return not (self._ends.isdisjoint(sources) and self._ends.isdisjoint(targets))

    def narrowed_to(self, moves: Collection[Move]) -> "Gestures":
        narrowed = copy(self)
        narrowed.all = [gesture for gesture in self.all if gesture.move in moves]
        return narrowed

    def from_sources(self, sources: Iterable[Spot]) -> list[Gesture]:
        """Return the gestures that start by dragging from one of `sources`."""
        return [gesture for source in sources for gesture in self.all if gesture.source == source]

    def to_targets(self, targets: Iterable[Spot], among: Iterable[Gesture] | None = None) -> list[Gesture]:
        """Return the gestures that drop on one of `targets`, in the order of `targets`."""
        gestures = self.all if among is None else list(among)
        return [gesture for target in targets for gesture in gestures if gesture.target == target]

    def for_move(self, move: Move) -> Gesture | None:
        """Return the gesture that makes `move`, even if the move is normally made by a button."""
        if move in self.referee.legal:
            return Gesture(source_of(move), move.target, move, self.referee)
        return next((gesture for gesture in self.all if gesture.move == move), None)

    def for_click_on(self, targets: Iterable[Spot], row: bool) -> list[Gesture]:
        """Return the gestures that a click on a target is enough for, because their source is implied."""
        implied = (Zone.DAMAGE, Zone.HEALING, Zone.GAIN, Zone.DRAWN)
        return [
            gesture
            for gesture in self.to_targets(targets)
            if (row and gesture.source.zone is Zone.MARKER)
            or gesture.source.zone in implied
            or gesture.move.verb is Verb.SHARE
        ]

    def near_miss(self, sources: Iterable[Spot], targets: Iterable[Spot]) -> Move | None:
        """Return the refused move that a drag from `sources` to `targets` would have been."""
        for target in targets:
            for move, refusal in self.referee.offers:
                if refusal and move.target == target and source_of(move) in sources:
                    return move
        return None

    def where_it_goes(self, choices: Iterable[Gesture]) -> Tip:
        """Return the tooltip for a drop on no target, which lists the uses of what was dragged, and where."""
        view = self.referee.view
        uses = (with_drop_place(view, each.caption().title, each.move.verb, each.target) for each in choices)
        return Tip.of(_("It does not go there"), _("It has these uses:"), *list(dict.fromkeys(uses))[:4])

    def why_not(self, source: Spot, target: Spot | None = None) -> Tip:
        referee = self.referee
        move = self.near_miss([source], [target]) if target else None
        if source.zone is Zone.RIVER_DECK:
            source = source._replace(group=-1)
        refusal = referee.why_not(source, target)
        helpers = help_sentence(referee.view, referee.whose_help_would_do(move)) if move else ""
        return Tip.of(_("Not allowed"), refusal_sentence(referee.view, refusal), helpers, rule=refusal.rule)
