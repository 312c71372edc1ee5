"""Lets the player choose a scenario, the groups, a house rule and the deal."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from paleo_desktop.model.cards import Box, Level
from paleo_desktop.model.config import GOAL, MAX_GROUPS, HouseRule
from paleo_desktop.model.house_rules import EXTRA_FOOD, EXTRA_MATERIALS, FIRST_SKULLS
from paleo_desktop.session.deal_code import LARGEST, random_deal, read_deal, read_shared_deal, unwrapped
from paleo_desktop.session.new_game import new_session
from paleo_desktop.session.session import Session
from paleo_desktop.ui.art.backdrops.cave import paint_heading, paint_wall
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.palette import DIM, GOLD, WARNING_ON_DARK
from paleo_desktop.ui.screens.new_game.custom_sets import OwnCorner
from paleo_desktop.ui.screens.new_game.scenario import ScenarioChooser
from paleo_desktop.ui.screens.new_game.seats import Count, Seats
from paleo_desktop.ui.widgets.box_button import BoxButton
from paleo_desktop.ui.widgets.choices import Choice, Choices
from paleo_desktop.ui.widgets.controls import BODY, CENTRE, RIGHT, TOP, Button, Field, Label
from paleo_desktop.ui.widgets.panels import paint_dots, paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.i18n import _, ngettext, pgettext

if TYPE_CHECKING:
    from paleo_desktop.files.custom.merged_box import MergedBox

_PANEL = QRectF(786, 84, 470, 488)
_LEFT, _WIDTH = 804, 434
_RULES = tuple(HouseRule)


class NewGameScreen(Screen):
    """Collects the choices for a new game, and signals the session that they deal."""

    begun = Signal(Session)
    mix_requested = Signal(object, int)  # the modules and the number of groups, as they are now
    cards_requested = Signal()

    def __init__(self, box: Box, own: "MergedBox | None" = None) -> None:
        super().__init__(_("New game"))
        self._box = box
        self._suggested: Level | None = None
        self.place(Label(_("New game"), 38, heading=True, align=CENTRE), 490, 22, 300, 52)
        self._scenario = ScenarioChooser(self, box, self._ask_for_mix)
        self._add_tribe()
        self._add_house_rules()

        self._deal = Field(_("Deal number"), pgettext("deal number", "Any"), 300)
        self._deal_note = Label(most=20)
        self.place(Label(_("Deal number"), 19, heading=True, align=RIGHT), 196, 596, 140, 32)
        self.place(self._deal, 348, 592, 160, 40)
        self._deal.textChanged.connect(self._read_deal)
        self._explain_deal()

        self._start = Button(_("Begin"), self._begin, icon="torch", primary=True)
        self._start.setEnabled(bool(self._scenario.modules))
        self.place(self._start, 1011, 581, 250, 66)
        back = Button(_("Back"), self.escaped.emit)
        self.place(back, 19, 585, 160, 58)
        self.first_focus = self._start if self._scenario.modules else back
        self.default = self._start
        self._counts.pick(1)
        self._rules.pick(0)
        self.box_button = BoxButton(self)
        self._own = OwnCorner(self, own, self.cards_requested.emit) if own else None
        if self._own:
            self._scenario.on_choosing = self._own.tell_of
            self._own.tell_of(self._scenario.modules)

    @property
    def modules(self) -> tuple[str, ...]:
        return self._scenario.modules

    def choose(self, modules: Sequence[str]) -> None:
        self._scenario.choose(modules)

    def suggest(self, level: Level | None) -> None:
        """Choose a level, unless it was suggested before and so might overrule the player's own choice."""
        if level and level != self._suggested and level in self._box.levels:
            self._suggested = level
            self.choose(level.modules)

    def _ask_for_mix(self) -> None:
        self.mix_requested.emit(self._scenario.modules, self.seats.count)

    def _add_tribe(self) -> None:
        self.place(Label(_("The tribe"), 26, GOLD, heading=True), _LEFT, 94, _WIDTH, 38)
        counts = [Count(_groups(count), count) for count in range(1, MAX_GROUPS + 1)]
        self._counts = Choices(self, counts, QRectF(_LEFT - 5, 132, _WIDTH + 10, 76))
        self.seats = Seats(self, QRectF(_LEFT, 209, _WIDTH, 180), computers=True)
        self._tribe_note = Label(colour=DIM)
        self.place(self._tribe_note, _LEFT, 388, _WIDTH, 46)
        self._counts.idToggled.connect(self._seat_groups)
        for runner in self.seats.runners:
            runner.toggled.connect(self._seat_groups)

    def _add_house_rules(self) -> None:
        self.place(Label(_("House rule"), 20, GOLD, heading=True), _LEFT, 446, 150, 28)
        self.place(
            Label(_("Not in the printed game"), BODY, DIM, align=RIGHT, most=19),
            _LEFT + 150,
            446,
            _WIDTH - 150,
            28,
        )
        names = {
            HouseRule.NONE: pgettext("house rule", "None"),
            HouseRule.EASIER: _("Easier start"),
            HouseRule.HARDER: _("Harder start"),
        }
        choices = [Choice(names[rule]) for rule in _RULES]
        for choice, rule in zip(choices, _RULES, strict=True):
            choice.setAccessibleName(_("House rule: {rule}").format(rule=names[rule]))
            choice.setAccessibleDescription(_what_changes(rule))
        self._rules = Choices(self, choices, QRectF(_LEFT - 5, 474, _WIDTH + 10, 48))
        self._rule_note = Label(colour=DIM, align=TOP)
        self.place(self._rule_note, _LEFT, 523, _WIDTH, 45)
        self._rules.idToggled.connect(lambda: self._rule_note.setText(_what_changes(self._rule)))

    @property
    def _rule(self) -> HouseRule:
        return _RULES[self._rules.checkedId()]

    def _seat_groups(self) -> None:
        count = self._counts.checkedId() + 1
        self.seats.seat(count)
        self._scenario.rate_for(count)
        is_demonstration = len(self.seats.computer) == count
        self._start.setText(
            pgettext("button that begins a demonstration", "Watch") if is_demonstration else _("Begin")
        )
        if is_demonstration:
            note = _("With the computer in every seat this is a demonstration. It never counts as your win.")
        elif self.seats.computer:
            note = _("The computer says what it intends, and leaves the tribe’s decisions to you.")
        elif count == 1:
            note = _("A group alone starts with no food, but can pay cards to call for help.")
        elif count == MAX_GROUPS:
            note = _("Four players? In a first game you will do better sharing three groups.")
        else:
            note = _("One group for each player, or run several yourself.")
        self._tribe_note.setText(note)

    def _deal_is_bad(self) -> bool:
        return bool(unwrapped(self._deal.text())) and read_deal(self._deal.text()) is None

    def _read_deal(self) -> None:
        """Read the deal field. A friend's copied deal also sets the scenario, groups and house rule."""
        shared = read_shared_deal(self._deal.text())
        if shared is None:
            self._explain_deal()
            return
        try:
            self.choose(shared.modules)
        except ValueError:
            self._explain_deal(_("That deal needs a scenario that this version does not have."))
            return
        self._counts.pick(shared.groups - 1)
        self._rules.pick(_RULES.index(shared.house_rule))
        self._deal.setText(str(shared.seed))
        if self._box.id:
            self._explain_deal(_("This is your own box, so it is not your friend’s game."))
        elif self._own and self._own.is_in(self._scenario.modules):
            self._explain_deal(
                _("Your own cards are on, so this is not your friend’s game. Switch them off.")
            )
        else:
            self._explain_deal(_("The scenario, the groups and the house rule now match that deal."))

    def _explain_deal(self, news: str = "") -> None:
        if news:
            note = news
        elif not self._deal_is_bad():
            note = _("Leave it blank for a fresh deal, or paste a friend’s.")
        elif unwrapped(self._deal.text()).isdecimal():
            note = _("That number is too large. The largest is {largest}.").format(largest=LARGEST)
        else:
            note = _("A deal number has only digits, such as 4071. Or leave it blank.")
        self._deal_note.colour = WARNING_ON_DARK if self._deal_is_bad() else DIM
        self._deal_note.setText(note)
        left = 560 if self._deal_is_bad() else 522
        self.place(self._deal_note, left, 584, 1000 - left, 56)
        self._deal.setAccessibleDescription(note)
        self.update()

    def _begin(self) -> None:
        if self._deal_is_bad():
            self._deal.setFocus()
            self._deal.selectAll()
            return
        typed, seats = read_deal(self._deal.text()), self.seats
        seed = random_deal() if typed is None else typed
        self._deal.clear()  # Otherwise the next game would be this one again.
        self.begun.emit(
            new_session(
                self._box,
                self._scenario.modules,
                seats.count,
                seed,
                names=seats.names,
                computer=seats.computer,
                house_rule=self._rule,
            )
        )

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_heading(painter, whole)
        self._scenario.paint_backdrop(painter)
        paint_panel(painter, _PANEL)
        paint_dots(painter, _LEFT, _LEFT + _WIDTH, 440)

    def paint_changing(self, painter: QPainter) -> None:
        self._scenario.paint_changing(painter)
        self.seats.paint(painter)
        if self._deal_is_bad():
            paint_icon(painter, "danger", QRectF(520, 596, 32, 32))


def _groups(count: int) -> str:
    return ngettext("{count} group", "{count} groups", count).format(count=count) if count > 1 else _("Solo")


def _what_changes(rule: HouseRule) -> str:
    if rule is HouseRule.EASIER:
        said = _("Start with {food} more food for each group, {wood} wood and {stone} stone.")
        change = said.format(food=EXTRA_FOOD, **EXTRA_MATERIALS)
    elif rule is HouseRule.HARDER:
        said = ngettext(
            "Start with {count} of the {goal} skulls already taken.",
            "Start with {count} of the {goal} skulls already taken.",
            FIRST_SKULLS,
        )
        change = said.format(count=FIRST_SKULLS, goal=GOAL)
    else:
        return _("The game starts as the rules say.")
    # Translators: {change} is a whole sentence.
    return _("{change} The difficulty shown leaves this out.").format(change=change)
