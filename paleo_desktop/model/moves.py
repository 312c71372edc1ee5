"""This module defines the moves that players make, and their plain English wording."""

from enum import StrEnum
from functools import lru_cache

from attrs import field, frozen

from paleo_desktop.model.refusals import Refusal
from paleo_desktop.model.spots import PROMPT, TEAM, Spot, Zone


class Verb(StrEnum):
    """A move's verb says what kind of move it is. The comments name the zones of its source and target."""

    EXPLORE = "explore"  # DECK or RIVER_DECK to LANE
    SLEEP = "sleep"  # DECK to FACE_DOWN
    REVEAL = "reveal"
    ACT = "act"  # MARKER to a card's row
    HELP = "help"  # LANE to LANE or FOUND
    IGNORE = "ignore"  # LANE or FOUND to FACE_UP
    PLACE = "place"  # LANE or FOUND to GROUP, MISSIONS or WAITING
    WARD = "ward"  # TOOLS to a danger
    CALL = "call"  # DICE to LANE or FOUND
    GO_ON = "go_on"  # MARKER to the row that was rolled for
    GIVE_UP = "give_up"
    SPEND = "spend"  # TOOLS to NEED
    PAY = "pay"  # STORAGE or TOOLS to COST
    TAKE = "take"  # GAIN to STORAGE, GROUP or a card that stores it
    SHARE = "share"  # DRAWN, or a card that joins, to GROUP
    MAKE_ROOM = "make_room"  # WORKBENCH to GRAVEYARD
    CRAFT = "craft"  # RECIPE, or an idea's row, to where the thing goes
    HEAL = "heal"  # HEALING or TOOLS to HUMANS
    FINISH = "finish"  # stop crafting or healing
    HURT = "hurt"  # DAMAGE to HUMANS
    PREVENT = "prevent"  # TOOLS to DAMAGE
    DIE = "die"  # HUMANS to GRAVEYARD
    END_TURN = "end_turn"
    FEED = "feed"  # STORAGE to NIGHT


_PHRASES = {
    Verb.EXPLORE: "explore card {source_slot} of {source} ({about} back)",
    Verb.SLEEP: "sleep early",
    Verb.REVEAL: "reveal the chosen cards",
    Verb.ACT: "take action {row} of {about}{which}",
    Verb.HELP: "help with {about}",
    Verb.IGNORE: "ignore {about}",
    Verb.PLACE: "place {about} in {target}",
    Verb.WARD: "spend {token} to ignore {about}",
    Verb.CALL: "call for help with {dice}",
    Verb.GO_ON: "go on with {about}",
    Verb.GIVE_UP: "give up {about}",
    Verb.SPEND: "spend {token} for {ability}",
    Verb.PAY: "pay 1 {token}",
    Verb.TAKE: "put 1 {token} in {target}",
    Verb.SHARE: "give {about} to {target}",
    Verb.MAKE_ROOM: "remove {about} ({source})",
    Verb.CRAFT: "craft {about} for {target}{recipe}",
    Verb.HEAL: "heal {about} ({target}){using}",
    Verb.FINISH: "finish {about}",
    Verb.HURT: "put {amount} damage on {about} ({target})",
    Verb.PREVENT: "spend {token} against {amount} damage",
    Verb.DIE: "let {about} ({source}) die",
    Verb.END_TURN: "end the turn",
    Verb.FEED: "feed the tribe",
}

_PLACES = {
    Zone.GROUP: "group {group}",
    Zone.DECK: "its deck",
    Zone.HUMANS: "human {slot} of group {group}",
    Zone.KEPT: "card {slot} of group {group}",
    Zone.MISSIONS: "mission {slot}",
    Zone.WAITING: "waiting card {slot}",
    Zone.WORKBENCH: "idea {slot}",
}


def _place(spot: Spot) -> str:
    if spot.zone in _PLACES and (spot.slot >= 0 or spot.group != TEAM):
        return _PLACES[spot.zone].format(group=spot.group + 1, slot=spot.slot + 1)
    return "the waiting area" if spot.zone is Zone.WAITING else f"the {spot.zone.replace('_', ' ')}"


@frozen
class Move:
    """A move is one choice by a group or the team: a verb, the spot that it takes from, and a target."""

    verb: Verb
    group: int = TEAM
    source: Spot = PROMPT
    target: Spot = PROMPT
    about: str = field(default="", eq=False)  # Only `str` uses this name, which is never hidden.

    def __str__(self) -> str:
        source, target = self.source, self.target
        token = source.token.replace("_", " ")
        phrase = _PHRASES[self.verb].format(
            about=self.about,
            source=_place(source),
            target=_place(target),
            source_slot=source.slot + 1,
            row=target.row + 1,
            which=f" ({_place(target)})" if target.slot >= 0 else "",
            recipe=f" (action {source.row + 1} of {_place(source)})" if source.row >= 0 else "",
            token=token,
            using=f" with {token}" if token else "",
            ability=target.token,
            amount=source.slot if source.zone is Zone.DAMAGE else target.slot,
            dice="one die" if source.slot == 1 else "two dice",
        )
        return f"{'the team' if self.group == TEAM else f'group {self.group + 1}'}: {phrase}"


move_of = lru_cache(maxsize=4096)(Move)

# An offer is a move that a player might try, with the refusal that forbids it, or None if it is legal.
Offer = tuple[Move, Refusal | None]
