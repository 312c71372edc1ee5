"""Handles clicks, drag and drop, hovering and tooltips for every board."""

from collections.abc import Callable

from attrs import define
from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from paleo_desktop.files.preferences import Guidance
from paleo_desktop.ui.art.controls import centred
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.tooltip import TooltipText, link_rect, paint_tooltip, tooltip_size
from paleo_desktop.ui.table.animation.tweens import Tween, between, eased
from paleo_desktop.ui.table.gestures import Gesture
from paleo_desktop.ui.table.input import hit_test
from paleo_desktop.ui.table.input.highlights import highlights_for
from paleo_desktop.ui.table.input.hit_test import Intent, Selection
from paleo_desktop.ui.table.input.tooltip_text import tooltip_at
from paleo_desktop.ui.table.items import Sprite, new_sprite
from paleo_desktop.ui.table.layout import Hit, Layout
from paleo_desktop.ui.table.nodes import Command, Layer, OpenRule, Raise, ScrollLog, Seek, Tip, UiCommand
from paleo_desktop.ui.table.overlays.tooltip_placement import tooltip_rect
from paleo_desktop.ui.table.scene import TableScene
from paleo_desktop.ui.widgets.touch.finger import FINGERTIP
from paleo_desktop.words.i18n import _
from paleo_desktop.words.input_mode import InputMode, Instruction, worded
from paleo_desktop.words.table import instructions

_DRAG_THRESHOLD = 7  # table units
_TOOLTIP_DELAY = 380  # ms
_LONG_PRESS_DELAY = 600
_REFUSAL_DURATION = 5000
_MAX_DRAG_HEIGHT = 170


@define
class _Drag:
    sprite: Sprite
    size: QSizeF
    hot_spot: QPointF  # This is the pointer's offset from the dragged sprite's corner.
    is_ghost: bool


def _repeats(command: Command) -> bool:
    """Return whether several quick clicks on `command` are likely to be intended."""
    return isinstance(command, Seek | ScrollLog) or command in (
        UiCommand.UNDO,
        UiCommand.REDO,
        UiCommand.NEXT,
    )


