"""What happened, as the players saw it. No event holds the face of a hidden card."""

from enum import StrEnum

from paleo_desktop.model.cards import Card, Face
from paleo_desktop.model.memo import value
from paleo_desktop.model.spots import Spot


@value
class Seen:
    """A card as it lies. The handle follows it until the next shuffle, and tells nothing of its face."""

    handle: int
    back: str
    hint: str = ""
    face: Card | None = None


class Cause(StrEnum):
    CHOSEN = "chosen"
    REVEALED = "revealed"
    SLEPT = "slept"
    PAID = "paid"
    SPENT = "spent"  # a tool, for its effect
    GAINED = "gained"
    DRAWN = "drawn"
    FOUND = "found"
    DISCARDED = "discarded"
    REMOVED = "removed"
    PLACED = "placed"
    JOINED = "joined"
    DIED = "died"  # the human's card, and its skull
    HURT = "hurt"
    PREVENTED = "prevented"
    HEALED = "healed"
    SUFFERED = "suffered"  # a skull printed on an action
    FED = "fed"
    STARVED = "starved"
    RETURNED = "returned"  # a skull, or tokens that were stored


@value
class CardMoved:
    card: Seen
    source: Spot
    target: Spot
    cause: Cause


@value
class TokensMoved:
    """`kind` is a resource, a tool, "damage", "skull" or "victory". `card` is the one they touch, if any."""

    kind: str
    count: int
    source: Spot
    target: Spot
    cause: Cause
    card: Card | None = None


@value
class ActionBegun:
    """`card` is None for a printed recipe, whose tool is `spot.token`."""

    leader: int
    party: tuple[int, ...]
    card: Card | None
    spot: Spot
    in_part: bool = False  # O5


@value
class DiceRolled:
    faces: tuple[Face, ...]
    leader: int
    called: bool  # T8; otherwise they add to the requirements


class Deed(StrEnum):
    HELPED = "helped"
    IGNORED = "ignored"
    WARDED = "warded"
    GAVE_UP = "gave_up"
    SLEPT_EARLY = "slept_early"
    FELL_ASLEEP = "fell_asleep"


@value
class GroupDid:
    deed: Deed
    group: int
    card: Card | None = None
    other: int = -1  # the group that is helped


class Time(StrEnum):
    TURN_ENDED = "turn_ended"
    NIGHT_FELL = "night_fell"
    DAWN = "dawn"
    WON = "won"
    LOST = "lost"


@value
class TimePassed:
    time: Time
    day: int


Event = CardMoved | TokensMoved | ActionBegun | DiceRolled | GroupDid | TimePassed


def reveals(event: Event) -> bool:
    """Whether the players learnt something that taking the move back could not make them forget."""
    match event:
        case CardMoved(cause=Cause.REVEALED | Cause.FOUND | Cause.DRAWN) | DiceRolled():
            return True
        case TimePassed(time=Time.DAWN):
            return True
    return False
