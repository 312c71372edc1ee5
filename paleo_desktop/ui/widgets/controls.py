"""Paints Qt's labels, buttons and fields as things of the cave, keeping their focus and roles."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QPushButton, QWidget

from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.illustration.strokes import path_through
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, INK, SHADE
from paleo_desktop.ui.art.text import font, paint_text, text_height, text_width
from paleo_desktop.ui.widgets.panels import chipped, paint_slab
from paleo_desktop.ui.widgets.screen import LARGE_ENOUGH, SMALLEST_TEXT, scale_of, text_size
from paleo_desktop.ui.widgets.theme import EDGE
from paleo_desktop.words.i18n import pgettext

_Align = Qt.AlignmentFlag
LEFT = _Align.AlignLeft | _Align.AlignVCenter
RIGHT = _Align.AlignRight | _Align.AlignVCenter
TOP = _Align.AlignLeft | _Align.AlignTop
CENTRE = _Align.AlignCenter
BODY = 17  # the smallest size on the stage that is still 12 px in the smallest window
_BORROWED = 3  # pixels
DARK_STONE = ("#634832", "#43301f")
PALE_STONE = ("#f6ead0", "#d9c198")
LIT_STONE = ("#ffd976", "#e2a23a")


class Label(QLabel):
    """A label shows plain text, which wraps, then shrinks, and is cut short as a last resort."""

    def __init__(
        self,
        text: str = "",
        size: float = BODY,
        colour: str = BONE,
        *,
        heading: bool = False,
        align: Qt.AlignmentFlag = LEFT,
        most: float = LARGE_ENOUGH,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setAlignment(align)
        self.colour = colour
        self._size, self._most, self._heading = size, most, heading

    def shows_all(self) -> bool:
        bold = self._heading
        return text_height(self.text(), self.width(), SMALLEST_TEXT, bold=bold, serif=bold) <= self.height()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_text(
                painter,
                QRectF(self.rect()),
                self.text(),
                text_size(self, self._size, self._most),
                self.colour,
                bold=self._heading,
                serif=self._heading,
                align=self.alignment(),
                wrap=True,
                smallest=SMALLEST_TEXT,
            )


def make_live(button: QAbstractButton) -> None:
    button.setAttribute(Qt.WidgetAttribute.WA_Hover)
    button.setCursor(Qt.CursorShape.PointingHandCursor)
    button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)


class Toggle(QAbstractButton):
    """A toggle is the base of our check boxes and radio buttons.

    Qt's own would tell a screen reader the bounds of text that is not painted.
    """

    # The player has toggled it. A screen reader does so without a click, which `clicked` would miss.
    used = Signal(bool)

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.setText(text)
        self.setCheckable(True)
        make_live(self)
        self._being_set = False
        self.toggled.connect(self._tell_of_use)

    def setChecked(self, checked: bool) -> None:
        self._being_set = True
        super().setChecked(checked)
        self._being_set = False

    def _tell_of_use(self, checked: bool) -> None:
        if not self._being_set and (checked or self.group() is None):
            self.used.emit(checked)


def paint_key(painter: QPainter, button: QAbstractButton, stone: tuple[str, str]) -> QRectF:
    """Paint a button's slab and return its face, leaving the painter in the units of the stage."""
    scale = scale_of(button)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(scale, scale)
    whole = QRectF(0, 0, button.width() / scale, button.height() / scale)
    sunk = 2 if button.isDown() else 0
    face = whole.adjusted(5, 5 + sunk, -5, -8 + sunk)
    seed = sum(map(ord, button.text()))
    top, bottom = (QColor(colour).lighter(112 if button.underMouse() else 100) for colour in stone)
    paint_slab(painter, chipped(face, seed=seed), top, bottom, 3 - sunk)
    if button.hasFocus():
        painter.strokePath(chipped(whole.adjusted(1.2, 1.2, -1.2, -1.2), 9, seed), QPen(QColor(BONE), 2))
    return face


def write(
    painter: QPainter,
    widget: QWidget,
    rect: QRectF,
    text: str,
    size: float,
    colour: str,
    *,
    heading: bool = False,
    align: Qt.AlignmentFlag = LEFT,
    wrap: bool = False,
    most: float = LARGE_ENOUGH,
) -> None:
    """Paint text in whole pixels of the screen, so that it is as sharp and large as any other."""
    on_screen = painter.transform().mapRect(rect)
    if (
        not wrap
        and " " in text
        and text_width(text, SMALLEST_TEXT, bold=heading, serif=heading) > on_screen.width()
    ):
        # A translation that is too long for one line takes two, if it can borrow the pixel or so they need.
        lacking = 2 * text_height("M", on_screen.width(), SMALLEST_TEXT) - on_screen.height()
        if lacking <= _BORROWED:
            wrap, more = True, max(lacking, 0) / 2
            on_screen.adjust(0, -more, 0, more)
    painter.save()
    painter.resetTransform()
    paint_text(
        painter,
        on_screen,
        text,
        text_size(widget, size, most),
        colour,
        bold=heading,
        serif=heading,
        align=align,
        wrap=wrap,
        smallest=SMALLEST_TEXT,
    )
    painter.restore()