class Pointer(QObject):
    """The pointer turns clicks and drags into calls of `make_move` and `execute`."""

    refused = Signal()
    selection_changed = Signal()

    def __init__(
        self, scene: TableScene, make_move: Callable[[Gesture], None], execute: Callable[[Command], None]
    ) -> None:
        super().__init__(scene)
        self._scene, self._make_move, self._execute = scene, make_move, execute
        self.selection: Selection | None = None
        self.tooltip: Tip | None = None
        self.can_click = False
        self.finger: QPointF | None = None  # A finger is down here, and hides what is beneath it.
        self._drag: _Drag | None = None
        self._pressed: QPointF | None = None
        self._drag_refused = False  # The button is still down on a part that cannot be dragged.
        self._point: QPointF | None = None
        self._hovered: Hit | None = None
        self._tooltip_sprite: Sprite | None = None
        self._refused_at: QPointF | None = None
        self.link_rect: QRectF | None = None  # This is the link to the rule in a refusal's tooltip.
        self._tooltip_timer = QTimer(self, singleShot=True)
        self._tooltip_timer.timeout.connect(self._update_tooltip)
        self._long_press_timer = QTimer(self, singleShot=True, interval=_LONG_PRESS_DELAY)
        self._long_press_timer.timeout.connect(self._on_long_press)
        scene.animator.settled.connect(self.update_highlights)

    @property
    def _layout(self) -> Layout:
        assert self._scene.layout is not None
        return self._scene.layout

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    @property
    def is_idle(self) -> bool:
        reading = self._refused_at is not None and self._tooltip_timer.isActive()
        return self.selection is None and self._pressed is None and not reading

    @property
    def point(self) -> QPointF | None:
        return self._point

    @property
    def refusal_rect(self) -> QRectF:
        """The place of the refusal that is on show, which is empty if there is none."""
        sprite = self._tooltip_sprite
        return sprite.rect if sprite and self._refused_at is not None else QRectF()

    @property
    def _input_mode(self) -> InputMode:
        return self._layout.context.preferences.input_mode if self.finger is None else InputMode.TOUCH

    def update_highlights(self) -> None:
        if self._scene.animator.running or self._scene.layout is None:
            return
        selection = self.selection
        hot = [hit for hit in (self._hovered, None if self._drag or not selection else selection.hit) if hit]
        lit = highlights_for(
            self._layout,
            selection.choices if selection else (),
            bool(selection and selection.asking_who),
            hot,
        )
        self._scene.set_highlights(lit)

    def _show_tooltip(self, tip: Tip | None, near: QRectF | None = None, refusal: bool = False) -> None:
        """Show `tip` beside `near`, where it hides neither its subject nor the pointer. None hides it."""
        if self._tooltip_sprite:
            self._tooltip_sprite.remove()
        self.tooltip, self._tooltip_sprite, self._refused_at, self.link_rect = tip, None, None, None
        if tip is None or near is None:
            return
        context, link = self._layout.context, ""
        if tip.rule and not self._drag and (refusal or context.guidance is Guidance.TEACHING):
            link = (_("Read rule {rule}") if refusal else _("F1: rule {rule}")).format(rule=tip.rule)
        words = TooltipText(tip.title, tip.lines, link, context.text_scale)
        choices = [] if self._drag else hit_test.choice_rects(self._layout, self.selection)
        place = tooltip_rect(
            context.geometry, self._layout.nodes.values(), near, tooltip_size(words), choices, self.finger
        )
        self._tooltip_sprite = new_sprite(
            self._scene.render_target, look(paint_tooltip, words, refusal), place, Layer.TOOLTIP
        )
        self.link_rect = link_rect(place, words) if link and refusal else None

    def _worded(self, instruction: Instruction) -> str:
        return worded(instruction, self._input_mode)

    def _refuse(self, tip: Tip, point: QPointF, hit: Hit | None = None) -> None:
        small = hit is not None and hit.part.rect.width() < 340
        self._show_tooltip(tip, hit.part.rect if hit and small else centred(16, 16, point), refusal=True)
        self._refused_at = point
        self._tooltip_timer.start(_REFUSAL_DURATION)
        self.refused.emit()

    def _is_on_link(self, point: QPointF) -> bool:
        return self.link_rect is not None and self.link_rect.contains(point)

    def _is_by_refusal(self, point: QPointF) -> bool:
        """Return whether `point` is near the last refusal, or on the way from there to its link."""
        if self._refused_at is None or self._tooltip_sprite is None:
            return False
        return centred(120, 120, self._refused_at).united(self._tooltip_sprite.rect).contains(point)

    def hover_at(self, point: QPointF) -> None:
        """Show the highlight and tooltip for `point` at once, as if the mouse had come to rest there."""
        self._show_tooltip(None)
        self.move(point)
        self._tooltip_timer.stop()
        self._update_tooltip()

    def _update_tooltip(self) -> None:
        if self._refused_at is not None:
            return  # A refusal stays until the pointer leaves, so that its link can be clicked.
        if self._point is None or self._pressed is not None:
            self._show_tooltip(None)
            return
        self._show_tooltip(*tooltip_at(self._layout, self.selection, self._point, self._input_mode))

    def press(self, point: QPointF) -> None:
        if self._is_on_link(point) and self.tooltip:
            rule = self.tooltip.rule
            self.cancel()
            self._execute(OpenRule(rule))
            return
        self.forget_press()
        self._scene.animator.finish()
        self._tooltip_timer.stop()
        self._show_tooltip(None)
        self._pressed = self._point = point
        if self.finger is None:
            self._long_press_timer.start()

    def _on_long_press(self) -> None:
        """Enlarge a small card, which has no room for a magnifier and whose click may mean something else."""
        if (
            self._pressed is not None
            and not self._drag
            and (card := hit_test.small_card(self._layout, self._pressed))
        ):
            self.cancel()
            self._execute(card)

    def forget_press(self) -> None:
        """Cancel a press or drag whose release event never came."""
        self._drag_refused = False
        if self._pressed is not None:
            self.cancel()

    def move(self, point: QPointF) -> None:
        """Follow the mouse: start a drag, continue one, or update the hover."""
        self._point = point
        if (
            self._pressed is not None
            and not self._drag
            and (point - self._pressed).manhattanLength() > _DRAG_THRESHOLD
        ):
            self._start_drag(self._pressed)
        if self._drag:
            self._update_drag(self._drag, point)
        elif self._drag_refused:
            self._refused_at = point  # This keeps the reason on show until a fast drag has stopped.
        elif self._pressed is None and self.finger is None:
            self._hover(point)

    def _hover(self, point: QPointF) -> None:
        intent = hit_test.click_intent(self._layout, self.selection, point)
        self.can_click = intent.acts or self._is_on_link(point)
        self._light(intent.hit if self.can_click else None)
        if self._is_by_refusal(point):
            return
        if self._refused_at is not None:
            self._show_tooltip(None)
        elif self.tooltip and self.selection is None:
            self._update_tooltip()
        self._tooltip_timer.start(0 if self.selection and intent.gesture else _TOOLTIP_DELAY)

    def light(self, intent: Intent) -> None:
        """Highlight what a finger is on, if a tap there would do something."""
        self._light(intent.hit if intent.acts else None)

    def _light(self, hit: Hit | None) -> None:
        self._set_hovered(None if hit and hit.node.layer == Layer.SCRIM else hit)

    def _set_hovered(self, hit: Hit | None) -> None:
        if (hit and hit.part) is not (self._hovered and self._hovered.part):
            self._hovered = hit
            self.update_highlights()

    def _start_drag(self, point: QPointF) -> None:
        hit = next((hit for hit in self._layout.under(point) if hit.part.sources), None)
        if hit is None:
            return
        choices = self._layout.gestures.from_sources(hit.part.sources)
        if not choices:
            # A slip of the hand on a row is still a click on it.
            if not self._layout.under(point)[0].part.row or self._moved_far(point):
                self._pressed, self._drag_refused = None, True
                self._set_hovered(None)
                self._refuse(self._layout.gestures.why_not(hit.part.sources[0]), point, hit)
            return
        if self._layout.under(point)[0].part is not hit.part and not self._moved_far(point):
            return
        self.selection, self._hovered = Selection(hit, tuple(choices)), None
        node, sprite = hit.node, self._scene.sprites[hit.node.key]
        if node.ghost:
            size = QSizeF(42, 42)
            sprite = new_sprite(self._scene.render_target, node.ghost, QRectF(point, size), Layer.DRAGGED)
            self._drag = _Drag(sprite, size, QPointF(21, 21), is_ghost=True)
        else:
            # A big card shrinks while it is dragged, so that it does not hide the drop target.
            shrink = min(1.05, _MAX_DRAG_HEIGHT / node.rect.height())
            self._drag = _Drag(
                sprite, node.rect.size() * shrink, (point - node.rect.topLeft()) * shrink, False
            )
        if self.finger is not None and self._drag.size.height() < 3 * FINGERTIP:
            # A small piece rides above the finger, which would hide it.
            self._drag.hot_spot = QPointF(
                self._drag.size.width() / 2, self._drag.size.height() + FINGERTIP / 2
            )
        self.update_highlights()
        sprite.item.setZValue(Layer.DRAGGED)

    def _moved_far(self, point: QPointF) -> bool:
        return self._point is not None and (self._point - point).manhattanLength() > 3 * _DRAG_THRESHOLD

    def _drop_intent(self, drag: _Drag, point: QPointF) -> Intent:
        assert self.selection is not None
        if not self._layout.geometry.whole.contains(point):
            return Intent()
        return hit_test.drop_intent(
            self._layout, self.selection, point, QRectF(point - drag.hot_spot, drag.size)
        )

    def _update_drag(self, drag: _Drag, point: QPointF) -> None:
        dragged = QRectF(point - drag.hot_spot, drag.size)
        drag.sprite.put(dragged, 0 if drag.is_ghost else 3)
        intent = self._drop_intent(drag, point)
        self._set_hovered(intent.hit if intent.gesture or intent.command else None)
        if intent.gesture:
            self._show_tooltip(intent.gesture.caption(self._input_mode), dragged)
        else:
            self._show_tooltip(intent.refusal if intent.hit else None, dragged, refusal=True)

    def release(self, point: QPointF) -> bool:
        """Finish a click or drop, and return whether the second half of a double click must be ignored."""
        pressed, self._pressed, drag = self._pressed, None, self._drag
        self._drag_refused = False
        if pressed is None:
            return False
        if drag is None and (point - pressed).manhattanLength() > 3 * _DRAG_THRESHOLD:
            self._set_hovered(None)
            return False
        intent = (
            self._drop_intent(drag, point)
            if drag
            else hit_test.click_intent(self._layout, self.selection, point)
        )
        selection = self.selection
        self.cancel(slide=not intent.gesture)
        if intent.gesture:
            shifted = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier
            self._make_move(intent.gesture.with_shift() if shifted else intent.gesture)
        elif intent.command:
            self._execute(intent.command)
            if selection and isinstance(intent.command, Raise):
                self._select(selection)
        elif intent.selection:
            self._select(intent.selection)
        elif intent.refusal:
            self._refuse(intent.refusal, point, intent.hit)
        return bool(intent.gesture) or not (intent.command is None or _repeats(intent.command))

    def _select(self, selection: Selection) -> None:
        self.selection = selection
        self.selection_changed.emit()
        self.update_highlights()
        ask = self._worded(instructions.WHO_OR_WHAT if selection.asking_who else instructions.NOW_THE_PLACE)
        self._show_tooltip(
            Tip(ask), selection.hit.part.rect if selection.hit.part.rect.width() < 340 else None
        )

    def leave(self) -> None:
        self._point = None
        self._set_hovered(None)
        if not self._drag:
            self._show_tooltip(None)

    def lift_finger(self) -> None:
        """Leave no hover behind, but keep the tooltip that a tap has brought."""
        self.finger = self._point = None
        self._set_hovered(None)

    def cancel(self, slide: bool = True) -> bool:
        """Cancel the selection or drag, and return whether there was one. `slide` animates the way back."""
        selection, drag = self.selection, self._drag
        self.selection = self._drag = self._pressed = self._hovered = None
        self._tooltip_timer.stop()
        self._show_tooltip(None)
        if drag and selection and slide:
            self._animate_drag_back(drag, selection)
        elif drag and drag.is_ghost:
            drag.sprite.remove()
        if slide:
            self.update_highlights()
        if selection:
            self.selection_changed.emit()
        return selection is not None

    def _animate_drag_back(self, drag: _Drag, selection: Selection) -> None:
        sprite, node, start = drag.sprite, selection.hit.node, drag.sprite.rect
        origin = (
            centred(drag.size.width(), drag.size.height(), node.rect.center()) if drag.is_ghost else node.rect
        )

        def step(share: float) -> None:
            if share < 1:
                sprite.put(between(start, origin, eased(share)), node.tilt)
            elif drag.is_ghost:
                sprite.remove()
            else:
                sprite.rest(node.look, node.rect, node.tilt)
                sprite.item.setZValue(node.layer)

        self._scene.set_highlights({})
        self._scene.animator.run([Tween(0, 180, step)])
