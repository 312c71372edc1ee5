"""Play by keys: a focus that goes from one thing to the next, and clicks where a mouse would."""

from collections.abc import Hashable

from PySide6.QtCore import QObject, QPointF, Qt, Signal

from paleo_desktop.model.spots import Zone
from paleo_desktop.ui.art.cache import look
from paleo_desktop.ui.art.callout import paint_focus_brackets
from paleo_desktop.ui.table.gestures import source_of
from paleo_desktop.ui.table.guidance.advice import Advice
from paleo_desktop.ui.table.input import hit_test
from paleo_desktop.ui.table.input.highlights import playable
from paleo_desktop.ui.table.input.key_tag import paint_tag, tag_place
from paleo_desktop.ui.table.input.pointer import Pointer
from paleo_desktop.ui.table.items import Sprite
from paleo_desktop.ui.table.layout import Hit, Layout
from paleo_desktop.ui.table.nodes import Browse, Layer, MoveButton, Play, Seek, TakeBack, UiCommand
from paleo_desktop.ui.table.scene import TableScene
from paleo_desktop.words.i18n import _
from paleo_desktop.words.input_mode import InputMode

FocusKey = tuple[Hashable, int]  # a thing's key, and which of its parts
_AT_HAND = (Zone.DAMAGE, Zone.HEALING, Zone.DRAWN)  # choosing their place is enough, so it comes first


def focus_key_of(hit: Hit) -> FocusKey:
    return hit.node.key, next((at for at, part in enumerate(hit.node.parts) if part is hit.part), -1)


def _is_focusable(hit: Hit) -> bool:
    part = hit.part
    return bool(part.tip or part.name or part.sources or part.command) and hit.node.layer != Layer.VEIL


def readable(layout: Layout) -> list[Hit]:
    """All that has something to say or to do, but for the lines of the log."""
    return [hit for hit in layout.hits if _is_focusable(hit) and hit.node.key != "log"]


def _is_shown(layout: Layout, hit: Hit) -> bool:
    """Whether it starts, or ends, the move that a lesson asks for."""
    note, part = layout.context.focus.note, hit.part
    if note is None or note.move is None or note.buttons:
        return False
    move = note.move
    if move.source.zone is Zone.MARKER:
        return part.row and move.target in part.targets
    if isinstance(part.command, MoveButton):
        return part.command == MoveButton(move.source, move.verb)
    opens_a_pile = isinstance(part.command, Browse)
    return part.command == Play(move) or (source_of(move) in part.sources and not opens_a_pile)


def _tab_order(layout: Layout, hit: Hit) -> tuple[float, ...]:
    """What is asked for first; then the cards from left to right, each from the top; then the rest."""
    node, part = hit
    on_stage = layout.geometry.stage.contains(part.rect.center())
    if _is_shown(layout, hit):
        return -1, part is node.body
    if part.primary or node.layer >= Layer.SHEET:
        return 0, not part.primary, round(node.rect.y() / 40), node.rect.x()
    if any(spot.zone in _AT_HAND for spot in part.sources):
        return 3, node.rect.x()
    if on_stage and node.layer < Layer.NOTE and node.layer != Layer.PIECE:
        return 1, node.rect.x(), part is node.body, part.rect.y(), part.rect.x()
    is_button = part.command is not None and not part.sources
    x, y = node.rect.x(), node.rect.y()
    return 2 + is_button + (is_button and not on_stage), round(y / 200), x, y


def _reading_order(layout: Layout, hit: Hit) -> tuple[float, ...]:
    """What is said or asked; then the stage, the panels and the boards, each as a whole; then the log."""
    node, at = hit.node, layout.geometry
    boards = (at.base_camp, at.workbench, at.wilderness, at.graveyard, at.night)
    areas = (at.prompt, *(seat.stage for seat in at.seats), *(seat.panel for seat in at.seats), *boards)
    middle = node.rect.center()
    area = next((index for index, rect in enumerate(areas) if rect.contains(middle)), len(areas))
    if node.layer >= Layer.FLYING:
        area = -1
    # Within an area, the things keep the order in which their board laid them out.
    return area, list(layout.nodes).index(node.key) if area else node.rect.x(), focus_key_of(hit)[1]


def _does_something(hit: Hit) -> bool:
    command, on_top = hit.part.command, hit.node.layer >= Layer.NOTE
    bar = hit.node.layer == Layer.PIECE and hit.part is hit.node.body
    return command is not None and (
        (on_top and hit.node.layer != Layer.VEIL and hit.node.key != "log")
        or isinstance(command, Play | TakeBack)
        or command in (UiCommand.LOWER, UiCommand.TOGGLE_SPREAD)
        or (bar and isinstance(command, UiCommand | Seek) and command is not UiCommand.SCRUB)
    )


