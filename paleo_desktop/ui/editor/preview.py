"""Previews the open entry as players will see it, with the sentences generated from it."""

from collections import Counter

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from paleo_desktop.files.base.names import fold
from paleo_desktop.files.custom.draft import HEAD, EntryKind
from paleo_desktop.model.amounts import Face
from paleo_desktop.model.cards import Card, CardSet, Kit, SetKind
from paleo_desktop.ui.art.cache import PixmapCache
from paleo_desktop.ui.art.cards.face import ASPECT, paint_face
from paleo_desktop.ui.art.icons import paint_die, paint_token
from paleo_desktop.ui.art.looks import Look, look
from paleo_desktop.ui.art.palette import BONE
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.editor.choices import back_of, cover
from paleo_desktop.ui.editor.document import Document
from paleo_desktop.ui.editor.widgets.paint import SMALL_TEXT, font_pixels, screen_scale
from paleo_desktop.ui.widgets.controls import TOP
from paleo_desktop.ui.widgets.painting import paint_look
from paleo_desktop.words.card_text import action_sentence, card_notes, tool_sentence
from paleo_desktop.words.custom_sets import card_count, set_caption
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import back_name, join_commas
from paleo_desktop.words.printed import on_set

_CARD_HEIGHT = 352
_Pictures = list[tuple[QRectF, Look]]  # The rectangles are in the screen's unscaled units.


def _paint_token(painter: QPainter, rect: QRectF, name: str) -> None:
    paint_token(painter, name, rect)


class PreviewPanel(QLabel):
    """The panel paints the entry's pictures, and keeps its sentences as the label's text."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self._pictures: _Pictures = []
        self._cache = PixmapCache()

    def present(self, document: Document) -> None:
        pictures, lines = _contents(document)
        if pictures != self._pictures:
            self._cache.clear()  # Earlier versions of the card will not be shown again.
            self._pictures = pictures
        self.setText("\n".join(lines))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = screen_scale(self)
        with QPainter(self) as painter:
            for rect, picture in self._pictures:
                paint_look(painter, QRectF(rect.topLeft() * scale, rect.size() * scale), picture, self._cache)
            top = max((rect.bottom() + 14 for rect, _picture in self._pictures), default=0) * scale
            words = QRectF(self.rect()).adjusted(2, top, 0, 0)
            paint_text(
                painter,
                words,
                self.text(),
                font_pixels(self, SMALL_TEXT + 1),
                BONE,
                align=TOP,
                wrap=True,
                smallest=12,
            )


def _contents(document: Document) -> tuple[_Pictures, list[str]]:
    entry_kind, entry = document.draft.entry_kind, document.entry
    if entry_kind is EntryKind.CARDS and entry != HEAD and (card := document.card(entry)[0]):
        return _card_contents(card)
    if entry_kind is EntryKind.CARDS and (card_set := document.load_result.card_set):
        return [(QRectF(2, 4, 328, 190), cover(document.with_pictures(card_set)))], _set_summary(card_set)
    if entry_kind is EntryKind.TOOLS and entry != HEAD and (tool := document.tool(entry)):
        return [(QRectF(86, 20, 160, 160), look(_paint_token, tool.name))], [tool_sentence(tool)]
    if entry_kind is EntryKind.TOOLS:
        return _die_faces(document.merged_box.box.kit), [_("A module that rolls dice rolls this one.")]
    if (
        entry_kind is EntryKind.LEVELS
        and entry != HEAD
        and isinstance(named := document.draft.get(entry, ("modules",)), list)
    ):
        sets = [
            each
            for each in document.merged_box.box.sets
            if fold(each.id) in {fold(str(name)) for name in named}
        ][:3]
        pictures = [(QRectF(2, 4 + 140 * row, 328, 130), cover(each)) for row, each in enumerate(sets)]
        return pictures, [set_caption(each) for each in sets]
    if entry_kind is EntryKind.LEVELS:
        return [], [
            _("While this list is switched on, the new-game screen offers it in place of the bundled one.")
        ]
    return [], []


def _card_contents(card: Card) -> tuple[_Pictures, list[str]]:
    face = QRectF(2, 4, _CARD_HEIGHT * ASPECT, _CARD_HEIGHT)
    pictures = [(face, look(paint_face, card)), (QRectF(274, 4, 60, 84), back_of(card.back, card.hint))]
    numbered = enumerate((action_sentence(action, card) for action in card.actions), 1)
    actions = [_("{number}. {sentence}").format(number=number, sentence=text) for number, text in numbered]
    # A two-state card may have more words than fit, and its actions matter more than its notes.
    return pictures, [*actions, *card_notes(card)] if card.states else [*card_notes(card), *actions]


def _set_summary(card_set: CardSet) -> list[str]:
    backs = Counter(card.back for card in card_set.copies)
    lines = [
        *filter(None, (set_caption(card_set), on_set(card_set, card_set.text))),
        "",
        card_count(backs.total()),
    ]
    # Translators: {back} is the name of a back, as in "4 Forest".
    lines.append(
        join_commas(
            _("{count} {back}").format(count=count, back=back_name(back))
            for back, count in backs.most_common()
        )
    )
    if card_set.kind is SetKind.MODULE:
        tokens = sum(max((each.gain.victory for each in card.actions), default=0) for card in card_set.copies)
        text = _(
            "Victory tokens on its own cards: {count}. A bundled module offers 3 or 4, with its secrets."
        )
        lines += ["", text.format(count=tokens)]
    return lines


def _die_faces(kit: Kit) -> _Pictures:
    faces: tuple[Face, ...] = kit.die[:12]
    return [
        (QRectF(10 + index % 3 * 108, 10 + index // 3 * 108, 96, 96), look(paint_die, face))
        for index, face in enumerate(faces)
    ]
