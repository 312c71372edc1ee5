"""Shows a photo under a frame that the mouse, a finger or the arrow keys move and resize."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from paleo_desktop.ui.art.controls import inset, rounded
from paleo_desktop.ui.art.palette import BONE, GOLD, INK
from paleo_desktop.ui.editor.photos.photo_files import Framing
from paleo_desktop.ui.widgets.screen import scale_of
from paleo_desktop.ui.widgets.touch.controls import TAKES_DRAGS
from paleo_desktop.words.i18n import _, pgettext

_SMALLEST, _STEP = 0.05, 0.02  # These are shares of the photo.
_MARGIN, _REACH, _HANDLE = 12, 22, 6
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
Grip = tuple[bool, bool]  # A grip holds the low end of a span, its high end, both or neither.


def _dragged(low: float, high: float, grip: Grip, by: float) -> tuple[float, float]:
    if all(grip):
        by = min(max(by, -low), 1 - high)
        return low + by, high + by
    if grip[0]:
        return max(min(low + by, high - _SMALLEST), 0), high
    return (low, min(max(high + by, low + _SMALLEST), 1)) if grip[1] else (low, high)


def _moved(framing: Framing, across: Grip, down: Grip, x: float, y: float) -> Framing:
    left, right = _dragged(framing.left, framing.right, across, x)
    top, bottom = _dragged(framing.top, framing.bottom, down, y)
    return Framing(framing.turns, left, top, right, bottom)


class CropView(QWidget):
    """A drag on the frame's edge resizes it, one inside moves it, and one elsewhere draws a new frame."""

    framed = Signal(object)  # the Framing

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(pgettext("the frame on a photo", "Crop"))
        self.setAccessibleDescription(_("The arrow keys move the frame, and with Shift they resize it."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setProperty(TAKES_DRAGS, True)
        self.setMouseTracking(True)
        self._image, self._framing = QImage(), Framing()
        self._drag: tuple[QPointF, Framing, tuple[Grip, Grip] | None] | None = None

    def present(self, upright: QImage, framing: Framing) -> None:
        self._image, self._framing = upright, framing
        self.update()

    @property
    def photo_rect(self) -> QRectF:
        room = inset(QRectF(self.rect()), _MARGIN * scale_of(self))
        size = self._image.size().toSizeF().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        rect = QRectF(QPointF(), size)
        rect.moveCenter(room.center())
        return rect

    def _grips_at(self, point: QPointF) -> tuple[Grip, Grip] | None:
        crop, reach = self._framing.crop_of(self.photo_rect), _REACH * scale_of(self)
        if not inset(crop, -reach).contains(point):
            return None
        x_reach, y_reach = min(reach, crop.width() / 3), min(reach, crop.height() / 3)
        across = point.x() < crop.left() + x_reach, point.x() > crop.right() - x_reach
        down = point.y() < crop.top() + y_reach, point.y() > crop.bottom() - y_reach
        if any(across + down):
            return across, down
        return None if self._framing == Framing(self._framing.turns) else ((True, True), (True, True))

    def _share_at(self, point: QPointF) -> QPointF:
        photo = self.photo_rect
        return QPointF((point.x() - photo.x()) / photo.width(), (point.y() - photo.y()) / photo.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and not self._image.isNull():
            self._drag = self._share_at(event.position()), self._framing, self._grips_at(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag is None:
            self.setCursor(self._cursor_at(event.position()))
            return
        (start, before, grips), now = self._drag, self._share_at(event.position())
        if grips:
            self.framed.emit(_moved(before, *grips, now.x() - start.x(), now.y() - start.y()))
            return
        drawn = QRectF(start, now).normalized().intersected(QRectF(0, 0, 1, 1))
        if min(drawn.width(), drawn.height()) >= _SMALLEST:
            self.framed.emit(Framing(before.turns, drawn.left(), drawn.top(), drawn.right(), drawn.bottom()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag = None

    def _cursor_at(self, point: QPointF) -> Qt.CursorShape:
        shapes = Qt.CursorShape
        if (grips := self._grips_at(point)) is None:
            return shapes.CrossCursor
        across, down = grips
        if all(across):
            return shapes.SizeAllCursor
        if any(across) and any(down):
            return shapes.SizeFDiagCursor if across == down else shapes.SizeBDiagCursor
        return shapes.SizeHorCursor if any(across) else shapes.SizeVerCursor

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := _ARROWS.get(Qt.Key(event.key()))) is None:
            super().keyPressEvent(event)
            return
        grip = not event.modifiers() & Qt.KeyboardModifier.ShiftModifier, True
        self.framed.emit(_moved(self._framing, grip, grip, step[0] * _STEP, step[1] * _STEP))

    def paintEvent(self, event: QPaintEvent) -> None:
        photo, scale = self.photo_rect, scale_of(self)
        crop = self._framing.crop_of(photo)
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            if self.hasFocus():
                painter.strokePath(rounded(inset(QRectF(self.rect()), 1), 8), QPen(QColor(BONE), 2))
            painter.drawImage(photo, self._image)
            outside = QPainterPath()
            outside.addRect(photo)
            outside.addRect(crop)
            painter.fillPath(outside, QColor(15, 10, 6, 170))
            painter.setPen(QPen(QColor(GOLD), 2))
            painter.drawRect(crop)
            painter.setPen(QPen(QColor(INK), 1.5))
            painter.setBrush(QColor(GOLD))
            for corner in (crop.topLeft(), crop.topRight(), crop.bottomLeft(), crop.bottomRight()):
                painter.drawEllipse(corner, _HANDLE * scale, _HANDLE * scale)
