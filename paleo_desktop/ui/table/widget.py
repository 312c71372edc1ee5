"""The table as a widget: it fits the scene to the window, passes on input, and plays what was meant."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView

from paleo_desktop.model.events import Event
from paleo_desktop.model.moves import Verb
from paleo_desktop.ui.art.palette import SHADE
from paleo_desktop.ui.session import Session
from paleo_desktop.ui.table import aim
from paleo_desktop.ui.table.geometry import SMALLEST, scale_for
from paleo_desktop.ui.table.gestures import Gesture
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.pointer import Pointer
from paleo_desktop.ui.table.scene import TableScene
from paleo_desktop.ui.table.sight import Focus
from paleo_desktop.ui.table.things import (
    Browse,
    Command,
    Confirm,
    Enlarge,
    Order,
    Play,
    Raise,
    ScrollLog,
    TakeBack,
)
from paleo_desktop.words.language import _
from paleo_desktop.words.prompts import sleep_question

_WHEEL_NOTCH = 60  # of a wheel's angle, for one line of the log


class TableWidget(QGraphicsView):
    menu_requested = Signal()
    game_over = Signal()

    def __init__(self, session: Session, *, motion: bool = True) -> None:
        super().__init__()
        self.session = session
        self.table = TableScene(self)
        self.pointer = Pointer(self.table, self._make, self._obey)
        self._focus = Focus()
        self._scale = 1.0
        self._last_click_acted = False
        self._ending = False
        self._wheel = 0
        self.setScene(self.table)
        self.setAccessibleName(_("The table"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setBackgroundBrush(QColor(SHADE))
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.set_motion(motion)
        self.table.motion.settled.connect(self._settled)
        self.resize(SMALLEST.toSize())

    @property
    def things(self) -> Layout:
        """What lies on the table now, whatever is still on its way there."""
        if self.table.layout is None:
            self._fit()
        assert self.table.layout is not None
        return self.table.layout

    def set_motion(self, enabled: bool) -> None:
        self.finish_motion()
        self.table.motion.enabled = enabled

    def finish_motion(self) -> None:
        self.table.motion.finish()

    def _fit(self) -> None:
        self.pointer.cancel()
        window = QSizeF(self.size())
        self._scale = scale_for(window)
        self.table.easel.ratio = self._scale * self.devicePixelRatioF()
        # A pixel short, so that rounding can never make the view scroll.
        self.setSceneRect(QRectF(QPointF(0, 0), (window - QSizeF(1, 1)) / self._scale))
        self.setTransform(QTransform.fromScale(self._scale, self._scale))
        self.redraw(moving=False)

    def redraw(self, events: Sequence[Event] = (), moving: bool = True) -> None:
        self.pointer.cancel(slide=False)
        size = (QSizeF(self.size()) / self._scale).expandedTo(SMALLEST)
        self.table.show_layout(Layout(self.session, size, self._focus), events, moving)

    def _settled(self) -> None:
        if self._ending:
            self._ending = False
            self.game_over.emit()

    def _make(self, gesture: Gesture, confirmed: bool = False) -> None:
        move = gesture.move
        if move.verb is Verb.SLEEP and not confirmed:
            forecast = gesture.referee.forecast(move)
            if forecast.cards > forecast.red:
                question = sleep_question(gesture.referee.view, move.group, forecast)
                self._obey(Confirm(question, _("Sleep early"), Play(move, confirmed=True)))
                return
        if gesture.referee is not self.session.referee:
            self.session.take_back_choice(move.group)
        events = self.session.play(move)
        self._focus = Focus()
        self._ending = self.session.referee.view.outcome is not None
        self.redraw(events)

    def _obey(self, command: Command) -> None:
        focus = self._focus
        match command:
            case Play(move):
                if gesture := self.things.gestures.for_move(move):
                    self._make(gesture, confirmed=True)
                return
            case Order.MENU:
                self.menu_requested.emit()
                return
            case TakeBack(group):
                self.session.take_back_choice(group)
            case Raise(spot):
                focus.risen = None if focus.risen == spot else spot
            case Order.LOWER:
                focus.risen = None
            case Order.CLOSE:
                focus.sheets = focus.sheets[:-1]
            case Browse():
                focus.sheets = (command,)
            case Enlarge() | Confirm() | Order.LOG:
                focus.sheets += (command,)
            case ScrollLog(lines):
                focus.log_back = min(max(focus.log_back + lines, 0), len(self.session.log) - 1)
        self.redraw()

    def _back_out(self) -> bool:
        """One step back: from what is in hand, then from what is open."""
        if self.pointer.cancel():
            return True
        if self._focus.sheets or self._focus.risen:
            self._obey(Order.CLOSE if self._focus.sheets else Order.LOWER)
            return True
        return False

    def _at(self, event: QMouseEvent) -> QPointF:
        return event.position() / self._scale

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pointer.cancel() if self.pointer.dragging else None
            self.pointer.press(self._at(event))
        elif event.button() == Qt.MouseButton.RightButton and not self.pointer.cancel():
            if enlarge := aim.to_enlarge(self.things, self._at(event)):
                self._obey(enlarge)
            else:
                self._back_out()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click never answers the prompt that the first half brought."""
        if not self._last_click_acted and event.button() == Qt.MouseButton.LeftButton:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.pointer.dragging and not event.buttons() & Qt.MouseButton.LeftButton:
            self.pointer.cancel()  # the release went to another window
        self.pointer.move(self._at(event))
        shapes = Qt.CursorShape
        idle = shapes.PointingHandCursor if self.pointer.can_click else shapes.ArrowCursor
        self.viewport().setCursor(shapes.ClosedHandCursor if self.pointer.dragging else idle)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.viewport().unsetCursor()
            self._last_click_acted = self.pointer.release(self._at(event))

    def wheelEvent(self, event: QWheelEvent) -> None:
        log = self.things.things.get("log")
        if log and log.rect.contains(event.position() / self._scale) and not self.pointer.dragging:
            lines, self._wheel = divmod(self._wheel + event.angleDelta().y(), _WHEEL_NOTCH)
            if lines < 0 or (lines and ("button", ("log", True)) in self.things.things):
                self._obey(ScrollLog(lines))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.finish_motion()
        if event.key() != Qt.Key.Key_Escape or not self._back_out():
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.table.layout:
            self.pointer.cancel()
        super().focusOutEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointer.leave()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange and self.table.layout:
            self._fit()
        return super().event(event)
