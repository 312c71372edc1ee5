"""Defines the summary on a save's first line, so that a list of games need not read the rest."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from attrs import asdict, field, fields_dict, frozen, validators

from paleo_desktop.files.base import limits
from paleo_desktop.model.config import GOAL, MAX_GROUPS, HouseRule

if TYPE_CHECKING:
    from paleo_desktop.model.game import Game

_YEARS = range(1971, 3000)  # Every system can convert these years to local time.


def _checked(validator: Any) -> Any:
    return field(validator=validator)


def _count(least: int, most: int) -> Any:
    return _checked([validators.instance_of(int), validators.ge(least), validators.le(most)])


def _words() -> Any:
    return _checked(validators.deep_iterable(validators.instance_of(str), validators.instance_of(tuple)))


@frozen
class Summary:
    """What a list of games shows about one game."""

    modules: tuple[str, ...] = _words()  # This is empty if the game began from a position.
    names: tuple[str, ...] = _words()
    seed: int = _checked(validators.instance_of(int))
    groups: int = _count(1, MAX_GROUPS)
    day: int = _checked(validators.instance_of(int))
    victory: int = _count(0, GOAL)
    skulls: int = _count(0, GOAL)
    moves: int = _count(0, limits.SAVE_BYTES)
    outcome: str | None = _checked(validators.in_((None, "won", "lost")))
    assisted: bool = _checked(validators.instance_of(bool))
    house_rule: HouseRule = field(default=HouseRule.NONE, converter=HouseRule)
    computer: tuple[int, ...] = field(
        default=(),
        validator=validators.deep_iterable(validators.in_(range(MAX_GROUPS)), validators.instance_of(tuple)),
    )
    guided: bool = field(default=False, validator=validators.instance_of(bool))
    own_cards: bool = field(default=False, validator=validators.instance_of(bool))
    box: str = field(default="", validator=validators.instance_of(str))
    box_name: str = field(default="", validator=validators.instance_of(str))

    @property
    def is_demonstration(self) -> bool:
        return set(self.computer) >= set(range(self.groups))

    @property
    def had_aid(self) -> bool:
        return self.assisted or self.guided or self.house_rule is HouseRule.EASIER

    @staticmethod
    def of(game: "Game", moves: int) -> "Summary":
        state, deal = game.state, game.state.deal
        return Summary(
            deal.modules,
            deal.names,
            deal.seed,
            len(state.groups),
            state.day,
            state.victory,
            state.skulls,
            moves,
            game.outcome,
            deal.assisted,
            deal.house_rule,
            # Seats may change hands. The start keeps the most that the computer has held.
            max(deal.computer, game.start.deal.computer, key=len),
            bool(deal.lesson),  # The guided game is the only lesson that is saved.
            deal.own_cards,
            deal.box,
            deal.box_name,
        )

    def plain(self) -> dict[str, Any]:
        return asdict(self)


def read_summary(plain: Any) -> Summary | None:
    try:
        plain = {"box": "", "box_name": "", **plain}  # Formats 1 and 2 know no owner's box.
        written = [plain[key] for key in fields_dict(Summary)]
        values: list[Any] = [tuple(value) if isinstance(value, list) else value for value in written]
        return Summary(*values)
    except (KeyError, TypeError, ValueError):
        return None


def read_time(text: Any) -> datetime | None:
    try:
        time = datetime.fromisoformat(text)
        return time.astimezone(UTC) if time.year in _YEARS else None
    except (TypeError, ValueError):
        return None
