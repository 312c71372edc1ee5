"""Keeps one sprite for each node, and animates the sprites from one layout to the next."""

import math
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtWidgets import QGraphicsScene

from paleo_desktop.model.events import Event
from paleo_desktop.ui.art.glows import Highlight
from paleo_desktop.ui.table.animation.moment_player import MomentPlayer
from paleo_desktop.ui.table.animation.timeline import TRAVEL, Flight, Timeline, anchor
from paleo_desktop.ui.table.animation.tweens import Animator, Tween, between, eased
from paleo_desktop.ui.table.items import RenderTarget, Sprite, new_sprite
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import Layer, Node
from paleo_desktop.words.i18n import language

_FADE = 150.0  # ms
FrameCallback = Callable[[float], None]


def _is_card(node: Node) -> bool:
    return Layer.CARD <= node.layer < Layer.TRAY


def _snap_to(sprite: Sprite, node: Node) -> None:
    sprite.rest(node.look, node.rect, node.tilt)
    sprite.item.setZValue(node.layer)
    sprite.item.setOpacity(node.opacity)


class TableScene(QGraphicsScene):
    """The scene draws the current layout, and owns its sprites and their animator."""

    event_shown = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.render_target = RenderTarget(self)
        self.animator = Animator(self)
        self.moments = MomentPlayer(self.render_target, self.animator)
        self.sprites: dict[Hashable, Sprite] = {}
        self.layout: Layout | None = None

    def set_highlights(self, highlights: Mapping[Hashable, list[Highlight]]) -> None:
        for key, sprite in self.sprites.items():
            if key in highlights or sprite.highlights:
                sprite.set_highlights(highlights.get(key, ()))

    def blank(self) -> None:
        self.render_target.cache.clear()
        for sprite in self.sprites.values():
            sprite.blank()

    def repaint_sprites(self) -> None:
        for sprite in self.sprites.values():
            sprite.repaint()

    def show_layout(self, layout: Layout, events: Sequence[Event] = (), moving: bool = True) -> None:
        """Switch to `layout` at once, and animate the sprites until they catch up with it."""
        self.animator.finish()
        before, self.layout = self.layout or layout, layout
        if moving and self.animator.pace > 0:
            self._animate(before, layout, events)
        else:
            self._jump(before, layout, events)

    def _changed(self, before: Layout, layout: Layout) -> Iterator[tuple[Node, Sprite | None]]:
        """Yield each node with its sprite, unless the sprite rests as that node already."""
        ratio, code = self.render_target.ratio, language()
        for key, node in layout.nodes.items():
            sprite, was = self.sprites.get(key), before.nodes.get(key, node)
            is_there = sprite and sprite.rests_as == (node.look, node.body.rect, node.tilt, ratio, code)
            if not is_there or was.layer != node.layer or was.opacity != node.opacity:
                yield node, sprite

    def _jump(self, before: Layout, layout: Layout, events: Sequence[Event]) -> None:
        # What leaves goes first, so that what enters can take its memory.
        for key in self.sprites.keys() - layout.nodes.keys():
            self.sprites.pop(key).remove()
        for node, sprite in self._changed(before, layout):
            if sprite is None:
                self._new_sprite(node).item.setOpacity(node.opacity)
            else:
                _snap_to(sprite, node)
        if before.context.view.phase is not layout.context.view.phase:
            self.update(layout.geometry.stage)  # Most of it changes, and one area is quicker than many.
        self.animator.run([self._cue(0, event) for event in events])
        self.animator.finish()

    def _new_sprite(self, node: Node) -> Sprite:
        self.sprites[node.key] = new_sprite(self.render_target, node.look, node.rect, node.layer, node.tilt)
        return self.sprites[node.key]

    def _animate(self, before: Layout, layout: Layout, events: Sequence[Event]) -> None:
        self.set_highlights({})
        timeline = Timeline(before, layout, events)
        tweens = [self._cue(time, event) for time, event in timeline.cues]
        tweens += [self._fly(flight) for flight in timeline.flights]
        for key in [key for key in self.sprites if key not in layout.nodes]:
            tweens.append(self._leave(self.sprites.pop(key), before.nodes[key], timeline))
        for node, sprite in self._changed(before, layout):
            if sprite is None:
                tweens.append(self._enter(node, layout, timeline))
            elif sprite.rect != node.rect or sprite.tilt != node.tilt:
                tweens.append(self._travel(sprite, node, timeline))
            elif before.nodes[node.key].opacity != node.opacity:
                tweens.append(self._fade(sprite, node, timeline))
            elif not sprite.shows(node.look, node.rect.size()) or sprite.item.zValue() != node.layer:
                time = timeline.changes_at(node)
                time = max(timeline.turned_at or 0, timeline.after_moments) if time is None else time
                tweens.append(Tween(time, 0, self._resting(sprite, node)))
        clock = timeline.on_the_clock
        tweens = [Tween(clock(start), length * timeline.pace, step) for start, length, step in tweens]
        self.animator.run(tweens + self.moments.tweens(timeline.moments_on_the_clock(), layout))

    def _cue(self, time: float, event: Event) -> Tween:
        return Tween(time, 0, lambda _share: self.event_shown.emit(event))

    @staticmethod
    def _resting(sprite: Sprite, node: Node) -> FrameCallback:
        return lambda _share: _snap_to(sprite, node)

    @staticmethod
    def _fade(sprite: Sprite, node: Node, timeline: Timeline) -> Tween:
        start = sprite.item.opacity()

        def step(share: float) -> None:
            if share == 1:
                _snap_to(sprite, node)
            else:
                sprite.item.setOpacity(start + (node.opacity - start) * share)

        # A small change is not worth repainting the whole table for, frame after frame.
        time = timeline.changes_at(node)
        length = TRAVEL * 2 if abs(node.opacity - start) > (0.4 if time is None else 0.1) else 0
        return Tween(timeline.turned_at or 0 if time is None else time, length, step)

    def _fly(self, flight: Flight) -> Tween:
        size = max(flight.start, flight.end, key=QRectF.width)
        # The sprite is painted only when it starts, so that the move is not delayed.
        flying: list[Sprite] = []
        quick = max(5, flight.length / _FADE)  # Words that are half faded are muddled with what lies beneath.

        def step(share: float) -> None:
            if share == 1:
                while flying:
                    flying.pop().remove()
                return
            if not flying:
                flying.append(
                    new_sprite(self.render_target, flight.look, size, Layer.FLYING + 2 * flight.fades)
                )
            sprite = flying[0]
            distance = (flight.end.center() - flight.start.center()).manhattanLength()
            arc = math.sin(share * math.pi) * min(distance * 0.08, 30)
            place = between(flight.start, flight.end, eased(share)).translated(0, -arc)
            sprite.put(place, flight.spin * (1 - eased(share)))
            sprite.item.setOpacity(min(1.0, quick * share, quick * (1 - share)) if flight.fades else 1)

        return Tween(flight.time, flight.length, step)

    def _leave(self, sprite: Sprite, node: Node, timeline: Timeline) -> Tween:
        journey, start, tilt = timeline.journeys.get(node.key), sprite.rect, sprite.tilt
        origin = anchor(self.layout, node.comes_from) if self.layout and node.comes_from else None
        end = journey.end if journey else origin

        def step(share: float) -> None:
            if share == 1:
                sprite.remove()
            elif end is None:
                sprite.item.setOpacity(1 - share)
            else:
                sprite.item.setZValue(Layer.FLYING if journey else node.layer - 1)
                sprite.item.setOpacity(min(1.0, (1 - share) * (8 if journey else 2)))
                sprite.put(between(start, end, eased(share)), tilt * (1 - share))

        if journey:
            return Tween(journey.time, TRAVEL, step)
        stays = timeline.changes_at(node) if node.layer < Layer.CARD else timeline.acted_at * _is_card(node)
        return Tween(
            stays or (timeline.turned_at or 0) * (node.layer <= Layer.BOARD),
            _FADE * (1.5 if end else 1),
            step,
        )

    def _enter(self, node: Node, layout: Layout, timeline: Timeline) -> Tween:
        sprite = self._new_sprite(node)
        sprite.item.setOpacity(0)
        journey = timeline.journeys.get(node.key)
        start = journey.start if journey else anchor(layout, node.comes_from) if node.comes_from else None

        def step(share: float) -> None:
            if share == 1:
                _snap_to(sprite, node)
            elif start is None:
                sprite.item.setOpacity(share * node.opacity)
            else:
                sprite.item.setOpacity(min(1.0, share * 4))
                sprite.item.setZValue(max(node.layer, Layer.FLYING if journey else 0))
                sprite.put(between(start, node.rect, eased(share)), node.tilt * share)

        if journey:
            return Tween(journey.time, TRAVEL, step)
        time = timeline.changes_at(node) if node.layer == Layer.PIECE or node.follows else None
        if time is None:
            late = timeline.turned_at is None or Layer.POINTING <= node.layer < Layer.SCRIM
            time = max(timeline.end - 120, 0) if late else timeline.turned_at or 0
            if start or node.layer >= Layer.PIECE or node.anchors:
                time = max(time, timeline.dealt_at, timeline.after_moments)
        return Tween(time, TRAVEL * 0.8 if start else _FADE, step)

    def _travel(self, sprite: Sprite, node: Node, timeline: Timeline) -> Tween:
        journey, start, tilt = timeline.journeys.get(node.key), sprite.rect, sprite.tilt
        flips = journey is not None and sprite.look.painter is not node.look.painter

        def step(share: float) -> None:
            if share == 1:
                _snap_to(sprite, node)
                return
            if share >= (0.5 if flips else 0):
                sprite.show(node.look, node.rect.size())
            if journey:
                sprite.item.setZValue(Layer.FLYING)
            turned = abs(math.cos(share * math.pi)) if flips else 1
            sprite.put(between(start, node.rect, eased(share)), tilt + (node.tilt - tilt) * share, turned)

        held = sprite.item.zValue() == Layer.DRAGGED
        # Words such as the day and the prompt must not run ahead of what is seen.
        waits = timeline.acted_at if _is_card(node) else 0 if node.anchors else timeline.turned_at or 0
        unless_moved = timeline.changes_at(node) or max(waits, timeline.after_moments)
        time = journey.time if journey else 0 if held else unless_moved
        return Tween(time, TRAVEL * (1.25 if flips else 0.7), step)
