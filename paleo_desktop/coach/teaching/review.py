"""A game's skulls and victory tokens, each with its cause, read from the events that the players saw."""

from collections import defaultdict
from typing import Any, NamedTuple

from paleo_desktop.model.cards import RED, Card
from paleo_desktop.model.config import Phase
from paleo_desktop.model.events import (
    ActionBegun,
    CardMoved,
    Cause,
    Deed,
    Event,
    GroupDid,
    Time,
    TimePassed,
    TokensMoved,
)
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.spots import Zone
from paleo_desktop.words.review_moments import Moment, Review, Turn


def review(game: Game) -> Review:
    """It replays nothing, so it also serves a save whose moves no longer replay."""
    reader = _Reader(game)
    for moves, played in enumerate(game.history()):
        reader.moves = moves
        if played.move.verb is Verb.CALL:
            reader.paying = _Source(None, (played.move.group,))
        for event in played.events:
            reader.read(event)
    view, start = Referee(game).view, game.start
    days = range(start.day, view.day + 1)
    return Review(view, days, tuple(reader.moments), start.victory, start.skulls, reader.helps)


class _Source(NamedTuple):
    card: Card | None = None
    party: tuple[int, ...] = ()
    mission: bool = False
    setback: bool = False
    red_back: bool = False


class _Reader:
    """One action can run inside another, as a recipe does, so the last one begun is not always the cause.

    Each action therefore notes what it promises, a point at a time, and the newest promise is kept first.
    """

    def __init__(self, game: Game) -> None:
        start = game.start
        self.moments: list[Moment] = []
        self.moves = self.helps = 0
        self.paying = _Source()
        self._day, self._night = start.day, start.phase in (Phase.FEED, Phase.NIGHT)
        self._victory, self._skulls = start.victory, start.skulls
        self._eaten = 0
        self._promised: dict[str, list[_Source]] = defaultdict(list)
        self._wounds = [list(group.damage) for group in start.groups]
        self._blow, self._blow_size = _Source(), 0
        self._death: dict[str, Any] = {}

    def read(self, event: Event) -> None:
        match event:
            case ActionBegun():
                self._begin(event)
            case CardMoved():
                self._card_moved(event)
            case TokensMoved():
                self._tokens_moved(event)
            case GroupDid(deed=Deed.HELPED):
                self.helps += 1
            case TimePassed(time=Time.NIGHT_FELL):
                self._night = True
            case TimePassed(time=Time.DAWN):
                self._day, self._night, self._eaten = event.day, False, 0

    def _begin(self, begun: ActionBegun) -> None:
        self.paying = _Source(begun.card, begun.party, begun.spot.zone is Zone.MISSIONS)
        if begun.card:
            action = begun.card.actions[begun.spot.row]
            self.paying = self.paying._replace(setback=action.negative)
            gain, harm = action.gain, action.suffer
            promises = {"damage": harm.damage, "death": harm.death, "skull": harm.skull}
            if not begun.in_part:
                promises |= {"victory": gain.victory, "return_skull": gain.return_skull}
            for kind, count in promises.items():
                self._promised[kind] += [self.paying] * count

    def _kept(self, kind: str, count: int) -> _Source:
        promises = self._promised[kind]
        source = promises[-1] if promises else _Source()
        del promises[-count:]
        return source

    def _card_moved(self, event: CardMoved) -> None:
        source, target, face = event.source, event.target, event.card.face
        wounds = self._wounds[source.group].pop(source.slot) if source.zone is Zone.HUMANS else 0
        if target.zone is Zone.HUMANS:
            self._wounds[target.group].append(0)
        if event.cause is Cause.PAID and event.card.back == RED:
            self._promised["damage"].append(self.paying._replace(red_back=True))
        elif event.cause is Cause.DIED:
            facts = {"human": face, "party": (source.group,)}
            if face and face.human and wounds >= face.human.health:
                turn = Turn.RED_BACKS if self._blow.red_back else Turn.WOUNDS
                self._death = {"turn": turn, "card": self._blow.card, "damage": self._blow_size, **facts}
            else:
                self._death = {"turn": Turn.DEATH, "card": self._kept("death", 1).card, **facts}

    def _tokens_moved(self, event: TokensMoved) -> None:
        count = event.count
        if event.cause is Cause.HURT:
            self._blow, self._blow_size = self._kept("damage", count), count
            self._wounds[event.target.group][event.target.slot] += count
        elif event.cause is Cause.HEALED:
            self._wounds[event.source.group][event.source.slot] -= count
        elif event.cause is Cause.PREVENTED:
            self._kept("damage", count)
        elif event.cause is Cause.FED:
            self._eaten = count
        elif event.kind == "victory":
            self._victory += count
            source = self._kept("victory", count)
            self._note(count, self._victory, turn=Turn.VICTORY, card=source.card, party=source.party)
        elif event.kind == "skull":
            self._skulls += -count if event.cause is Cause.RETURNED else count
            self._note(count, self._skulls, **self._skull_facts(event))

    def _skull_facts(self, event: TokensMoved) -> dict[str, Any]:
        if event.cause is Cause.DIED:
            return self._death
        if event.cause is Cause.STARVED:
            return {"turn": Turn.HUNGER, "mouths": sum(map(len, self._wounds)), "food": self._eaten}
        back = event.cause is Cause.RETURNED
        source = self._kept("return_skull" if back else "skull", event.count)
        turn = Turn.SKULL_BACK if back else Turn.MISSION if source.mission else Turn.CARD
        return {"turn": turn, "card": source.card, "party": source.party, "setback": source.setback}

    def _note(self, count: int, total: int, **facts: Any) -> None:
        when: dict[str, Any] = {"day": self._day, "night": self._night, "moves": self.moves}
        self.moments.append(Moment(count=count, total=total, **when, **facts))
