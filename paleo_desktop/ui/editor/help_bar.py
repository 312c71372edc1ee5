"""Shows, under the form, what the focused field is for and the icons that it takes."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from paleo_desktop.ui.art.controls import rounded
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, INK, PARCHMENT
from paleo_desktop.ui.art.text import paint_text, text_width
from paleo_desktop.ui.editor.choices import PickerOption
from paleo_desktop.ui.editor.field_specs import FieldKind
from paleo_desktop.ui.editor.fields import ButtonField, FormField, TextField
from paleo_desktop.ui.editor.keys import EditorCommand, key_of
from paleo_desktop.ui.editor.widgets.paint import SMALL_TEXT, font_pixels, screen_scale
from paleo_desktop.ui.widgets.controls import CENTRE, TOP
from paleo_desktop.ui.widgets.painting import paint_look
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.nouns import join_sentences
from paleo_desktop.words.sentences import capital

_LINE, _TILE, _GAP = 22, 34, 3


class HelpBar(QWidget):
    """The help bar never takes the focus, so a click on a tile edits the focused field."""

    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self._field: FormField | None = None
        self._hovered: PickerOption | None = None
        self.lists_cards = True

    def set_field(self, field: FormField | None) -> None:
        if field is not self._field:
            self._field, self._hovered = field, None
        self.update()

    def tiles(self) -> list[tuple[QRectF, PickerOption]]:
        """Return each of the field's choices with its rectangle, shrunk until all of them fit."""
        choices = self._field.spec.choices if isinstance(self._field, TextField) else ()
        scale = screen_scale(self)
        tiles: list[tuple[QRectF, PickerOption]] = []
        top = self._sentence_height() + 2 if choices else 0
        for side in range(round(_TILE * scale), 7, -2):
            x, y, tiles = 0.0, top, []
            for choice in choices:
                words = text_width(choice.label, font_pixels(self, SMALL_TEXT), bold=True) + 16 * scale
                width = side if choice.picture else max(words, side)
                if x and x + width > self.width():
                    x, y = 0, y + side + _GAP * scale
                tiles.append((QRectF(x, y, width, side), choice))
                x += width + _GAP * scale
            if y + side <= self.height() + 1:
                break
        return tiles

    def _sentence_height(self) -> float:
        """Return the room above the tiles. Help that is too long for one line of small text gets two."""
        scale = screen_scale(self)
        is_long = self._field and text_width(self._field.spec.help, max(12, round(12 * scale))) > self.width()
        return _LINE * scale * (1.7 if is_long else 1)

    def _tile_at(self, point: QPointF) -> PickerOption | None:
        return next((choice for rect, choice in self.tiles() if rect.contains(point)), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (hovered := self._tile_at(event.position())) != self._hovered:
            self._hovered = hovered
            self.setCursor(Qt.CursorShape.PointingHandCursor if hovered else Qt.CursorShape.ArrowCursor)
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = None
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if isinstance(self._field, TextField) and (choice := self._tile_at(event.position())):
            self._field.add(choice.value, -1 if event.button() == Qt.MouseButton.RightButton else 1)

    def _sentence(self) -> str:
        field, hovered = self._field, self._hovered
        if field and hovered and field.spec.kind is FieldKind.COUNTS:
            text = _("{name}: a click adds one, and a right click takes one away.")
            return text.format(name=capital(hovered.label))
        if hovered:
            return hovered.text or capital(hovered.label)
        if isinstance(field, ButtonField):
            return join_sentences([field.spec.help, field.choice.text * (field.spec.path != ("back",))])
        return field.spec.help if field else ""

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, size, tiles = screen_scale(self), font_pixels(self, SMALL_TEXT), self.tiles()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            line = QRectF(0, 0, self.width(), self._sentence_height() if tiles else 2 * _LINE * scale)
            paint_text(painter, line, self._sentence(), size, BONE, align=TOP, wrap=True, smallest=12)
            for rect, choice in tiles:
                painter.fillPath(rounded(rect, 5), QColor(PARCHMENT))
                if choice == self._hovered:
                    painter.strokePath(rounded(rect.adjusted(1, 1, -1, -1), 5), QPen(QColor(GOLD), 3))
                if choice.picture:
                    paint_look(painter, rect.adjusted(3, 3, -3, -3), choice.picture)
                else:
                    paint_text(painter, rect, choice.label, size, INK, bold=True, align=CENTRE)
            if not tiles:
                self._paint_keys(painter, QRectF(self.rect()).adjusted(0, line.height() + 6 * scale, 0, 0))

    def _paint_keys(self, painter: QPainter, rect: QRectF) -> None:
        keys = [
            (
                pgettext("name of a key", "Enter"),
                pgettext("what a key does in the editor, 14 letters", "next field"),
            ),
            (key_of(EditorCommand.ADD), pgettext("what a key does in the editor, 14 letters", "add")),
            (
                key_of(EditorCommand.DUPLICATE),
                pgettext("what a key does in the editor, 14 letters", "duplicate"),
            ),
            (key_of(EditorCommand.NEXT), pgettext("what a key does in the editor, 14 letters", "next one")),
        ]
        if self.lists_cards:
            keys += [
                (
                    key_of(EditorCommand.ACTION_1),
                    pgettext("what a key does in the editor, 14 letters", "action 1"),
                ),
                (
                    key_of(EditorCommand.ACTION_2),
                    pgettext("what a key does in the editor, 14 letters", "action 2"),
                ),
                (
                    key_of(EditorCommand.PICTURE),
                    pgettext("what a key does in the editor, 14 letters", "picture"),
                ),
                (
                    key_of(EditorCommand.TRY),
                    pgettext("what a key does in the editor, 14 letters", "try the card"),
                ),
            ]
        size, width, height = font_pixels(self, SMALL_TEXT), rect.width() / 4, rect.height() / 2
        for index, (key, meaning) in enumerate(keys):
            cell = QRectF(index % 4 * width, rect.y() + index // 4 * height, width, height)
            used = paint_text(painter, cell, key, size, GOLD, bold=True)
            paint_text(painter, cell.adjusted(used + 6, 0, 0, 0), meaning, size, DIM, smallest=12)
