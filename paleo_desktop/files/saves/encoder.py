"""Encodes a game as JSON after every move, reusing the text of the parts that have not changed."""

import json

from paleo_desktop.files.saves.codec import Definitions, encode, encode_definition
from paleo_desktop.files.saves.summary import Summary
from paleo_desktop.model.game import Game, Played
from paleo_desktop.model.moves import Move
from paleo_desktop.model.state import State


def compact(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode("ascii")


class IncrementalEncoder:
    """Encodes one game through its moves and undos, and caches the text of what does not change."""

    def __init__(self, game: Game) -> None:
        self._definitions = Definitions(game.state.kit)
        self._kit = compact(encode_definition(game.state.kit))
        self._cards: list[bytes] = []
        self._start, self._start_text = game.start, self._text(game.start)
        self._history: list[Played] = []
        self._history_text: list[bytes] = []
        # Equal moves may differ in `about`, so the key is the id. Holding the move keeps its id unique.
        self._moves: dict[int, tuple[Move, bytes]] = {}

    def encode(self, game: Game) -> bytes:
        """Return the game's JSON. The long history goes only through `join`, which releases the GIL."""
        if game.start is not self._start:
            self._start, self._start_text = game.start, self._text(game.start)
        history = game.history()
        # An undo replays the day, so its moves are equal to the known ones without being the same objects.
        texts = [
            text if known is played or known == played else self._text(played)
            for played, known, text in zip(history, self._history, self._history_text, strict=False)
        ]
        for played in history[len(texts) :]:
            texts.append(self._text(played))
            self._move_text(played.move)  # Otherwise a long rewind would encode hundreds at once.
        self._history, self._history_text = history, texts
        state = self._text(game.state)
        undone = b",".join(map(self._move_text, game.undone))
        for name, card in list(self._definitions.cards.items())[len(self._cards) :]:
            self._cards.append(compact(name) + b":" + compact(encode_definition(card)))
        before = b'{"kit":%b,"cards":{%b},"state":%b,"start":%b,"history":['
        before %= self._kit, b",".join(self._cards), state, self._start_text
        return b"".join((before, b",".join(texts), b'],"undone":[%b]}' % undone))

    def _move_text(self, move: Move) -> bytes:
        if id(move) not in self._moves:
            self._moves[id(move)] = move, self._text(move)
        return self._moves[id(move)][1]

    def _text(self, part: State | Played | Move) -> bytes:
        return compact(encode(part, self._definitions))


class Snapshot:
    """A game as it was at one moment. It has its own copy, so another thread may encode and write it."""

    def __init__(self, game: Game, encoder: IncrementalEncoder) -> None:
        self._game, self._encoder = game.copy(), encoder
        self.summary = Summary.of(game, len(game.history()))

    def content(self) -> bytes:
        return self._encoder.encode(self._game)
