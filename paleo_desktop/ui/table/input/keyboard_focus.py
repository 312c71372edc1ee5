"""Lets the table be played by keyboard, with a focus that moves between parts and clicks as a mouse would."""

from collections.abc import Hashable

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal

from paleo_desktop.model.spots import Zone
from paleo_desktop.ui.art.callout import paint_focus_brackets
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.table.gestures import source_of
from paleo_desktop.ui.table.guidance.advice import Advice
from paleo_desktop.ui.table.input import hit_test
from paleo_desktop.ui.table.input.highlights import playable
from paleo_desktop.ui.table.input.key_tag import paint_tag, tag_place
from paleo_desktop.ui.table.input.pointer import Pointer
from paleo_desktop.ui.table.items import Sprite, new_sprite
from paleo_desktop.ui.table.layout import Hit, Layout
from paleo_desktop.ui.table.nodes import Browse, Confirm, Layer, MoveButton, Play, Seek, TakeBack, UiCommand
from paleo_desktop.ui.table.scene import TableScene
from paleo_desktop.words.i18n import pgettext
from paleo_desktop.words.input_mode import InputMode

FocusKey = tuple[Hashable, int]  # This is a node's key and the index of a part, or -1 for its body.
# Choosing a target is enough for these, so Tab reaches the targets first.
_IMPLIED_SOURCES = (Zone.DAMAGE, Zone.HEALING, Zone.DRAWN, Zone.WAITING_HUMANS)


def focus_key_of(hit: Hit) -> FocusKey:
    return hit.node.key, next((index for index, part in enumerate(hit.node.parts) if part is hit.part), -1)


def _is_focusable(hit: Hit) -> bool:
    part = hit.part
    return bool(part.has_tip or part.name or part.sources or part.command) and hit.node.layer != Layer.SCRIM


def readable(layout: Layout) -> list[Hit]:
    """Return every focusable hit except the lines of the log."""
    return [hit for hit in layout.hits if _is_focusable(hit) and hit.node.key != "log"]


def _is_lesson_move(layout: Layout, hit: Hit) -> bool:
    """Return whether `hit` starts or ends the move that a lesson asks for."""
    note, part = layout.context.view_state.note, hit.part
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
    """Return the Tab sort key: what is asked for, then the cards from the left, then the rest."""
    node, part = hit
    on_stage = layout.geometry.stage.contains(part.rect.center())
    if _is_lesson_move(layout, hit):
        return -1, part is node.body
    if part.primary or node.layer >= Layer.MODAL:
        return 0, not part.primary, round(node.rect.y() / 40), node.rect.x()
    if any(spot.zone in _IMPLIED_SOURCES for spot in part.sources):
        return 3, node.rect.x()
    if on_stage and node.layer < Layer.NOTE and node.layer != Layer.PIECE:
        return 1, node.rect.x(), part is node.body, part.rect.y(), part.rect.x()
    is_button = part.command is not None and not part.sources
    x, y = node.rect.x(), node.rect.y()
    return 2 + is_button + (is_button and not on_stage), round(y / 200), x, y


def _reading_order(layout: Layout, hit: Hit) -> tuple[float, ...]:
    """Return the reading sort key: overlays, the prompt, each stage, panel and board, then the log."""
    node, geometry = hit.node, layout.geometry
    boards = (geometry.base_camp, geometry.workbench, geometry.wilderness, geometry.graveyard, geometry.night)
    areas = (
        geometry.prompt,
        *(seat.stage for seat in geometry.seats),
        *(seat.panel for seat in geometry.seats),
        *boards,
    )
    middle = node.rect.center()
    area = next((index for index, rect in enumerate(areas) if rect.contains(middle)), len(areas))
    if node.layer >= Layer.FLYING:
        area = -1
    # Within an area, the nodes keep the order in which their board laid them out.
    return area, list(layout.nodes).index(node.key) if area else node.rect.x(), focus_key_of(hit)[1]


def _does_something(hit: Hit) -> bool:
    command, on_top = hit.part.command, hit.node.layer >= Layer.NOTE
    bar = hit.node.layer == Layer.PIECE and hit.part is hit.node.body
    return command is not None and (
        (on_top and hit.node.layer != Layer.SCRIM and hit.node.key != "log")
        or isinstance(command, Play | TakeBack)
        or command in (UiCommand.LOWER, UiCommand.TOGGLE_SPREAD)
        or (bar and isinstance(command, UiCommand | Seek) and command is not UiCommand.SCRUB)
    )


def _beside_in_the_tray(layout: Layout, hit: Hit) -> list[QRectF]:
    """Return the places of the other things in the tray, if `hit` lies in one."""
    in_tray = [node for node in layout.nodes.values() if node.layer == hit.node.layer == Layer.IN_TRAY]
    return [node.rect for node in in_tray if node is not hit.node]


