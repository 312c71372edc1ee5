"""Sets a story's passages in a column, a page at a time, as far as it has been told."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from paleo_desktop.ui.art.palette import BONE, DIM, GOLD
from paleo_desktop.ui.art.text import text_height
from paleo_desktop.ui.widgets.controls import TOP, Label
from paleo_desktop.ui.widgets.pager import Pager
from paleo_desktop.ui.widgets.screen import Screen, text_size
from paleo_desktop.words.ending.story import Passage
from paleo_desktop.words.nouns import join_sentences

SIZE, MARGIN, GAP = 18, 84, 9


class _Paragraph(NamedTuple):
    heading: str
    sentences: list[str]
    first: int  # This many sentences of the story come before it.
    top: float
    height: float


class StoryPages:
    """Lays out the story in `room`, with each passage's heading in the margin."""

    def __init__(
        self, screen: Screen, room: QRectF, passages: Sequence[Passage], turned: Callable[[], object]
    ) -> None:
        """`turned` is called when the player turns a page."""
        self._screen, self._room, self._passages, self._turned = screen, room, passages, turned
        self._pages: list[list[_Paragraph]] = []
        self._labels: list[tuple[Label, Label]] = []
        self._told: int | None = None
        self._is_following = False
        self.pager = Pager(screen, room.left() + 164, room.bottom() + 5, 1, self._fill)
        self._add_labels()
        self.paginate()

    def paginate(self) -> None:
        """Break the story into pages for the screen's text size. A passage breaks between sentences."""
        scale, reading = self._screen.scale, self._pages[self.pager.shown.start] if self._pages else []
        # Text is drawn in whole pixels, so it is measured as it will be drawn.
        size, width = text_size(self._labels[0][1], SIZE), int((self._room.width() - MARGIN) * scale) - 1
        self._pages, top, first = [[]], 0.0, 0

        def height_of(sentences: list[str]) -> float:
            return (text_height(join_sentences(sentences), width, size) + 2) / scale

        for passage in self._passages:
            left = [sentence.text for sentence in passage.sentences]
            while left:
                counts = range(len(left), 0, -1)
                count = next((n for n in counts if top + height_of(left[:n]) <= self._room.height()), 0)
                if not count and self._pages[-1]:
                    self._pages, top = [*self._pages, []], 0
                    continue
                taken, left = left[: count or 1], left[count or 1 :]
                height = min(height_of(taken), self._room.height())
                self._pages[-1].append(_Paragraph(passage.heading, taken, first, top, height))
                top, first = self._room.height() if left else top + height + GAP, first + len(taken)
        self._turn_to(self._told or (reading[0].first + 1 if reading else 0))

    def show_up_to(self, told: int | None) -> None:
        """Show this many sentences, on the page of the last one. None shows them all, from the first page."""
        self._told = told
        self._turn_to(told or 0)

    def _turn_to(self, sentence: int) -> None:
        """Turn to the page with this sentence, counting from 1."""
        page = sum(each[0].first < sentence for each in self._pages[1:])
        self._is_following = True
        self.pager.set_count(len(self._pages), page)
        self._is_following = False

    def show_all(self) -> None:
        """Show every sentence, and stay on this page."""
        self._told = None
        self._fill()

    def _fill(self) -> None:
        if not self._is_following and self._told is not None:
            self._told = None
            self._turned()
        page, room = self._pages[self.pager.shown.start], self._room
        while len(self._labels) < len(page):
            self._add_labels()
        for labels in self._labels[len(page) :]:
            for label in labels:
                label.hide()
        for paragraph, (heading, text) in zip(page, self._labels, strict=False):
            told = None if self._told is None else max(self._told - paragraph.first, 0)
            # What has been told fades a little, which leads the eye to the passage that is being told.
            text.colour = DIM if told and told > len(paragraph.sentences) else BONE
            text.setText(join_sentences(paragraph.sentences[:told]))
            heading.setText(paragraph.heading)
            top = room.top() + paragraph.top
            self._screen.place(heading, room.left(), top, MARGIN - 10, min(paragraph.height, 30))
            self._screen.place(text, room.left() + MARGIN, top, room.width() - MARGIN, paragraph.height)
            for label in (heading, text):
                label.setVisible(told != 0)
                label.update()

    def _add_labels(self) -> None:
        heading = Label(size=SIZE, colour=GOLD, heading=True, align=TOP, most=SIZE + 1)
        self._labels.append((heading, Label(size=SIZE, align=TOP)))
        for label in self._labels[-1]:
            self._screen.place(label, 0, 0, 0, 0)
