"""The half-done action, as plain values on a stack. `flow` knows which rule handles each."""

from enum import StrEnum

from attrs import frozen

from paleo_desktop.model.cards import Abilities, Action, Amount, Card, Then
from paleo_desktop.model.memo import remembered, value
from paleo_desktop.model.spots import TEAM, Spot


@frozen
class Party:
    """The acting group and its helpers. The whole tribe, at night, has TEAM for a leader."""

    leader: int
    groups: tuple[int, ...]

    @staticmethod
    @remembered
    def alone(group: int) -> "Party":
        return Party(group, (group,))

    @staticmethod
    @remembered
    def tribe(size: int) -> "Party":
        return Party(TEAM, tuple(range(size)))


@value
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


@value
class Commit:
    """Spend tools and pay tokens. `wanted` holds each way in which the requirements could be met."""

    act: Act
    wanted: tuple[Abilities, ...]
    owed: tuple[Amount, ...]
    spent: Abilities
    just_rolled: bool = False


@value
class Failed:
    """A3: the party gave up, and owes a negative action if the card has one."""

    act: Act


@value
class GainTokens:
    party: Party
    amount: Amount
    receivers: tuple[int, ...]  # the groups that may take a tool
    first_to: Spot | None = None


@value
class DrawHuman:
    party: Party
    receivers: tuple[int, ...]


@value
class ShareHuman:
    """The top human lies face up."""

    party: Party
    receivers: tuple[int, ...]


@value
class ShareDream:
    party: Party


@value
class DrawIdea:
    party: Party


@value
class MakeRoom:
    """The top idea lies face up."""

    party: Party


@value
class Craft:
    party: Party
    left: int
    spent: Abilities


@value
class Heal:
    party: Party
    left: int


@value
class Score:
    """The gains that need no choice."""

    act: Act


class Sources(StrEnum):
    """W2: whether damage comes as one source, or as one for each point."""

    ONE = "one"
    EACH = "each"
    EITHER = "either"


@value
class TakeDamage:
    party: Party
    amount: int
    sources: Sources


@value
class Shielded:
    """K1: lies between waiting damage and the free action that is being taken against it."""


@value
class Death:
    party: Party


@value
class TakeSkulls:
    count: int


@value
class MoveCard:
    party: Party
    handle: int
    then: Then


@value
class RollForHelp:
    dice: int


@value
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
