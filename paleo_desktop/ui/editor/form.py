"""Rows of fields, each under its caption and above its faults."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from paleo_desktop.files.toml.line_index import KeyPath
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.palette import DIM, GOLD, WARNING_ON_DARK
from paleo_desktop.ui.art.text import paint_text, text_height, text_width
from paleo_desktop.ui.editor.field_errors import FieldError, field_for
from paleo_desktop.ui.editor.fields import Input, Key, Line
from paleo_desktop.ui.editor.keys import command_of
from paleo_desktop.ui.editor.pages import FieldKind, FieldRow, Spec
from paleo_desktop.ui.editor.widgets.paint import SMALL, Prose, make_bare, pixels, stage_scale
from paleo_desktop.ui.widgets.panels import paint_dots
from paleo_desktop.words.i18n import _

_CAPTION, _FIELD, _GAP = 18, 31, 4
_KEYS = (FieldKind.FLAG, FieldKind.CHOICE, FieldKind.OPEN_CHOICE, FieldKind.ORDER)


class _Writing(NamedTuple):
    rect: QRectF
    text: str
    heading: bool = False
    ruled: bool = False


class _Sheet(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.writings: list[_Writing] = []
        self.warnings: list[QRectF] = []

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for rect, text, heading, ruled in self.writings:
                if not rect.intersects(QRectF(event.rect())):
                    continue
                size, colour = (pixels(self, 19), GOLD) if heading else (pixels(self, SMALL), DIM)
                paint_text(painter, rect, text, size, colour, bold=heading, serif=heading, smallest=12)
                if ruled:
                    left = rect.left() + text_width(text, size, bold=True, serif=True) + 14
                    paint_dots(painter, left, rect.right() - 4, rect.center().y() + 1)
            for rect in self.warnings:
                paint_icon(painter, "danger", rect)


class Form(QScrollArea):
    edited = Signal(object, object)  # a path, and its value
    left = Signal(object, object)  # a path, and what it held before
    entered = Signal(object)  # the field that has the focus
    pressed = Signal(object)  # the Key of a choice or an order

    def __init__(self) -> None:
        super().__init__()
        self._bar = make_bare(self)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._sheet = _Sheet()
        self.setWidget(self._sheet)
        self._sheet.setAutoFillBackground(False)
        self._rows: list[FieldRow] = []
        self._remarks: Sequence[FieldError] = ()
        self._made: dict[tuple[KeyPath, FieldKind], Input] = {}
        self._labels: list[Prose] = []
        self._below: dict[KeyPath, int] = {}  # how far down each field's row reaches, with its faults
        self.fields: dict[KeyPath, Input] = {}

    @property
    def focused(self) -> Input | None:
        focus = self.window().focusWidget()
        return next((field for field in self.fields.values() if field is focus), None)

    def present(
        self,
        rows: list[FieldRow],
        value_of: Callable[[KeyPath], object],
        tools: tuple[str, ...],
        remarks: Sequence[FieldError],
    ) -> None:
        specs = [spec for row in rows for spec in row if spec.kind is not FieldKind.HEADING]
        before, focused = self.fields, self.focused
        self._rows, self.fields = rows, {spec.path: self._field(spec) for spec in specs}
        for spec in specs:
            field = self.fields[spec.path]
            if isinstance(field, Line):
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
        self.show_remarks(remarks)

    def _field(self, spec: Spec) -> Input:
        if (spec.path, spec.kind) not in self._made:
            field: Input = Key(spec) if spec.kind in _KEYS else Line(spec)
            field.setParent(self._sheet)
            field.edited.connect(self.edited)
            field.entered.connect(self._enter)
            if isinstance(field, Line):
                field.left.connect(self.left)
            elif spec.kind is not FieldKind.FLAG:
                field.clicked.connect(partial(self._press, field))
            if spec.kind is FieldKind.ORDER and spec.example:
                field.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # typing never stops at a small sign
            self._made[spec.path, spec.kind] = field
        field = self._made[spec.path, spec.kind]
        name = spec.caption or spec.example
        if spec.path[0] == "action":
            name = _("Action {number}: {field}").format(number=int(spec.path[1]) + 1, field=name)
        field.setAccessibleName(name)
        field.setToolTip(spec.caption if spec.kind is FieldKind.ORDER and spec.example else "")
        return field

    def _press(self, field: Key, _checked: bool = False) -> None:
        self.pressed.emit(field)

    def _enter(self, field: Input) -> None:
        self.entered.emit(field)
        if not QGuiApplication.mouseButtons():  # or it would slide from under the pointer in mid-click
            self._reveal(field)

    def _reveal(self, field: Input) -> None:
        """With the row above and the row below, so that one sees where one is."""
        air = round((_CAPTION + _FIELD + 2 * _GAP) * stage_scale(self))
        lowest = self._below.get(field.spec.path, 0) + air - self.viewport().height()
        self._bar.setValue(min(max(self._bar.value(), lowest), field.y() - air - air // 4))

    def focus(self, path: KeyPath) -> None:
        """As by Tab, which selects what is there."""
        if field := self.fields.get(field_for(path, list(self.fields)) or ()):
            field.setFocus(Qt.FocusReason.TabFocusReason)
            if isinstance(field, Line):
                field.selectAll()
            self._enter(field)

    def finish(self) -> None:
        if isinstance(line := self.focused, Line):
            line.finish()

    def show_remarks(self, remarks: Sequence[FieldError]) -> None:
        self._remarks = remarks
        self._arrange()

    def _arrange(self) -> None:
        scale = stage_scale(self)
        width, sheet = self.width() - self._bar.set_scale(scale) - 2, self._sheet
        sheet.writings, sheet.warnings = [], []
        homes = [field.spec.path for field in self.fields.values() if "!" not in str(field.spec.path[-1])[:1]]
        homes += [path[:-1] for path in self.fields if path[-1] == "!"]
        placed = [(field_for(remark.path, homes), remark) for remark in self._remarks]
        labels = iter(range(len(placed)))
        top = self._write(
            [(_stray(remark), remark) for home, remark in placed if home is None], 0, width, labels
        )
        for row in self._rows:
            top = self._place(row, top, width, scale)
            names = {spec.path[:-1] if spec.path[-1] == "!" else spec.path: spec for spec in row}
            own = [(names[home], remark) for home, remark in placed if home in names]
            for spec in row:
                if field := self.fields.get(spec.path):
                    said = [remark for other, remark in own if other is spec]
                    field.mark(any(remark.is_fault for remark in said))
                    field.setAccessibleDescription(" ".join([*(each.text for each in said), spec.help]))
            top = self._write([(_named(spec, remark), remark) for spec, remark in own], top, width, labels)
            self._below |= {spec.path: round(top) for spec in row}
        for label in self._labels[len(placed) :]:
            label.hide()
        sheet.resize(width, round(top + _GAP * scale))
        sheet.update()

    def _place(self, row: FieldRow, top: float, width: int, scale: float) -> float:
        heading = row[0].kind is FieldKind.HEADING
        top += (10 if heading and top else 0) * scale
        caption = 0 if heading else max(_CAPTION * scale, pixels(self, SMALL) * 1.2)
        height = (_FIELD - 5 * (heading and len(row) == 1)) * scale
        gap, left = 6 * scale, 0.0
        unit = (width - gap * (len(row) - 1)) / sum(spec.width for spec in row)
        for spec in row:
            rect = QRectF(left, top + caption, spec.width * unit, height)
            left = rect.right() + gap
            if spec.kind is FieldKind.HEADING:
                self._sheet.writings.append(_Writing(rect, spec.caption, True, len(row) == 1))
                continue
            self.fields[spec.path].setGeometry(rect.toRect())
            self.fields[spec.path].fit()
            if caption and spec.kind not in (FieldKind.FLAG, FieldKind.ORDER):
                self._sheet.writings.append(
                    _Writing(QRectF(rect.x() + 2, top, rect.width(), caption), spec.caption)
                )
        return top + caption + height + _GAP * scale

    def _write(
        self, said: list[tuple[str, FieldError]], top: float, width: int, numbers: Iterator[int]
    ) -> float:
        size, indent = pixels(self, SMALL + 1), round(24 * stage_scale(self))
        for text, remark in said:
            number = next(numbers)
            if number == len(self._labels):
                self._labels.append(Prose())
                self._labels[-1].setParent(self._sheet)
            label, height = self._labels[number], round(text_height(text, width - indent, size)) + 3
            label.setText(text)
            label.colour = WARNING_ON_DARK if remark.is_fault else DIM
            label.setGeometry(indent, round(top), width - indent, height)
            label.show()
            if remark.is_fault:
                self._sheet.warnings.append(QRectF(2, top, size * 1.15, size * 1.15))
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
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and field.spec.kind is FieldKind.ORDER:
            self.pressed.emit(field)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            step = -1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            self.finish()
            self.focus(stops[(stops.index(field) + step) % len(stops)].spec.path)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            sign = 1 if key == Qt.Key.Key_Down else -1
            beyond = [each for each in stops if (each.y() - field.y()) * sign > 0]
            if beyond:
                nearest = min(beyond, key=lambda each: (abs(each.y() - field.y()), abs(each.x() - field.x())))
                self.focus(nearest.spec.path)
        else:
            event.ignore()


def _named(spec: Spec, remark: FieldError) -> str:
    if spec.kind in (FieldKind.FLAG, FieldKind.ORDER) or not spec.caption:
        return remark.text
    return _("{field}: {fault}").format(field=spec.caption, fault=remark.text)


def _stray(remark: FieldError) -> str:
    if not remark.path or not remark.is_fault:
        return remark.text
    return _("{fault} No field shows this, so mend it with As text.").format(fault=remark.text)
