"""Keeps one item for each thing of the layout, and takes them from one layout to the next."""

import math
from collections.abc import Callable, Hashable, Mapping, Sequence

from PySide6.QtCore import QObject, QRectF
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsScene

from paleo_desktop.model.events import Event
from paleo_desktop.ui.table.animation.timeline import TRAVEL, Flight, Timeline, anchor
from paleo_desktop.ui.table.animation.tweens import Motion, Tween, eased
from paleo_desktop.ui.table.items import Easel, Light, Sprite
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import Layer, Node

_FADE = 150.0  # ms
FrameCallback = Callable[[float], None]


def between(start: QRectF, end: QRectF, share: float) -> QRectF:
    corner = start.topLeft() + (end.topLeft() - start.topLeft()) * share
    return QRectF(corner, start.size() + (end.size() - start.size()) * share)


def _rest(sprite: Sprite, thing: Node) -> None:
    if not sprite.shows(thing.look, thing.rect.size()):
        sprite.show(thing.look, thing.rect.size())
    sprite.put(thing.rect, thing.tilt)
    sprite.item.setZValue(thing.layer)
    sprite.item.setOpacity(thing.opacity)


class TableScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.easel = Easel(self)
        self.motion = Motion(self)
        self.sprites: dict[Hashable, Sprite] = {}
        self.layout: Layout | None = None

    def light(self, lights: Mapping[Hashable, list[Light]]) -> None:
        for key, sprite in self.sprites.items():
            if key in lights or sprite.lights:
                sprite.light(lights.get(key, ()))

    def blank(self) -> None:
        self.easel.cache.clear()
        for sprite in self.sprites.values():
            sprite.item.setPixmap(QPixmap())

    def show_layout(self, layout: Layout, events: Sequence[Event] = (), moving: bool = True) -> None:
        """The layout holds at once; only what is drawn takes time to catch up."""
        self.motion.finish()
        self.light({})
        before, self.layout = self.layout or layout, layout
        moving = moving and self.motion.pace > 0
        plan = Timeline(before, layout, events if moving else ())
        tweens = [self._fly(flight) for flight in plan.flights]
        for key in [key for key in self.sprites if key not in layout.things]:
            tweens.append(self._leave(self.sprites.pop(key), before.things[key], plan))
        for key, thing in layout.things.items():
            sprite, rect = self.sprites.get(key), thing.rect
            if sprite is None:
                tweens.append(self._enter(thing, layout, plan))
            elif sprite.rect != rect or sprite.tilt != thing.tilt:
                tweens.append(self._travel(sprite, thing, plan))
            elif before.things[key].opacity != thing.opacity:
                tweens.append(self._fade(sprite, thing))
            elif not sprite.shows(thing.look, rect.size()) or sprite.item.zValue() != thing.layer:
                time = plan.changes_at(thing)
                tweens.append(
                    Tween((plan.turned_at or 0) if time is None else time, 0, self._resting(sprite, thing))
                )
        self.motion.run(
            [Tween(start * plan.pace, length * plan.pace, step) for start, length, step in tweens]
        )
        if not moving:
            self.motion.finish()

    @staticmethod
    def _resting(sprite: Sprite, thing: Node) -> FrameCallback:
        return lambda _share: _rest(sprite, thing)

    @staticmethod
    def _fade(sprite: Sprite, thing: Node) -> Tween:
        start = sprite.item.opacity()

        def step(share: float) -> None:
            if share == 1:
                _rest(sprite, thing)
            else:
                sprite.item.setOpacity(start + (thing.opacity - start) * share)

        # A small change is not worth repainting the whole table for, frame after frame.
        return Tween(0, TRAVEL * 2 if abs(thing.opacity - start) > 0.4 else 0, step)

    def _fly(self, flight: Flight) -> Tween:
        size = max(flight.start, flight.end, key=QRectF.width)
        aloft: list[Sprite] = []  # painted when its turn comes, so that the move itself is not kept waiting

        def step(share: float) -> None:
            if share == 1:
                while aloft:
                    aloft.pop().remove()
                return
            if not aloft:
                aloft.append(Sprite(self.easel, flight.look, size, Layer.FLYING + 2 * flight.lingers))
            sprite = aloft[0]
            distance = (flight.end.center() - flight.start.center()).manhattanLength()
            arc = math.sin(share * math.pi) * min(distance * 0.08, 30)
            place = between(flight.start, flight.end, eased(share)).translated(0, -arc)
            sprite.put(place, flight.spin * (1 - eased(share)))
            sprite.item.setOpacity(min(1.0, 5 * share, 5 * (1 - share)) if flight.lingers else 1)

        return Tween(flight.time, flight.length, step)

    def _leave(self, sprite: Sprite, thing: Node, plan: Timeline) -> Tween:
        journey, start, tilt = plan.journeys.get(thing.key), sprite.rect, sprite.tilt
        home = anchor(self.layout, thing.comes_from) if self.layout and thing.comes_from else None
        end = journey.end if journey else home

        def step(share: float) -> None:
            if share == 1:
                sprite.remove()
            elif end is None:
                sprite.item.setOpacity(1 - share)
            else:
                sprite.item.setZValue(Layer.FLYING if journey else thing.layer - 1)
                sprite.item.setOpacity(min(1.0, (1 - share) * (8 if journey else 2)))
                sprite.put(between(start, end, eased(share)), tilt * (1 - share))

        if journey:
            return Tween(journey.time, TRAVEL, step)
        stays = thing.layer < Layer.CARD and plan.changes_at(thing)
        return Tween(
            stays or (plan.turned_at or 0) * (thing.layer <= Layer.BOARD), _FADE * (1.5 if end else 1), step
        )

    def _enter(self, thing: Node, layout: Layout, plan: Timeline) -> Tween:
        sprite = self.sprites[thing.key] = Sprite(self.easel, thing.look, thing.rect, thing.layer, thing.tilt)
        sprite.item.setOpacity(0)
        journey = plan.journeys.get(thing.key)
        start = journey.start if journey else anchor(layout, thing.comes_from) if thing.comes_from else None

        def step(share: float) -> None:
            if share == 1:
                _rest(sprite, thing)
            elif start is None:
                sprite.item.setOpacity(share * thing.opacity)
            else:
                sprite.item.setOpacity(min(1.0, share * 4))
                sprite.item.setZValue(max(thing.layer, Layer.FLYING if journey else 0))
                sprite.put(between(start, thing.rect, eased(share)), thing.tilt * share)

        if journey:
            return Tween(journey.time, TRAVEL, step)
        time = plan.changes_at(thing) if thing.layer == Layer.PIECE else None
        if time is None:
            late = plan.turned_at is None or Layer.POINTING <= thing.layer < Layer.VEIL
            time = max(plan.end - 120, 0) if late else plan.turned_at or 0
            time = max(time, plan.dealt_at) if start or thing.layer >= Layer.PIECE else time
        return Tween(time, TRAVEL * 0.8 if start else _FADE, step)

    def _travel(self, sprite: Sprite, thing: Node, plan: Timeline) -> Tween:
        journey, start, tilt = plan.journeys.get(thing.key), sprite.rect, sprite.tilt
        flips = journey is not None and sprite.look.painter is not thing.look.painter

        def step(share: float) -> None:
            if share == 1:
                _rest(sprite, thing)
                return
            if share >= (0.5 if flips else 0) and not sprite.shows(thing.look, thing.rect.size()):
                sprite.show(thing.look, thing.rect.size())
            if journey:
                sprite.item.setZValue(Layer.FLYING)
            turned = abs(math.cos(share * math.pi)) if flips else 1
            sprite.put(between(start, thing.rect, eased(share)), tilt + (thing.tilt - tilt) * share, turned)

        held = sprite.item.zValue() == Layer.HELD
        time = journey.time if journey else 0 if held else plan.changes_at(thing) or 0
        return Tween(time, TRAVEL * (1.25 if flips else 0.7), step)
