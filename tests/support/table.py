"""Rule tests as examples: write a few cards, lay them out, and play moves by their words.

    elk = card("elk", "needs.strength = 2, gain.food = 3")
    game = table(group(elk, humans=[STRONG, STRONG]))
    game.play("take action 1")
    assert game.food == 3

An action is the inside of a TOML table. A card may stand wherever a position wants an id.
"""

import tomllib
from collections.abc import Callable, Hashable, Iterator
from typing import Any

from paleo_desktop import Game, load_position
from paleo_desktop.model.events import Event
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.referee import Referee


class CardEntry(dict[str, Any]):
    """One `[[card]]` table."""


def card(name: str, *actions: str, back: str = "forest", **keys: Any) -> CardEntry:
    rows = [tomllib.loads(f"action = {{ {action} }}")["action"] for action in actions]
    return CardEntry(id=name, title=name, back=back, action=rows, **keys)


def danger(name: str, *actions: str, **keys: Any) -> CardEntry:
    return card(name, *actions, **{"back": "red", "danger": True, **keys})


def human(name: str, *actions: str, health: int = 3, **printed: Any) -> CardEntry:
    return card(name, *actions, back="human", human={"health": health, **printed})


PLAIN = human("plain", health=5)
FRAIL = human("frail", health=1)
STRONG = human("strong", strength=1)
KEEN = human("keen", awareness=1)
DEFT = human("deft", skill=1)

BLANK = card("blank")  # good only for helping, ignoring or paying
LONE = card("lone", help=False)
RED = card("red", back="red")


def group(revealed: CardEntry | None = None, **keys: Any) -> dict[str, Any]:
    """One card in the deck keeps a group awake, and is too few to call for help with."""
    return {"humans": [PLAIN], "deck": [BLANK], **({"revealed": revealed} if revealed else {}), **keys}


def sleeper(**keys: Any) -> dict[str, Any]:
    return group(**{"deck": [], "asleep": True, **keys})


def position(*groups: dict[str, Any], **keys: Any) -> dict[str, Any]:
    """The step is "resolve" if a card is revealed, and otherwise "choose"."""
    cards: dict[str, CardEntry] = {}

    def by_id(value: Any) -> Any:
        if isinstance(value, CardEntry):
            assert cards.setdefault(value["id"], value) == value, f"two cards are called {value['id']}"
            return value["id"]
        if isinstance(value, dict):
            return {key: by_id(each) for key, each in value.items()}
        return [by_id(each) for each in value] if isinstance(value, list) else value

    step = "resolve" if any("revealed" in each for each in groups) else "choose"
    layout = by_id({"step": step, "group": list(groups), **keys})
    return {**layout, "card": [dict(entry) for entry in cards.values()]}


def table(*groups: dict[str, Any], **keys: Any) -> "Table":
    return Table(load_position(position(*groups, **keys)))


class Table:
    """A game, read through its position: `table.skulls`, `table.food`, `table.face_up` and so on."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.events: list[Event] = []

    def __getattr__(self, key: str) -> Any:
        now = self.game.position()
        return (now["storage"] | now)[key]

    @property
    def outcome(self) -> str | None:
        return self.game.outcome

    @property
    def referee(self) -> Referee:
        return Referee(self.game)

    def group(self, number: int = 1) -> dict[str, Any]:
        """Groups are counted from 1, as in the words of a move."""
        entry: dict[str, Any] = self.game.position()["group"][number - 1]
        return entry

    def humans(self, number: int = 1) -> list[str]:
        return list(self.group(number)["humans"])

    def deck(self, number: int = 1) -> list[str]:
        return list(self.group(number)["deck"])

    def tools(self, number: int = 1) -> dict[str, int]:
        return dict(self.group(number)["tools"])

    def held(self, tool: str, number: int = 1) -> int:
        return self.tools(number).get(tool, 0)

    def damage(self, name: str) -> int | None:
        """None once that human is gone."""
        for entry in self.game.position()["group"]:
            if name in entry["humans"]:
                return int(entry["damage"][entry["humans"].index(name)])
        return None

    def moves(self, words: str = "") -> list[str]:
        return [str(move) for move in self.game.legal_moves() if words in str(move)]

    def can(self, words: str) -> bool:
        return bool(self.moves(words))

    def offer(self, words: str) -> Move:
        """The one move, legal or refused, with these words."""
        found = [move for move, _ in self.game.offers() if words in str(move)]
        assert len(found) == 1, f"{words!r} names {[str(move) for move in found]}; legal: {self.moves()}"
        return found[0]

    def refusal(self, words: str) -> str:
        refusal = dict(self.game.offers())[self.offer(words)]
        assert refusal is not None, f"{words!r} is legal"
        return f"{refusal.rule}: {refusal.reason}"

    def play(self, *phrases: str) -> "Table":
        """Each phrase must be in the words of exactly one legal move. `events` are those of the last."""
        for words in phrases:
            found = [move for move in self.game.legal_moves() if words in str(move)]
            assert len(found) == 1, f"{words!r} does not name one of {self.moves()}"
            self.events = self.game.play(found[0])
        return self

    def after(self, *phrases: str) -> "Table":
        """As `play`, on a copy."""
        return Table(self.game.copy()).play(*phrases)

    def outcomes(self, watch: Callable[["Table"], Hashable]) -> set[Hashable]:
        """What is watched at the end of every legal line, played until the step changes."""
        return {watch(Table(end)) for end in ends_of_the_step(self.game)}


def ends_of_the_step(game: Game, limit: int = 50_000) -> Iterator[Game]:
    phase, games, part_paid = game.state.phase, [game], set()
    while games:
        before = games.pop()
        assert before.legal_moves(), f"a dead end after {[str(played.move) for played in before.history()]}"
        for move in before.legal_moves():
            limit -= 1
            assert limit > 0, "the lines do not end"
            after = before.copy()
            after.play(move)
            # The same tokens paid in another order are the same line. Paying cannot loop, so none is hidden.
            if move.verb is Verb.PAY:
                if (paid := repr((after.position(), after.state.pending))) in part_paid:
                    continue
                part_paid.add(paid)
            if after.state.phase is phase:
                games.append(after)
            else:
                yield after
