"""What the players may know, as values. Nothing here holds the face of a hidden card."""

from enum import StrEnum

from attrs import Factory, frozen

from paleo_desktop.model.cards import Abilities, Amount, Card, Face, Kit
from paleo_desktop.model.config import Deal, Phase
from paleo_desktop.model.events import Seen
from paleo_desktop.model.spots import TEAM, Spot


class Ask(StrEnum):
    CHOOSE = "choose"  # `party`: the groups that have yet to choose; none, when it is time to reveal
    OPTIONS = "options"  # `party`: the groups that have yet to take their option
    END_TURN = "end_turn"
    SECRET = "secret"
    ROLLED = "rolled"  # go on, spend or give up: `wanted` against `have`
    FAILED = "failed"  # a negative action is owed
    SPEND = "spend"  # `wanted` against `have`
    PAY = "pay"  # `amount`
    GAIN = "gain"  # `amount`
    HUMAN = "human"  # who takes `drawn`
    DREAM = "dream"
    JOIN = "join"  # who takes `card`
    MAKE_ROOM = "make_room"  # for `drawn`
    CRAFT = "craft"  # `count` more
    HEAL = "heal"  # `count` more
    DAMAGE = "damage"  # `count` in all
    DEATH = "death"
    FEED = "feed"  # `count` mouths
    NIGHT = "night"  # `party`: the groups with a card due; none, while the missions act
    OVER = "over"


@frozen
class Decision:
    """What is being decided, and by whom."""

    ask: Ask
    leader: int = TEAM
    party: tuple[int, ...] = ()
    count: int = 0
    amount: Amount | None = None
    card: Card | None = None  # the one being acted on
    spot: Spot | None = None  # and where it lies, with the row if an action is under way
    drawn: Seen | None = None
    have: Abilities = Factory(Abilities)
    wanted: tuple[Abilities, ...] = ()  # any one of these would do


@frozen
class Staying:
    """A card that lies face up in play."""

    handle: int
    card: Card
    damage: int = 0
    stored: tuple[str, ...] = ()


@frozen
class GroupView:
    humans: tuple[Staying, ...]
    kept: tuple[Staying, ...]
    tools: dict[str, int]
    abilities: Abilities
    deck: tuple[Seen, ...]
    lane: Seen | None
    asleep: bool
    helping: int
    healing: int


@frozen
class Due:
    """One line of tonight's bill, and how much of it the tribe has."""

    amount: Amount
    has: int
    held: bool = False  # A7: it is only shown, and nothing on the bill uses it up


@frozen
class View:
    kit: Kit
    deal: Deal
    phase: Phase
    day: int
    outcome: str | None
    decision: Decision
    groups: tuple[GroupView, ...]
    storage: dict[str, int]
    supply: dict[str, int]
    victory: int
    skulls: int
    bill: tuple[Due, ...]
    missions: tuple[Staying, ...]
    waiting: tuple[Staying, ...]
    workbench: tuple[Staying, ...]
    found: Seen | None
    secrets: tuple[int, ...]  # the numbers on their backs
    human_deck: int
    dream_deck: int
    idea_deck: int
    river_deck: tuple[Seen, ...]
    river_discard: int
    face_down: int
    face_up: tuple[Seen, ...]
    graveyard: tuple[Seen, ...]
    dice: tuple[Face, ...]
    called: tuple[Face, ...]
