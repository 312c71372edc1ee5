"""The file as plain text, for its comments and for whatever no field can show."""

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from paleo_desktop.files.base.diagnostics import Diagnostic
from paleo_desktop.files.custom.draft import HEAD, Draft
from paleo_desktop.ui.art.backdrops.cave import paint_wall
from paleo_desktop.ui.art.palette import BONE, GOLD, INK, OCHRE, PARCHMENT
from paleo_desktop.ui.art.text import font
from paleo_desktop.ui.editor.document import Document
from paleo_desktop.ui.editor.keys import EditorCommand, claims_key, command_of
from paleo_desktop.ui.editor.listing import title_of
from paleo_desktop.ui.editor.widgets.paint import USUAL, Prose, make_bare, pixels
from paleo_desktop.ui.widgets.controls import Button, Label
from paleo_desktop.ui.widgets.panels import paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.ui.widgets.theme import STONE
from paleo_desktop.words.i18n import _

_PAPER = f"""QPlainTextEdit {{
    color: {INK}; background: {PARCHMENT}; border: 2px solid {OCHRE}; border-radius: 6px; padding: 6px;
    selection-color: {BONE}; selection-background-color: {STONE};
}}"""
_MOST_FAULTS = 8


class _Paper(QPlainTextEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape or command_of(event) in (
            EditorCommand.UNDO,
            EditorCommand.REDO,
            EditorCommand.SAVE,
        ):
            event.ignore()
        else:
            super().keyPressEvent(event)


class TextPage(Screen):
    def __init__(self, work: Document) -> None:
        super().__init__(_("The file as text"))
        self.work = work
        self._typed = work.draft
        self.paper, self._faults, self._where = _Paper(), Prose(USUAL, BONE), Label(size=15)
        self._bar = make_bare(self.paper)
        self.paper.setStyleSheet(_PAPER)
        self.paper.setAccessibleName(_("The file as text"))
        self.paper.setTabChangesFocus(True)
        self.paper.setUndoRedoEnabled(False)  # the editor's own undo covers it
        self.paper.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.paper.setAcceptDrops(False)
        self._find = Button(_("Go to the first fault"), self._go_to_fault)
        self.place(Button(_("Back"), self.escaped.emit), 3, 6, 104, 50)
        self.place(Label(title_of(work), 24, heading=True), 118, 5, 700, 30)
        self.place(self._where, 118, 33, 1150, 21)
        self.place(self.paper, 10, 62, 860, 586)
        self.place(Label(_("Faults"), 22, GOLD, heading=True), 896, 72, 360, 32)
        self.place(self._faults, 896, 108, 360, 474)
        self.place(self._find, 891, 588, 370, 50)
        self.first_focus = self.paper
        self.paper.setPlainText(work.draft.text)
        above = work.draft.head + "".join(work.draft.blocks[: work.entry]) if work.entry != HEAD else ""
        self._go_to_line(above.count("\n") + 2)
        self.paper.textChanged.connect(self._read)
        self.paper.cursorPositionChanged.connect(self._tell_line)
        work.changed.connect(self._write)
        work.checked.connect(self._list_faults)
        self._list_faults()
        self._tell_line()
        if not work.draft.readable:
            self._go_to_fault()

    def _read(self) -> None:
        text = self.paper.document().toRawText().replace("\u2029", "\n")  # which keeps no-break spaces
        self._typed = Draft.of(text, self.work.draft.holds)
        self.work.change(self._typed, ("#line", self.paper.textCursor().blockNumber()))

    def _write(self) -> None:
        if self.work.draft != self._typed:
            self._typed, line = self.work.draft, self.paper.textCursor().blockNumber() + 1
            self.paper.blockSignals(True)
            self.paper.setPlainText(self._typed.text)
            self.paper.blockSignals(False)
            self._go_to_line(line)

    def _tell_line(self) -> None:
        line = self.paper.textCursor().blockNumber() + 1
        self._where.setText(_("Line {line} of {path}").format(line=line, path=self.work.path))

    def _in_order(self) -> list[Diagnostic]:
        return sorted(self.work.verdict.faults, key=lambda fault: fault.line)

    def _list_faults(self) -> None:
        faults = [fault.text.removeprefix(fault.file).lstrip(":, ") for fault in self._in_order()]
        self._faults.setText("\n\n".join(faults[:_MOST_FAULTS]) or _("None. It is saved as you type."))
        self._find.setVisible(bool(faults))

    def _go_to_fault(self) -> None:
        if faults := self._in_order():
            self._go_to_line(faults[0].line)
        self.paper.setFocus()

    def _go_to_line(self, line: int) -> None:
        document = self.paper.document()
        block = document.findBlockByNumber(min(max(line, 1), document.blockCount()) - 1)
        self.paper.setTextCursor(QTextCursor(block))
        self.paper.centerCursor()

    def event(self, event: QEvent) -> bool:
        return claims_key(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        work, command = self.work, command_of(event)
        if action := command and {
            EditorCommand.UNDO: work.undo,
            EditorCommand.REDO: work.redo,
            EditorCommand.SAVE: work.save,
        }.get(command):
            action()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._bar.set_scale(self.scale)
        self.paper.setFont(font(pixels(self.paper, USUAL)))
        self.paper.centerCursor()

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_panel(painter, QRectF(880, 60, 392, 588))
