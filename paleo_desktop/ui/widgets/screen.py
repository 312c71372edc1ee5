"""What every screen is: a painted backdrop, with real widgets at fixed places on it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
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
LARGE_ENOUGH = 25  # the text size setting makes nothing larger than this
_SETTLE_MS = 120


class Screen(QWidget):
    escaped = Signal()
    text_scale = 1.0
    news_at = 0.5  # how far across the window a toast covers nothing that matters
    news_above = 0.0  # and how far up

    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        # Not a focus proxy, with which Tab would never get round to the widgets before it.
        self.first_focus: QWidget | None = None
        self.default: QAbstractButton | None = None  # for an Enter that nothing else has a use for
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
        """For the few small things that change too often to be part of the backdrop."""

    def place(self, widget: QWidget, x: float, y: float, width: float, height: float) -> None:
        """Tab visits widgets in the order in which they were first placed."""
        if widget not in self._places:
            widget.setParent(self)
            widget.show()
        self._places[widget] = QRectF(x, y, width, height)
        self._arrange(widget)

    def set_text_scale(self, scale: float) -> None:
        """Text grows as far as its place has room."""
        self.text_scale = scale
        for widget in self._places:
            QCoreApplication.sendEvent(widget, QResizeEvent(widget.size(), widget.size()))
        self.update()

    def stand_in(self, picture: QPixmap) -> None:
        """Show this as the backdrop until the true one is painted."""
        self._backdrop = picture.scaled(self.size() * self.devicePixelRatioF())

    def replace_stand_in(self, steps: Callable[[QPainter, QRectF], Iterator[None]]) -> Iterator[None]:
        """Paint the backdrop out of sight, a step at a time. It gives up if the screen is left or resized."""
        stand_in, sheet = self._backdrop, self._blank_sheet()
        with self._painting(sheet) as (painter, whole):
            for _step in steps(painter, whole):
                yield
                if self._backdrop is not stand_in:
                    return
                if not self.isVisible():
                    self.redraw()
                    return
        self._backdrop = _as_pixmap(sheet)
        self.update()

    def _blank_sheet(self) -> QImage:
        ratio = self.devicePixelRatioF()
        sheet = QImage(self.size() * ratio, QImage.Format.Format_ARGB32_Premultiplied)
        sheet.setDevicePixelRatio(ratio)
        sheet.fill(Qt.GlobalColor.transparent)
        return sheet

    @contextmanager
    def _painting(self, sheet: QImage) -> Iterator[tuple[QPainter, QRectF]]:
        with QPainter(sheet) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(self._to_screen())
            yield painter, self._to_screen().inverted()[0].mapRect(QRectF(self.rect())).adjusted(-1, -1, 1, 1)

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

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.size() * self.devicePixelRatioF()
        if self._backdrop is None or (self._backdrop.size() != size and not self._settling.isActive()):
            sheet = self._blank_sheet()
            with self._painting(sheet) as (painter, whole):
                self.paint_backdrop(painter, whole)
            self._backdrop = _as_pixmap(sheet)
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._backdrop)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._to_screen())
            self.paint_changing(painter)

    def setFocus(self, reason: Qt.FocusReason = Qt.FocusReason.OtherFocusReason, /) -> None:
        """If the screen took the focus and then passed it on, a reader would be left on the screen."""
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


def _as_pixmap(sheet: QImage) -> QPixmap:
    return QPixmap.fromImage(sheet, Qt.ImageConversionFlag.NoFormatConversion)


def scale_of(widget: QWidget) -> float:
    screen = widget.parentWidget()
    return screen.scale if isinstance(screen, Screen) else 1.0


def text_size(widget: QWidget, size: float, most: float = LARGE_ENOUGH) -> int:
    """In pixels, for text that is `size` high on the stage. The setting may raise that to `most`."""
    if isinstance(screen := widget.parentWidget(), Screen):
        size = max(size, min(size * screen.text_scale, most))
    return max(SMALLEST_TEXT, round(size * scale_of(widget)))
