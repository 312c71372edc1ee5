"""What is printed on the cards and tokens. All of it is immutable, and shared between games."""

from enum import StrEnum
from itertools import product
from typing import NamedTuple

from attrs import Factory, frozen

from paleo_desktop.model.memo import Deriving, derived, remembered

ABILITIES = ("strength", "awareness", "skill")
RESOURCES = {"food": 20, "wood": 12, "stone": 8}  # B1
RED = "red"
ANY_RESOURCE = "any_resource"
ANY_TOOL = "any_tool"


class Abilities(NamedTuple):
    strength: int = 0
    awareness: int = 0
    skill: int = 0

    @remembered
    def plus(self, other: "Abilities", times: int = 1) -> "Abilities":
        return Abilities(self[0] + other[0] * times, self[1] + other[1] * times, self[2] + other[2] * times)

    @remembered
    def short_of(self, wanted: "Abilities") -> "Abilities":
        return Abilities(
            max(wanted[0] - self[0], 0), max(wanted[1] - self[1], 0), max(wanted[2] - self[2], 0)
        )

    @staticmethod
    @remembered
    def of(ability: str, count: int) -> "Abilities":
        return Abilities(**{ability: count})


class Face(NamedTuple):
    """One side of a die."""

    ability: str
    count_shown: int

    def __str__(self) -> str:
        return f"{self.ability} {self.count_shown}"


@frozen
class Amount:
    """So many of one kind, or of any of several (A8).

    `kinds` holds abilities, resources, tools or tags. For `any_resource` and `any_tool` it holds
    every such kind, and `wild` holds that word.
    """

    kinds: tuple[str, ...]
    count: int
    wild: str = ""

    @property
    def name(self) -> str:
        """The key as a card file spells it."""
        return "_or_".join(self.names)

    @property
    def names(self) -> tuple[str, ...]:
        """What to call the kinds: the wild word stands for all of them."""
        return (self.wild,) if self.wild else self.kinds


def narrowest_first(amounts: tuple[Amount, ...]) -> tuple[Amount, ...]:
    return tuple(sorted(amounts, key=lambda amount: len(amount.kinds)))


def compete(owed: tuple[Amount, ...]) -> bool:
    """A4: whether one token could be wanted twice: by two costs, or as a cost and for its ability."""
    unclaimed = set(RESOURCES)
    for cost in owed:
        if not unclaimed.issuperset(cost.kinds):
            return True
        unclaimed.difference_update(cost.kinds)
    return False


@remembered
def ways_to_meet(required: tuple[Amount, ...]) -> tuple[Abilities, ...]:
    """A8: one ability for the whole of each requirement."""
    ways = []
    for choice in product(*(amount.kinds for amount in required)):
        way = Abilities()
        for ability, amount in zip(choice, required, strict=True):
            way = way.plus(Abilities.of(ability, amount.count))
        ways.append(way)
    return tuple(dict.fromkeys(ways))


@frozen
class Needs:
    """Requirements (A1), dice (A2) and demands (A7). None of them is paid."""

    abilities: tuple[Amount, ...] = ()
    dice: int = 0
    humans: int = 0
    holding: tuple[Amount, ...] = ()
    card: str = ""
    graveyard: tuple[Amount, ...] = ()


@frozen
class Cost:
    cards: int = 0
    tokens: tuple[Amount, ...] = ()


@frozen
class Gain:
    tokens: tuple[Amount, ...] = ()
    human: int = 0
    dream: int = 0
    idea: int = 0
    craft: int = 0
    heal: int = 0
    return_skull: int = 0
    victory: int = 0
    secret: int = 0  # the secret's number
    prevent: int = 0
    ignore_danger: bool = False


@frozen
class Harm:
    damage: int = 0
    death: int = 0
    skull: int = 0


class When(StrEnum):
    REVEAL = "reveal"
    FREE = "free"
    HELP = "help"
    NIGHT = "night"
    CRAFT = "craft"


class Then(StrEnum):
    """Where a card goes. `Card.place` uses the last three."""

    REMOVE = "remove"
    DISCARD = "discard"
    JOIN = "join"
    GROUP = "group"
    MISSION = "mission"
    WAITING = "waiting"


class Start(StrEnum):
    DECK = "deck"
    MISSION = "mission"
    WAITING = "waiting"
    WORKBENCH = "workbench"
    RIVER = "river"


