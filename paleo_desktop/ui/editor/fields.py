"""Defines the form's two field widgets: a line edit and a button."""

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.names import fold
from paleo_desktop.files.box.figures import drawn_figures, spell_figure
from paleo_desktop.files.custom.local_shorthand import read_face, read_typed, write_face, write_typed
from paleo_desktop.files.custom.shorthand import with_more, write_line
from paleo_desktop.files.sheets.pasting import holds_rows
from paleo_desktop.files.toml.edit import toml_value
from paleo_desktop.files.toml.fields import as_flag, whole_number
from paleo_desktop.ui.art.controls import rounded
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.illustration.strokes import path_through
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, INK, SHADE, WARNING_ON_DARK
from paleo_desktop.ui.art.text import font, paint_text
from paleo_desktop.ui.editor.choices import FIGURE_WORDS, PickerOption, back_of
from paleo_desktop.ui.editor.field_specs import FieldKind, FieldSpec
from paleo_desktop.ui.editor.keys import command_of
from paleo_desktop.ui.editor.widgets.paint import NORMAL_TEXT, SMALL_TEXT, font_pixels, screen_scale
from paleo_desktop.ui.widgets.controls import CENTRE, LEFT, make_live
from paleo_desktop.ui.widgets.painting import paint_look
from paleo_desktop.ui.widgets.theme import EDGE, STONE
from paleo_desktop.words.pictures import read_figure_entry, write_figure_entry
from paleo_desktop.words.printed import spelled
from paleo_desktop.words.sentences import capital
from paleo_desktop.words.shorthand import plain

_Key = Qt.Key
_DIE = ("die",)
_ERROR_STYLE = "QLineEdit { background: #ffe0d2; border-color: #ec4a32; }"
_TEMPORARY_FOCUS_CHANGES = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


def _as_text(value: object) -> str:
    return "" if value is None else value if isinstance(value, str) else toml_value(value)


class TextField(QLineEdit):
    """A text field edits text, a number, a list or shorthand, and reports each keystroke."""

    edited = Signal(object, object)  # It sends the path and the value. None removes the key.
    entered = Signal(object)  # It sends the field itself.
    left = Signal(object, object)  # It sends the path and the value before the edit.

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__()
        self.spec = spec
        self.tools: tuple[str, ...] = ()
        self._value: object = None
        self._before: object = None
        self._typing = False
        self.setMaxLength(limits.LIST_LENGTH * limits.NAME_LENGTH)
        self.setAcceptDrops(False)  # The window handles a dropped file.
        # The menu's Undo would bypass the editor's.
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.textEdited.connect(self._read)

    def present(self, spec: FieldSpec, value: object) -> None:
        self.spec, self._value = spec, value
        self.setPlaceholderText(spec.example)
        if not self._typing:
            self._before = value
            self._write()

    def update_font(self) -> None:
        wanted = font(font_pixels(self, NORMAL_TEXT - 1), bold=bool(self.text()), italic=not self.text())
        if wanted != self.font():
            self.setFont(wanted)
            self.setTextMargins(2, 0, 2, 0)

    def set_invalid(self, invalid: bool) -> None:
        if bool(self.styleSheet()) != invalid:
            self.setStyleSheet(_ERROR_STYLE if invalid else "")

    def _write(self) -> None:
        value, kind = self._value, self.spec.kind
        if kind is FieldKind.COUNTS:
            text = write_typed(value, self.spec.term, self.tools)
        elif isinstance(value, list) and kind in (FieldKind.LIST, FieldKind.FIGURES):
            text = ", ".join(map(self._shown, map(_as_text, value)))
        else:
            text = _as_text(value)
        if text != self.text():
            self.setText(text)
            if not self.hasFocus():
                self.setCursorPosition(0)
        self.update_font()

    def _shown(self, item: str) -> str:
        """Return an item of a list in the players' language, if it is one of our words."""
        if self.spec.kind is FieldKind.FIGURES:
            return write_figure_entry(item)
        return write_face(item) if self.spec.path == _DIE else item

    def _items(self) -> list[str]:
        items = [item.strip() for item in self.text().split(",") if item.strip()]
        if self.spec.kind is FieldKind.FIGURES:
            return [*map(read_figure_entry, items)]
        return [*map(read_face, items)] if self.spec.path == _DIE else items

    def _read(self) -> None:
        text, value = self.text().strip(), None
        read: object
        match self.spec.kind:
            case FieldKind.COUNTS:
                read = read_typed(text, self.spec.term, self.tools)
            case FieldKind.FIGURES:
                read = [_completed_figure(item) for item in self._items()]
            case FieldKind.LIST:
                words = [word for item in self._items() for word in _split_item(item, self.spec)]
                read = [
                    int(word) if word.isascii() and word.isdecimal() and len(word) < 9 else word
                    for word in words
                ]
            case FieldKind.NUMBER if (value := whole_number(text)) is not None:
                read = value
            case _:
                read = text
        self._send(read if read or value is not None else None)
        self.update_font()

    def _send(self, value: object) -> None:
        self._typing = True
        try:
            self.edited.emit(self.spec.path, value)
        finally:
            self._typing = False

    def add(self, name: str, step: int) -> None:
        """Apply a click on the help bar's tile `name`: change its count by `step`, or toggle the word."""
        items = self._items()
        if self.spec.kind is FieldKind.COUNTS:
            if name == "secret" and name not in write_line(self._value, self.spec.term) and step > 0:
                step = whole_number(self.spec.default) or step  # A secret has a number, not a count.
            self._send(with_more(self._value, name, step, self.spec.term, self.tools) or None)
        elif self.spec.kind is FieldKind.LIST:
            self._send([item for item in items if item != name] + [name] * (name not in items) or None)
        elif items:
            index = min(self.text().count(",", 0, self.cursorPosition()), len(items) - 1)
            figure, *words = items[index].split()
            exclusive = next(group for group in FIGURE_WORDS if name in group)
            kept = [word for word in words if word not in exclusive] + [name] * (name not in words)
            items[index] = " ".join([figure, *kept])
            self._send(items)
            self._write()
            self.setCursorPosition(len(", ".join(map(self._shown, items[: index + 1]))))
        self._write()

    def finish(self) -> None:
        """End the edit, and expand any shorthand that was typed."""
        before, self._before = self._before, self._value
        self._write()
        self.left.emit(self.spec.path, before)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if command_of(event) or event.key() in (_Key.Key_Up, _Key.Key_Down) or pasted_rows(event, self):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() not in _TEMPORARY_FOCUS_CHANGES:
            self.entered.emit(self)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in _TEMPORARY_FOCUS_CHANGES:
            self.finish()
            self.setCursorPosition(0)


