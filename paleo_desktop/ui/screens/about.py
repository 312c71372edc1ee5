"""Shows the version, the credit, and the licence of each part of the program."""

import re
from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QPlainTextEdit

from paleo_desktop.ui.art.backdrops.cave import paint_roof, paint_wall
from paleo_desktop.ui.art.backdrops.title_scene import paint_name
from paleo_desktop.ui.art.palette import DIM, GOLD, INK, PARCHMENT
from paleo_desktop.ui.art.text import font
from paleo_desktop.ui.screens.start import credit
from paleo_desktop.ui.widgets.choices import Choice, Choices
from paleo_desktop.ui.widgets.controls import BODY, CENTRE, Button, Label
from paleo_desktop.ui.widgets.pager import Pager
from paleo_desktop.ui.widgets.panels import chipped, paint_dots, paint_panel, paint_slab
from paleo_desktop.ui.widgets.screen import Screen, scale_of, text_size
from paleo_desktop.ui.widgets.scroll_bar import ScrollBar
from paleo_desktop.version import __version__
from paleo_desktop.words.i18n import _

_PANEL, _PAPER = QRectF(396, 30, 860, 606), QRectF(690, 46, 550, 570)
_PER_PAGE, _ROW = 10, 48
_STYLE = f"""
QPlainTextEdit {{ color: {INK}; background: transparent; border: 3px solid transparent; border-radius: 6px; }}
QPlainTextEdit:focus {{ border-color: {INK}; }}
"""


class _Text(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.setStyleSheet(_STYLE)
        self._bar = ScrollBar("#8a6540")
        self.setVerticalScrollBar(self._bar)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFont(font(text_size(self, BODY)))
        self._bar.set_scale(scale_of(self))
        super().resizeEvent(event)


class AboutScreen(Screen):
    """Shows the version and the credit, and the text of whichever licence is chosen."""

    def __init__(self, licences: Mapping[str, str]) -> None:
        super().__init__(_("About Paleo Desktop"))
        self._parts, self._open = list(licences.items()), 0
        version = _("Paleo Desktop {version}").format(version=__version__)
        self.place(Label(version, 24, GOLD, heading=True, align=CENTRE), 24, 168, 352, 36)
        self.place(Label(credit(), 21), 44, 228, 316, 150)
        free = _("It is free software, and never uses the network. All that it is built with is listed here.")
        self.place(Label(free, 21, DIM), 44, 404, 316, 140)
        self.place(Label(_("Licences"), 26, GOLD, heading=True), 418, 44, 250, 38)
        self._rows = Choices(
            self, [Choice() for _row in range(_PER_PAGE)], QRectF(410, 88, 268, _PER_PAGE * _ROW), down=True
        )
        self._rows.picked.connect(lambda row: self._show(self._pager.shown[row]))
        self._pager: Pager = Pager(self, 678, 576, _PER_PAGE, self._list)
        self._text = _Text()
        page = _PAPER.adjusted(8, 8, -8, -8)
        self.place(self._text, page.x(), page.y(), page.width(), page.height())
        self.first_focus = back = Button(_("Back"), self.escaped.emit, primary=True)
        self.place(back, 19, 585, 160, 58)
        self._pager.set_count(len(self._parts))
        if self._parts:
            self._show(0)

    def _list(self) -> None:
        shown = self._pager.shown
        for row, button in enumerate(self._rows.buttons()):
            button.setVisible(row < len(shown))
            button.setText(self._parts[shown[row]][0] if row < len(shown) else "")
        self._rows.pick(shown.index(self._open) if self._open in shown else None)

    def _show(self, part: int) -> None:
        self._open, (title, text) = part, self._parts[part]
        self._text.setAccessibleName(_("The licence of {part}").format(part=title))
        # Lines that were broken for a terminal would be broken a second time here.
        self._text.setPlainText(re.sub(r"(?<=[^\n]{55})\n *(?=[\w\"(])", " ", text))

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_roof(painter, whole, 20)
        paint_name(painter, 54, 66, 80)
        paint_panel(painter, QRectF(24, 216, 356, 340))
        paint_dots(painter, 44, 360, 390)
        paint_panel(painter, _PANEL)
        paint_slab(painter, chipped(_PAPER, 13, 5), QColor("#f5ead0"), QColor(PARCHMENT), 2)
        painter.fillPath(chipped(_PAPER, 13, 5), QColor(242, 230, 202, 140))  # less grain under the words
