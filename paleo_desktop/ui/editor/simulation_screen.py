"""A hundred games by the computer player, to see how hard a set is and what in it is never used."""

from contextlib import suppress

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPen

from paleo_desktop.coach.simulation.background import BackgroundSimulation, SimulationProgress
from paleo_desktop.coach.simulation.runner import wilson
from paleo_desktop.coach.simulation.victory_tokens import victory_tokens
from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.difficulty import USUAL_GROUPS, read_difficulty, win_count_for
from paleo_desktop.model.cards import Box, Card, CardSet, SetKind
from paleo_desktop.model.config import GOAL
from paleo_desktop.model.scenarios import own_sets, scenario
from paleo_desktop.ui.art.backdrops.cave import paint_roof, paint_wall
from paleo_desktop.ui.art.controls import rounded
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, OCHRE, SHADE, WARNING_ON_DARK
from paleo_desktop.ui.editor.choices import PickerOption, back_of, cover
from paleo_desktop.ui.editor.widgets.list_view import ListItem, ListView
from paleo_desktop.ui.editor.widgets.picker import Picker
from paleo_desktop.ui.widgets.choices import Choice, Choices
from paleo_desktop.ui.widgets.controls import CENTRE, RIGHT, TOP, Button, Label
from paleo_desktop.ui.widgets.panels import paint_dots, paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.bidi import isolate
from paleo_desktop.words.card_text import action_label
from paleo_desktop.words.custom_sets import set_caption
from paleo_desktop.words.i18n import _, ngettext, pgettext
from paleo_desktop.words.nouns import join_and
from paleo_desktop.words.numbers import percent
from paleo_desktop.words.printed import level_name, on_set, title_of

GAMES = 100
_PLAYERS = ("expert", "learner")
_BARS = QRectF(290, 232, 250, 38)  # the first of them


def scenarios_with(box: Box, card_set: CardSet | None) -> list[tuple[str, ...]]:
    """Those in which the set has a say. None stands for the tool table."""
    modules = [each for each in box.sets if each.kind is SetKind.MODULE]
    pairs = [level.modules for level in box.levels]
    if card_set and card_set.kind is SetKind.MODULE and card_set.third:
        return [(*pair, card_set.id) for pair in pairs if len(pair) == 2]
    if card_set and card_set.kind is SetKind.SECRETS:
        contributors = [
            each for each in modules if any(own.id == card_set.id for own in own_sets(box, [each]))
        ]
        return [found for each in contributors for found in scenarios_with(box, each)[:1]]
    if card_set and card_set.kind is SetKind.MODULE:
        return [(each.id, card_set.id) for each in modules if not each.third and each.id != card_set.id]
    return pairs


