"""The table for a screen reader: an unseen widget stands over each thing, and the news is announced.

Qt tells every platform of its own buttons and labels, and of their deletion, which it cannot do for a
scene's items. None of this is made until a reader is running.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QGraphicsView, QLabel, QPushButton, QWidget

from paleo_desktop.ui.platform.screen_reader import announce, is_listening
from paleo_desktop.ui.table.accessibility.announcer import Announcer
from paleo_desktop.ui.table.accessibility.names import description_of, name_of, on_pressing
from paleo_desktop.ui.table.input.keyboard_focus import FocusKey, KeyboardFocus, focus_key_of
from paleo_desktop.ui.table.input.pointer import Pointer
from paleo_desktop.ui.table.layout import Hit
from paleo_desktop.ui.table.scene import TableScene
from paleo_desktop.words.i18n import _
from paleo_desktop.words.table.screen_reader import sentences, standing

_CONNECTING = 1000  # ms


class _Button(QPushButton):
    """It leaves every key to the table."""

    focused: Callable[[], object]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focused()


class _Label(QLabel):
    focused: Callable[[], object]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focused()


def _can_be_pressed(hit: Hit) -> bool:
    return bool(hit.part.command or hit.part.sources or hit.part.targets)


class AccessibleTree(QObject):
    def __init__(
        self, view: QGraphicsView, scene: TableScene, pointer: Pointer, keyboard_focus: KeyboardFocus
    ) -> None:
        super().__init__(view)
        self._view, self._scene, self._pointer, self._keyboard_focus = view, scene, pointer, keyboard_focus
        self._holder: QWidget | None = None
        self._announcer: Announcer | None = None
        self._proxies: dict[tuple[FocusKey, bool], _Button | _Label] = {}
        self._mirrored: object = None
        self._pending: list[str] = []
        # One key may change the table several times. Only how it ends up is told.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._catch_up)
        # Qt connects to a reader a moment after the start, and gives no signal when it has.
        self._later = QTimer(self, singleShot=True, interval=_CONNECTING)
        self._later.timeout.connect(self.refresh)
        keyboard_focus.moved.connect(self.refresh)
        pointer.selection_changed.connect(self.refresh)
        pointer.refused.connect(self._announce_refusal)

    @property
    def has_focus(self) -> bool:
        return self._holder is not None and self._holder.isAncestorOf(
            QApplication.focusWidget() or self._view
        )

    def refresh(self) -> None:
        if is_listening() and self._scene.layout:
            if self._announcer is None:
                self._announcer = Announcer(self._scene.layout)
                QTimer.singleShot(0, self, self._keyboard_focus.use_keyboard_wording)
            self._soon.start()

    def on_shown(self) -> None:
        """The table has been shown, or given the focus."""
        self.refresh()
        if not is_listening():
            self._later.start()

    def announce_status(self) -> None:
        if is_listening() and (layout := self._scene.layout):
            asked = layout.nodes.get("prompt")
            self._pending += [standing(layout.context.view), asked.body.name if asked else ""]
            self.refresh()

    def _announce_refusal(self) -> None:
        if is_listening() and (tip := self._pointer.tooltip):
            self._pending += [tip.title, *tip.lines]
            self.refresh()

    def _catch_up(self) -> None:
        layout, selection = self._scene.layout, self._pointer.selection
        if layout is None or self._announcer is None or not self._view.isVisible():
            return
        gone = self._mirror() if layout is not self._mirrored else []
        self._mirrored = layout
        self._focus(gone)
        for proxy in gone:
            proxy.hide()
            proxy.deleteLater()
        # Last, as a reader cuts its speech short when the focus moves.
        said, self._pending = self._pending + self._announcer.news(layout, selection), []
        if text := sentences(*said):
            announce(self._view, text)

    def _mirror(self) -> list[QWidget]:
        """Returns the stand-ins whose things have gone."""
        assert self._scene.layout is not None
        if self._holder is None:
            self._holder = QWidget(self._view.viewport())
            self._holder.setAccessibleName(_("The things on the table"))
            self._holder.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._holder.setUpdatesEnabled(False)
            self._holder.show()
        self._holder.setGeometry(self._view.viewport().rect())
        old, self._proxies = self._proxies, {}
        for hit in self._keyboard_focus.in_reading_order():
            key = focus_key_of(hit), _can_be_pressed(hit)
            proxy = self._proxies[key] = old.pop(key) if key in old else self._make_proxy(*key)
            name = name_of(self._scene.layout.context, hit)
            proxy.setAccessibleName(name)
            if not proxy.hasFocus():
                proxy.setAccessibleDescription(description_of(hit, name))
            proxy.setGeometry(self._view.transform().mapRect(hit.part.rect).toRect())
            proxy.raise_()  # a reader takes them in the order in which they are stacked
            proxy.show()
        return list(old.values())

    def _make_proxy(self, focus_key: FocusKey, pressable: bool) -> _Button | _Label:
        proxy = _Button(self._holder) if pressable else _Label(self._holder)
        proxy.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # Tab is the table's to answer
        proxy.focused = partial(self._go_to, focus_key)
        if isinstance(proxy, _Button):
            proxy.clicked.connect(lambda: self._press(focus_key))
        return proxy

    def _focus(self, gone: list[QWidget]) -> None:
        layout, hit, window = self._scene.layout, self._keyboard_focus.hit, self._view.window()
        assert layout is not None
        proxy = self._proxies.get((focus_key_of(hit), _can_be_pressed(hit))) if hit else None
        if hit and proxy:
            name = proxy.accessibleName()
            does = [line for line in on_pressing(layout, self._pointer.selection, hit) if line not in name]
            about = description_of(hit, " ".join((name, *does)))
            proxy.setAccessibleDescription(sentences(*does, about))
        # A question of the window's own may lie over the table, and must keep the focus.
        holder = window.focusWidget()
        if holder is self._view or (holder and self._view.isAncestorOf(holder)):
            if proxy:
                proxy.setFocus()
            elif holder in gone:
                self._view.setFocus()

    def _go_to(self, focus_key: FocusKey) -> bool:
        """The reader has moved the focus itself. Returns whether the thing is still there."""
        self._keyboard_focus.use_keyboard_wording()
        if (hit := self._keyboard_focus.hit) and focus_key_of(hit) == focus_key:
            return True
        hits = self._scene.layout.hits if self._scene.layout else []
        if hit := next((hit for hit in hits if focus_key_of(hit) == focus_key), None):
            self._keyboard_focus.go_to(hit)
        return hit is not None

    def _press(self, focus_key: FocusKey) -> None:
        self._scene.animator.finish()
        if self._go_to(focus_key):
            self._keyboard_focus.click()
