"""Choosing a scenario, the groups and the deal."""

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QRadioButton

from paleo_desktop.files.history import level_of
from paleo_desktop.model.cards import Box, Level
from paleo_desktop.model.deal import MAX_GROUPS
from paleo_desktop.model.game import Game
from paleo_desktop.model.setup import scenario
from paleo_desktop.ui.art.icons import paint_icon, paint_marker
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, INK, WARNING_ON_DARK
from paleo_desktop.ui.art.picture_strokes import path_through, tint
from paleo_desktop.ui.screens.deal_number import LARGEST, random_deal, read_deal, read_shared_deal
from paleo_desktop.ui.screens.scenario import ScenarioChooser
from paleo_desktop.ui.screens.scenery import paint_heading, paint_wall
from paleo_desktop.ui.screens.slabs import paint_dots, paint_panel
from paleo_desktop.ui.screens.stage import Screen
from paleo_desktop.ui.screens.widgets import (
    BODY,
    CENTRE,
    DARK_STONE,
    PALE_STONE,
    Button,
    Field,
    Label,
    make_live,
    paint_caption,
    paint_key,
)
from paleo_desktop.words.language import _, ngettext
from paleo_desktop.words.names import default_group_names

LONGEST_NAME = 14
_PANEL = QRectF(628, 84, 604, 480)
_LEFT, _RIGHT = 652, 1208


class GroupCount(QRadioButton):
    """So many markers in a row. The chosen one is pale, and ticked."""

    def __init__(self, count: int) -> None:
        many = ngettext("{count} group", "{count} groups", count).format(count=count)
        super().__init__(many if count > 1 else _("Solo"))
        make_live(self)
        self._count = count

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        chosen = self.isChecked()
        with QPainter(self) as painter:
            face = paint_key(painter, self, PALE_STONE if chosen else DARK_STONE)
            for group in range(self._count):
                x = face.center().x() + (group - self._count / 2) * 26 - 3
                paint_marker(painter, group, QRectF(x, face.top() + 9, 32, 36))
            paint_caption(painter, self, face.adjusted(4, 46, -4, -4), 18, INK if chosen else BONE)
            if chosen:
                painter.translate(face.left() + 15, face.bottom() - 17)
                tick = path_through([(-5, 0), (-1.5, 4), (5, -5)])
                painter.strokePath(tick, QPen(QColor(INK), 2.6, c=Qt.PenCapStyle.RoundCap))


