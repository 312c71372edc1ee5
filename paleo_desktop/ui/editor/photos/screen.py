"""Defines the Photos screen, which shows the card that each photo goes to, and its crop."""

from collections.abc import Iterable
from pathlib import Path

from attrs import field, frozen
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QPainter

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.names import fold
from paleo_desktop.ui.art.backdrops.cave import paint_wall
from paleo_desktop.ui.art.illustration.custom_picture import decode_picture, paint_covering
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import DIM, GOLD, SHADE, WARNING_ON_DARK
from paleo_desktop.ui.editor.choices import PickerOption, back_of
from paleo_desktop.ui.editor.document import Document
from paleo_desktop.ui.editor.listing import entry_title
from paleo_desktop.ui.editor.photos.batch import PhotoBatch
from paleo_desktop.ui.editor.photos.crop_view import CropView
from paleo_desktop.ui.editor.photos.photo_files import Framing
from paleo_desktop.ui.editor.widgets.file_chooser import FileChooser
from paleo_desktop.ui.editor.widgets.list_view import ListItem, ListView
from paleo_desktop.ui.editor.widgets.picker import Picker
from paleo_desktop.ui.widgets.choices import Choice, Choices
from paleo_desktop.ui.widgets.controls import CENTRE, TOP, Button, Label
from paleo_desktop.ui.widgets.dialog import Answer
from paleo_desktop.ui.widgets.panels import paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.i18n import _, ngettext, pgettext

_PANELS = (QRectF(8, 60, 400, 588), QRectF(416, 60, 592, 588), QRectF(1016, 60, 256, 588))
_ON_THE_CARD = QRectF(1032, 262, 224, 114)  # This is the usual shape of a card's picture.
_ON_A_HUMAN = QRectF(1100, 262, 88, 114)


@frozen
class _Thumbnail:
    """A thumbnail lets an image be part of a look, which must be hashable."""

    key: int
    image: QImage = field(eq=False)


def _paint_thumbnail(painter: QPainter, rect: QRectF, thumbnail: _Thumbnail, framing: Framing) -> None:
    paint_covering(painter, rect, framing.applied_to(thumbnail.image))


