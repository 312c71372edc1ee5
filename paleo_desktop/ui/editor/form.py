"""Lays out rows of fields, each with its caption above and its errors below."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from paleo_desktop.files.base.diagnostics import KeyPath
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.palette import DIM, GOLD, WARNING_ON_DARK
from paleo_desktop.ui.art.text import paint_text, text_height, text_width
from paleo_desktop.ui.editor.field_errors import FieldError, field_for
from paleo_desktop.ui.editor.field_specs import FieldKind, FieldRow, FieldSpec
from paleo_desktop.ui.editor.fields import ButtonField, FormField, TextField
from paleo_desktop.ui.editor.keys import command_of
from paleo_desktop.ui.editor.widgets.paint import SMALL_TEXT, WrappedLabel, font_pixels, screen_scale
from paleo_desktop.ui.widgets.painting import make_transparent
from paleo_desktop.ui.widgets.panels import paint_dots
from paleo_desktop.words.i18n import _

_CAPTION, _FIELD, _GAP = 18, 31, 4
_LEAST_MEASURED = 10  # A smaller width is only a proportion, and a larger one is roughly in units.
_BUTTON_KINDS = (FieldKind.FLAG, FieldKind.CHOICE, FieldKind.OPEN_CHOICE, FieldKind.BUTTON)


class _Caption(NamedTuple):
    rect: QRectF
    text: str
    heading: bool = False
    ruled: bool = False


class _FormBody(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.captions: list[_Caption] = []
        self.warning_icons: list[QRectF] = []

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for rect, text, heading, ruled in self.captions:
                if not rect.intersects(QRectF(event.rect())):
                    continue
                size, colour = (
                    (font_pixels(self, 19), GOLD) if heading else (font_pixels(self, SMALL_TEXT), DIM)
                )
                paint_text(painter, rect, text, size, colour, bold=heading, serif=heading, smallest=12)
                if ruled:
                    left = rect.left() + text_width(text, size, bold=True, serif=True) + 14
                    paint_dots(painter, left, rect.right() - 4, rect.center().y() + 1)
            for rect in self.warning_icons:
                paint_icon(painter, "danger", rect)


class Form(QScrollArea):
    """The form shows the fields of the open entry, and reuses their widgets from entry to entry."""

    edited = Signal(object, object)  # It sends a path and its value.
    left = Signal(object, object)  # It sends a path and its value before the edit.
    entered = Signal(object)  # It sends the field that got the focus.
    pressed = Signal(object)  # It sends the `ButtonField` of a choice or a command.

    def __init__(self) -> None:
        super().__init__()
        self._bar = make_transparent(self)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._body = _FormBody()
        self.setWidget(self._body)
        self._body.setAutoFillBackground(False)
        self._rows: list[FieldRow] = []
        self._errors: Sequence[FieldError] = ()
        self._field_pool: dict[tuple[KeyPath, FieldKind], FormField] = {}
        self._labels: list[WrappedLabel] = []
        self._row_bottoms: dict[KeyPath, int] = {}  # Each row's bottom edge includes its errors.
        self.fields: dict[KeyPath, FormField] = {}

    @property
    def focused(self) -> FormField | None:
        focus = self.window().focusWidget()
        return next((field for field in self.fields.values() if field is focus), None)

    def present(
        self,
        rows: list[FieldRow],
        value_of: Callable[[KeyPath], object],
        tools: tuple[str, ...],
        errors: Sequence[FieldError],
    ) -> None:
        specs = [spec for row in rows for spec in row if spec.kind is not FieldKind.HEADING]
        before, focused = self.fields, self.focused
        self._rows, self.fields = rows, {spec.path: self._field(spec) for spec in specs}
        for spec in specs:
            field = self.fields[spec.path]
            if isinstance(field, TextField):
                field.tools = tools
            field.present(spec, value_of(spec.path))
        if list(before.values()) != list(self.fields.values()):
            for field in self.fields.values():
                field.show()
            for one, other in pairwise(self.fields.values()):
                QWidget.setTabOrder(one, other)
            if focused and focused not in self.fields.values():
                self.focus(next(iter(self.fields), ()))
            for field in set(before.values()) - set(self.fields.values()):
                field.hide()
        self.show_errors(errors)

    def _field(self, spec: FieldSpec) -> FormField:
        if (spec.path, spec.kind) not in self._field_pool:
            field: FormField = ButtonField(spec) if spec.kind in _BUTTON_KINDS else TextField(spec)
            field.setParent(self._body)
            field.edited.connect(self.edited)
            field.entered.connect(self._enter)
            if isinstance(field, TextField):
                field.left.connect(self.left)
            elif spec.kind is not FieldKind.FLAG:
                field.clicked.connect(partial(self._press, field))
            if spec.icon:
                field.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Tab and Enter skip the icon buttons.
            self._field_pool[spec.path, spec.kind] = field
        field = self._field_pool[spec.path, spec.kind]
        name = spec.caption or spec.example
        if spec.path[0] == "action":
            name = _("Action {number}: {field}").format(number=int(spec.path[1]) + 1, field=name)
        field.setAccessibleName(name)
        field.setToolTip(spec.caption if spec.icon else "")
        return field

    def _press(self, field: ButtonField, _checked: bool = False) -> None:
        self.pressed.emit(field)

    def _enter(self, field: FormField) -> None:
        self.entered.emit(field)
        if not QGuiApplication.mouseButtons():  # Scrolling would move the field away in mid-click.
            self._scroll_to(field)

    def _scroll_to(self, field: FormField) -> None:
        """Scroll until `field` is visible, with the rows above and below it for context."""
        margin = round((_CAPTION + _FIELD + 2 * _GAP) * screen_scale(self))
        lowest = self._row_bottoms.get(field.spec.path, 0) + margin - self.viewport().height()
        self._bar.setValue(min(max(self._bar.value(), lowest), field.y() - margin - margin // 4))

    def focus(self, path: KeyPath) -> None:
        """Focus the field for `path` and select its text, as Tab would."""
        if field := self.fields.get(field_for(path, list(self.fields)) or ()):
            field.setFocus(Qt.FocusReason.TabFocusReason)
            if isinstance(field, TextField):
                field.selectAll()
            self._enter(field)

    def finish(self) -> None:
        if isinstance(line := self.focused, TextField):
            line.finish()

    def show_errors(self, errors: Sequence[FieldError]) -> None:
        self._errors = errors
        self._arrange()

    def _arrange(self) -> None:
        scale = screen_scale(self)
        width, body = self.width() - self._bar.set_scale(scale) - 2, self._body
        body.captions, body.warning_icons = [], []
        paths = [field.spec.path for field in self.fields.values() if "!" not in str(field.spec.path[-1])[:1]]
        paths += [path[:-1] for path in self.fields if path[-1] == "!"]
        placed = [(field_for(error.path, paths), error) for error in self._errors]
        labels = iter(range(len(placed)))
        top = self._place_errors(
            [(_unplaced_message(error), error) for path_shown_at, error in placed if path_shown_at is None],
            0,
            width,
            labels,
        )
        for row in self._rows:
            top = self._place_row(row, top, width, scale)
            names = {spec.path[:-1] if spec.path[-1] == "!" else spec.path: spec for spec in row}
            row_errors = [
                (names[path_shown_at], error) for path_shown_at, error in placed if path_shown_at in names
            ]
            for spec in row:
                if field := self.fields.get(spec.path):
                    messages = [error for other, error in row_errors if other is spec]
                    field.set_invalid(any(error.is_fault for error in messages))
                    field.setAccessibleDescription(" ".join([*(each.text for each in messages), spec.help]))
            top = self._place_errors(
                [(_field_message(spec, error), error) for spec, error in row_errors], top, width, labels
            )
            self._row_bottoms |= {spec.path: round(top) for spec in row}
        for label in self._labels[len(placed) :]:
            label.hide()
        body.resize(width, round(top + _GAP * scale))
        body.update()

    def _place_row(self, row: FieldRow, top: float, width: int, scale: float) -> float:
        heading = row[0].kind is FieldKind.HEADING
        top += (10 if heading and top else 0) * scale
        caption = 0 if heading else max(_CAPTION * scale, font_pixels(self, SMALL_TEXT) * 1.2)
        height = (_FIELD - 5 * (heading and len(row) == 1)) * scale
        gap, left = 6 * scale, 0.0
        shares = [max(spec.width, _caption_room(spec)) for spec in row]
        unit = (width - gap * (len(row) - 1)) / sum(shares)
        for spec, share in zip(row, shares, strict=True):
            rect = QRectF(left, top + caption, share * unit, height)
            left = rect.right() + gap
            if spec.kind is FieldKind.HEADING:
                self._body.captions.append(_Caption(rect, spec.caption, True, len(row) == 1))
                continue
            self.fields[spec.path].setGeometry(rect.toRect())
            self.fields[spec.path].update_font()
            if caption and spec.kind not in (FieldKind.FLAG, FieldKind.BUTTON):
                self._body.captions.append(
                    _Caption(QRectF(rect.x() + 2, top, rect.width() - 2, caption), spec.caption)
                )
        return top + caption + height + _GAP * scale

    def _place_errors(
        self, messages: list[tuple[str, FieldError]], top: float, width: int, numbers: Iterator[int]
    ) -> float:
        size, indent = font_pixels(self, SMALL_TEXT + 1), round(24 * screen_scale(self))
        for text, error in messages:
            number = next(numbers)
            if number == len(self._labels):
                self._labels.append(WrappedLabel())
                self._labels[-1].setParent(self._body)
            label, height = self._labels[number], round(text_height(text, width - indent, size)) + 3
            label.setText(text)
            label.colour = WARNING_ON_DARK if error.is_fault else DIM
            label.setGeometry(indent, round(top), width - indent, height)
            label.show()
            if error.is_fault:
                self._body.warning_icons.append(QRectF(2, top, size * 1.15, size * 1.15))
            top += height
        return top

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return QWidget.focusNextPrevChild(self, forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        field, key = self.focused, event.key()
        stops = [each for each in self.fields.values() if each.focusPolicy() != Qt.FocusPolicy.NoFocus]
        if field not in stops or field is None or command_of(event):
            event.ignore()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and field.spec.kind is FieldKind.BUTTON:
            self.pressed.emit(field)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            step = -1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            self.finish()
            self.focus(stops[(stops.index(field) + step) % len(stops)].spec.path)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            direction = 1 if key == Qt.Key.Key_Down else -1
            beyond = [each for each in stops if (each.y() - field.y()) * direction > 0]
            if beyond:
                nearest = min(beyond, key=lambda each: (abs(each.y() - field.y()), abs(each.x() - field.x())))
                self.focus(nearest.spec.path)
        else:
            event.ignore()


def _caption_room(spec: FieldSpec) -> float:
    """Return the share of its row that a field needs for its caption, which may be long in translation."""
    if spec.icon or spec.width < _LEAST_MEASURED:
        return 0
    if spec.kind is FieldKind.HEADING:
        return text_width(spec.caption, 17, bold=True, serif=True)
    inside = {FieldKind.FLAG: 38, FieldKind.BUTTON: 16}.get(spec.kind, 0)
    return text_width(spec.caption, SMALL_TEXT, bold=bool(inside)) + inside + 6


def _field_message(spec: FieldSpec, error: FieldError) -> str:
    if spec.kind in (FieldKind.FLAG, FieldKind.BUTTON) or not spec.caption:
        return error.text
    return _("{field}: {fault}").format(field=spec.caption, fault=error.text)


def _unplaced_message(error: FieldError) -> str:
    if not error.path or not error.is_fault:
        return error.text
    return _("{fault} No field shows this, so mend it with As text.").format(fault=error.text)
