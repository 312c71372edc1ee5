"""Shows the scene of each moment over the table, and lets it be skipped."""

from collections.abc import Callable, Sequence
from functools import partial
from math import pi, sin
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Signal

from paleo_desktop.model.cards import Valley
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.moments import death, newcomer, painting, secret
from paleo_desktop.ui.art.moments.caption import caption
from paleo_desktop.ui.art.moments.props import SCENE, Prop, Span, paint_blackout, paint_prop
from paleo_desktop.ui.table.animation.tweens import Animator, Tween, between, eased
from paleo_desktop.ui.table.geometry import SMALLEST
from paleo_desktop.ui.table.items import RenderTarget, Sprite, new_sprite
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import Layer
from paleo_desktop.words.input_mode import worded
from paleo_desktop.words.table.moments import SKIP, Kind, Moment

_PROPS: dict[Kind, Callable[[Moment, tuple[Valley, ...]], list[Prop]]] = {
    Kind.DEATH: death.props,
    Kind.SECRET: secret.props,
    Kind.NEWCOMER: newcomer.props,
    Kind.PIECE: painting.props,
}
_FADES_IN, _FADES_OUT = (0, 0.07), (0.94, 1)
_GRACE = 300  # ms. A click that comes this soon after a scene was aimed at the scene.
_STRIDE = 5


class Showing(NamedTuple):
    """A showing is a moment, with its start and its end on the animator's clock."""

    moment: Moment
    start: float
    end: float


def _through(span: Span, share: float) -> float:
    start, end = span
    return eased(min(max((share - start) / (end - start), 0), 1)) if end > start else share >= end


class MomentPlayer(QObject):
    """The player makes a scene's sprites when the scene begins, and frees them when it ends."""

    began = Signal()
    skipped = Signal()

    def __init__(self, render_target: RenderTarget, animator: Animator) -> None:
        super().__init__(animator)
        self._render_target, self._animator = render_target, animator
        self._due: list[Showing] = []
        self._sprites: list[tuple[Prop, Sprite]] = []
        self._just_ended: set[float] = set()  # The scenes that ended at these times are in their grace.

    @property
    def are_due(self) -> bool:
        """Whether a moment is on show or is still to come."""
        return bool(self._due)

    @property
    def is_showing(self) -> bool:
        return bool(self._sprites)

    @property
    def shown(self) -> Moment | None:
        return self._due[0].moment if self._sprites else None

    def tweens(self, showings: Sequence[Showing], layout: Layout) -> list[Tween]:
        self._due = list(showings)
        scenes = [Tween(each.start, each.end - each.start, self._step(each, layout)) for each in showings]
        grace = _GRACE / self._animator.pace
        return scenes + [Tween(each.end, grace, partial(self._step_grace, each.end)) for each in showings]

    def _step_grace(self, end: float, share: float) -> None:
        (self._just_ended.add if share < 1 else self._just_ended.discard)(end)

    def skip(self) -> bool:
        """Skip the scene on show, and return whether a click or a key was meant for one and is used up."""
        if self._sprites:
            self._animator.skip_to(self._due[0].end)
        elif self._just_ended:
            if self._due:
                self._animator.skip_to(self._due[0].start)
        else:
            return False
        self.skipped.emit()
        return True

    def _step(self, showing: Showing, layout: Layout) -> Callable[[float], None]:
        def step(share: float) -> None:
            if share == 1:
                self._end()
                return
            if not self._sprites:
                self._begin(showing.moment, layout)
                # The time that painting took is given back, or the scene would miss its own beginning.
                self._animator.set_time(showing.start + share * (showing.end - showing.start))
            self._pose(share, layout.geometry.whole)

        return step

    def _begin(self, moment: Moment, layout: Layout) -> None:
        context, whole = layout.context, layout.geometry.whole
        props = _PROPS[moment.kind](moment, context.valley)
        props += caption(moment, worded(SKIP, context.preferences.input_mode))
        blackout = Prop(look(paint_blackout), whole)
        self._sprites = [(blackout, new_sprite(self._render_target, blackout.look, whole, Layer.MOMENT, 0))]
        for index, prop in enumerate(props, 1):
            place = _on_table(prop.rect, whole)
            appearance = look(paint_prop, prop.look, place.width() / prop.rect.width())
            self._sprites.append(
                (prop, new_sprite(self._render_target, appearance, place, Layer.MOMENT + index))
            )
        self.began.emit()

    def _pose(self, share: float, whole: QRectF) -> None:
        present = _through(_FADES_IN, share) * (1 - _through(_FADES_OUT, share))
        for prop, sprite in self._sprites:
            opacity = _through(prop.appears, share) * (1 - _through(prop.leaves, share))
            sprite.item.setOpacity(present * opacity)
            if prop.origin or prop.goal:
                way = _through(prop.moves, share)
                place = between(prop.origin or prop.rect, prop.goal or prop.rect, way)
                hop = _STRIDE * abs(sin(way * pi * prop.steps))
                sprite.put(_on_table(place.translated(0, -hop), whole))

    def _end(self) -> None:
        del self._due[0]
        while self._sprites:
            self._sprites.pop()[1].remove()


def _on_table(rect: QRectF, whole: QRectF) -> QRectF:
    """Return where a rectangle of the scene lies. The scene fills the same share of every window."""
    zoom = min(whole.width() / SMALLEST.width(), whole.height() / SMALLEST.height())
    corner: QPointF = whole.center() + (rect.topLeft() - SCENE.center()) * zoom
    return QRectF(corner, rect.size() * zoom)
