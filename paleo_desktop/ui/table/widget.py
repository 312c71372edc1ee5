"""The table as a widget: it fits the scene to the window, and passes on the mouse, keys and touches."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QShowEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView

from paleo_desktop.files.preferences import Guidance, Preferences, Speed
from paleo_desktop.model.cards import CardSet
from paleo_desktop.model.events import Event
from paleo_desktop.model.view import View
from paleo_desktop.session.journal import Journal
from paleo_desktop.session.session import Session
from paleo_desktop.ui.art.backdrops.cave import forget_wall
from paleo_desktop.ui.art.cache import clear_stamps
from paleo_desktop.ui.art.palette import SHADE
from paleo_desktop.ui.art.svg import clear_figure_cache
from paleo_desktop.ui.platform.memory import collect_recent_garbage, freeze_lasting_objects
from paleo_desktop.ui.table.accessibility.tree import AccessibleTree
from paleo_desktop.ui.table.controller import Controller
from paleo_desktop.ui.table.geometry import SMALLEST, scale_for
from paleo_desktop.ui.table.input import hit_test
from paleo_desktop.ui.table.input.keyboard import is_for_moment, press_key
from paleo_desktop.ui.table.input.keyboard_focus import KeyboardFocus
from paleo_desktop.ui.table.input.pointer import Pointer
from paleo_desktop.ui.table.input.touch import TableTouch
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import ScrollLog
from paleo_desktop.ui.table.prerender import Prerenderer
from paleo_desktop.ui.table.scene import TableScene
from paleo_desktop.ui.widgets.last_input import last_input_in
from paleo_desktop.ui.widgets.wheel import LineSteps
from paleo_desktop.words.i18n import _
from paleo_desktop.words.input_mode import InputMode

_RESIZE_PAUSE = 140  # ms
_PACES = {Speed.OFF: 0.0, Speed.QUICK: 0.55, Speed.NORMAL: 1.0, Speed.SLOW: 1.9}
_PLAIN = Preferences(Guidance.LEGAL_MOVES)


class TableWidget(QGraphicsView):
    """Shows one session as a table, and passes the mouse and the keys to its pointer and controller."""

    menu_requested = Signal()
    game_over = Signal()  # once the last motion has been seen
    event_shown = Signal(object)  # each Event as it is shown; those that were skipped come together
    branched = Signal(Session)  # the players want to play on from a point of the replay
    replay_closed = Signal()
    rule_requested = Signal(str)  # a rule's number, or nothing for the rulebook's start
    lesson_left = Signal()
    journal_requested = Signal()
    victory_ways_requested = Signal()
    preferences_changed = Signal(Preferences)  # a note was seen, a lesson passed, or a warning turned off

    def __init__(self, session: Session, preferences: Preferences = _PLAIN) -> None:
        freeze_lasting_objects()
        super().__init__()
        self.session = session
        self.table_scene = TableScene(self)
        self.controller = Controller(self, session, self._redraw, self._is_idle)
        self.pointer = Pointer(self.table_scene, self.controller.make_move, self.controller.execute)
        self.keyboard_focus = KeyboardFocus(self.table_scene, self.pointer, self.controller.advice)
        self.touch = TableTouch(
            self,
            self.table_scene,
            lambda: self.current_layout,
            self.controller,
            self.pointer,
            self.keyboard_focus,
        )
        self.accessible_tree = AccessibleTree(self, self.table_scene, self.pointer, self.keyboard_focus)
        self.prerenderer = Prerenderer(self, self.table_scene.render_target, self._is_idle)
        self._scale = 1.0
        self._last_click_acted = self._scrubbing = self._is_skipping = False
        self._redraw_waits = False
        self._wheel = LineSteps()
        self._resized = QTimer(self, singleShot=True, interval=_RESIZE_PAUSE)
        self._resized.timeout.connect(self._fit)
        self.controller.menu_requested.connect(self.menu_requested)
        self.controller.game_over.connect(self.game_over)
        self.controller.branched.connect(self.branched)
        self.controller.replay_closed.connect(self.replay_closed)
        self.controller.rule_requested.connect(self.rule_requested)
        self.controller.lesson_left.connect(self.lesson_left)
        self.controller.journal_requested.connect(self.journal_requested)
        self.controller.victory_ways_requested.connect(self.victory_ways_requested)
        self.controller.victory_ways_requested.connect(self.controller.advice.on_victory_ways_opened)
        self.controller.advice.preferences_changed.connect(self.preferences_changed)
        self.table_scene.moments.began.connect(self.pointer.leave)
        self.table_scene.moments.skipped.connect(self.accessible_tree.announce_skip)
        self.table_scene.animator.settled.connect(self._redraw_if_it_waits)
        self.table_scene.animator.settled.connect(self.controller.on_animations_finished)
        self.table_scene.event_shown.connect(self.event_shown)
        self.setScene(self.table_scene)
        self._name_itself()
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontSavePainterState)
        self.setInteractive(False)  # the pointer does what Qt would do with the items
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)  # the wall covers it
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAcceptDrops(False)  # a dropped file is for the window
        self.setMouseTracking(True)
        self.set_preferences(preferences)
        self.resize(SMALLEST.toSize())

    @property
    def current_layout(self) -> Layout:
        """The layout of the table as it will be once its animations have ended."""
        if self.table_scene.layout is None or self._resized.isActive():
            self._fit()
        assert self.table_scene.layout is not None
        return self.table_scene.layout

    @property
    def shown_view(self) -> View:
        """The view that the table shows, which is the replay's while one is open."""
        return (self.controller.view_state.replay or self.session).referee.view

    @property
    def is_in_motion(self) -> bool:
        """Whether an animation or a drag is under way, which slow work would make stutter."""
        return self.table_scene.animator.running or not (self.pointer.is_idle and self.touch.is_idle)

    def set_modules(self, modules: Iterable[CardSet]) -> None:
        """Name the game's modules, so that the table can colour the valley and say whose rule a pile is."""
        self.controller.view_state.modules = tuple(modules)
        if self.table_scene.layout:
            self._fit()

    def set_journal(self, journal: Journal | None) -> None:
        """Show what this journal knows, or nothing for None. Call it again when the journal has changed."""
        self.controller.journal = self.controller.view_state.journal = journal
        if self.table_scene.layout:
            self._fit()

    def set_preferences(self, preferences: Preferences) -> None:
        self.finish_animations()
        self.controller.advice.set_preferences(preferences)
        self.table_scene.animator.pace = _PACES[preferences.speed]
        if self.table_scene.layout:
            self._fit()

    def retranslate(self) -> None:
        """Show the table in the language that has just been chosen. A hint, worded already, is dropped."""
        self._name_itself()
        self.accessible_tree.retranslate()
        self.controller.retranslate()
        self.table_scene.repaint_sprites()

    def _name_itself(self) -> None:
        self.setAccessibleName(_("The table"))
        self.setAccessibleDescription(_("Tab goes from move to move. The question mark lists the keys."))

    def _is_idle(self) -> bool:
        """Return whether the table may change by itself without disturbing a drag or an animation."""
        return self.isVisible() and self.isEnabled() and not self.is_in_motion

    def finish_animations(self) -> None:
        self.table_scene.animator.finish()

    def release_pixmaps(self) -> None:
        """Free the pictures of a closed table now, since Qt deletes it only after the next is painted."""
        self.table_scene.blank()
        clear_stamps()
        clear_figure_cache()

    def replay(self, at: int = 0) -> None:
        self.controller.seek(at)

    def warn(self, text: str) -> None:
        """Show a notice until it is dismissed. It waits its turn, as it may come in the midst of a move."""
        QTimer.singleShot(0, self, lambda: self.controller.warn(text))

    def withdraw_warning(self, text: str) -> None:
        """Take down this notice if it is up. It waits its turn too, so that it cannot overtake `warn`."""
        controller = self.controller
        QTimer.singleShot(
            0, self, lambda: controller.warn("") if controller.view_state.notice == text else None
        )

    def _zoom(self, scale: float) -> None:
        self._scale = scale
        # A pixel short, so that rounding can never make the view scroll.
        self.setSceneRect(QRectF(QPointF(0, 0), (QSizeF(self.size()) - QSizeF(1, 1)) / scale))
        self.setTransform(QTransform.fromScale(scale, scale))

    def _fit(self) -> None:
        self._resized.stop()
        self._redraw_waits = False
        self.finish_animations()
        self.setBackgroundBrush(Qt.BrushStyle.NoBrush)
        self._zoom(scale_for(QSizeF(self.size()), self.controller.advice.preferences.text_size.scale))
        self.table_scene.render_target.ratio = self._scale * self.devicePixelRatioF()
        self._redraw(moving=False)

    def _redraw_if_it_waits(self) -> None:
        if self._redraw_waits:
            self._redraw()

    def _redraw(self, events: Sequence[Event] = (), moving: bool = True) -> None:
        shown = self.table_scene.layout
        # A note or a teammate's answer waits for a moment, which a redraw would cut short. A question does
        # not, since a click that ended the motion could answer it unseen.
        can_wait = not (events or self.controller.view_state.modals) and self.table_scene.moments.are_due
        self._redraw_waits = can_wait and shown is not None and shown.context.view is self.shown_view
        if self._redraw_waits:
            return
        self.pointer.cancel(slide=False)
        self.touch.tooltip.hide()
        size = (QSizeF(self.size()) / self._scale).expandedTo(SMALLEST)
        controller = self.controller
        layout = Layout(self.session, size, controller.view_state, controller.advice.preferences, shown)
        decided = (
            self.table_scene.layout is None
            or self.table_scene.layout.context.referee.offers is not layout.context.referee.offers
        )
        scrubbing = self._scrubbing or self.touch.is_scrubbing
        self.table_scene.show_layout(layout, () if scrubbing else events, moving and not scrubbing)
        self.keyboard_focus.refresh(decided and not self.controller.view_state.replay)
        if shown and not scrubbing:
            self.accessible_tree.announce_moments(shown.context.view, events)
        self.accessible_tree.refresh()
        self.prerenderer.start_for(layout)

    def _at(self, event: QMouseEvent | QWheelEvent) -> QPointF:
        return event.position() / self._scale

    def _scrub(self, point: QPointF) -> None:
        if seek := hit_test.seek_at(self.current_layout, point):
            self.controller.execute(seek)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._is_skipping = self.table_scene.moments.skip()
        if self._is_skipping:
            return
        if self.table_scene.moments.are_due:
            self.finish_animations()
        layout, point = self.current_layout, self._at(event)
        self.touch.tooltip.hide()
        self.keyboard_focus.hide()
        if event.button() == Qt.MouseButton.LeftButton:
            self._scrubbing = hit_test.is_on_replay_track(layout, point)
            if self._scrubbing:
                self._scrub(point)
            else:
                self.pointer.press(point)
                collect_recent_garbage()
        elif event.button() == Qt.MouseButton.RightButton and not self.pointer.cancel():
            if enlarge := hit_test.to_enlarge(layout, point):
                self.controller.execute(enlarge)
            else:
                self.controller.close_topmost()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second half of a double click, which would answer the prompt that the first brought."""
        if not self._last_click_acted and event.button() == Qt.MouseButton.LeftButton:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._resized.isActive() or self.table_scene.moments.is_showing:
            return
        self.touch.tooltip.hide()
        if not event.buttons() & Qt.MouseButton.LeftButton:
            self._scrubbing = False
            self.pointer.forget_press()  # if it was held, the release went to another window
        if self._scrubbing:
            self._scrub(self._at(event))
            return
        self.pointer.move(self._at(event))
        shapes = Qt.CursorShape
        idle = shapes.PointingHandCursor if self.pointer.can_click else shapes.ArrowCursor
        self.viewport().setCursor(shapes.ClosedHandCursor if self.pointer.dragging else idle)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.viewport().unsetCursor()
            self._scrubbing = False
            self._last_click_acted = self.pointer.release(self._at(event)) or self._is_skipping
            self.keyboard_focus.refresh_wording()

    def wheelEvent(self, event: QWheelEvent) -> None:
        nodes = self.current_layout.nodes
        if "log" in nodes and nodes["log"].rect.contains(self._at(event)) and not self.pointer.dragging:
            lines = self._wheel.step(event)
            if lines and ("button", ("log", lines > 0)) in nodes:
                self.controller.execute(ScrollLog(lines))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_for_moment(event, self.table_scene.moments, bool(self.controller.view_state.replay)):
            return
        self.finish_animations()
        self.touch.tooltip.hide()
        self.accessible_tree.refresh()  # in case one has just been started
        event.setAccepted(
            press_key(
                event,
                self.current_layout,
                self.controller,
                self.pointer,
                self.keyboard_focus,
                self.accessible_tree.announce_status,
            )
        )

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Keep Tab on the table."""
        return False

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.keyboard_focus.on_focus_in(event.reason())
        self.accessible_tree.on_shown()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if not self.accessible_tree.has_focus:
            self.pointer.cancel()
        super().focusOutEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        """Keep only the pictures that are on the table while it is out of sight."""
        self.table_scene.render_target.cache.clear()
        self.prerenderer.stop()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        forget_wall()
        # A player at the keys is met by `focusInEvent` instead.
        if (used := last_input_in(self)) and used is not InputMode.KEYS and not event.spontaneous():
            self.keyboard_focus.hide(used)
            self.keyboard_focus.refresh_wording()
        self.prerenderer.start_for(self.current_layout)
        self.accessible_tree.on_shown()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointer.leave()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.pointer.cancel()
        if self.table_scene.layout is None or not self.isVisible():
            self._fit()
            return
        # Painting all afresh is too slow to follow a dragged window frame, so the old table is stretched.
        old = self.table_scene.layout.geometry.whole
        self._zoom(min(self.width() / old.width(), self.height() / old.height()))
        self.setBackgroundBrush(QColor(SHADE))
        self._resized.start()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange and self.table_scene.layout:
            self._fit()
        return super().event(event)