class NewGameScreen(Screen):
    begun = Signal(object)  # the Game

    def __init__(self, box: Box) -> None:
        super().__init__(_("New game"))
        self._box = box
        self.place(Label(_("New game"), 38, heading=True, align=CENTRE), 490, 22, 300, 52)
        self._scenario = ScenarioChooser(self, box)
        self._counts = QButtonGroup(self)
        self._names: list[Field] = []
        self._suggested: Level | None = None
        self._add_groups()

        self._deal = Field(_("Deal number"), _("Any"), 300)
        self._deal_note = Label()
        self.place(Label(_("Deal number"), 19, heading=True), _LEFT, 476, 190, 28)
        self.place(self._deal, _LEFT, 506, 190, 40)
        self._deal.textChanged.connect(self._read_deal)
        self._explain_deal()

        begin = Button(_("Begin"), self._begin, icon="torch", primary=True)
        self.place(begin, 957, 578, 280, 68)
        self.place(Button(_("Back"), self.escaped.emit), 43, 583, 170, 58)
        self.first_focus = begin
        for field in (*self._names, self._deal):
            field.returnPressed.connect(self._begin)

    def choose(self, level: Level) -> None:
        self._scenario.choose(level)

    def suggest(self, level: Level | None) -> None:
        """The same suggestion is not made twice, so that it never overrules the player's own choice."""
        if level and level != self._suggested:
            self._suggested = level
            self.choose(level)

    def _add_groups(self) -> None:
        self.place(Label(_("The tribe"), 28, GOLD, heading=True), _LEFT, 98, 148, 38)
        share = _("One group for each player, or run several yourself.")
        self.place(Label(share, BODY, DIM), _LEFT + 150, 104, _RIGHT - _LEFT - 150, 30)
        width = (_RIGHT - _LEFT + 10) / MAX_GROUPS
        for count in range(1, MAX_GROUPS + 1):
            button = GroupCount(count)
            self._counts.addButton(button, count)
            self.place(button, _LEFT - 5 + (count - 1) * width, 140, width, 92)
        for group, default in enumerate(default_group_names()[:MAX_GROUPS]):
            field = Field(_("Name of group {number}").format(number=group + 1), default, LONGEST_NAME)
            field.setText(default)
            self._names.append(field)
            seat = _seat(group)
            self.place(field, seat.left() + 46, seat.top(), seat.width() - 46, seat.height())
        four = _("Four players? In a first game you will do better sharing three groups.")
        solo = _("Solo is one group alone. It starts with no food, but can pay cards to call for help.")
        self.place(Label(four), _LEFT + 46, 356, _RIGHT - _LEFT - 46, 46)
        self.place(Label(solo), _LEFT + 46, 404, _RIGHT - _LEFT - 46, 50)
        self._counts.idToggled.connect(self._seat_groups)
        self._counts.button(2).setChecked(True)

    def _seat_groups(self) -> None:
        for group, field in enumerate(self._names):
            field.setVisible(group < self._counts.checkedId())
        for button in self._counts.buttons():
            # Left to itself, Tab stops at the first of the row, whichever is chosen.
            button.setFocusPolicy(
                Qt.FocusPolicy.StrongFocus if button.isChecked() else Qt.FocusPolicy.ClickFocus
            )
        self.update()

    def _deal_is_bad(self) -> bool:
        return bool(self._deal.text().strip()) and read_deal(self._deal.text()) is None

    def _read_deal(self) -> None:
        """A deal that a friend copied brings its scenario and its groups, and leaves the number here."""
        shared = read_shared_deal(self._deal.text())
        if shared is None:
            self._explain_deal()
            return
        try:
            modules = tuple(module.id for module in scenario(self._box, shared.modules))
        except ValueError:
            self._explain_deal(_("That deal needs a scenario that this version does not have."))
            return
        self.choose(level_of(modules, self._box.levels) or Level(" + ".join(modules), modules))
        self._counts.button(shared.groups).setChecked(True)
        self._deal.setText(str(shared.seed))
        self._explain_deal(_("The scenario and the groups are now set to match that deal."))

    def _explain_deal(self, news: str = "") -> None:
        if news:
            note = news
        elif not self._deal_is_bad():
            note = _("Leave it blank for a fresh deal, or paste one that a friend has copied.")
        elif self._deal.text().strip().isdecimal():
            note = _("That number is too large. The largest is {largest}.").format(largest=LARGEST)
        else:
            note = _("A deal number has only digits, such as 4071. Or leave it blank.")
        self._deal_note.colour = WARNING_ON_DARK if self._deal_is_bad() else DIM
        self._deal_note.setText(note)
        left = _LEFT + (242 if self._deal_is_bad() else 208)
        self.place(self._deal_note, left, 496, _RIGHT - left, 60)
        self._deal.setAccessibleDescription(note)
        self.update()

    def _begin(self) -> None:
        if self._deal_is_bad():
            self._deal.setFocus()
            self._deal.selectAll()
            return
        seed = read_deal(self._deal.text())
        groups = self._counts.checkedId()
        names = [" ".join(field.text().split()) or field.placeholderText() for field in self._names[:groups]]
        modules = self._scenario.level.modules
        self._deal.clear()  # or the next game would be this one again, unasked
        self.begun.emit(
            Game.new(self._box, modules, groups, random_deal() if seed is None else seed, names=names)
        )

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_heading(painter, whole)
        self._scenario.paint(painter)
        paint_panel(painter, _PANEL)
        paint_icon(painter, "group", QRectF(_LEFT + 3, 363, 32, 32))
        paint_icon(painter, "die", QRectF(_LEFT + 3, 413, 32, 32))
        paint_dots(painter, _LEFT, _RIGHT, 465)

    def paint_changing(self, painter: QPainter) -> None:
        for group in range(MAX_GROUPS):
            seat = _seat(group)
            taken = group < self._counts.checkedId()
            painter.setOpacity(1 if taken else 0.22)
            paint_marker(painter, group, QRectF(seat.left(), seat.top(), 38, seat.height()))
            if not taken:
                painter.setPen(QPen(tint(BONE, 1), 1.4, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(seat.adjusted(47, 1, -1, -1), 6, 6)
        painter.setOpacity(1)
        if self._deal_is_bad():
            paint_icon(painter, "danger", QRectF(_LEFT + 202, 510, 32, 32))


def _seat(group: int) -> QRectF:
    return QRectF(_LEFT + group % 2 * 288, 246 + group // 2 * 54, 268, 42)