@frozen
class Action(Deriving):
    label: str = ""
    when: When = When.REVEAL
    negative: bool = False
    needs: Needs = Factory(Needs)
    pay: Cost = Factory(Cost)
    stored: tuple[Amount, ...] = ()
    gain: Gain = Factory(Gain)
    suffer: Harm = Factory(Harm)
    then: Then | None = None

    @derived
    def wanted(self) -> tuple[Abilities, ...]:
        """Any one of these meets the printed requirements."""
        return ways_to_meet(self.needs.abilities)

    @derived
    def owed(self) -> tuple[Amount, ...]:
        """The token costs, in the order in which they are paid."""
        return narrowest_first(self.pay.tokens)

    @derived
    def storage_decides(self) -> bool:
        """Whether a look at the storage tells if the requirements and token costs can be met."""
        return not self.needs.abilities and not compete(self.owed)

    @derived
    def gained(self) -> tuple[Amount, ...]:
        """Resources first. A choice comes after the fixed gains, or it could use up their supply."""
        amounts = narrowest_first(self.gain.tokens)
        return tuple(sorted(amounts, key=lambda each: not RESOURCES.keys() >= {*each.kinds}))


@frozen
class Human:
    health: int
    abilities: Abilities = Factory(Abilities)
    tools: tuple[Amount, ...] = ()


@frozen
class Art:
    setting: str = ""
    figures: tuple[str, ...] = ()
    picture: str = ""  # a PNG or JPEG, which is shown instead if it can be found


@frozen(cache_hash=True)
class Card(Deriving):
    id: str
    title: str
    back: str
    hint: str = ""
    copies: int = 1
    danger: bool = False
    help: bool = True
    place: Then | None = None
    start: Start = Start.DECK
    number: int = 0
    human: Human | None = None
    tags: tuple[str, ...] = ()
    text: str = ""
    art: Art = Factory(Art)
    actions: tuple[Action, ...] = ()

    @derived
    def timings(self) -> frozenset[When]:
        return frozenset(action.when for action in self.actions)

    @derived
    def rows(self) -> dict[When, tuple[int, ...]]:
        return {
            when: tuple(row for row, action in enumerate(self.actions) if action.when is when)
            for when in When
        }

    @derived
    def stores_tokens(self) -> bool:
        return any(action.stored for action in self.actions)


@frozen
class Tool(Deriving):
    """A row of the tool table. `gives` and `river` last; the rest comes of spending the token."""

    name: str
    count: int
    gives: Abilities = Factory(Abilities)
    river: bool = False
    spend: Abilities = Factory(Abilities)
    any_ability: int = 0
    prevent: int = 0
    heal: int = 0
    ignore_danger: bool = False
    recipe: tuple[Amount, ...] = ()

    @derived
    def printed_recipe(self) -> Action:
        return Action(when=When.CRAFT, pay=Cost(tokens=self.recipe), gain=Gain((Amount((self.name,), 1),)))


@frozen
class Kit(Deriving):
    """The parts of a box that are not cards: `tools.toml`."""

    tools: dict[str, Tool]
    die: tuple[Face, ...]
    idea_slots: int

    @derived
    def shields(self) -> tuple[str, ...]:
        return tuple(name for name, tool in self.tools.items() if tool.prevent)

    @derived
    def charms(self) -> tuple[str, ...]:
        return tuple(name for name, tool in self.tools.items() if tool.ignore_danger)

    @derived
    def remedies(self) -> tuple[str, ...]:
        return tuple(sorted(name for name, tool in self.tools.items() if tool.heal))


class SetKind(StrEnum):
    BASE = "base"
    HUMANS = "humans"
    DREAMS = "dreams"
    IDEAS = "ideas"
    SECRETS = "secrets"
    MODULE = "module"


@frozen
class CardSet(Deriving):
    id: str
    name: str
    kind: SetKind
    cards: tuple[Card, ...]
    text: str = ""  # a spoiler-free line for the new-game screen
    dice: bool = False
    secrets: tuple[int, ...] = ()
    ideas: tuple[str, ...] = ()
    third: bool = False
    own: bool = False  # the user's, put into the bundled box

    @derived
    def copies(self) -> tuple[Card, ...]:
        """Each card as often as the box holds it."""
        return tuple(card for card in self.cards for _ in range(card.copies))


@frozen
class Level:
    name: str
    modules: tuple[str, ...]


@frozen
class Box:
    kit: Kit
    sets: tuple[CardSet, ...]
    levels: tuple[Level, ...]
    own_tools: bool = False