class KeyboardFocus(QObject):
    """The focus shows on a key press and hides when the mouse is used. Instructions are worded to match."""

    moved = Signal()

    def __init__(self, scene: TableScene, pointer: Pointer, advice: Advice) -> None:
        super().__init__(scene)
        self._scene, self._pointer, self._advice = scene, pointer, advice
        self._in_use = False  # This stays true while there is nothing to focus.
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
        """Return the hits that Tab visits: the targets of the selection, or else all that can be used."""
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
        """Return every hit that a screen reader is told about."""
        layout = self._layout
        return sorted(filter(_is_focusable, layout.hits), key=lambda hit: _reading_order(layout, hit))

    @property
    def keys_were_last(self) -> bool:
        """Whether the last input came from the keys or from a screen reader."""
        return self._advice.input_mode is InputMode.KEYS

    def use_keyboard_wording(self) -> None:
        self._advice.input_mode = InputMode.KEYS
        self.refresh_wording()

    def refresh_wording(self) -> None:
        """Reword the table for the input mode, unless the new layout would cancel a selection or drag."""
        layout = self._scene.layout
        if (
            layout
            and layout.context.preferences.input_mode is not self._advice.input_mode
            and self._pointer.is_idle
        ):
            self._advice.note_changed.emit()

    def on_focus_in(self, reason: Qt.FocusReason) -> None:
        """Put the focus on the first move when the player reaches the table by Tab."""
        layout = self._scene.layout
        if reason == Qt.FocusReason.TabFocusReason and layout and not layout.context.view_state.replay:
            self.use_keyboard_wording()
            self._in_use = True
            self.refresh(decided=False)

    def hide(self, input_mode: InputMode = InputMode.POINTER) -> None:
        """Hide the focus and go back to the wording for the mouse, or for a finger."""
        self._in_use, self._advice.input_mode = False, input_mode
        self._clear()

    def _clear(self) -> None:
        for sprite in self._sprites:
            sprite.remove()
        self._focus_key, self._sprites = None, []

    def go_to(self, hit: Hit | None, with_tooltip: bool = True) -> None:
        self._clear()
        self._in_use = True
        if hit is None:
            return
        self._focus_key = focus_key_of(hit)
        render_target, rect = self._scene.render_target, hit.part.rect
        self._sprites = [
            new_sprite(render_target, look(paint_focus_brackets), rect, Layer.DRAGGED, hit.node.tilt)
        ]
        if (point := self._layout.point_on(hit)) is not None:
            intent = hit_test.click_intent(self._layout, self._pointer.selection, point)
            if intent.gesture or intent.selection or intent.command:
                key = pgettext("name of a key", "Enter")
                place = tag_place(
                    rect, key, self._layout.geometry.whole, _beside_in_the_tray(self._layout, hit)
                )
                self._sprites.append(new_sprite(render_target, look(paint_tag, key), place, Layer.DRAGGED))
            if with_tooltip:
                self._pointer.hover_at(point)
        self._show_if_settled()
        self.moved.emit()

    def _show_if_settled(self) -> None:
        """Show the focus only when no animation runs, since its node may still be on its way."""
        for sprite in self._sprites:
            sprite.item.setVisible(not self._scene.animator.running)

    def refresh(self, decided: bool) -> None:
        """Restore the focus after a new layout, or reset it after a decision or if its node is gone."""
        if self._in_use:
            stops, kept = self.tab_stops(), None if decided else self.hit
            asked = stops and stops[0].part.primary and stops[0].node.layer >= Layer.NOTE
            asked = asked or (stops and _is_lesson_move(self._layout, stops[0]))
            self.go_to(kept if kept and not asked else next(iter(stops), None), with_tooltip=False)

    def step(self, by: int) -> None:
        self._step_among(self.tab_stops(), by)

    def step_in_reading_order(self, by: int) -> None:
        """Step through every part, playable or not, for players who cannot see where the arrows lead."""
        self._step_among(self.in_reading_order(), by)

    def _step_among(self, stops: list[Hit], by: int) -> None:
        focus_keys = [focus_key_of(hit) for hit in stops]
        index = focus_keys.index(self._focus_key) + by if self._focus_key in focus_keys else min(by, 0)
        self.go_to(stops[index % len(stops)] if stops else None)

    def move_toward(self, across: int, down: int) -> None:
        """Move the focus to the nearest part in a direction, playable or not."""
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
        modals = self._layout.context.view_state.modals
        if self.hit is None and modals and isinstance(modals[-1], Confirm):
            self.step(1)  # Enter gives a question's default answer, even if the mouse brought the question.
        if (hit := self.hit) is None:
            self.step(1)
        elif (point := self._layout.point_on(hit)) is not None:
            self._pointer.press(point)
            self._pointer.release(point)
            if self._pointer.selection:
                stops, note = self.tab_stops(), self._layout.context.view_state.note
                shown = [
                    each for each in stops if note and note.move and note.move.target in each.part.targets
                ]
                self.go_to(next(iter(shown or stops), hit))