class SimulationScreen(Screen):
    picker_requested = Signal(object)
    action_chosen = Signal(str, int)  # a card's id, and the row

    def __init__(self, box: Box, name: str, card_set: CardSet | None) -> None:
        super().__init__(_("Play 100 games"))
        self._box, self._set = box, card_set
        self._scenarios = scenarios_with(box, card_set)
        self._modules, self._player = self._scenarios[0], _PLAYERS[0]
        self._last_shown: tuple[BackgroundSimulation, int] | None = None
        self._unused: list[tuple[Card, int]] = []
        self._levels = _measured_levels()
        self._poll_timer = QTimer(self, interval=150)
        self._poll_timer.timeout.connect(self._refresh)
        self._scenario, self._status = Label(size=24, colour=GOLD, heading=True), Label(colour=DIM)
        self._win_rate, self._victory = (
            Label(size=19, colour=GOLD, heading=True, align=RIGHT),
            Label(size=18, align=TOP),
        )
        self._about_unused, self.unused_list = (
            Label(colour=DIM, align=TOP),
            ListView(_("Actions never taken"), 52, 32),
        )
        self._stop = Button(pgettext("the simulated games", "Stop"), self._stop_or_start, primary=True)
        self.place(Label(name, 32, heading=True, align=CENTRE), 200, 26, 880, 48)
        self.place(self._scenario, 72, 96, 540, 36)
        self.place(self._status, 72, 160, 540, 46)
        self.place(Label(_("Your cards"), 19, GOLD, heading=True), 72, _BARS.top(), 210, 30)
        self.place(self._win_rate, 544, _BARS.top(), 66, 30)
        for row, (level, rate) in enumerate(self._levels, 1):
            top = _BARS.top() + row * _BARS.height() + 8
            self.place(Label(_("{number}. {sentence}").format(number=row, sentence=level)), 72, top, 210, 30)
            self.place(Label("–" if rate is None else percent(rate), align=RIGHT), 544, top, 66, 30)
        self.place(Label(_("The levels show how often the expert wins."), colour=DIM), 72, 535, 540, 24)
        self.place(Label(_("Can it be won?"), 24, GOLD, heading=True), 676, 96, 530, 36)
        self.place(self._victory, 676, 134, 532, 92)
        self.place(Label(_("Actions never taken"), 24, GOLD, heading=True), 676, 240, 530, 36)
        self.place(self._about_unused, 676, 278, 532, 44)
        self.place(self.unused_list, 672, 324, 550, 230)
        self.place(self._stop, 1017, 578, 220, 68)
        if len(self._scenarios) > 1:
            self.place(Button(_("Another scenario…"), self._pick_scenario), 737, 583, 270, 58)
        self.place(Button(_("Back"), self.escaped.emit), 43, 583, 170, 58)
        players = Choices(
            self, (Choice(_("Expert")), Choice(_("Learner (a model)"))), QRectF(257, 583, 440, 58)
        )
        players.pick(0)
        players.picked.connect(self._select_player)
        self.first_focus = self._stop
        self.unused_list.chosen.connect(self._open)
        self._start()

    def _start(self) -> None:
        self.run = BackgroundSimulation(self._box, self._modules, USUAL_GROUPS, GAMES, self._player)
        self._offered = victory_tokens(self._box, self._modules)
        self._scenario.setText(
            " + ".join(isolate(on_set(each, each.name)) for each in scenario(self._box, self._modules))
        )
        self._poll_timer.start()
        self._refresh()

    def _stop_or_start(self) -> None:
        if self.run.is_running:
            self.run.stop()
        else:
            self._start()

    def _pick_scenario(self) -> None:
        def choice(at: int, modules: tuple[str, ...]) -> PickerOption:
            sets = scenario(self._box, modules)
            other = next(each for each in sets if self._set is None or each.id != self._set.id)
            return PickerOption(str(at), " + ".join(modules), cover(other), join_and(map(set_caption, sets)))

        choices = [choice(*each) for each in enumerate(self._scenarios)]
        picker = Picker(_("Which scenario?"), choices, str(self._scenarios.index(self._modules)))
        picker.picked.connect(self._select_scenario)
        self.picker_requested.emit(picker)

    def _select_scenario(self, at: str) -> None:
        self.run.stop()
        self._modules = self._scenarios[int(at)]
        self._start()

    def _select_player(self, index: int) -> None:
        self.run.stop()
        self._player = _PLAYERS[index]
        self._start()

    def _open(self, row: int) -> None:
        if 0 <= row < len(self._unused):
            self.action_chosen.emit(self._unused[row][0].id, self._unused[row][1])

    def _refresh(self) -> None:
        running, progress = self.run.is_running, self.run.progress
        if not running:
            self._poll_timer.stop()
        elif self._last_shown == (self.run, progress.games):
            return
        self._last_shown = self.run, progress.games
        self._stop.setText(pgettext("the simulated games", "Stop") if running else _("Play again"))
        self._status.colour = WARNING_ON_DARK if self.run.failure else DIM
        self._status.setText(self._status_text(running, progress))
        self._win_rate.setText(percent(progress.wins / progress.games) if progress.games else "–")
        self._show_victory_tokens(running, progress)
        self._list_unused(running, progress)
        self.update()

    def _status_text(self, running: bool, progress: SimulationProgress) -> str:
        if self.run.failure:
            return _("The games could not be played: {error}").format(error=repr(self.run.failure))
        learner = self._player == "learner"
        if running:
            message = (
                _(
                    "The learner, a model of a first game and not a person, is playing with two groups. "
                    "Games over: {played} of {games}. Won: {wins}."
                )
                if learner
                else _(
                    "The computer is playing with two groups. Games over: {played} of {games}. Won: {wins}."
                )
            )
            return message.format(played=progress.games, games=GAMES, wins=progress.wins)
        if not progress.games:
            return _("Stopped before any game was over.")
        low, high = wilson(progress.wins, progress.games)
        message = ngettext(
            "The computer won {wins} of {games} game. Its true rate is likely {low} to {high}.",
            "The computer won {wins} of {games} games. Its true rate is likely {low} to {high}.",
            progress.games,
        )
        if learner:
            message = ngettext(
                "The learner, a model of a first game and not a person, won {wins} of {games} game. "
                "Its true rate is likely {low} to {high}.",
                "The learner, a model of a first game and not a person, won {wins} of {games} games. "
                "Its true rate is likely {low} to {high}.",
                progress.games,
            )
        return message.format(wins=progress.wins, games=progress.games, low=percent(low), high=percent(high))

    def _show_victory_tokens(self, running: bool, progress: SimulationProgress) -> None:
        most, lost = self._offered
        hopeless = most is not None and most < GOAL
        if progress.wins:
            message = _("Yes. The computer gathered {goal} victory tokens.")
        elif hopeless:
            message = _("No. It takes {goal} victory tokens, and these cards offer {most} at most.")
        elif running or not progress.games:
            message = _(
                "The cards offer enough victory tokens. The games will show if {goal} can be gathered."
            )
        else:
            message = _("Perhaps. The cards offer enough victory tokens, but the computer never had {goal}.")
        lines = [message.format(goal=GOAL, most=most)]
        if most is None:
            lines.append(_("A card gives one again and again, since its action does not remove it."))
        if lost:
            titles = join_and(title_of(card) for card in lost[:4])
            lines.append(_("Nothing leads to the victory token on {cards}.").format(cards=titles))
        self._victory.colour = WARNING_ON_DARK if hopeless else BONE
        self._victory.setText(" ".join(lines))

    def _list_unused(self, running: bool, progress: SimulationProgress) -> None:
        rows = [(card, row) for card in self._cards_in_play() for row in range(len(card.actions))]
        self._unused = [
            (card, row) for card, row in rows if progress.games and not progress.actions[card.id, row]
        ]
        items = [
            ListItem(
                title_of(card),
                back_of(card.back),
                _("A setback") * card.actions[row].negative,
                f"{row + 1}. {action_label(card.actions[row], card)}",
            )
            for card, row in self._unused
        ]
        self.unused_list.present(items, max(self.unused_list.currentRow(), 0))
        self.unused_list.setVisible(bool(items))
        if not (rows and progress.games):
            message = (
                _("They are listed as the games are played.") if rows else _("There are no cards to list.")
            )
        elif running and items:
            message = _("So far. The list grows shorter as more games are played.")
        elif items:
            message = _(
                "They may cost too much, or be worse than their neighbours. Double-click one to edit it."
            )
        else:
            message = _("None: each action of this set was taken.")
        self._about_unused.setText(message)

    def _cards_in_play(self) -> list[Card]:
        if self._set is None:
            return []
        numbers = {number for module in scenario(self._box, self._modules) for number in module.secrets}
        return [
            card
            for card in self._set.cards
            if self._set.kind is not SetKind.SECRETS or card.number in numbers
        ]

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():  # a minimised window plays on
            self.run.stop()

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_roof(painter, whole, 22)
        paint_panel(painter, QRectF(48, 84, 584, 480))
        paint_panel(painter, QRectF(652, 84, 580, 480))
        paint_dots(painter, 72, 608, 216)
        paint_dots(painter, 676, 1208, 232)
        for row, (_level, rate) in enumerate(self._levels, 1):
            _paint_bar(painter, _bar(row), rate or 0, OCHRE)

    def paint_changing(self, painter: QPainter) -> None:
        (games, wins, _actions), bar = self.run.progress, _bar(0)
        _paint_bar(painter, QRectF(72, 140, 538, 12), games / GAMES, BONE)
        _paint_bar(painter, bar, wins / max(games, 1), GOLD)
        if games:
            left, right = (bar.left() + bar.width() * end for end in wilson(wins, games))
            painter.setPen(QPen(QColor(BONE), 2))
            painter.drawLine(round(left), round(bar.bottom() + 5), round(right), round(bar.bottom() + 5))


def _bar(row: int) -> QRectF:
    return QRectF(_BARS.left(), _BARS.top() + row * _BARS.height() + (15 if row else 7), _BARS.width(), 16)


def _paint_bar(painter: QPainter, rect: QRectF, share: float, colour: str) -> None:
    painter.fillPath(rounded(rect, 4), QColor(SHADE))
    painter.strokePath(rounded(rect, 4), QPen(QColor("#6f5836"), 1))
    if share:
        painter.fillPath(
            rounded(QRectF(rect.x(), rect.y(), rect.width() * share, rect.height()), 4), QColor(colour)
        )


def _measured_levels() -> list[tuple[str, float | None]]:
    box, table = load_box(), {}
    with suppress(FileError):
        table = read_difficulty()
    measures = [
        (level_name(level), win_count_for(table, box, level.modules, USUAL_GROUPS)) for level in box.levels
    ]
    return [(name, each.wins / each.games if each else None) for name, each in measures]
