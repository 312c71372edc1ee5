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


def mark_of(hit: Hit) -> FocusKey:
    return hit.thing.key, next((at for at, part in enumerate(hit.thing.parts) if part is hit.part), -1)


def _speaks(hit: Hit) -> bool:
    part = hit.part
    return bool(part.tip or part.name or part.sources or part.command) and hit.thing.layer != Layer.VEIL


def readable(layout: Layout) -> list[Hit]:
    """All that has something to say or to do, but for the lines of the log."""
    return [hit for hit in layout.hits if _speaks(hit) and hit.thing.key != "log"]


def _is_shown(layout: Layout, hit: Hit) -> bool:
    """Whether it starts, or ends, the move that a lesson asks for."""
    note, part = layout.sight.focus.note, hit.part
    if note is None or note.move is None or note.buttons:
        return False
    move = note.move
    if move.source.zone is Zone.MARKER:
        return part.row and move.target in part.targets
    if isinstance(part.command, MoveButton):
        return part.command == MoveButton(move.source, move.verb)
    opens_a_pile = isinstance(part.command, Browse)
    return part.command == Play(move) or (source_of(move) in part.sources and not opens_a_pile)


def _in_order(layout: Layout, hit: Hit) -> tuple[float, ...]:
    """What is asked for first; then the cards from left to right, each from the top; then the rest."""
    thing, part = hit
    on_stage = layout.at.stage.contains(part.rect.center())
    if _is_shown(layout, hit):
        return -1, part is thing.body
    if part.primary or thing.layer >= Layer.SHEET:
        return 0, not part.primary, round(thing.rect.y() / 40), thing.rect.x()
    if any(spot.zone in _AT_HAND for spot in part.sources):
        return 3, thing.rect.x()
    if on_stage and thing.layer < Layer.NOTE and thing.layer != Layer.PIECE:
        return 1, thing.rect.x(), part is thing.body, part.rect.y(), part.rect.x()
    is_button = part.command is not None and not part.sources
    x, y = thing.rect.x(), thing.rect.y()
    return 2 + is_button + (is_button and not on_stage), round(y / 200), x, y


def _as_read(layout: Layout, hit: Hit) -> tuple[float, ...]:
    """What is said or asked; then the stage, the panels and the boards, each as a whole; then the log."""
    thing, at = hit.thing, layout.at
    boards = (at.base_camp, at.workbench, at.wilderness, at.graveyard, at.night)
    areas = (at.prompt, *(seat.stage for seat in at.seats), *(seat.panel for seat in at.seats), *boards)
    middle = thing.rect.center()
    area = next((index for index, rect in enumerate(areas) if rect.contains(middle)), len(areas))
    if thing.layer >= Layer.FLYING:
        area = -1
    # Within an area, the things keep the order in which their board laid them out.
    return area, list(layout.things).index(thing.key) if area else thing.rect.x(), mark_of(hit)[1]


