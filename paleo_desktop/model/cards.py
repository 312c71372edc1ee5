"""What is printed on the cards and tokens. All of it is immutable, and shared between games."""

from enum import StrEnum
from functools import cached_property

from attrs import Factory, frozen

from paleo_desktop.model.amounts import ABILITIES as ABILITIES
from paleo_desktop.model.amounts import ANY_RESOURCE as ANY_RESOURCE
from paleo_desktop.model.amounts import ANY_TOOL as ANY_TOOL
from paleo_desktop.model.amounts import RESOURCES as RESOURCES
from paleo_desktop.model.amounts import Abilities as Abilities
from paleo_desktop.model.amounts import Amount as Amount
from paleo_desktop.model.amounts import Face as Face
from paleo_desktop.model.amounts import compete as compete
from paleo_desktop.model.amounts import narrowest_first as narrowest_first
from paleo_desktop.model.amounts import ways_to_meet as ways_to_meet
from paleo_desktop.model.effects import Effect, effects_of
from paleo_desktop.model.effects import Gain as Gain
from paleo_desktop.model.effects import Harm as Harm

RED = "red"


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


class CardOption(StrEnum):
    """What a group can do with a revealed card other than take one of its actions."""

    PLACE = "place"
    HELP = "help"
    IGNORE = "ignore"


class Start(StrEnum):
    DECK = "deck"
    MISSION = "mission"
    WAITING = "waiting"
    WORKBENCH = "workbench"
    RIVER = "river"


@frozen(slots=False)
class Action:
    label: str = ""
    when: When = When.REVEAL
    negative: bool = False
    needs: Needs = Factory(Needs)
    pay: Cost = Factory(Cost)
    stored: tuple[Amount, ...] = ()
    gain: Gain = Factory(Gain)
    suffer: Harm = Factory(Harm)
    then: Then | None = None

    @cached_property
    def wanted(self) -> tuple[Abilities, ...]:
        """Any one of these meets the printed requirements."""
        return ways_to_meet(self.needs.abilities)

    @cached_property
    def owed(self) -> tuple[Amount, ...]:
        """The token costs, in the order in which they are paid."""
        return narrowest_first(self.pay.tokens)

    @cached_property
    def storage_decides(self) -> bool:
        """Whether a look at the storage tells if the requirements and token costs can be met."""
        return not self.needs.abilities and not compete(self.owed)

    @cached_property
    def gains(self) -> tuple[tuple[Effect, int], ...]:
        """The verbs of the gain, each with its argument. The tokens are in `gained`."""
        return effects_of(self.gain)

    @cached_property
    def harms(self) -> tuple[tuple[Effect, int], ...]:
        """The verbs of the harm, each with its argument."""
        return effects_of(self.suffer)

    @cached_property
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


@frozen(slots=False, cache_hash=True)
class Card:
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

    @cached_property
    def options(self) -> tuple[CardOption, ...]:
        """O1, O3, H1: the options that are printed on the card, beside its actions."""
        if self.place:
            return (CardOption.PLACE,)
        return (CardOption.HELP,) * self.help + (CardOption.IGNORE,) * (not self.danger)

    @cached_property
    def timings(self) -> frozenset[When]:
        return frozenset(action.when for action in self.actions)

    @cached_property
    def rows(self) -> dict[When, tuple[int, ...]]:
        return {
            when: tuple(row for row, action in enumerate(self.actions) if action.when is when)
            for when in When
        }

    @cached_property
    def stores_tokens(self) -> bool:
        return any(action.stored for action in self.actions)


@frozen(slots=False)
class Tool:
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

    @cached_property
    def printed_recipe(self) -> Action:
        return Action(when=When.CRAFT, pay=Cost(tokens=self.recipe), gain=Gain((Amount((self.name,), 1),)))


@frozen(slots=False)
class Kit:
    """The parts of a box that are not cards: `tools.toml`."""

    tools: dict[str, Tool]
    die: tuple[Face, ...]
    idea_slots: int

    @cached_property
    def shields(self) -> tuple[str, ...]:
        return tuple(name for name, tool in self.tools.items() if tool.prevent)

    @cached_property
    def charms(self) -> tuple[str, ...]:
        return tuple(name for name, tool in self.tools.items() if tool.ignore_danger)

    @cached_property
    def remedies(self) -> tuple[str, ...]:
        return tuple(sorted(name for name, tool in self.tools.items() if tool.heal))


class SetKind(StrEnum):
    BASE = "base"
    HUMANS = "humans"
    DREAMS = "dreams"
    IDEAS = "ideas"
    SECRETS = "secrets"
    MODULE = "module"


@frozen(slots=False)
class CardSet:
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

    @cached_property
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
