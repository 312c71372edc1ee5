"""Defines the reasons behind a move's score, as data that hints put into words."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from attrs import frozen

from paleo_desktop.model.cards import Action, Card
from paleo_desktop.model.moves import Move


class ReasonKind(StrEnum):
    """What a reason is about. Each comment names the fields of `Reason` that the kind fills in."""

    # `name` is a token, and `count` how many are gained, or paid if it is below 0.
    TOKENS = "tokens"
    FOR_THE_NIGHT = "for_the_night"  # also `have` and `need`: the stock, and the expert's own forecast
    FOR_VICTORY = "for_victory"  # a way to a victory token asks for it, or for the ability that it gives
    FOR_CRAFTING = "for_crafting"  # it is a part of a tool that is wanted
    STORED = "stored"  # it goes on a card that wants it

    WINS = "wins"  # the fifth victory token or, if `count` is 1, a win of another kind
    LOSES = "loses"  # the fifth skull
    VICTORY = "victory"  # `count`
    SECRET = "secret"  # `count` is its number
    STEP = "step"  # card `name`, is worth keeping or, if `count` is 1, worth burying
    HUMAN = "human"  # `count` are drawn, or card `name` joins; `groups` if it is settled where
    DREAM = "dream"  # `count`; `groups` if it is settled where
    IDEA = "idea"  # `count` are drawn, or idea `name` is lost
    CRAFT = "craft"  # up to `count` things; `name` is the first, as a token or an idea
    HEAL = "heal"  # `count` points; `name` is the human, if it is settled who
    SKULL_RETURNED = "skull_returned"  # `count`
    EFFECT = "effect"  # verb `name`, with `count` as its argument, at its base value

    FINALE = "finale"  # the fifth victory token, after which `groups` have this `chance` in the finale
    FIGHT = "fight"  # the rest of the finale, in which `groups` have this `chance`
    STATE = "state"  # a card goes into state `name`
    RESCUE = "rescue"  # `count` waiting humans join, of whom `name` is the first
    HEALS_WAITING = "heals_waiting"  # `count` points, on the waiting human `name`
    HURTS_WAITING = "hurts_waiting"  # `count` damage on the waiting human `name`; `need` is 1 if it kills
    TURN_UP = "turn_up"  # `count` face-down cards
    SHUFFLE_IN = "shuffle_in"  # `count` face-down cards

    ABILITIES = "abilities"  # `groups` `have` so much of ability `name`, and `need` so much; tools fill a gap
    ODDS = "odds"  # `count` dice, and the `chance` of going on
    CARDS = "cards"  # `count` are paid, of which `have` are red
    DAMAGE = (
        "damage"  # `count`; `need` is 1 if it must kill; or the human's `name` and the health they `have`
    )
    DEATH = "death"  # `count`; `name` if it is settled who
    SKULL = "skull"  # `count`, and how many the tribe already `have`
    PROTECTS = "protects"  # `count` damage is prevented
    WARDS = "wards"  # a danger is ignored
    CARD_LEAVES = "card_leaves"  # card `name`: a loss, or a gain if the card is harmful
    CARD_STAYS = "card_stays"  # card `name` stays in play
    FALLBACK = "fallback"  # what is left to do on card `name` if the dice fail
    SUITS = "suits"  # the thing does most good in `groups`, or least

    BACK = "back"  # what back `name` promises; `count` cards could show it; the `chance` of a danger
    READY = "ready"  # card `name` can win the game; the `chance` that the back hides a help icon
    REST_OF_DAY = "rest_of_day"  # what the other `count` cards of the deck promise, of which `have` are red
    SLEEP = "sleep"  # `count` cards are given up, of which `have` are red; the share is tonight's risk
    TOGETHER = "together"  # the chance to help `groups`, or be helped by them, once the cards are revealed

    HELPS = "helps"  # `groups` is the group helped, and `name` its card; the other reasons are its action's
    WANTS_HELP = "wants_help"  # no share: the team would do better if `groups` helped this one first
    ENABLES = "enables"  # the gain lets `groups` act on card `name` in this turn
    PLAN = "plan"  # the whole worth of a party's plan, when only the order of the moves is wanted
    ORDER = "order"  # a tiny share that puts gains before costs
    OTHERS = "others"  # the best that is left to do in this turn or night, whichever move comes first


TOKEN_KINDS = (ReasonKind.TOKENS, ReasonKind.FOR_THE_NIGHT, ReasonKind.FOR_VICTORY, ReasonKind.FOR_CRAFTING)


class Goal(NamedTuple):
    """What a token is wanted for. The title and the figures are given only if the card has been seen."""

    title: str = ""
    ability: str = ""  # If this is empty, the card asks for the token itself.
    need: int = 0
    have: int = 0
    is_all: bool = False  # One point of the ability is all that stands before the victory token.
    tool: str = ""  # The token is a part of this tool.
    card_id: str = ""  # The title is this card's.


@frozen(slots=False)
class Reason:
    """One part of a move's score, worth `share`.

    `name` is a token, an ability, a back or a face-up card's id.
    """

    kind: ReasonKind
    share: float
    name: str = ""
    count: int = 0
    have: int = 0
    need: int = 0
    chance: float = 0.0
    groups: tuple[int, ...] = ()
    goal: Goal | None = None
    parts: tuple["Reason", ...] = ()  # what a back may bring, a craft would make, or is done without help


def topic(reason: Reason) -> object:
    """Return a key that is the same for reasons about the same thing, in whichever move."""
    if reason.kind in TOKEN_KINDS:
        return reason.name, reason.count > 0
    return reason.kind, reason.name if reason.kind is ReasonKind.EFFECT else ""


@frozen(slots=False)
class ScoredMove:
    """A move with its score, which is the sum of its reasons' shares.

    Scores can be compared only within one decision.
    """

    move: Move
    score: float
    reasons: tuple[Reason, ...]
    action: Action | None = None  # the card's action that the move takes
    is_free: bool = False  # The move uses up nobody's option.
    card: Card | None = None  # This card has the action.


# A caller that wants reasons passes a list to be filled. The search passes None, which is faster.
ReasonList = list[Reason] | None


def scored_move(move: Move, reasons: Iterable[Reason]) -> ScoredMove:
    """Return the move scored by these reasons, with the weightiest reason first."""
    ordered = tuple(
        sorted(reasons, key=lambda reason: (reason.kind is ReasonKind.OTHERS, -abs(reason.share)))
    )
    return ScoredMove(move, sum(reason.share for reason in ordered), ordered)
