"""Paints the table's labels, buttons, panels, empty slots and highlights."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPen, QTransform

from paleo_desktop.ui.art.boards import paint_board
from paleo_desktop.ui.art.cache import paint_as_picture
from paleo_desktop.ui.art.fills import Fill, as_fills, fill_all, stroke
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.illustration.rock import paint_grain
from paleo_desktop.ui.art.looks import Look, look
from paleo_desktop.ui.art.palette import BONE, INK
from paleo_desktop.ui.art.shadows import paint_shadow
from paleo_desktop.ui.art.text import paint_text, text_width

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)


def centred(width: float, height: float, centre: QPointF) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def paint_zoomed(painter: QPainter, rect: QRectF, inner: Look, zoom: float) -> None:
    """Paint a look that is laid out smaller, and enlarged to fill `rect`."""
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(zoom, zoom)
    inner.paint(painter, QRectF(QPointF(), rect.size() / zoom))
    painter.restore()


def _paint_tilted(
    painter: QPainter, rect: QRectF, inner: Look, width: float, height: float, tilt: float
) -> None:
    ratio = painter.deviceTransform().m11()
    painter.save()
    painter.translate(rect.center())
    painter.rotate(tilt)
    paint_as_picture(painter, centred(width, height, QPointF()), inner, ratio)
    painter.restore()


def tilted(inner: Look, rect: QRectF, tilt: float) -> tuple[Look, QRectF]:
    """Return a look that is painted at an angle, and its bounds. Turning a picture would slow each frame."""
    if not tilt:
        return inner, rect
    width, height = round(rect.width(), 2), round(rect.height(), 2)
    bounds = QTransform().rotate(tilt).mapRect(QRectF(0, 0, width, height))
    return look(_paint_tilted, inner, width, height, tilt), centred(
        bounds.width(), bounds.height(), rect.center()
    )


def paint_titled_board(painter: QPainter, rect: QRectF, name: str, title: str) -> None:
    paint_shadow(painter, rect, 10)
    paint_board(painter, rect, name)
    heading = QRectF(rect.x() + 9, rect.y() + 4, rect.width() - 18, 20)
    align = CENTRE if rect.width() < rect.height() else LEFT
    paint_text(painter, heading, title, 14, BONE, bold=True, serif=True, align=align, smallest=12)


def panel_fills(rect: QRectF, /, opacity: int = 150, edge: str = "") -> list[Fill]:
    """Return a dark, translucent panel."""
    rim = stroke(rounded(inset(rect, 0.5), 9), QPen(QColor(edge or "#28f3e7cf"), 1))
    return [Fill(rounded(rect, 9), QBrush(QColor(16, 11, 8, opacity))), rim]


paint_panel = as_fills(panel_fills)


def paint_modal(painter: QPainter, rect: QRectF) -> None:
    """Paint the background of a dialog on the table."""
    paint_shadow(painter, rect, 12, 9)
    shape = rounded(rect, 12)
    shade = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    shade.setStops([(0.0, QColor("#3d2c1e")), (1.0, QColor("#261b13"))])
    painter.fillPath(shape, shade)
    paint_grain(painter, shape, 0.3)
    painter.strokePath(rounded(inset(rect, 0.5), 12), QPen(QColor("#8a6c45"), 1))


@as_fills
def paint_scrim(rect: QRectF, /) -> list[Fill]:
    return [fill_all(rect, QBrush(QColor(8, 5, 3, 170)))]


def paint_slot(painter: QPainter, rect: QRectF) -> None:
    """Paint an empty place for a card. It has no dashes, since those mark a drop target."""
    radius = min(10.0, rect.width() / 10)
    painter.fillPath(rounded(rect, radius), QColor(0, 0, 0, 54))
    lip = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    lip.setStops([(0.0, QColor(255, 240, 210, 30)), (1.0, QColor(255, 240, 210, 72))])
    painter.strokePath(rounded(inset(rect, 0.5), radius), QPen(lip, 1))


def paint_label(painter: QPainter, rect: QRectF, text: str, size: float = 14) -> None:
    """Paint text on a dark plate, so that it can be read against a bright backdrop."""
    plate = centred(min(text_width(text, size) + 22, rect.width()), rect.height(), rect.center())
    painter.fillPath(rounded(plate, min(plate.height() / 2, 14)), QColor(20, 13, 9, 215))
    paint_text(painter, plate.adjusted(4, 0, -4, 0), text, size, BONE, align=CENTRE, smallest=12)


def button_width(label: str, size: float = 14) -> float:
    return text_width(label, size, bold=True) + 24


def paint_button(painter: QPainter, rect: QRectF, label: str, primary: bool = False, icon: str = "") -> None:
    """Paint a button. The `primary` one makes the move that the prompt asks for."""
    paint_shadow(painter, rect, 7, 3)
    shade = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    top, bottom = ("#ffdc78", "#e0a23a") if primary else ("#65503a", "#473624")
    shade.setStops([(0.0, QColor(top)), (1.0, QColor(bottom))])
    painter.fillPath(rounded(rect, 7), shade)
    painter.strokePath(rounded(inset(rect, 0.5), 7), QPen(QColor("#fff1c4" if primary else "#8f7650"), 1))
    words = rect.adjusted(4, 0, -4, 0)
    if icon and label:
        paint_icon(painter, icon, QRectF(rect.x() + 7, rect.center().y() - 9, 18, 18), pigment=BONE)
        words.setLeft(rect.x() + 25)
    elif icon:
        paint_icon(painter, icon, centred(16, 16, rect.center()), pigment=BONE)
    colour = INK if primary else BONE
    paint_text(painter, words, label, 14, colour, bold=True, align=CENTRE, wrap=True, smallest=12)
