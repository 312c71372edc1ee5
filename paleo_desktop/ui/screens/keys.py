"""Lists every key, as this platform names it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPaintEvent

from paleo_desktop.ui.art.backdrops.cave import paint_heading, paint_wall
from paleo_desktop.ui.art.controls import centred, rounded
from paleo_desktop.ui.art.palette import GOLD, INK
from paleo_desktop.ui.art.text import paint_text, text_width
from paleo_desktop.ui.platform.key_names import full_screen_key, key_name, table_keys
from paleo_desktop.ui.widgets.controls import BODY, CENTRE, PALE_STONE, Button, Label
from paleo_desktop.ui.widgets.panels import paint_bands, paint_panel
from paleo_desktop.ui.widgets.screen import SMALLEST_TEXT, Screen, scale_of, text_size
from paleo_desktop.ui.widgets.theme import EDGE
from paleo_desktop.words.i18n import _
from paleo_desktop.words.keys import MUTE_KEY

_TABLE, _ANYWHERE = QRectF(476, 84, 780, 554), QRectF(24, 84, 438, 488)
_Key = QKeySequence.StandardKey


def _anywhere() -> list[tuple[str, str]]:
    return [
        # Translators: in a list of keys, a comma and a space go between one key and the next.
        (_("Tab, Arrows"), _("Move between buttons")),
        (_("Enter, Space"), _("Press the button")),
        (_("Esc"), _("Go back")),
        (key_name(_Key.New), _("New game")),
        (key_name(_Key.Open), _("Open a game")),
        (key_name(_Key.Save), _("Save a copy of the game")),
        (key_name("Ctrl+,"), _("Settings")),
        (key_name(_Key.ZoomIn), _("Larger text")),
        (key_name(_Key.ZoomOut), _("Smaller text")),
        (key_name(full_screen_key()), _("Full screen")),
        (MUTE_KEY, _("Sound off, or on")),
        (key_name("F1"), _("Rulebook")),
        (key_name("Ctrl+Q"), _("Quit")),
    ]


class _Caps(Label):
    """Paints each key of a list with commas on a pebble of its own."""

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, names = scale_of(self), self.text().split(", ")
        size, pad = text_size(self, BODY, most=18), 8 * scale
        widths = [max(text_width(name, size, bold=True) + 2 * pad, 27 * scale) for name in names]
        squeeze = min(1, (self.width() - pad / 2 * len(names)) / sum(widths))
        cap = centred(0, min(24 * scale, self.height() - 3 * scale), QPointF(0, self.height() / 2 - scale))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for name, width in zip(names, widths, strict=True):
                cap.setWidth(width * squeeze)
                painter.fillPath(rounded(cap.translated(0, 2 * scale), 5 * scale), QColor(EDGE))
                painter.fillPath(rounded(cap, 5 * scale), QColor(PALE_STONE[0]))
                paint_text(painter, cap, name, size, INK, bold=True, align=CENTRE, smallest=SMALLEST_TEXT)
                cap.moveLeft(cap.right() + pad / 2)


def _rows_of(panel: QRectF) -> QRectF:
    return panel.adjusted(24, 52, -16, -10)


class KeysScreen(Screen):
    """Shows the keys of the table beside those that work anywhere."""

    def __init__(self) -> None:
        super().__init__(_("Keys"))
        self.place(Label(_("Keys"), 38, heading=True, align=CENTRE), 490, 22, 300, 52)
        self._lists: list[tuple[QRectF, int]] = []
        self._add(_TABLE, _("At the table"), [row for row in table_keys() if row[0] != MUTE_KEY], 210)
        self._add(_ANYWHERE, _("Anywhere"), _anywhere(), 150)
        self.first_focus = back = Button(_("Back"), self.escaped.emit, primary=True)
        self.place(back, 19, 585, 160, 58)

    def _add(self, panel: QRectF, title: str, rows: Sequence[tuple[str, str]], column: float) -> None:
        room = _rows_of(panel)
        self.place(Label(title, 26, GOLD, heading=True), room.left(), 94, room.width(), 38)
        self._lists.append((panel, len(rows)))
        height = room.height() / len(rows)
        for index, (keys, means) in enumerate(rows):
            top = room.top() + index * height
            self.place(_Caps(keys), room.left(), top, column - 8, height)
            self.place(Label(means, 18, most=21), room.left() + column, top, room.width() - column, height)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_heading(painter, whole)
        for panel, rows in self._lists:
            paint_panel(painter, panel)
            paint_bands(painter, _rows_of(panel).adjusted(-10, 0, 2, 0), rows)
