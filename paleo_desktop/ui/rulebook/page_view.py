"""Shows the open page in Qt's text browser, which provides scrolling, links and screen reader support."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPoint, QRectF, Qt, QUrl, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
    QTextCursor,
)
from PySide6.QtWidgets import QFrame, QTextBrowser

from paleo_desktop.ui.art.controls import rounded
from paleo_desktop.ui.art.illustration.strokes import tint
from paleo_desktop.ui.art.palette import BONE, INK, OCHRE, PARCHMENT
from paleo_desktop.ui.art.text import font
from paleo_desktop.ui.rulebook.pages import Block
from paleo_desktop.ui.rulebook.rich_text import AFTER_ICON, InlineImage, RichText
from paleo_desktop.ui.widgets.scroll_bar import ScrollBar

_MARK = QColor(255, 250, 228, 215)
_PICTURE, _LINE_BREAK = "\ufffc", "\u2028"


class PageView(QTextBrowser):
    """The view shows one page. It loads no file: its only resources are that page's pictures."""

    followed = Signal(str)
    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.marked = ""
        self._keys: list[str] = []
        self._pictures: dict[str, InlineImage] = {}
        self._unit = 1.0
        self._bar = ScrollBar("#8a6540")
        self.setVerticalScrollBar(self._bar)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setOpenLinks(False)
        self.setAcceptDrops(False)
        self.viewport().setAutoFillBackground(False)
        self.document().setDocumentMargin(0)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Highlight, QColor(INK))
        palette.setColor(QPalette.ColorRole.HighlightedText, QColor(BONE))
        self.setPalette(palette)
        self.selectionChanged.connect(self.viewport().update)
        # The fade must not scroll with the text.
        self._bar.valueChanged.connect(lambda: self.viewport().update())
        self.anchorClicked.connect(self._follow)

    def _follow(self, url: QUrl) -> None:
        self.followed.emit(f"{url.scheme()}:{url.path()}")

    def set_page(
        self,
        scale: float,
        text_scale: float,
        words: frozenset[str],
        make_blocks: Callable[[RichText], Iterable[Block]],
    ) -> None:
        self._unit = scale * text_scale
        html = RichText(self._unit, self.width() - self._bar.set_scale(scale), words)
        blocks = list(make_blocks(html))
        self._keys, self._pictures = [block.key for block in blocks], html.pictures
        self.document().clear()  # This also frees the previous page's pictures.
        self.document().setDefaultFont(font(html.text_px(10)))
        self.setHtml("".join(block.html for block in blocks))
        self._keep_icons_with_their_words()
        self._bar.setSingleStep(html.px(26))

    def _keep_icons_with_their_words(self) -> None:
        """Break a line before any icon that would end it, since Qt always allows a break after a picture."""
        block = self.document().begin()
        while block.isValid():
            row, glued = 0, _PICTURE + AFTER_ICON in block.text()
            while glued and self.document().documentLayout().blockBoundingRect(block).isValid():
                if row + 1 >= block.layout().lineCount():
                    break
                line = block.layout().lineAt(row)
                last = block.position() + line.textStart() + line.textLength() - 1
                last -= self.document().characterAt(last) == AFTER_ICON
                pair = self.document().characterAt(last) + self.document().characterAt(last + 1)
                if pair == _PICTURE + AFTER_ICON and line.textLength() > 2:
                    cursor = QTextCursor(block)
                    cursor.setPosition(last)
                    cursor.insertText(_LINE_BREAK)
                row += 1
            block = block.next()

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        picture = self._pictures.get(QUrl(name).toString())
        return picture.image(self.devicePixelRatioF()) if picture else None

    def entry_rects(self) -> dict[str, QRectF]:
        """Return the rectangle of each entry by its key, measured from the top of the page."""
        layout, frames = self.document().documentLayout(), self.document().rootFrame().childFrames()
        return {
            key: layout.frameBoundingRect(frame) for key, frame in zip(self._keys, frames, strict=True) if key
        }

    def scroll_to(self, key: str) -> None:
        if place := self.entry_rects().get(key):
            self._scroll(place.top() - 8 * self._unit)

    @property
    def progress(self) -> float:
        """Return the share of the page that is scrolled out of view above."""
        return self._bar.value() / max(self.document().size().height(), 1)

    def set_progress(self, share: float) -> None:
        self._scroll(share * self.document().size().height())

    def _scroll(self, y: float) -> None:
        # The range follows the layout only later, and would cut the value short.
        self._bar.setMaximum(max(0, round(self.document().size().height()) - self.viewport().height()))
        self._bar.setValue(round(y))

    def paintEvent(self, event: QPaintEvent) -> None:
        if place := self.marked and self.entry_rects().get(self.marked):
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                box = place.translated(0, -self._bar.value()).adjusted(2, 2, -2, -2)
                painter.fillPath(rounded(box, 9 * self._unit), _MARK)
                painter.strokePath(rounded(box, 9 * self._unit), QPen(QColor(OCHRE), 2 * self._unit))
        super().paintEvent(event)
        self._paint_fade()
        self._paint_link_focus()

    def _paint_fade(self) -> None:
        """Fade out the last visible line if more of the page lies below."""
        if depth := min(26 * self._unit, self._bar.maximum() - self._bar.value()):
            bottom = QRectF(self.viewport().rect())
            bottom.setTop(bottom.bottom() - depth)
            fade = QLinearGradient(bottom.topLeft(), bottom.bottomLeft())
            fade.setStops([(0.0, tint(PARCHMENT, 0)), (1.0, tint(PARCHMENT, 1))])
            with QPainter(self.viewport()) as painter:
                painter.fillRect(bottom, fade)

    def _paint_link_focus(self) -> None:
        """Outline the focused link, because Qt's own dotted line is too faint to find."""
        link = self.textCursor()
        if not (self.hasFocus() and link.hasSelection() and link.charFormat().isAnchor()):
            return
        start = QTextCursor(link)
        start.setPosition(link.selectionStart())
        link.setPosition(link.selectionEnd())
        box = QRectF(self.cursorRect(start).united(self.cursorRect(link))).adjusted(-3, -1, 3, 1)
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.strokePath(rounded(box, 4 * self._unit), QPen(QColor(INK), 2.5 * self._unit))

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Make Tab go to the first visible link. With no selection, Qt would start at the top of the page."""
        if forward and self._bar.value() and not self.textCursor().hasSelection():
            cursor = self.cursorForPosition(QPoint(0, round(12 * self._unit)))
            cursor.movePosition(QTextCursor.MoveOperation.NextCharacter, QTextCursor.MoveMode.KeepAnchor)
            value = self._bar.value()
            self.setTextCursor(cursor)
            self._bar.setValue(value)
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._bar.setValue(0 if key == Qt.Key.Key_Home else self._bar.maximum())
        elif key == Qt.Key.Key_Left and not event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self.left.emit()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Backspace):
            event.ignore()  # The screen keeps the history, not the browser.
        else:
            super().keyPressEvent(event)