def _split_item(item: str, spec: FieldSpec) -> list[str]:
    """Split one list item into words if they are all numbers or known choices, which need no commas."""
    words = item.replace("+", " ").split()
    known = {fold(choice.value) for choice in spec.choices}
    return words if all(word.isdecimal() or fold(word) in known for word in words) else [item]


def _completed_figure(entry: str) -> str:
    name, _, words = spell_figure(entry).partition(" ")
    matches = sorted((each for each in drawn_figures() if each.startswith(name)), key=len)
    return f"{matches[0] if matches and name else name} {words}".strip()


class ButtonField(QAbstractButton):
    """A button field is a check box, a choice or a command button."""

    edited = Signal(object, object)
    entered = Signal(object)

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__()
        make_live(self)
        self.spec = spec
        self._choice = PickerOption("", "")
        self._invalid = False
        self._typed_prefix = ""  # These letters were typed since the field got the focus.
        self.setCheckable(spec.kind is FieldKind.FLAG)
        self.toggled.connect(self._emit_toggled)  # A screen reader toggles without a click.

    @property
    def choice(self) -> PickerOption:
        return self._choice

    def present(self, spec: FieldSpec, value: object) -> None:
        self.spec = spec
        if spec.kind is FieldKind.FLAG:
            with QSignalBlocker(self):
                self.setChecked(bool(spec.default if value is None else as_flag(value)))
        elif spec.choices:
            word = fold(_as_text(spec.default if value is None else value))
            # The first choice stands for the value that a key has when it is left out.
            word = "" if word in ("reveal", "deck", "wall") and spec.path != ("back",) else word
            other = PickerOption(
                word, capital(spelled(word)), back_of(word) if spec.path == ("back",) else None
            )
            self._choice = next((each for each in spec.choices if fold(each.value) == word), other)
        self.setText((self._choice.label if spec.choices else spec.caption).replace("&", "&&"))
        self.update()

    def update_font(self) -> None:
        self.update()

    def set_invalid(self, invalid: bool) -> None:
        self._invalid = invalid
        self.update()

    def _emit_toggled(self) -> None:
        if self.spec.kind is FieldKind.FLAG:
            self.edited.emit(
                self.spec.path, None if self.isChecked() == bool(self.spec.default) else self.isChecked()
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        choices, letter = self.spec.choices, plain(event.text())
        step = {_Key.Key_Left: -1, _Key.Key_Right: 1}.get(_Key(event.key()), 0) if choices else 0
        index = choices.index(self._choice) if self._choice in choices else -1
        if command_of(event):
            event.ignore()
        elif step:
            self.edited.emit(self.spec.path, choices[(index + step) % len(choices)].value or None)
        elif letter.isalnum() and choices:
            self._type_ahead(letter, index)
        elif event.key() == _Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def _type_ahead(self, letter: str, index: int) -> None:
        """Select a choice by its first letters: "r" is always River, and "re" or "rr" is Red."""
        choices = self.spec.choices
        again = choices[index + 1 :] + choices if letter == self._typed_prefix else choices
        for word, among in ((self._typed_prefix + letter, choices), (letter, again)):
            if found := next((each for each in among if plain(each.label).startswith(word)), None):
                self._typed_prefix = word
                self.edited.emit(self.spec.path, found.value or None)
                return

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._typed_prefix = ""
        if event.reason() not in _TEMPORARY_FOCUS_CHANGES:
            self.entered.emit(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, spec = screen_scale(self), self.spec
        face = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        side, edge = face.height(), GOLD if self.hasFocus() else WARNING_ON_DARK if self._invalid else EDGE
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(rounded(face, 5), QColor(STONE).lighter(122 if self.underMouse() else 100))
            painter.strokePath(rounded(face, 5), QPen(QColor(edge), 1.2 if edge == EDGE else 3))
            words = face.adjusted(7 * scale, 0, -4 * scale, 0)
            icon_rect = QRectF(face.left() + 4 * scale, face.top() + side * 0.12, side * 0.76, side * 0.76)
            if spec.icon:
                icon_rect.moveCenter(face.center())
                _paint_button_icon(painter, spec.icon, icon_rect.adjusted(3, 3, -3, -3))
                return
            if spec.kind is FieldKind.FLAG:
                _paint_tick(painter, icon_rect.adjusted(2, 2, -2, -2), self.isChecked())
            elif self._choice.picture:
                paint_look(painter, icon_rect, self._choice.picture)
            if spec.kind is FieldKind.FLAG or self._choice.picture:
                words.setLeft(icon_rect.right() + 4 * scale)
            if spec.choices:
                words.setRight(face.right() - 15 * scale)
                tip = QPointF(face.right() - 9 * scale, face.center().y() + 2 * scale)
                chevron = path_through([(-3.5 * scale, -4 * scale), (0, 0), (3.5 * scale, -4 * scale)])
                painter.strokePath(chevron.translated(tip), QPen(QColor(DIM), 1.6))
            text, align = self.text().replace("&&", "&"), CENTRE if spec.kind is FieldKind.BUTTON else LEFT
            paint_text(
                painter,
                words,
                text,
                font_pixels(self, SMALL_TEXT + 1),
                BONE,
                bold=True,
                align=align,
                smallest=12,
            )


def _paint_button_icon(painter: QPainter, name: str, rect: QRectF) -> None:
    painter.translate(rect.center())
    painter.rotate(-90 if name == "up" else 0)
    paint_icon(painter, "arrow" if name == "up" else name, rect.translated(-rect.center()), pigment=BONE)


def _paint_tick(painter: QPainter, box: QRectF, ticked: bool) -> None:
    painter.fillPath(rounded(box, 3), QColor(GOLD if ticked else SHADE))
    painter.strokePath(rounded(box, 3), QPen(QColor(DIM), 1))
    if ticked:
        unit = box.width() / 16
        tick = path_through([(-4.5 * unit, 0), (-1.5 * unit, 4 * unit), (4.5 * unit, -4.5 * unit)])
        painter.strokePath(tick.translated(box.center()), QPen(QColor(INK), 2.4, c=Qt.PenCapStyle.RoundCap))


FormField = TextField | ButtonField


def pasted_rows(event: QKeyEvent, focused: object) -> str:
    """Return the clipboard's text if the key pastes it and it is rows of a spreadsheet, or else ""."""
    if not event.matches(QKeySequence.StandardKey.Paste):
        return ""
    text = QGuiApplication.clipboard().text()
    # Lines without tabs are a column of titles, unless they are pasted where prose or counts belong.
    lines_are_rows = not isinstance(focused, TextField) or focused.spec.path == ("title",)
    return text if holds_rows(text, lines_are_rows=lines_are_rows) else ""
