"""Shows short messages that need no answer."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from paleo_desktop.ui.art.palette import INK
from paleo_desktop.ui.art.text import paint_text, text_height, text_width
from paleo_desktop.ui.platform.screen_reader import announce, is_listening
from paleo_desktop.ui.widgets.controls import CENTRE, PALE_STONE
from paleo_desktop.ui.widgets.panels import chipped, paint_slab
from paleo_desktop.ui.widgets.screen import STAGE

_SHOWN_MS = 6000
_PADDING = 18


class Toast(QLabel):
    """A toast shows one message near the foot of the window, and hides itself after a while."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._size = 16
        self.across, self.above, self.text_scale = 0.5, 0.0, 1.0
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self._end)
        self._waiting = ""
        self.hide()

    def say(self, text: str) -> None:
        self.setText(text)
        self.arrange()
        self.show()
        self.raise_()
        self._timer.start()
        if is_listening():
            announce(self, text)

    def say_in_turn(self, text: str) -> None:
        """Say this once the message on show has been read, since that one may matter more."""
        if self.isVisible():
            self._waiting = text
        else:
            self.say(text)

    def _end(self) -> None:
        self.hide()
        waiting, self._waiting = self._waiting, ""
        if waiting:
            self.say(waiting)

    def arrange(self) -> None:
        room = self.window().size()
        scale = min(room.width() / STAGE.width(), room.height() / STAGE.height())
        self._size = max(14, round(18 * scale * self.text_scale))
        width = round(min(text_width(self.text(), self._size) + 4, room.width() * 0.54))
        height = round(text_height(self.text(), width, self._size)) + 28
        width += 2 * _PADDING
        # A raised toast keeps its place on the stage, which a tall window does not fill.
        stage = STAGE.height() * scale
        foot = (room.height() + stage) / 2 - stage * self.above if self.above else room.height()
        self.setGeometry(
            round(room.width() * self.across - width / 2),
            round(foot) - height - 8,
            width,
            height,
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        face = QRectF(self.rect()).adjusted(0, 1, 0, -6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_slab(painter, chipped(face), QColor(PALE_STONE[0]), QColor(PALE_STONE[1]))
            words = face.adjusted(_PADDING, 0, -_PADDING, 0)
            paint_text(painter, words, self.text(), self._size, INK, align=CENTRE, wrap=True)
