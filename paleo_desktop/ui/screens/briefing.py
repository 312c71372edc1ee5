"""Shows the briefing that opens a scenario: its story, what its nights want, and where to look."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from paleo_desktop.model.cards import Action, Card
from paleo_desktop.ui.art.backdrops.cave import paint_roof, paint_wall
from paleo_desktop.ui.art.cards.icon_row import paint_action
from paleo_desktop.ui.art.controls import rounded
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, PARCHMENT, WARNING_ON_DARK
from paleo_desktop.ui.art.text import paint_text, text_width
from paleo_desktop.ui.screens.new_game.scenario import paint_cover
from paleo_desktop.ui.widgets.controls import BODY, CENTRE, TOP, Button, Label
from paleo_desktop.ui.widgets.painting import magnified, paint_look
from paleo_desktop.ui.widgets.panels import paint_panel
from paleo_desktop.ui.widgets.screen import SMALLEST_TEXT, Screen, scale_of, text_size
from paleo_desktop.words.briefing import ModuleBriefing, goal_sentences
from paleo_desktop.words.card_text import action_label, action_sentence
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.printed import set_name, title_of

_LEFT, _WIDTH, _GAP, _PAD = 24, 1232, 14, 18
_STORY_TOP, _STORY_LINE, _BOTTOM = 76, 29, 578
_OPTION = 32


class _NightOption(Label):
    """Shows one of a mission's night actions as its icons and its label, with its rule as a tooltip."""

    def __init__(self, action: Action, mission: Card | None) -> None:
        super().__init__(action_label(action, mission), colour=WARNING_ON_DARK if action.negative else DIM)
        self._action = action
        self.setAccessibleDescription(action_sentence(action))
        # Qt guesses whether a tooltip is markup, so it is always given as escaped markup.
        self.setToolTip(f"<qt>{escape(action_sentence(action))}</qt>")

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = scale_of(self)
        # The icons give up some of their room to a long label.
        spare = self.width() - text_width(self.text(), SMALLEST_TEXT) - 8 * scale
        wide = min(max(spare, self.width() * 0.42), self.width() * 0.56, 250 * scale)
        icons = QRectF(0, 1, wide, self.height() - 3)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(rounded(icons, 6 * scale), QColor(PARCHMENT))
            row = magnified(look(paint_action, self._action), scale)
            paint_look(painter, icons.adjusted(6 * scale, 0, -4 * scale, 0), row)
            words = QRectF(self.rect()).adjusted(icons.width() + 8 * scale, 0, 0, 0)
            size = text_size(self, BODY, most=19)
            paint_text(painter, words, self.text(), size, self.colour, wrap=True, smallest=SMALLEST_TEXT)


class BriefingScreen(Screen):
    """Shows the story of a scenario above a column for each module. Enter or Esc leaves it."""

    def __init__(self, name: str, modules: Sequence[ModuleBriefing], *, opening: bool) -> None:
        super().__init__(_("Briefing: {scenario}").format(scenario=name))
        self._modules = modules
        story = "\n".join(each.story for each in modules if each.story)
        self._story = QRectF(_LEFT, _STORY_TOP, _WIDTH, _STORY_LINE * len(modules) + 20 if story else 0)
        self.place(Label(name, 38, heading=True, align=CENTRE), 240, 18, 800, 52)
        if story:
            words = self._story.adjusted(_PAD, 6, -_PAD, -6)
            self.place(Label(story, 22, align=CENTRE), words.x(), words.y(), words.width(), words.height())
        spoken = [story]
        for index, each in enumerate(modules):
            self._add_column(self._column(index), each)
            nights = [each.nights, *map(action_sentence, each.options)]
            spoken += [
                f"{set_name(each.module)}.",
                *nights,
                _("Where to start: {advice}").format(advice=each.advice),
            ]
        goal = goal_sentences(modules)
        self.place(Label(goal, 18, BONE, most=21), _LEFT + 8, 592, 860, 46)
        self.setAccessibleDescription(" ".join((*spoken, goal)))
        leave = Button(
            pgettext("button that begins the game", "Set out") if opening else _("Back"),
            self.escaped.emit,
            icon="torch",
            primary=True,
        )
        self.first_focus = self.default = leave
        self.place(leave, 961, 586, 300, 62)

    def _column(self, index: int) -> QRectF:
        count, top = len(self._modules), self._story.bottom() + _GAP
        width = (_WIDTH - _GAP * (count - 1)) / count
        return QRectF(_LEFT + index * (width + _GAP), top, width, _BOTTOM - top)

    def _cover(self, column: QRectF) -> QRectF:
        roomy = len(self._modules) < 3
        return QRectF(column.x() + _PAD, column.y() + 12, 190 if roomy else 84, 104 if roomy else 44)

    def _add_column(self, column: QRectF, briefing: ModuleBriefing) -> None:
        cover, roomy = self._cover(column), len(self._modules) < 3
        left, width, beside = cover.x(), column.width() - 2 * _PAD, cover.right() + 14
        name = Label(set_name(briefing.module), 30 if roomy else 24, heading=True)
        self.place(name, beside, cover.y(), left + width - beside, cover.height())
        top, text = cover.bottom() + 4, 48 if roomy else 66
        nights = (
            _("Each night: {mission}").format(mission=title_of(briefing.mission)) if briefing.mission else ""
        )
        self.place(Label(nights or _("Each night"), 20, GOLD, heading=True, most=22), left, top, width, 30)
        self.place(Label(briefing.nights, 18, align=TOP, most=19), left, top + 30, width, text)
        top += 30 + text
        for row, action in enumerate(briefing.options):
            self.place(_NightOption(action, briefing.mission), left, top + row * _OPTION, width, _OPTION)
        top += _OPTION * max(len(each.options) for each in self._modules) + 4
        self.place(Label(_("Where to start"), 20, GOLD, heading=True, most=22), left, top, width, 30)
        advice = Label(briefing.advice, 18, align=TOP, most=21)
        self.place(advice, left, top + 30, width, column.bottom() - top - 34)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_roof(painter, whole, 26)
        if not self._story.isEmpty():
            paint_panel(painter, self._story, "#3a291c", "#241811")
        for index, each in enumerate(self._modules):
            paint_panel(painter, self._column(index))
            paint_cover(painter, self._cover(self._column(index)), each.module)