def _does_something(hit: Hit) -> bool:
    command, on_top = hit.part.command, hit.thing.layer >= Layer.NOTE
    bar = hit.thing.layer == Layer.PIECE and hit.part is hit.thing.body
    return command is not None and (
        (on_top and hit.thing.layer != Layer.VEIL and hit.thing.key != "log")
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
        self._mark: FocusKey | None = None
        self._sprites: list[Sprite] = []
        scene.motion.settled.connect(self._show_if_settled)

    @property
    def _layout(self) -> Layout:
        assert self._scene.layout is not None
        return self._scene.layout

    @property
    def hit(self) -> Hit | None:
        return (
            next((hit for hit in self._layout.hits if mark_of(hit) == self._mark), None)
            if self._mark
            else None
        )

    def stops(self) -> list[Hit]:
        """Where Tab goes: with something in hand, the places for it; otherwise all that makes a move."""
        layout, hand = self._layout, self._pointer.hand
        if hand:
            found = playable(layout, hand.choices, hand.asking_who)
        else:
            found = playable(layout)
            found += [
                hit for hit in layout.hits if _does_something(hit) and not any(hit is each for each in found)
            ]
        reachable = [hit for hit in found if layout.point_on(hit) is not None]
        return sorted(reachable, key=lambda hit: _in_order(layout, hit))

    def in_reading_order(self) -> list[Hit]:
        """All that a screen reader is told of."""
        layout = self._layout
        return sorted(filter(_speaks, layout.hits), key=lambda hit: _as_read(layout, hit))

    def speak_of_keys(self) -> None:
        self._advice.manner = InputMode.KEYS
        self.reword()

    def reword(self) -> None:
        """Laying the table out again would drop what is in hand, so then the new words wait."""
        layout = self._scene.layout
        if layout and layout.sight.preferences.manner is not self._advice.manner and self._pointer.is_idle:
            self._advice.spoke.emit()

    def greet(self, reason: Qt.FocusReason) -> None:
        """Those who come to the table by keys find the focus on their first move."""
        layout = self._scene.layout
        if reason == Qt.FocusReason.TabFocusReason and layout and not layout.sight.focus.replay:
            self.speak_of_keys()
            self._in_use = True
            self.follow(decided=False)

    def hide(self) -> None:
        """The mouse has taken over."""
        self._in_use, self._advice.manner = False, InputMode.POINTER
        self._lift()

    def _lift(self) -> None:
        for sprite in self._sprites:
            sprite.remove()
        self._mark, self._sprites = None, []

    def go_to(self, hit: Hit | None, speaking: bool = True) -> None:
        self._lift()
        self._in_use = True
        if hit is None:
            return
        self._mark = mark_of(hit)
        easel, rect = self._scene.easel, hit.part.rect
        self._sprites = [Sprite(easel, look(paint_focus_brackets), rect, Layer.HELD, hit.thing.tilt)]
        if (point := self._layout.point_on(hit)) is not None:
            meant = hit_test.of_click(self._layout, self._pointer.hand, point)
            if meant.gesture or meant.hand or meant.command:
                place = tag_place(rect, key := _("Enter"), self._layout.at.whole)
                self._sprites.append(Sprite(easel, look(paint_tag, key), place, Layer.HELD))
            if speaking:
                self._pointer.dwell(point)
        self._show_if_settled()
        self.moved.emit()

    def _show_if_settled(self) -> None:
        """Until then, its thing may not have arrived."""
        for sprite in self._sprites:
            sprite.item.setVisible(not self._scene.motion.running)

    def follow(self, decided: bool) -> None:
        """The table was laid out again. After a decision, or if its thing has gone, it starts afresh."""
        if self._in_use:
            stops, kept = self.stops(), None if decided else self.hit
            asked = stops and stops[0].part.primary and stops[0].thing.layer >= Layer.NOTE
            asked = asked or (stops and _is_shown(self._layout, stops[0]))
            self.go_to(kept if kept and not asked else next(iter(stops), None), speaking=False)

    def step(self, by: int) -> None:
        self._step_among(self.stops(), by)

    def read_on(self, by: int) -> None:
        """Through everything, lit or not, for those who cannot see where the arrows would lead."""
        self._step_among(self.in_reading_order(), by)

    def _step_among(self, stops: list[Hit], by: int) -> None:
        marks = [mark_of(hit) for hit in stops]
        at = marks.index(self._mark) + by if self._mark in marks else min(by, 0)
        self.go_to(stops[at % len(stops)] if stops else None)

    def head(self, across: int, down: int) -> None:
        """To the nearest thing in that direction, lit or not."""
        if (here := self.hit) is None:
            self.step(1)
            return
        start = here.part.rect.center()

        def distance(hit: Hit) -> float:
            way: QPointF = hit.part.rect.center() - start
            along, aside = way.x() * across + way.y() * down, abs(way.x() * down + way.y() * across)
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
            if self._pointer.hand:
                stops, note = self.stops(), self._layout.sight.focus.note
                shown = [
                    each for each in stops if note and note.move and note.move.target in each.part.targets
                ]
                self.go_to(next(iter(shown or stops), hit))
