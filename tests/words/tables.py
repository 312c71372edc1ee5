"""A few small cards, and ways to set them out and play them."""

from typing import Any

from paleo_desktop import Game, load_position
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.referee import Referee
from paleo_desktop.words.log import log_lines

HUNT = {
    "label": "Bring it down",
    "needs": {"strength": 5},
    "pay": {"cards": 2},
    "gain": {"food": 3, "pelt": 1},
    "then": "remove",
}
LISTEN = {"label": "Listen", "needs": {"awareness": 1}, "gain": {"wood": 1}}
WRAP_UP = {"label": "Wrap up", "when": "night", "pay": {"food": 1, "pelt": 1}}
FREEZE = {"label": "Freeze", "when": "night", "negative": True, "suffer": {"skull": 1}}
BITE = {"label": "Be bitten", "negative": True, "suffer": {"damage": 2}}
CARDS = [
    {"id": "t-ox", "title": "Ox", "back": "human", "human": {"health": 2, "strength": 3}},
    {"id": "t-elk", "title": "Elk", "back": "human", "human": {"health": 4, "strength": 2}},
    {"id": "t-grass", "title": "Grass", "back": "forest"},
    {"id": "t-bull", "title": "Bull", "back": "forest", "action": [HUNT, LISTEN]},
    {"id": "t-viper", "title": "Viper", "back": "red", "danger": True, "action": [BITE]},
    {"id": "t-bench", "title": "Bench", "back": "camp", "action": [{"gain": {"craft": 2}}]},
    {"id": "t-waif", "title": "Waif", "back": "camp", "human": {"health": 2}, "action": [{"then": "join"}]},
    {"id": "t-cold", "title": "Cold", "back": "camp", "start": "mission", "action": [WRAP_UP, FREEZE]},
]


def group(*humans: str, card: str = "", deck: str = "grass", **rest: Any) -> dict[str, Any]:
    lane = {"revealed": f"t-{card}"} if card else {}
    return {"humans": [f"t-{h}" for h in humans], "deck": [f"t-{c}" for c in deck.split()], **lane, **rest}


def table(*groups: dict[str, Any], step: str = "resolve", **rest: Any) -> Game:
    return load_position({"card": CARDS, "step": step, "group": list(groups), **rest})


def moves(game: Game, verb: Verb) -> list[Move]:
    return [move for move in game.legal_moves() if move.verb is verb]


def told(game: Game, verb: Verb, index: int = 0) -> list[str]:
    """Play the move, and return its log."""
    events = game.play(moves(game, verb)[index])
    return [line.text for line in log_lines(Referee(game).view, events)]