class KeyboardFocus(QObject):
    """It is hidden until a key is pressed, and again when the mouse is used. The table's words follow."""

    moved = Signal()

    def __init__(self, scene: TableScene, pointer: Pointer, advice: Advice) -> None:
        super().__init__(scene)
        self._scene, self._pointer, self._advice = scene, pointer, advice
        self._in_use = False  # even while there is nothing for it to rest on
        self._focus_key: FocusKey | None = None
        self._sprites: list[Sprite] = []
        scene.animator.settled.connect(self._show_if_settled)

    @property
    def _layout(self) -> Layout:
        assert self._scene.layout is not None
        return self._scene.layout

    @property
    def hit(self) -> Hit | None:
        return (
            next((hit for hit in self._layout.hits if focus_key_of(hit) == self._focus_key), None)
            if self._focus_key
            else None
        )

    def tab_stops(self) -> list[Hit]:
        """Where Tab goes: with something in hand, the places for it; otherwise all that makes a move."""
        layout, selection = self._layout, self._pointer.selection
        if selection:
            found = playable(layout, selection.choices, selection.asking_who)
        else:
            found = playable(layout)
            found += [
                hit for hit in layout.hits if _does_something(hit) and not any(hit is each for each in found)
            ]
        reachable = [hit for hit in found if layout.point_on(hit) is not None]
        return sorted(reachable, key=lambda hit: _tab_order(layout, hit))

    def in_reading_order(self) -> list[Hit]:
        """All that a screen reader is told of."""
        layout = self._layout
        return sorted(filter(_is_focusable, layout.hits), key=lambda hit: _reading_order(layout, hit))

    def use_keyboard_wording(self) -> None:
        self._advice.input_mode = InputMode.KEYS
        self.refresh_wording()

    def refresh_wording(self) -> None:
        """Laying the table out again would drop what is in hand, so then the new words wait."""
        layout = self._scene.layout
        if (
            layout
            and layout.context.preferences.manner is not self._advice.input_mode
            and self._pointer.is_idle
        ):
            self._advice.note_changed.emit()

    def on_focus_in(self, reason: Qt.FocusReason) -> None:
        """Those who come to the table by keys find the focus on their first move."""
        layout = self._scene.layout
        if reason == Qt.FocusReason.TabFocusReason and layout and not layout.context.focus.replay:
            self.use_keyboard_wording()
            self._in_use = True
            self.refresh(decided=False)

    def hide(self) -> None:
        """The mouse has taken over."""
        self._in_use, self._advice.input_mode = False, InputMode.POINTER
        self._clear()

    def _clear(self) -> None:
        for sprite in self._sprites:
            sprite.remove()
        self._focus_key, self._sprites = None, []

    def go_to(self, hit: Hit | None, speaking: bool = True) -> None:
        self._clear()
        self._in_use = True
        if hit is None:
            return
        self._focus_key = focus_key_of(hit)
        render_target, rect = self._scene.render_target, hit.part.rect
        self._sprites = [Sprite(render_target, look(paint_focus_brackets), rect, Layer.HELD, hit.node.tilt)]
        if (point := self._layout.point_on(hit)) is not None:
            intent = hit_test.of_click(self._layout, self._pointer.selection, point)
            if intent.gesture or intent.selection or intent.command:
                place = tag_place(rect, key := _("Enter"), self._layout.geometry.whole)
                self._sprites.append(Sprite(render_target, look(paint_tag, key), place, Layer.HELD))
            if speaking:
                self._pointer.hover_at(point)
        self._show_if_settled()
        self.moved.emit()

    def _show_if_settled(self) -> None:
        """Until then, its thing may not have arrived."""
        for sprite in self._sprites:
            sprite.item.setVisible(not self._scene.animator.running)

    def refresh(self, decided: bool) -> None:
        """The table was laid out again. After a decision, or if its thing has gone, it starts afresh."""
        if self._in_use:
            stops, kept = self.tab_stops(), None if decided else self.hit
            asked = stops and stops[0].part.primary and stops[0].node.layer >= Layer.NOTE
            asked = asked or (stops and _is_shown(self._layout, stops[0]))
            self.go_to(kept if kept and not asked else next(iter(stops), None), speaking=False)

    def step(self, by: int) -> None:
        self._step_among(self.tab_stops(), by)

    def step_in_reading_order(self, by: int) -> None:
        """Through everything, lit or not, for those who cannot see where the arrows would lead."""
        self._step_among(self.in_reading_order(), by)

    def _step_among(self, stops: list[Hit], by: int) -> None:
        focus_keys = [focus_key_of(hit) for hit in stops]
        at = focus_keys.index(self._focus_key) + by if self._focus_key in focus_keys else min(by, 0)
        self.go_to(stops[at % len(stops)] if stops else None)

    def move_toward(self, across: int, down: int) -> None:
        """To the nearest thing in that direction, lit or not."""
        if (here := self.hit) is None:
            self.step(1)
            return
        start = here.part.rect.center()

        def distance(hit: Hit) -> float:
            offset: QPointF = hit.part.rect.center() - start
            along, aside = (
                offset.x() * across + offset.y() * down,
                abs(offset.x() * down + offset.y() * across),
            )
            return along + 2.5 * aside if along > 3 else float("inf")

        for hit in sorted(readable(self._layout), key=distance):
            if distance(hit) < float("inf") and self._layout.point_on(hit) is not None:
                self.go_to(hit)
                return

    def click(self) -> None:
        if (hit := self.hit) is None:
            self.step(1)
        elif (point := self._layout.point_on(hit)) is not None:
            self._pointer.press(point)
            self._pointer.release(point)
            if self._pointer.selection:
                stops, note = self.tab_stops(), self._layout.context.focus.note
                shown = [
                    each for each in stops if note and note.move and note.move.target in each.part.targets
                ]
                self.go_to(next(iter(shown or stops), hit))
