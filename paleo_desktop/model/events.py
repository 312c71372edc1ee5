"""What happened, as the players saw it. No event holds the face of a hidden card.

Each event's `origin` is the action that it belongs to, or None between actions. An action can run inside
another, as a recipe does inside the card that gives crafting, and its events then name the inner one.

These classes have no slots because attrs builds a frozen class three times as fast without them.
"""

from enum import StrEnum
from typing import ClassVar

from attrs import field, frozen

from paleo_desktop.model.amounts import Face
from paleo_desktop.model.cards import Action, Card
from paleo_desktop.model.spots import Spot


@frozen(slots=False)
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


class HarmKind(StrEnum):
    """What hurt or killed a human."""

    RED_BACKS = "red_backs"  # Red backs were among the cards paid.
    DAMAGE = "damage"  # The action prints damage.
    DEATH = "death"  # The action prints a death.


@frozen(slots=False)
class ActionBegun:
    """A party took an action. For a printed recipe, `card` is None and `spot.token` is the tool."""

    leader: int
    party: tuple[int, ...]
    card: Card | None
    spot: Spot
    in_part: bool = False  # O5

    @property
    def origin(self) -> "ActionBegun":
        return self

    @property
    def action(self) -> Action | None:
        """The action as it is printed on the card."""
        return self.card.actions[self.spot.row] if self.card else None


@frozen(slots=False)
class CardMoved:
    """A card moved, or was turned over where it lay."""

    card: Seen
    source: Spot
    target: Spot
    cause: Cause
    origin: ActionBegun | None = field(kw_only=True)


@frozen(slots=False)
class TokensMoved:
    """`kind` is a resource, a tool, "damage", "skull" or "victory". `card` is the one they touch, if any."""

    kind: str
    count: int
    source: Spot
    target: Spot
    cause: Cause
    card: Card | None = None
    harm: HarmKind | None = None  # It is set for damage that is placed, and for the skull of a death.
    origin: ActionBegun | None = field(kw_only=True)


@frozen(slots=False)
class DiceRolled:
    faces: tuple[Face, ...]
    leader: int
    called: bool  # T8; otherwise they add to the requirements
    origin: ActionBegun | None = field(kw_only=True)


class Deed(StrEnum):
    HELPED = "helped"
    IGNORED = "ignored"
    WARDED = "warded"
    GAVE_UP = "gave_up"
    SLEPT_EARLY = "slept_early"
    FELL_ASLEEP = "fell_asleep"


@frozen(slots=False)
class GroupDid:
    deed: Deed
    group: int
    card: Card | None = None
    other: int = -1  # the group that is helped
    origin: ActionBegun | None = field(kw_only=True)


class Time(StrEnum):
    TURN_ENDED = "turn_ended"
    NIGHT_FELL = "night_fell"
    DAWN = "dawn"
    WON = "won"
    LOST = "lost"


@frozen(slots=False)
class TimePassed:
    time: Time
    day: int

    origin: ClassVar[None] = None


Event = CardMoved | TokensMoved | ActionBegun | DiceRolled | GroupDid | TimePassed


def reveals(event: Event) -> bool:
    """Whether the players learnt something that taking the move back could not make them forget."""
    match event:
        case CardMoved(cause=Cause.REVEALED | Cause.FOUND | Cause.DRAWN) | DiceRolled():
            return True
        case TimePassed(time=Time.DAWN):
            return True
    return False
