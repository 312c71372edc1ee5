"""Lets the players lean on `expert`'s prices, as they would on a teammate."""

from attrs import frozen

TOKEN_PREMIUM = 3.0  # This outweighs an ordinary gain, but not a skull.
GOAL_FACTOR = 2.5


@frozen
class Wishes:
    """The kinds of token to gather, those to keep, and the ids of the victory cards to work toward."""

    gather: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()
    goals: tuple[str, ...] = ()

    def premium(self, kind: str, is_held: bool) -> float:
        """Return what the wishes add to the price of a token that the tribe holds, or could get."""
        return TOKEN_PREMIUM * (kind in self.gather or (is_held and kind in self.keep))


NO_WISHES = Wishes()
