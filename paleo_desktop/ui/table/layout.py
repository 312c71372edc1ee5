"""The whole table for one decision, as things, and finding what lies under the pointer."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve
from PySide6.QtCore import QPointF, QSizeF

from paleo_desktop.ui.art.cache import look
from paleo_desktop.ui.art.furniture import paint_panel
from paleo_desktop.ui.art.rock import paint_cave_wall
from paleo_desktop.ui.session import Session
from paleo_desktop.ui.table import (
    base_camp,
    graveyard,
    lane,
    log_panel,
    night,
    prompt_bar,
    replay_bar,
    sheets,
    stage,
    wilderness,
    workbench,
)
from paleo_desktop.ui.table.geometry import geometry
from paleo_desktop.ui.table.gestures import Gestures
from paleo_desktop.ui.table.sight import Focus, Sight
from paleo_desktop.ui.table.things import Layer, Offer, Part, Play, Raise, Thing, scenery


class Hit(NamedTuple):
    thing: Thing
    part: Part


def _things(sight: Sight) -> Iterator[Thing]:
    yield scenery("wall", look(paint_cave_wall), sight.at.whole, Layer.WALL)
    bar = replay_bar if sight.focus.replay else prompt_bar
    for board in (base_camp, workbench, wilderness, graveyard, night, bar, stage, sheets):
        yield from board.things(sight)
    for index in range(len(sight.view.groups)):
        yield from lane.things(sight, index)
    if log := sight.at.log:
        yield scenery("log panel", look(paint_panel), log, Layer.BOARD)
        yield from log_panel.things(sight, log, Layer.PIECE)


def _only_to_look_at(thing: Thing) -> Thing:
    """In a replay, cards can be read and piles opened, but nothing can be played."""

    def inert(part: Part) -> Part:
        plays = isinstance(part.command, Play | Offer | Raise)
        return evolve(
            part, sources=(), targets=(), row=False, command=part.enlarge if plays else part.command
        )

    return evolve(thing, body=inert(thing.body), parts=tuple(map(inert, thing.parts)))


class Layout:
    def __init__(self, session: Session, size: QSizeF, focus: Focus) -> None:
        self.gestures = Gestures(session, focus.replay)
        view = self.gestures.referee.view
        self.at = geometry(size, len(view.groups), wilderness.is_busy(view))
        self.sight = Sight(session, self.gestures, self.at, focus)
        things = map(_only_to_look_at, _things(self.sight)) if focus.replay else _things(self.sight)
        self.things = {thing.key: thing for thing in things}
        top_first = sorted(self.things.values(), key=lambda thing: thing.layer)[::-1]
        floor = Layer.VEIL if focus.sheets else Layer.WALL
        self.hits = [
            Hit(thing, part)
            for thing in top_first
            if thing.layer >= floor
            for part in (*thing.parts, thing.body)
        ]

    def under(self, point: QPointF) -> list[Hit]:
        """From the top down: a row, its card, the board beneath. A card or a sheet hides what it covers."""
        found = []
        for hit in self.hits:
            if hit.part.rect.contains(point):
                found.append(hit)
                if hit.part is hit.thing.body and hit.thing.layer >= Layer.CARD:
                    break
        return found