def paint_caption(
    painter: QPainter, button: QAbstractButton, rect: QRectF, size: float, colour: str, text: str = ""
) -> None:
    """Paint a button's text, which grows only a little with the setting so that a row stays even."""
    write(
        painter,
        button,
        rect,
        text or button.text(),
        size,
        colour,
        heading=True,
        align=CENTRE,
        most=size + 2.5,
    )


def paint_tick(painter: QPainter, centre: QPointF, colour: str, size: float = 1) -> None:
    points = [(centre.x() + x * size, centre.y() + y * size) for x, y in ((-5, 0), (-1.5, 4), (5, -5))]
    painter.strokePath(path_through(points), QPen(QColor(colour), 2.6 * size, c=Qt.PenCapStyle.RoundCap))


class Button(QPushButton):
    """A button is a slab of stone. A screen's `primary` one is lit, as the likeliest choice."""

    def __init__(
        self, text: str, action: Callable[[], object], *, icon: str = "", primary: bool = False
    ) -> None:
        super().__init__(text)
        make_live(self)
        self.primary = primary
        self._icon = icon
        self.clicked.connect(action)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():  # a held key would run on through the next screen
            self.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore it, since the first click may have been meant for the screen before this one."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabledTo(self.parentWidget() or self) else 0.45)
            face = paint_key(painter, self, LIT_STONE if self.primary else DARK_STONE)
            side = face.height() * 0.72 if self._icon else 0
            if self._icon:
                paint_icon(painter, self._icon, QRectF(face.left() + 14, face.top(), side, face.height()))
            # On a narrow button the caption gives up its balance, to stay clear of the icon.
            narrow = face.width() < 6 * side
            room = face.adjusted(8 + side + 10 * bool(side), 0, -8 - side / 2 * (not narrow), 0)
            paint_caption(painter, self, room, min(face.height() * 0.48, 26), INK if self.primary else BONE)


class Arrow(Button):
    """An arrow is a button that turns a page. Its text is only for screen readers."""

    def __init__(self, text: str, action: Callable[[], object], *, back: bool) -> None:
        super().__init__(text, action)
        self._back = back

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.translate(paint_key(painter, self, DARK_STONE).center())
            painter.scale(-1 if self._back else 1, 1)
            paint_icon(painter, "arrow", QRectF(-12, -12, 24, 24), pigment=BONE)


class Sign(Button):
    """A sign is a button with only a picture. Its text is for screen readers and the tooltip."""

    def __init__(self, text: str, action: Callable[[], object], icon: str) -> None:
        super().__init__(text, action, icon=icon)
        self.setToolTip(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.translate(paint_key(painter, self, DARK_STONE).center())
            paint_icon(painter, self._icon, QRectF(-10, -10, 20, 20), pigment=BONE)


class Switch(Toggle):
    """A switch is a pebble in a groove, marked On or Off. Its text is for screen readers."""

    def paintEvent(self, event: QPaintEvent) -> None:
        on = self.isChecked()
        with QPainter(self) as painter:
            face = paint_key(painter, self, DARK_STONE)
            groove = QRectF(face.right() - 54, face.center().y() - 10, 42, 20)
            painter.setPen(QPen(QColor(EDGE), 1.2))
            painter.setBrush(QColor(SHADE))
            painter.drawRoundedRect(groove, 10, 10)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(GOLD if on else DIM))
            painter.drawEllipse(groove.center() + QPointF(11 if on else -11, 0), 7.5, 7.5)
            paint_caption(
                painter,
                self,
                face.adjusted(6, 0, -56, 0),
                19,
                BONE,
                pgettext("a switch", "On") if on else pgettext("a switch", "Off"),
            )


class Field(QLineEdit):
    """A field takes one line of text, in a font that follows the size of the screen."""

    def __init__(self, name: str, placeholder: str, longest: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setMaxLength(longest)
        self.setAcceptDrops(False)  # a dropped file is for the window

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFont(font(min(text_size(self, 19), max(SMALLEST_TEXT, self.height() * 0.6)), bold=True))
        margin = round(7 * scale_of(self))
        self.setTextMargins(margin, 0, margin, 0)
        super().resizeEvent(event)


def copy_entries(old: QWidget, new: QWidget) -> None:
    """Type and choose on a screen what the player had typed and chosen on another of its kind."""
    for was, toggle in zip(old.findChildren(Toggle), new.findChildren(Toggle), strict=False):
        if was.isChecked() and not toggle.isChecked():
            toggle.click()
    for typed, field in zip(old.findChildren(Field), new.findChildren(Field), strict=False):
        if typed.text() != typed.placeholderText():
            field.setText(typed.text())
