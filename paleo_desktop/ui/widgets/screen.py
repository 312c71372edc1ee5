"""Provides the base class of every page but the table."""

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QHideEvent,
    QImage,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QShowEvent,
    QTransform,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from paleo_desktop.ui.platform.screen_reader import announce, is_listening

# Screens are laid out in these units, then scaled to fit and centred. The backdrop fills the rest.
STAGE = QRectF(0, 0, 1280, 660)
SMALLEST_TEXT = 12
LARGE_ENOUGH = 25  # The text size setting makes nothing larger than this.
_SETTLE_MS = 120


class Screen(QWidget):
    """A screen is a painted backdrop with widgets at fixed places, all scaled to fit the window."""

    escaped = Signal()
    text_scale = 1.0
    # A toast covers nothing that matters at these shares of the window's width and the stage's height.
    toast_across = 0.5
    toast_above = 0.0

    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        # This is no focus proxy, since Tab would then never reach the widgets before it.
        self.first_focus: QWidget | None = None
        self.default: QAbstractButton | None = None  # Enter presses this if no widget takes the key.
        self._places: dict[QWidget, QRectF] = {}
        self._backdrop: QPixmap | None = None
        # A backdrop is slow to paint, so while the window's edge is dragged the old one is stretched.
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self.update)

    @property
    def scale(self) -> float:
        return min(self.width() / STAGE.width(), self.height() / STAGE.height()) or 1.0

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        """Paint in the units of the stage. `whole` is all of the screen, and holds the stage."""
        raise NotImplementedError

    def paint_changing(self, painter: QPainter) -> None:
        """Paint the few small things that change too often to be part of the backdrop."""

    def place(self, widget: QWidget, x: float, y: float, width: float, height: float) -> None:
        """Put a widget on the stage. Tab visits widgets in the order in which they were first placed."""
        if widget not in self._places:
            widget.setParent(self)
            widget.show()
        self._places[widget] = QRectF(x, y, width, height)
        self._arrange(widget)

    def set_text_scale(self, scale: float) -> None:
        """Enlarge the text, as far as each widget has room."""
        self.text_scale = scale
        for widget in self._places:
            QCoreApplication.sendEvent(widget, QResizeEvent(widget.size(), widget.size()))
        self.update()

    def _render_backdrop(self) -> QPixmap:
        ratio, to_screen = self.devicePixelRatioF(), self._to_screen()
        image = QImage(self.size() * ratio, QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(ratio)
        image.fill(Qt.GlobalColor.transparent)
        whole = to_screen.inverted()[0].mapRect(QRectF(self.rect())).adjusted(-1, -1, 1, 1)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(to_screen)
            self.paint_backdrop(painter, whole)
        return QPixmap.fromImage(image, Qt.ImageConversionFlag.NoFormatConversion)

    def redraw(self) -> None:
        self._backdrop = None
        self.update()

    def _to_screen(self) -> QTransform:
        corner = QPointF(self.width(), self.height()) / 2 - STAGE.center() * self.scale
        return QTransform.fromTranslate(corner.x(), corner.y()).scale(self.scale, self.scale)

    def _arrange(self, widget: QWidget) -> None:
        widget.setGeometry(self._to_screen().mapRect(self._places[widget]).toRect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():
            self._settling.start()
        for widget in self._places:
            self._arrange(widget)

    def showEvent(self, event: QShowEvent) -> None:
        self._settling.stop()

    def hideEvent(self, event: QHideEvent) -> None:
        self._backdrop = None  # On a dense screen, each page that is kept would hold some 30 MB.

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.size() * self.devicePixelRatioF()
        if self._backdrop is None or (self._backdrop.size() != size and not self._settling.isActive()):
            self._backdrop = self._render_backdrop()
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._backdrop)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._to_screen())
            self.paint_changing(painter)

    def setFocus(self, reason: Qt.FocusReason = Qt.FocusReason.OtherFocusReason, /) -> None:
        """Give the focus straight to the first widget, so that a screen reader follows it there."""
        held = self.window().focusWidget()
        if self.first_focus:
            self.first_focus.setFocus(reason)
        else:
            super().setFocus(reason)
        if is_listening() and self.isVisible() and not (held and self.isAncestorOf(held)):
            announce(self, "\n".join(filter(None, (self.accessibleName(), self.accessibleDescription()))))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.escaped.emit()
        elif (
            event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.default and not event.isAutoRepeat()
        ):
            self.default.click()
        else:
            super().keyPressEvent(event)


def scale_of(widget: QWidget) -> float:
    screen = widget.parentWidget()
    return screen.scale if isinstance(screen, Screen) else 1.0


def text_size(widget: QWidget, size: float, most: float = LARGE_ENOUGH) -> int:
    """Return the pixel size of text that is `size` high on the stage, or up to `most` by the setting."""
    if isinstance(screen := widget.parentWidget(), Screen):
        size = max(size, min(size * screen.text_scale, most))
    return max(SMALLEST_TEXT, round(size * scale_of(widget)))
