"""Paints icons, and the small pieces made of them: tool tokens, count badges, dice and group markers."""

import zlib

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QRadialGradient

from paleo_desktop.model.amounts import Face
from paleo_desktop.ui.art.palette import BONE, GROUP_COLOURS, INK, SHADE
from paleo_desktop.ui.art.svg import paint_svg, svg_names
from paleo_desktop.ui.art.text import paint_text, text_width

_CENTRE = Qt.AlignmentFlag.AlignCenter
_PIGMENT = "#d9803f"  # This is lighter than the figures' ochre, which is lost on dark rock.
_CLAWS = "#ec4a32"
_LETTER_COLOURS = ("#e3b778", "#b9c98a", "#9fc6cf", "#e2a58e", "#c7b3dc")
_MARKERS = ("marker_sun", "marker_wave", "marker_horns", "marker_moon")


def icon_names() -> frozenset[str]:
    return svg_names("icons")


def paint_icon(painter: QPainter, name: str, rect: QRectF, *, pigment: str | None = None) -> None:
    """Paint an icon, or initials if there is none. `pigment` recolours plain ones such as the arrow."""
    if name in icon_names():
        paint_svg(painter, "icons", name, rect, pigment=pigment or (_CLAWS if name == "danger" else _PIGMENT))
    else:
        _paint_lettered(painter, name, _square(rect))


def paint_token(painter: QPainter, name: str, rect: QRectF) -> None:
    """Paint a token as an icon on a disc of bone."""
    box = _square(rect)
    side = box.width()
    radius = side * 0.455
    centre = box.center() - QPointF(0, side * 0.025)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 70))
    painter.drawEllipse(box.adjusted(side * 0.02, side * 0.06, -side * 0.02, 0))
    painter.setBrush(QColor("#8f7650"))
    painter.drawEllipse(centre + QPointF(0, side * 0.04), radius, radius)
    face = QRadialGradient(centre - QPointF(radius * 0.3, radius * 0.4), radius * 1.5)
    face.setStops([(0.0, QColor("#fffaea")), (0.65, QColor(BONE)), (1.0, QColor("#d8c39a"))])
    painter.setBrush(face)
    painter.setPen(QPen(QColor("#8f7650"), side * 0.02))
    painter.drawEllipse(centre, radius, radius)
    painter.restore()
    reach = radius * 0.79
    paint_icon(painter, name, QRectF(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach))


def paint_badge(painter: QPainter, centre: QPointF, text: str, radius: float = 9.5) -> None:
    """Paint a count in a circle, which widens into a pill if the text needs it."""
    size = max(12.0, radius * 12 / 9.5)
    half = max(radius, text_width(text, size, bold=True) / 2 + radius * 0.33)
    box = QRectF(centre.x() - half, centre.y() - radius, 2 * half, 2 * radius)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(QColor(SHADE))
    painter.setPen(QPen(QColor("#c9b48c"), 1.1))
    painter.drawRoundedRect(box.adjusted(0.55, 0.55, -0.55, -0.55), radius - 0.55, radius - 0.55)
    painter.restore()
    paint_text(painter, box, text, size, BONE, bold=True, align=_CENTRE)


def paint_die(painter: QPainter, rect: QRectF, face: Face | None) -> None:
    """Paint a die showing `face`, or a question mark if it has not been rolled."""
    box = _square(rect)
    side = box.width()
    body = box.adjusted(side * 0.04, side * 0.02, -side * 0.04, -side * 0.02)
    top = body.adjusted(0, 0, 0, -side * 0.07)
    light = QLinearGradient(top.topLeft(), top.bottomRight())
    light.setStops([(0.0, QColor("#fffaea")), (1.0, QColor("#e2cfa6"))])
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for part, brush in ((body, QColor("#a58b60")), (top, light)):
        painter.setBrush(brush)
        painter.drawRoundedRect(part, side * 0.19, side * 0.19)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(INK), side * 0.035))
    painter.drawRoundedRect(body, side * 0.19, side * 0.19)
    painter.restore()

    def pip(shift: float, share: float) -> QRectF:
        spot = QRectF(0, 0, side * share, side * share)
        spot.moveCenter(top.center() + QPointF(side * shift, side * shift))
        return spot

    if face is None:
        paint_text(painter, top, "?", side * 0.66, "#6f5836", bold=True, serif=True, align=_CENTRE)
    elif face.count_shown == 1:
        paint_icon(painter, face.ability, pip(0, 0.66))
    elif face.count_shown == 2:
        paint_icon(painter, face.ability, pip(-0.175, 0.47))
        paint_icon(painter, face.ability, pip(0.175, 0.47))
    else:
        paint_icon(painter, face.ability, pip(0.16, 0.5))
        paint_text(painter, pip(-0.2, 0.5), str(face.count_shown), side * 0.45, INK, bold=True, align=_CENTRE)


def paint_marker(painter: QPainter, group: int, rect: QRectF) -> None:
    """Paint a group's pawn, or the whole tribe's if `group` is -1."""
    if group < 0:
        paint_svg(painter, "icons", "marker_tribe", rect)
    else:
        seat = group % len(_MARKERS)
        paint_svg(painter, "icons", _MARKERS[seat], rect, pigment=GROUP_COLOURS[seat])


def _square(rect: QRectF) -> QRectF:
    side = min(rect.width(), rect.height())
    return QRectF(rect.center().x() - side / 2, rect.center().y() - side / 2, side, side)


def _paint_lettered(painter: QPainter, name: str, box: QRectF) -> None:
    # The built-in hash() would change the colour with every run.
    colour = _LETTER_COLOURS[zlib.crc32(name.encode(errors="replace")) % len(_LETTER_COLOURS)]
    paint_svg(painter, "icons", "pebble", box, pigment=colour)
    words = name.replace("_", " ").split()
    # Two letters tell more tools apart, but only one can be read on a small icon.
    letters = "".join(word[0] for word in words[: 2 if box.width() >= 24 else 1]).upper() or "?"
    size = box.width() * (0.72 if len(letters) == 1 else 0.48)
    paint_text(painter, box, letters, size, INK, bold=True, align=_CENTRE)
