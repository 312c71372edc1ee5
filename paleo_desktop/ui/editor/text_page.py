"""Edits the file as plain text, for its comments and for whatever no field can show."""

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from paleo_desktop.files.base.diagnostics import Diagnostic, without_file
from paleo_desktop.files.custom.draft import HEAD, Draft
from paleo_desktop.ui.art.backdrops.cave import paint_wall
from paleo_desktop.ui.art.palette import BONE, GOLD, INK, OCHRE, PARCHMENT
from paleo_desktop.ui.art.text import font
from paleo_desktop.ui.editor.document import Document
from paleo_desktop.ui.editor.keys import EditorCommand, claims_key, command_of
from paleo_desktop.ui.editor.widgets.paint import NORMAL_TEXT, WrappedLabel, font_pixels
from paleo_desktop.ui.widgets.controls import Button, Label
from paleo_desktop.ui.widgets.painting import make_transparent
from paleo_desktop.ui.widgets.panels import paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.ui.widgets.theme import STONE
from paleo_desktop.words.i18n import _

_EDITOR_STYLE = f"""QPlainTextEdit {{
    color: {INK}; background: {PARCHMENT}; border: 2px solid {OCHRE}; border-radius: 6px; padding: 6px;
    selection-color: {BONE}; selection-background-color: {STONE};
}}"""
_MAX_FAULTS = 8


class _TextEdit(QPlainTextEdit):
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
    """This screen shows a document's text beside its faults, and shares its undo history."""

    def __init__(self, document: Document) -> None:
        super().__init__(_("The file as text"))
        self.document = document
        self._typed = document.draft
        self.text_edit, self._faults, self._position = (
            _TextEdit(),
            WrappedLabel(NORMAL_TEXT, BONE),
            Label(size=15),
        )
        self._bar = make_transparent(self.text_edit)
        self.text_edit.setStyleSheet(_EDITOR_STYLE)
        self.text_edit.setAccessibleName(_("The file as text"))
        self.text_edit.setTabChangesFocus(True)
        self.text_edit.setUndoRedoEnabled(False)  # The document has the undo history.
        self.text_edit.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.text_edit.setAcceptDrops(False)
        self._find = Button(_("Go to the first fault"), self._go_to_fault)
        self.place(Button(_("Back"), self.escaped.emit), 3, 6, 104, 50)
        self.place(Label(document.title, 24, heading=True), 118, 5, 700, 30)
        self.place(self._position, 118, 33, 1150, 21)
        self.place(self.text_edit, 10, 62, 860, 586)
        self.place(Label(_("Faults"), 22, GOLD, heading=True), 896, 72, 360, 32)
        self.place(self._faults, 896, 108, 360, 474)
        self.place(self._find, 891, 588, 370, 50)
        self.first_focus = self.text_edit
        self.text_edit.setPlainText(document.draft.text)
        above = (
            document.draft.head + "".join(document.draft.blocks[: document.entry])
            if document.entry != HEAD
            else ""
        )
        self._go_to_line(above.count("\n") + 2)
        self.text_edit.textChanged.connect(self._read)
        self.text_edit.cursorPositionChanged.connect(self._show_line_number)
        document.changed.connect(self._write)
        document.checked.connect(self._list_faults)
        self._list_faults()
        self._show_line_number()
        if not document.draft.readable:
            self._go_to_fault()

    def _read(self) -> None:
        # Raw text keeps no-break spaces.
        text = self.text_edit.document().toRawText().replace("\u2029", "\n")
        self._typed = Draft.of(text, self.document.draft.entry_kind)
        self.document.change(self._typed, ("#line", self.text_edit.textCursor().blockNumber()))

    def _write(self) -> None:
        if self.document.draft != self._typed:
            self._typed, line = self.document.draft, self.text_edit.textCursor().blockNumber() + 1
            self.text_edit.blockSignals(True)
            self.text_edit.setPlainText(self._typed.text)
            self.text_edit.blockSignals(False)
            self._go_to_line(line)

    def _show_line_number(self) -> None:
        line = self.text_edit.textCursor().blockNumber() + 1
        self._position.setText(_("Line {line} of {path}").format(line=line, path=self.document.path))

    def _sorted_faults(self) -> list[Diagnostic]:
        return sorted(self.document.load_result.faults, key=lambda fault: fault.line)

    def _list_faults(self) -> None:
        faults = [without_file(fault.text, fault.file) for fault in self._sorted_faults()]
        self._faults.setText("\n\n".join(faults[:_MAX_FAULTS]) or _("None. It is saved as you type."))
        self._find.setVisible(bool(faults))

    def _go_to_fault(self) -> None:
        if faults := self._sorted_faults():
            self._go_to_line(faults[0].line)
        self.text_edit.setFocus()

    def _go_to_line(self, line: int) -> None:
        document = self.text_edit.document()
        block = document.findBlockByNumber(min(max(line, 1), document.blockCount()) - 1)
        self.text_edit.setTextCursor(QTextCursor(block))
        self.text_edit.centerCursor()

    def event(self, event: QEvent) -> bool:
        return claims_key(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        document, command = self.document, command_of(event)
        if action := command and {
            EditorCommand.UNDO: document.undo,
            EditorCommand.REDO: document.redo,
            EditorCommand.SAVE: document.save,
        }.get(command):
            action()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._bar.set_scale(self.scale)
        self.text_edit.setFont(font(font_pixels(self.text_edit, NORMAL_TEXT)))
        self.text_edit.centerCursor()

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_panel(painter, QRectF(880, 60, 392, 588))
