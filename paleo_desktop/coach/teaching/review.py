"""Finds the cause of each skull and victory token in a game, from the events that the players saw."""

from typing import Any

from paleo_desktop.model.config import NIGHT_PHASES
from paleo_desktop.model.events import (
    CardMoved,
    Cause,
    Deed,
    Event,
    GroupDid,
    HarmKind,
    Time,
    TimePassed,
    TokensMoved,
)
from paleo_desktop.model.game import Game
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.spots import Zone
from paleo_desktop.words.review_moments import Moment, Review, Turn

_DEATHS = {HarmKind.RED_BACKS: Turn.RED_BACKS, HarmKind.DAMAGE: Turn.WOUNDS, HarmKind.DEATH: Turn.DEATH}


def review(game: Game) -> Review:
    """Return the game's review. It replays nothing, so it serves a save whose moves no longer replay."""
    reader = _Reader(game)
    for moves, played in enumerate(game.history()):
        reader.moves = moves
        for event in played.events:
            reader.read(event)
    view, start = Referee(game).view, game.start
    days = range(start.day, view.day + 1)
    return Review(view, days, tuple(reader.moments), start.victory, start.skulls, reader.helps)


class _Reader:
    """Follows the score through a game's events, and notes a moment whenever it changes."""

    def __init__(self, game: Game) -> None:
        start = game.start
        self.moments: list[Moment] = []
        self.moves = self.helps = 0
        self._day, self._night = start.day, start.phase in NIGHT_PHASES
        self._victory, self._skulls = start.victory, start.skulls
        self._mouths = sum(len(group.humans) for group in start.groups)
        self._eaten = self._last_damage = 0
        self._last_death: dict[str, Any] = {}

    def read(self, event: Event) -> None:
        match event:
            case CardMoved():
                self._mouths += (event.target.zone is Zone.HUMANS) - (event.source.zone is Zone.HUMANS)
                if event.cause is Cause.DIED:
                    group = () if event.source.zone is Zone.WAITING_HUMANS else (event.source.group,)
                    self._last_death = {"human": event.card.face, "party": group}
            case TokensMoved(cause=Cause.HURT):
                self._last_damage = event.count
            case TokensMoved(cause=Cause.FED):
                self._eaten = event.count
            case TokensMoved(kind="victory"):
                self._victory += event.count
                self._note(event, self._victory, turn=Turn.VICTORY, party=_party_of(event))
            case TokensMoved(kind="skull"):
                self._skulls += -event.count if event.cause is Cause.RETURNED else event.count
                self._note(event, self._skulls, **self._skull_facts(event))
            case GroupDid(deed=Deed.HELPED):
                self.helps += 1
            case TimePassed(time=Time.NIGHT_FELL):
                self._night = True
            case TimePassed(time=Time.DAWN):
                self._day, self._night, self._eaten = event.day, False, 0

    def _skull_facts(self, event: TokensMoved) -> dict[str, Any]:
        if event.harm:
            damage = 0 if event.harm is HarmKind.DEATH else self._last_damage
            return {"turn": _DEATHS[event.harm], "damage": damage, **self._last_death}
        if event.cause is Cause.STARVED:
            return {"turn": Turn.HUNGER, "mouths": self._mouths, "food": self._eaten}
        origin = event.origin
        turn = Turn.MISSION if origin and origin.spot.zone is Zone.MISSIONS else Turn.CARD
        return {
            "turn": Turn.SKULL_BACK if event.cause is Cause.RETURNED else turn,
            "party": _party_of(event),
            "setback": bool(origin and origin.action and origin.action.negative),
        }

    def _note(self, event: TokensMoved, total: int, **facts: Any) -> None:
        facts |= {"day": self._day, "night": self._night, "moves": self.moves}
        card = event.origin.card if event.origin else None
        self.moments.append(Moment(count=event.count, total=total, card=card, **facts))


def _party_of(event: Event) -> tuple[int, ...]:
    return event.origin.party if event.origin else ()
