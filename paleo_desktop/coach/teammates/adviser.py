"""Puts the teammates' questions to `expert`, with the standing requests as its wishes."""

from collections.abc import Sequence
from typing import NamedTuple

from paleo_desktop.coach.expert.player import Effort, Expert
from paleo_desktop.coach.expert.reasons import ScoredMove
from paleo_desktop.coach.expert.wishes import Wishes
from paleo_desktop.coach.teaching.hint import Hint, hint
from paleo_desktop.coach.teammates.requests import Request, RequestKind
from paleo_desktop.model.game import Game
from paleo_desktop.model.spots import Spot
from paleo_desktop.model.view import Pins


class PartyStep(NamedTuple):
    """What one party is to do with the card at `spot`. With no `row`, it ignores, places or wards it."""

    leader: int
    spot: Spot
    helpers: tuple[int, ...]  # These groups have yet to join.
    row: Spot | None
    enables: tuple[int, ...] = ()  # These groups can do more once this party has its gain.


class Adviser:
    """Answers for the expert. It sees no hidden card, and gives the same answer to the same table."""

    def __init__(self, requests: Sequence[Request], pins: Pins) -> None:
        self._pins = pins
        self._wishes = Wishes(
            gather=tuple(each.token for each in requests if each.kind is RequestKind.GATHER),
            keep=tuple(each.token for each in requests if each.kind is RequestKind.KEEP),
            goals=tuple(each.card.id for each in requests if each.card),
        )
        self._expert = Expert(effort=Effort.TABLE, wishes=self._wishes)

    @property
    def has_wishes(self) -> bool:
        return self._wishes != Wishes()

    def weigh(self, game: Game, group: int) -> list[ScoredMove]:
        return self._expert.weigh(game, group)

    def hint(self, game: Game, group: int | None, deep: bool = True) -> Hint:
        return hint(game, group, self._pins, wishes=self._wishes, deep=deep)

    def turn_plan(self, game: Game) -> list[PartyStep]:
        return [
            PartyStep(
                plan.party.leader,
                plan.spot,
                plan.helpers,
                plan.target,
                plan.enables.groups if plan.enables else (),
            )
            for plan in self._expert.turn_plan(game)
        ]
