"""The half-done action, as plain values on a stack. `flow` knows which rule handles each."""

from enum import StrEnum

from attrs import frozen

from .cards import Abilities, Action, Amount, Card, Then
from .spots import TEAM, Spot


@frozen
class Party:
    """The acting group and its helpers. The whole tribe, at night, has TEAM for a leader."""

    leader: int
    groups: tuple[int, ...]

    @staticmethod
    def alone(group: int) -> "Party":
        return Party(group, (group,))

    @staticmethod
    def tribe(size: int) -> "Party":
        return Party(TEAM, tuple(range(size)))


@frozen
class Act:
    """An action in the course of being taken. A printed recipe has no card."""

    party: Party
    action: Action
    spot: Spot  # the row, where it was when it was chosen
    card: Card | None = None
    handle: int = -1
    in_part: bool = False  # O5
    receiver: Spot | None = None  # where a crafted thing goes
    crafts_left: int = 0


@frozen
class Commit:
    """Spend tools and pay tokens. `wanted` holds each way in which the requirements could be met."""

    act: Act
    wanted: tuple[Abilities, ...]
    owed: tuple[Amount, ...]
    spent: Abilities
    just_rolled: bool = False


@frozen
class Failed:
    """A3: the party gave up, and owes a negative action if the card has one."""

    act: Act


@frozen
class GainTokens:
    party: Party
    amount: Amount
    receivers: tuple[int, ...]  # the groups that may take a tool
    first_to: Spot | None = None


@frozen
class DrawHuman:
    party: Party
    receivers: tuple[int, ...]


@frozen
class ShareHuman:
    """The top human lies face up."""

    party: Party
    receivers: tuple[int, ...]


@frozen
class ShareDream:
    party: Party


@frozen
class DrawIdea:
    party: Party


@frozen
class MakeRoom:
    """The top idea lies face up."""

    party: Party


@frozen
class Craft:
    party: Party
    left: int
    spent: Abilities


@frozen
class Heal:
    party: Party
    left: int


@frozen
class Score:
    """The gains that need no choice."""

    act: Act


class Sources(StrEnum):
    """W2: whether damage comes as one source, or as one for each point."""

    ONE = "one"
    EACH = "each"
    EITHER = "either"


@frozen
class TakeDamage:
    party: Party
    amount: int
    sources: Sources


@frozen
class Shielded:
    """K1: lies between waiting damage and the free action that is being taken against it."""


@frozen
class Death:
    party: Party


@frozen
class TakeSkulls:
    count: int


@frozen
class MoveCard:
    party: Party
    handle: int
    then: Then


@frozen
class RollForHelp:
    dice: int


@frozen
class Close:
    """O7, H5: discard, in order, whichever of these cards still lie there."""

    spots: tuple[Spot, ...]


Step = (
    Commit
    | Failed
    | GainTokens
    | DrawHuman
    | ShareHuman
    | ShareDream
    | DrawIdea
    | MakeRoom
    | Craft
    | Heal
    | Score
    | TakeDamage
    | Shielded
    | Death
    | TakeSkulls
    | MoveCard
    | RollForHelp
    | Close
)