class PhotosScreen(Screen):
    """This screen changes its document once, when the photos are applied, so one Undo takes all back."""

    picker_requested = Signal(object)
    question_requested = Signal(str, str, object)  # the title, the text and the answers
    closed = Signal()  # This takes the place of `escaped`, since leaving may need a question.
    message = Signal(str)
    toast_across, toast_above = 0.56, 0.2

    def __init__(self, document: Document, chooser: FileChooser) -> None:
        super().__init__(_("Photos"))
        self._document = document
        self.batch = PhotoBatch(document.draft, max(document.entry, 0), self)
        self.photo_list, self.crop = ListView(_("Photos"), 58, 84), CropView()
        self._shown: tuple[Path, int] | None = None  # `_upright` is this photo after this many turns.
        self._upright = QImage()
        self._state, self._blank = Label(size=15, colour=DIM), Label(size=20, align=CENTRE)
        self._card_name = Label(size=22, colour=GOLD, heading=True)
        self._apply = Button("", self._store, primary=True)
        self._add = Button(_("Add photos…"), lambda: chooser.open_photos(self.add))
        self._add_folder = Button(_("Add a folder…"), lambda: chooser.open_folder(self.add))
        self._choose = Button(_("Choose its card…"), self._pick_card)
        self._leave_out = Button(_("Leave it out"), lambda: self._give(None))
        self._tools = (
            Button(_("Turn left"), lambda: self._frame(self._framing.turned(-1))),
            Button(_("Turn right"), lambda: self._frame(self._framing.turned(1))),
            Button(_("No crop"), lambda: self._frame(Framing(self._framing.turns))),
            Button(_("Same for all"), self._ask_to_frame_all),
        )
        self._tools[-1].setToolTip(_("Gives every photo this turn and this crop."))
        self._captions = (Label(_("Goes to"), colour=DIM), Label(_("On the card"), colour=DIM))
        self._help = Label(colour=DIM, align=TOP, most=18)
        self._lay_out()
        self.photo_list.currentRowChanged.connect(self._present_photo)
        self.photo_list.chosen.connect(self._choose.click)
        self.photo_list.deleted.connect(self._leave_out.click)
        self.crop.framed.connect(self._frame)
        self._ways.picked.connect(lambda way: self.batch.match(bool(way)))
        self.batch.changed.connect(self._present)
        self.batch.stored.connect(self._put_on_cards)
        self.batch.failed.connect(lambda fault: self._ask(_("No photo was applied"), fault))
        self._present()

    def _lay_out(self) -> None:
        self.place(Button(_("Back"), self._leave), 3, 6, 104, 50)
        heading = _("Photos for {name}").format(name=self._document.title)
        self.place(Label(heading, 24, heading=True), 118, 5, 880, 30)
        self.place(self._state, 118, 35, 880, 21)
        self._ways = Choices(
            self, (Choice(_("By file name")), Choice(_("In order"))), QRectF(14, 66, 388, 50)
        )
        self.place(self.photo_list, 16, 120, 388, 468)
        self.place(self._add, 14, 592, 194, 50)
        self.place(self._add_folder, 208, 592, 194, 50)
        self.place(self.crop, 424, 68, 576, 520)
        self.place(self._blank, 452, 150, 520, 360)
        for at, tool in enumerate(self._tools):
            self.place(tool, 422 + 145 * at, 592, 145, 50)
        self.place(self._captions[0], 1032, 68, 224, 24)
        self.place(self._card_name, 1032, 92, 224, 38)
        self.place(self._choose, 1026, 132, 236, 50)
        self.place(self._leave_out, 1026, 182, 236, 50)
        self.place(self._captions[1], 1032, 234, 224, 26)
        self.place(self._help, 1032, 390, 226, 250)
        self.place(self._apply, 1012, 6, 265, 50)

    def add(self, paths: Iterable[Path]) -> None:
        if self.batch.progress:
            return
        try:
            self.batch.add(paths)
        except FileError as fault:
            self._ask(_("No photo was added"), str(fault))
        else:
            self.photo_list.setFocus()

    def _leave(self) -> None:
        """Close the screen, but ask first if that would lose the user's crops or corrections."""
        if self.batch.chosen or set(self.batch.framings.values()) - {Framing()} or self.batch.progress:
            text = _("The photos are not on their cards yet. Your crops and corrections would be lost.")
            self._ask(
                _("Leave the photos?"),
                text,
                Answer(pgettext("on the photos screen", "Stay")),
                Answer(pgettext("the photos screen", "Leave"), self._close),
            )
        else:
            self._close()

    def _close(self) -> None:
        self.batch.stop()
        self.closed.emit()

    def _ask(self, title: str, text: str, *answers: Answer) -> None:
        self.question_requested.emit(title, text, answers)

    @property
    def _photo(self) -> Path | None:
        row = self.photo_list.currentRow()
        return self.batch.photos[row] if 0 <= row < len(self.batch.photos) else None

    @property
    def _framing(self) -> Framing:
        return self.batch.framings[self._photo] if self._photo else Framing()

    def _title(self, card: int | None) -> str:
        return _("No card") if card is None else entry_title(self._document.draft, card)

    def _frame(self, framing: Framing) -> None:
        if self._photo:
            self.batch.frame([self._photo], framing)

    def _ask_to_frame_all(self) -> None:
        framing = self._framing
        frame_all = Answer(_("Change them all"), lambda: self.batch.frame(self.batch.photos, framing))
        if set(self.batch.framings.values()) - {Framing(), framing}:
            text = _("Other photos have a turn or a crop of their own, which would be lost.")
            self._ask(
                _("The same for all?"), text, Answer(pgettext("the crops of photos", "Keep them")), frame_all
            )
        else:
            self.batch.frame(self.batch.photos, framing)

    def _give(self, card: int | None) -> None:
        if self._photo:
            self.batch.choose(self._photo, card)

    def _pick_card(self) -> None:
        if not (self._photo and self._document.draft.blocks):
            return
        cards = [self._option(card) for card in range(len(self._document.draft.blocks))]
        picker = Picker(_("Choose its card"), cards, str(self.batch.matches[self._photo]))
        picker.picked.connect(lambda card: self._give(int(card)))
        self.picker_requested.emit(picker)

    def _option(self, index: int) -> PickerOption:
        holder = next((path for path, card in self.batch.usable.items() if card == index), None)
        if holder and holder in self.batch.previews:
            text = _("It now has {file}.").format(file=holder.name)
            return PickerOption(str(index), self._title(index), self._item(holder).picture, text)
        back = back_of(fold(str(self._document.draft.get(index, ("back",)) or "")))
        return PickerOption(str(index), self._title(index), back, _("It has none of these photos."))

    def _item(self, path: Path) -> ListItem:
        batch, card = self.batch, self.batch.matches[path]
        picture = None
        if preview := batch.previews.get(path):
            thumbnail = _Thumbnail(preview.thumbnail.cacheKey(), preview.thumbnail)
            picture = look(_paint_thumbnail, thumbnail, batch.framings[path])
        has_one = (
            card is not None
            and path not in batch.faults
            and self._document.draft.get(card, ("art", "picture"))
        )
        title = _("Cannot be used") if path in batch.faults else self._title(card)
        return ListItem(
            title,
            picture,
            pgettext("a photo replaces a picture", "replaces") if has_one else "",
            path.name,
            path in batch.faults,
            card is None,
        )

    def _present(self) -> None:
        batch = self.batch
        self.photo_list.present(
            [self._item(path) for path in batch.photos], max(self.photo_list.currentRow(), 0)
        )
        self._ways.pick(int(batch.in_order))
        count = len(batch.usable)
        self._apply.setText(
            ngettext("Apply {count} photo", "Apply {count} photos", count).format(count=count)
        )
        self._apply.setEnabled(bool(count) and not batch.is_reading and not batch.progress)
        for part in (self.photo_list, self._add, self._add_folder, *self._ways.buttons()):
            part.setEnabled(not batch.progress)
        self._add.primary = not batch.photos
        self.first_focus = self.photo_list if batch.photos else self._add
        self._state.colour = WARNING_ON_DARK if batch.faults else DIM
        self._state.setText(self._summary())
        self._present_photo()

    def _summary(self) -> str:
        batch = self.batch
        if batch.progress:
            return _("Storing copies: {done} of {count}…").format(
                done=batch.progress[0], count=batch.progress[1]
            )
        if batch.is_reading:
            read = len(batch.previews) + len(batch.faults)
            return _("Reading photos: {done} of {count}…").format(done=read, count=len(batch.photos))
        if not batch.photos:
            return _("Your own files are never changed.")
        used, unreadable = len(batch.usable), len(batch.faults)
        line = _("Photos with a card: {used}. With none: {spare}. Unreadable: {unreadable}.")
        return line.format(used=used, spare=len(batch.photos) - used - unreadable, unreadable=unreadable)

    def _present_photo(self) -> None:
        batch, photo, framing = self.batch, self._photo, self._framing
        preview = batch.previews.get(photo) if photo else None
        shown = (photo, framing.turns) if photo and preview else None
        if shown != self._shown:
            self._shown = shown
            self._upright = framing.upright(decode_picture(preview.encoded)) if preview else QImage()
        self.crop.present(self._upright, framing)
        self.crop.setVisible(bool(preview))
        self._blank.setVisible(not preview)
        for part in (self.crop, *self._tools):
            part.setEnabled(bool(preview) and not batch.progress)
        for part in (self._choose, self._leave_out):
            part.setEnabled(photo is not None and not batch.progress)
        for control in (
            self._captions[0],
            self._card_name,
            self._choose,
            self._leave_out,
            self._apply,
            *self._tools,
        ):
            control.setVisible(photo is not None)
        self._captions[1].setVisible(bool(preview))
        welcome = _(
            "Drop photos or a folder on this window.\n\n"
            "A photo goes to the card that its file is named after, or else the photos go in order."
        )
        self._blank.setText(batch.faults.get(photo, _("Reading…")) if photo else welcome)
        self._blank.colour = WARNING_ON_DARK if photo in batch.faults else DIM
        self._card_name.setText(self._title(batch.matches[photo] if photo else None))
        ways = (
            _("A file’s name may be a card’s title or id, or a secret’s number."),
            _("When you choose a card or leave a photo out, the later photos follow on."),
        )
        cropping = _("Drag on the photo to crop it. The arrow keys move the frame, and with Shift resize it.")
        self._help.setText(f"{cropping}\n\n{ways[batch.in_order]}" if preview else "")
        self.update()

    def _store(self) -> None:
        self.batch.store(self._document.path.parent)

    def _put_on_cards(self, names: dict[int, str]) -> None:
        draft = self._document.draft
        for card, name in names.items():
            draft = draft.put(card, ("art", "picture"), name)
        self._document.change(draft, entry=min(names))
        said = ngettext(
            "{count} card has its photo. Undo takes it off.",
            "{count} cards have their photos. Undo takes them all off.",
            len(names),
        )
        self._close()
        self.message.emit(said.format(count=len(names)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self._leave()
        else:
            super().keyPressEvent(event)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        for panel in _PANELS:
            paint_panel(painter, panel)

    def paint_changing(self, painter: QPainter) -> None:
        if self._photo and not self._upright.isNull():
            card = self.batch.matches[self._photo]
            is_human = card is not None and self._document.draft.get(card, ("human",))
            rect = _ON_A_HUMAN if is_human else _ON_THE_CARD
            painter.fillRect(rect.adjusted(-2, -2, 2, 2), QColor(SHADE))
            paint_covering(painter, rect, self._framing._replace(turns=0).applied_to(self._upright))
