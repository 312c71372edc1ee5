"""Shows the tooltip of a long press, with buttons in place of the right click, Shift and F1."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSizeF

from paleo_desktop.ui.art.controls import button_width, inset, paint_button
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.tooltip import TooltipText, paint_tooltip, tooltip_size
from paleo_desktop.ui.table.gestures import Gesture
from paleo_desktop.ui.table.input import hit_test
from paleo_desktop.ui.table.input.hit_test import Selection
from paleo_desktop.ui.table.input.tooltip_text import tooltip_at
from paleo_desktop.ui.table.items import RenderTarget, Sprite, new_sprite
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import Command, Layer, OpenRule, Tip
from paleo_desktop.ui.table.overlays.tooltip_placement import tooltip_rect
from paleo_desktop.words.i18n import _
from paleo_desktop.words.input_mode import InputMode
from paleo_desktop.words.printed import title_of

_BUTTON_HEIGHT, _GAP = 36, 8


def _offers(
    layout: Layout, selection: Selection | None, point: QPointF, tip: Tip
) -> Iterator[tuple[str, Command | Gesture]]:
    gesture = hit_test.click_intent(layout, selection, point).gesture
    if gesture and gesture.can_repeat:
        whole = gesture.with_shift()
        yield whole.caption().title, whole
    if enlarge := hit_test.to_enlarge(layout, point):
        yield _("Enlarge"), enlarge
    if tip.rule:
        yield _("Read rule {rule}").format(rule=tip.rule), OpenRule(tip.rule)


class TouchTooltip:
    """The tooltip stays when the finger lifts, so that all of it can be read and its buttons tapped."""

    def __init__(self, render_target: RenderTarget) -> None:
        self._render_target = render_target
        self.tip: Tip | None = None
        self.rect = QRectF()
        self.buttons: dict[str, tuple[QRectF, Command | Gesture]] = {}
        self._sprites: list[Sprite] = []

    def show(self, layout: Layout, selection: Selection | None, point: QPointF, finger: QPointF) -> None:
        """Show what there is to read at `point`, clear of `finger`."""
        self.hide()
        self.tip, near = tooltip_at(layout, selection, point, InputMode.TOUCH)
        if self.tip is None and (enlarge := hit_test.to_enlarge(layout, point)):
            self.tip = Tip(title_of(enlarge.card))
        if self.tip is None:
            return
        words = TooltipText(self.tip.title, self.tip.lines, "", layout.context.text_scale)
        offers, size = dict(_offers(layout, selection, point, self.tip)), tooltip_size(words)
        if offers:
            row = _GAP + sum(button_width(label) + _GAP for label in offers)
            size = QSizeF(max(size.width(), row), size.height() + _BUTTON_HEIGHT + _GAP)
        choices = hit_test.choice_rects(layout, selection)
        self.rect = tooltip_rect(layout.geometry, layout.nodes.values(), near, size, choices, finger)
        self._sprites = [
            new_sprite(self._render_target, look(paint_tooltip, words, False), self.rect, Layer.TOOLTIP)
        ]
        x = self.rect.x() + _GAP
        for label, action in offers.items():
            place = QRectF(x, self.rect.bottom() - _GAP - _BUTTON_HEIGHT, button_width(label), _BUTTON_HEIGHT)
            self.buttons[label], x = (place, action), place.right() + _GAP
            self._sprites.append(
                new_sprite(self._render_target, look(paint_button, label), place, Layer.TOOLTIP + 1)
            )

    def action_at(self, point: QPointF) -> Command | Gesture | None:
        return next(
            (action for place, action in self.buttons.values() if inset(place, -_GAP / 2).contains(point)),
            None,
        )

    def hide(self) -> None:
        for sprite in self._sprites:
            sprite.remove()
        self.tip, self.rect, self.buttons, self._sprites = None, QRectF(), {}, []
