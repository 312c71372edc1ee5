"""Asks, before the guided game, how many people there are and what they are called."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from paleo_desktop.coach.teaching.lesson_check import FEWEST_GROUPS
from paleo_desktop.files.lessons import Lesson
from paleo_desktop.model.config import MAX_GROUPS
from paleo_desktop.ui.art.backdrops.cave import (
    SOOT,
    glow,
    paint_figure,
    paint_fire,
    paint_floor,
    paint_roof,
    paint_wall,
)
from paleo_desktop.ui.art.palette import DIM, GOLD
from paleo_desktop.ui.screens.new_game.seats import Count, Seats
from paleo_desktop.ui.widgets.choices import Choices
from paleo_desktop.ui.widgets.controls import CENTRE, Button, Label
from paleo_desktop.ui.widgets.panels import paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.i18n import _, ngettext

_PANEL = QRectF(676, 60, 580, 512)
_LEFT, _WIDTH = 704, 524
_HEARTH = 340


class GuidedScreen(Screen):
    """Collects the names for the guided game, and begins or resumes it."""

    begun = Signal(list)  # a name for each group
    resume_requested = Signal()

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson.shown_title)
        self.setAccessibleDescription(lesson.shown_text)
        self.place(Label(lesson.shown_title, 48, heading=True, align=CENTRE), _HEARTH - 300, 70, 600, 66)
        self.place(Label(lesson.shown_text, 22, align=CENTRE), _HEARTH - 240, 138, 480, 66)
        leave = _("You can leave at any time. The game is saved, and will wait for you.")
        self.place(Label(leave, 18, DIM, align=CENTRE, most=20), _HEARTH - 290, 206, 580, 56)
        self.place(Label(_("How many of you are playing?"), 26, GOLD, heading=True), _LEFT, 76, _WIDTH, 38)
        counts = [Count(_people(count), count, people=True) for count in range(1, MAX_GROUPS + 1)]
        self._counts = Choices(self, counts, QRectF(_LEFT - 5, 118, _WIDTH + 10, 96))
        self._ask_names = Label(size=26, colour=GOLD, heading=True)
        self.place(self._ask_names, _LEFT, 228, _WIDTH, 38)
        self._note = Label(size=18, colour=DIM)
        self.place(self._note, _LEFT, 266, _WIDTH, 58)
        self.seats = Seats(self, QRectF(_LEFT, 330, _WIDTH, 228), computers=False)
        self._begin = Button(
            _("Begin"), lambda: self.begun.emit(self.seats.names), icon="torch", primary=True
        )
        self.place(self._begin, 1011, 581, 250, 66)
        self._resume = Button(_("Resume the one you began"), self.resume_requested.emit, primary=True)
        self.place(self._resume, 671, 581, 340, 66)
        self.place(Button(_("Back"), self.escaped.emit), 19, 585, 160, 58)
        self.default = self._begin
        self._counts.idToggled.connect(self._seat_people)
        self._counts.pick(0)
        self.offer_to_resume(False)

    def offer_to_resume(self, can_resume: bool) -> None:
        self._resume.setVisible(can_resume)
        self._begin.primary = not can_resume
        self._begin.setText(_("Begin anew") if can_resume else _("Begin"))
        self.first_focus = self._resume if can_resume else self._begin

    def _seat_people(self) -> None:
        people = self._counts.checkedId() + 1
        self.seats.seat(max(people, FEWEST_GROUPS))
        if people < FEWEST_GROUPS:
            note = _(
                "You will run two groups, so that they can help each other. Name them, or keep these names."
            )
        else:
            note = _("Each of you runs one group. Type your names, or keep these.")
        self._note.setText(note)
        self._ask_names.setText(_("Your two groups") if people < FEWEST_GROUPS else _("What are your names?"))

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_floor(painter, whole, 508)
        paint_roof(painter, whole)
        paint_fire(painter, _HEARTH, 566, 120)
        for name, x, height in (("elder", -190, 220), ("child", 130, 130), ("gatherer", 230, 190)):
            glow(painter, _HEARTH + x, 560, 64, 10, SOOT, 0.7)
            paint_figure(painter, name, _HEARTH + x, 562, height, flip=x > 0)
        paint_panel(painter, _PANEL)

    def paint_changing(self, painter: QPainter) -> None:
        self.seats.paint(painter)


def _people(count: int) -> str:
    return ngettext("{count} person", "{count} people", count).format(count=count)
