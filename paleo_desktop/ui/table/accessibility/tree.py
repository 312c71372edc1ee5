"""Exposes the table to screen readers through one invisible proxy widget over each node.

Qt reports its own buttons and labels, and their deletion, on every platform, but cannot do so for a scene's
items. No proxy is made until a screen reader is running.
"""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QGraphicsView, QLabel, QPushButton, QWidget

from paleo_desktop.model.events import Event
from paleo_desktop.model.view import View
from paleo_desktop.ui.platform.screen_reader import announce, is_listening
from paleo_desktop.ui.table.accessibility.announcer import Announcer
from paleo_desktop.ui.table.accessibility.names import description_of, name_of, on_pressing, spoken_prompt
from paleo_desktop.ui.table.input.keyboard_focus import FocusKey, KeyboardFocus, focus_key_of
from paleo_desktop.ui.table.input.pointer import Pointer
from paleo_desktop.ui.table.layout import Hit
from paleo_desktop.ui.table.scene import TableScene
from paleo_desktop.words.i18n import _
from paleo_desktop.words.letters import without_soft_hyphens
from paleo_desktop.words.table.moments import spoken_asides
from paleo_desktop.words.table.screen_reader import sentences, standing
from paleo_desktop.words.table.valley import sky_sentence, storm, valley_sentence

_CONNECT_DELAY = 1000  # ms
_POINTING_DELAY = 300  # ms


class _Button(QPushButton):
    """This proxy stands for a part that can be pressed, and passes every key on to the table."""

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
    """The tree keeps the proxy widgets in step with the layout, and announces what changes."""

    def __init__(
        self, view: QGraphicsView, scene: TableScene, pointer: Pointer, keyboard_focus: KeyboardFocus
    ) -> None:
        super().__init__(view)
        self._view, self._scene, self._pointer, self._keyboard_focus = view, scene, pointer, keyboard_focus
        self._container: QWidget | None = None
        self._announcer: Announcer | None = None
        self._proxies: dict[tuple[FocusKey, bool], _Button | _Label] = {}
        self._synced_layout: object = None
        self._pending: list[str] = []
        # One key may change the table several times. Only the final state is announced.
        self._update_timer = QTimer(self, singleShot=True)
        self._update_timer.timeout.connect(self._update)
        # Qt connects to a reader a moment after the start, and gives no signal when it has.
        self._retry_timer = QTimer(self, singleShot=True, interval=_CONNECT_DELAY)
        self._retry_timer.timeout.connect(self.refresh)
        keyboard_focus.moved.connect(self.refresh)
        pointer.selection_changed.connect(self.refresh)
        pointer.refused.connect(self._announce_refusal)

    @property
    def has_focus(self) -> bool:
        return self._container is not None and self._container.isAncestorOf(
            QApplication.focusWidget() or self._view
        )

    def refresh(self) -> None:
        if is_listening() and self._scene.layout:
            if self._announcer is None:
                self._announcer = Announcer(self._scene.layout)
            # A touch screen also makes Qt say that a reader listens, and its moves should not wait for one.
            pointing = self._container is not None and not self._keyboard_focus.keys_were_last
            self._update_timer.start(_POINTING_DELAY if pointing else 0)

    def retranslate(self) -> None:
        """Begin afresh in another language, or the whole log would be read out as news."""
        self._announcer = None

    def on_shown(self) -> None:
        """Refresh the tree when the table is shown or gets the focus, and retry if no reader listens yet."""
        self.refresh()
        if not is_listening():
            self._retry_timer.start()

    def announce_status(self) -> None:
        if is_listening() and (layout := self._scene.layout):
            asked = spoken_prompt(layout.context) if "prompt" in layout.nodes else ""
            view = layout.context.view
            outside = [*map(valley_sentence, layout.context.valley), sky_sentence(storm(view))]
            self._pending += [standing(view), *outside, asked]
            self.refresh()

    def announce_moments(self, before: View, events: Sequence[Event]) -> None:
        """Say what the moments and the sky add to the log. It is said at once, and with motion off too."""
        if events and is_listening() and self._announcer:
            self._announcer.asides += spoken_asides(before, events)

    def announce_skip(self) -> None:
        if is_listening():
            self._pending.append(_("Scene skipped"))
            self.refresh()

    def _announce_refusal(self) -> None:
        if is_listening() and (tip := self._pointer.tooltip):
            self._pending += [tip.title, *tip.lines]
            self.refresh()

    def _update(self) -> None:
        layout, selection = self._scene.layout, self._pointer.selection
        if layout is None or self._announcer is None or not self._view.isVisible():
            return
        stale = self._sync_proxies() if layout is not self._synced_layout else []
        self._synced_layout = layout
        self._sync_focus(stale)
        for proxy in stale:
            proxy.hide()
            proxy.deleteLater()
        # The announcement comes last, as a reader cuts its speech short when the focus moves.
        announcements, self._pending = self._pending + self._announcer.news(layout, selection), []
        if text := sentences(*announcements):
            announce(self._view, without_soft_hyphens(text))

    def _sync_proxies(self) -> list[QWidget]:
        """Give each focusable part a proxy widget, and return the proxies that are no longer needed."""
        assert self._scene.layout is not None
        if self._container is None:
            self._container = QWidget(self._view.viewport())
            self._container.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._container.setUpdatesEnabled(False)
            self._container.show()
        self._container.setAccessibleName(_("The things on the table"))
        self._container.setGeometry(self._view.viewport().rect())
        old, self._proxies = self._proxies, {}
        for hit in self._keyboard_focus.in_reading_order():
            key = focus_key_of(hit), _can_be_pressed(hit)
            proxy = self._proxies[key] = old.pop(key) if key in old else self._make_proxy(*key)
            name = name_of(self._scene.layout.context, hit)
            proxy.setAccessibleName(without_soft_hyphens(name))
            if not proxy.hasFocus():
                proxy.setAccessibleDescription(without_soft_hyphens(description_of(hit, name)))
            proxy.setGeometry(self._view.transform().mapRect(hit.part.rect).toRect())
            proxy.raise_()  # A screen reader reads the proxies in stacking order.
            proxy.show()
        return list(old.values())

    def _make_proxy(self, focus_key: FocusKey, pressable: bool) -> _Button | _Label:
        proxy = _Button(self._container) if pressable else _Label(self._container)
        proxy.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # The table handles Tab itself.
        proxy.focused = partial(self._go_to, focus_key)
        if isinstance(proxy, _Button):
            proxy.clicked.connect(lambda: self._press(focus_key))
        return proxy

    def _sync_focus(self, stale: list[QWidget]) -> None:
        layout, hit, window = self._scene.layout, self._keyboard_focus.hit, self._view.window()
        assert layout is not None
        proxy = self._proxies.get((focus_key_of(hit), _can_be_pressed(hit))) if hit else None
        if hit and proxy:
            name = name_of(layout.context, hit)
            does = [line for line in on_pressing(layout, self._pointer.selection, hit) if line not in name]
            about = description_of(hit, " ".join((name, *does)))
            proxy.setAccessibleDescription(without_soft_hyphens(sentences(*does, about)))
        # One of the window's dialogs may lie over the table, and must keep the focus.
        focused = window.focusWidget()
        if focused is self._view or (focused and self._view.isAncestorOf(focused)):
            if proxy:
                proxy.setFocus()
            elif focused in stale:
                self._view.setFocus()

    def _go_to(self, focus_key: FocusKey) -> bool:
        """Follow a focus change made by the screen reader, and return whether the part still exists."""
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
