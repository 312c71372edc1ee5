"""The half-done action, as plain values on a stack. `rules.engine.HANDLERS` has the rule for each."""

from enum import StrEnum
from functools import lru_cache

from attrs import frozen

from paleo_desktop.model.amounts import Abilities, Amount
from paleo_desktop.model.cards import Action, Card, Then
from paleo_desktop.model.events import ActionBegun, HarmKind
from paleo_desktop.model.spots import TEAM, Spot


@frozen(slots=False)
class Party:
    """The acting group and its helpers. The whole tribe, at night, has TEAM for a leader."""

    leader: int
    groups: tuple[int, ...]

    @staticmethod
    @lru_cache(maxsize=4096)
    def alone(group: int) -> "Party":
        return Party(group, (group,))

    @staticmethod
    @lru_cache(maxsize=4096)
    def tribe(size: int) -> "Party":
        return Party(TEAM, tuple(range(size)))

    def joined_by(self, *helpers: int) -> "Party":
        return Party(self.leader, self.groups + helpers)


@frozen(slots=False)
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


@frozen(slots=False)
class Commit:
    """Spend tools and pay tokens. `wanted` holds each way in which the requirements could be met."""

    act: Act
    wanted: tuple[Abilities, ...]
    owed: tuple[Amount, ...]
    spent: Abilities
    just_rolled: bool = False


@frozen(slots=False)
class Failed:
    """A3: the party gave up, and owes a negative action if the card has one."""

    act: Act


@frozen(slots=False)
class GainTokens:
    party: Party
    amount: Amount
    receivers: tuple[int, ...]  # the groups that may take a tool
    first_to: Spot | None = None


@frozen(slots=False)
class DrawHuman:
    party: Party
    receivers: tuple[int, ...]


@frozen(slots=False)
class ShareHuman:
    """The top human lies face up."""

    party: Party
    receivers: tuple[int, ...]


@frozen(slots=False)
class ShareDream:
    party: Party


@frozen(slots=False)
class DrawIdea:
    party: Party


@frozen(slots=False)
class MakeRoom:
    """The top idea lies face up."""

    party: Party


@frozen(slots=False)
class Craft:
    party: Party
    left: int
    spent: Abilities


@frozen(slots=False)
class Heal:
    party: Party
    left: int


@frozen(slots=False)
class ApplyEffect:
    """Carry out a verb that leaves the players no choice."""

    party: Party
    effect: str
    argument: int


class Sources(StrEnum):
    """W2: whether damage comes as one source, or as one for each point."""

    ONE = "one"
    EACH = "each"
    EITHER = "either"


@frozen(slots=False)
class TakeDamage:
    party: Party
    amount: int
    sources: Sources
    harm: HarmKind


@frozen(slots=False)
class Shielded:
    """K1: lies between waiting damage and the free action that is being taken against it."""


@frozen(slots=False)
class Death:
    party: Party


@frozen(slots=False)
class EndAction:
    """Every step above this one on the stack, up to the next like it, belongs to `action`."""

    action: ActionBegun


@frozen(slots=False)
class MoveCard:
    party: Party
    handle: int
    then: Then


@frozen(slots=False)
class RollForHelp:
    dice: int


@frozen(slots=False)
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
    | ApplyEffect
    | TakeDamage
    | Shielded
    | Death
    | EndAction
    | MoveCard
    | RollForHelp
    | Close
)
