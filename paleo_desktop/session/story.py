"""Finds a tribe's story in the events that its players saw. Nothing is replayed, so any save has one."""

from collections import Counter
from typing import Any

from paleo_desktop.model.cards import Card
from paleo_desktop.model.config import NIGHT_PHASES
from paleo_desktop.model.events import (
    ActionBegun,
    CardMoved,
    Cause,
    Deed,
    Event,
    FinaleBegan,
    FinaleEnded,
    GroupDid,
    HarmKind,
    Time,
    TimePassed,
    TokensMoved,
)
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.model.state import State
from paleo_desktop.session.session import Session
from paleo_desktop.words.ending.beats import Beat, BeatKind, Story, Tableau


def story_of(session: Session) -> Story:
    reader = _Reader(session._game.start)
    opening = reader.tableau()
    for played in session._game.history():
        reader.read(played.events)
    wounds = tuple(reader.wounds[human] for human in range(len(reader.cast)))
    return Story(session.referee.view, tuple(reader.cast), wounds, opening, tuple(reader.beats), reader.helps)


class _Reader:
    """Follows the tribe and the score through a game's events, and notes the beats."""

    def __init__(self, start: State) -> None:
        self.cast: list[Card] = []
        self.beats: list[Beat] = []
        self.wounds: Counter[int] = Counter()
        self.helps = 0
        self._groups = [[self._enrol(piece.card) for piece in group.humans] for group in start.groups]
        self._dead: set[int] = set()
        self._day, self._night = start.day, start.phase in NIGHT_PHASES
        self._victory, self._skulls = start.victory, start.skulls
        self._finders: dict[int, ActionBegun] = {}  # A secret is turned up after the action that found it.
        self._winner: ActionBegun | None = None

    def tableau(self) -> Tableau:
        living = frozenset(human for group in self._groups for human in group)
        return Tableau(self._victory, self._skulls, living, frozenset(self._dead))

    def read(self, events: tuple[Event, ...]) -> None:
        """Read one move's events. A death stands between its wound and its skull, if it has them."""
        for before, event, after in zip((None, *events), events, (*events[1:], None), strict=False):
            match event:
                case ActionBegun(action=action) if action and not event.in_part:
                    self._finders[action.gain.secret] = event
                    self._winner = event if action.gain.win else self._winner
                case CardMoved(cause=Cause.DIED):
                    self._skulls += isinstance(after, TokensMoved) and after.cause is Cause.DIED
                    self._death(event, before)
                case CardMoved():
                    self._card(event)
                case TokensMoved():
                    self._tokens(event)
                case GroupDid(deed=Deed.HELPED):
                    self.helps += 1
                case FinaleBegan():
                    self._note(BeatKind.FINALE, None, subject=event.card)
                case FinaleEnded():
                    self._winner = None
                    self._note(BeatKind.FINALE_FAILED, None)
                case TimePassed(time=Time.NIGHT_FELL | Time.DAWN):
                    self._day, self._night = event.day, event.time is Time.NIGHT_FELL
                case TimePassed(time=Time.WON) if self._winner:
                    self._note(BeatKind.WINNING_DEED, self._winner)

    def _enrol(self, card: Card) -> int:
        self.cast.append(card)
        return len(self.cast) - 1

    def _leave(self, spot: Spot) -> int:
        return self._groups[spot.group].pop(spot.slot)

    def _card(self, moved: CardMoved) -> None:
        face, group = moved.card.face, moved.target.group
        if moved.source.zone is Zone.HUMANS:
            human = self._leave(moved.source)
            self._note(BeatKind.DEPARTURE, moved.origin, subject=face, human=human)
        elif face and moved.target.zone is Zone.HUMANS:
            if moved.source.zone is Zone.WAITING_HUMANS:
                kind = BeatKind.RESCUE
            else:
                kind = BeatKind.NEWCOMER if self._groups[group] else BeatKind.REPLACEMENT
            self._groups[group].append(human := self._enrol(face))
            self._note(kind, moved.origin, subject=face, groups=(group,), human=human)
        elif face and moved.cause is Cause.FOUND:
            self._note(BeatKind.SECRET, self._finders.get(face.number), subject=face)

    def _death(self, moved: CardMoved, before: Event | None) -> None:
        if moved.source.zone is not Zone.HUMANS:
            self._note(BeatKind.DIED_WAITING, moved.origin, subject=moved.card.face)
            return
        kind = BeatKind.DIED_OUTRIGHT
        # The wound killed only if it came in the same move, since a printed death is a move of its own.
        if isinstance(before, TokensMoved) and before.cause is Cause.HURT and before.target == moved.source:
            is_red = before.harm is HarmKind.RED_BACKS
            kind = BeatKind.DIED_OF_RED_BACKS if is_red else BeatKind.DIED_OF_WOUNDS
        self._dead.add(human := self._leave(moved.source))
        self._note(kind, moved.origin, subject=moved.card.face, groups=(moved.source.group,), human=human)

    def _tokens(self, moved: TokensMoved) -> None:
        origin = moved.origin
        if moved.cause is Cause.HURT and moved.target.zone is Zone.HUMANS:
            self.wounds[self._groups[moved.target.group][moved.target.slot]] += moved.count
        elif moved.target.zone is Zone.VICTORY:
            self._victory += moved.count
            self._note(BeatKind.PIECE, origin, count=moved.count)
        elif moved.source.zone is Zone.SKULLS:
            self._skulls -= moved.count
            self._note(BeatKind.SKULL_BACK, origin, count=moved.count)
        elif moved.target.zone is Zone.SKULLS and moved.cause is not Cause.DIED:
            self._skulls += moved.count
            self._note(_kind_of_skull(moved), origin, count=moved.count)

    def _note(self, kind: BeatKind, action: ActionBegun | None, **facts: Any) -> None:
        facts.setdefault("groups", action.party if action else ())
        self.beats.append(Beat(kind, self._day, self._night, self.tableau(), action, **facts))


def _kind_of_skull(moved: TokensMoved) -> BeatKind:
    if moved.cause is Cause.STARVED:
        return BeatKind.HUNGER
    origin = moved.origin
    is_failure = origin and origin.spot.zone is Zone.MISSIONS and origin.action and origin.action.negative
    return BeatKind.MISSION_FAILED if is_failure else BeatKind.SKULL
