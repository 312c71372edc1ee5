"""These values say what is certain to come of a move: a death, a skull, or the loss of the game."""

from enum import StrEnum

from attrs import frozen

from paleo_desktop.model.cards import Card
from paleo_desktop.model.moves import Move


class Mark(StrEnum):
    """A mark says what a move brings, whatever is hidden or rolled and however the turn goes on."""

    SKULL = "skull"  # Another move could avoid that skull.
    LOSS = "loss"


@frozen
class Fate:
    """A fate says who dies. It is empty if the skulls come of something other than a death."""

    dying: tuple[Card, ...] = ()  # Each of these humans dies.
    one_of: tuple[Card, ...] = ()  # One of these dies too, as the players choose.
    or_a_skull: bool = False  # The players could take a skull in some other way, in place of `one_of`.


@frozen
class MoveWarning:
    """A move's warning holds its mark, who dies, and a way out."""

    mark: Mark
    fate: Fate
    later: bool = False  # The harm comes of what is left of the turn, and not of the move's own action.
    safer: Move | None = None  # After this move the harm can still be avoided.
    by_luck: bool = False  # The way that was found after `safer` depends on a roll or a hidden card.
    only_fewer: bool = False  # Some skull comes after `safer` too.
    last_skull: bool = False  # The move takes the fifth skull, with no further choice.
