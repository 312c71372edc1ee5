"""Shows the settings, and where the player's files are."""

from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.preferences import Guidance, Speed, TextSize
from paleo_desktop.files.settings import (
    AMBIENCE_VOLUME,
    EFFECTS_VOLUME,
    GUIDANCE,
    JOURNAL,
    LANGUAGE,
    MUTED,
    NOTES_SEEN,
    SKULL_WARNING,
    SPEED,
    TEAMMATES_WAIT,
    TEXT_SIZE,
    Setting,
    Settings,
)
from paleo_desktop.ui.art.backdrops.cave import paint_heading, paint_wall
from paleo_desktop.ui.art.icons import paint_token
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, WARNING_ON_DARK
from paleo_desktop.ui.platform.system_language import system_language
from paleo_desktop.ui.widgets.choices import Choice, Choices
from paleo_desktop.ui.widgets.controls import CENTRE, RIGHT, Button, Label, Switch
from paleo_desktop.ui.widgets.panels import paint_bands, paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.ui.widgets.slider import Slider
from paleo_desktop.words.catalogue import LANGUAGES
from paleo_desktop.words.i18n import _, language, ngettext, pgettext
from paleo_desktop.words.keys import MUTE_KEY

_PANEL = QRectF(24, 80, 1232, 502)
_TOP, _STEP, _HEIGHT = 84, 45, 45
_CONTROLS, _CONTROLS_WIDTH, _WORDS = 296, 468, 784
# There is one icon for each row.
_ICONS = (
    "torch",
    "river",
    "magnify",
    "sound",
    "awareness",
    "skull",
    "help",
    "idea",
    "cards",
    "stored",
    "language",
)


class _Option(NamedTuple):
    value: object
    name: str
    means: str


def _options() -> list[tuple[Setting[Any], str, list[_Option]]]:
    guidance = [
        _Option(
            Guidance.TEACHING,
            pgettext("guidance", "Teaching"),
            _("Moves are lit and put into words. A note explains each rule when it first matters."),
        ),
        _Option(
            Guidance.LEGAL_MOVES, _("Legal moves"), _("What can move is lit, and so is where it can go.")
        ),
        _Option(
            Guidance.NONE, pgettext("guidance", "None"), _("Nothing is lit. You can still ask for a hint.")
        ),
    ]
    speeds = [
        _Option(Speed.OFF, pgettext("speed of motion", "Off"), _("Cards and tokens arrive at once.")),
        _Option(
            Speed.QUICK, pgettext("speed of motion", "Quick"), _("Cards and tokens hurry across the table.")
        ),
        _Option(
            Speed.NORMAL,
            pgettext("speed of motion", "Normal"),
            _("Cards and tokens travel across the table."),
        ),
        _Option(
            Speed.SLOW,
            pgettext("speed of motion", "Slow"),
            _("Cards, tokens and the computer’s groups take their time."),
        ),
    ]
    grows = _("Text grows wherever there is room for it.")
    sizes = [
        _Option(
            TextSize.NORMAL,
            pgettext("text size", "Normal"),
            _("A larger window makes everything larger, too."),
        ),
        _Option(TextSize.LARGE, pgettext("text size", "Large"), grows),
        _Option(TextSize.LARGEST, pgettext("text size", "Largest"), grows),
    ]
    return [
        (GUIDANCE, _("Guidance"), guidance),
        (SPEED, _("Motion"), speeds),
        (TEXT_SIZE, _("Text size"), sizes),
    ]


class SettingsScreen(Screen):
    """Shows a row for each setting, and signals each change that the player makes."""

    changed = Signal(object, object)  # the Setting, and its value
    full_screen_requested = Signal(bool)
    folder_requested = Signal()
    clear_journal_requested = Signal()
    keys_requested = Signal()
    about_requested = Signal()

    def __init__(self, settings: Settings, home: UserDirs) -> None:
        super().__init__(_("Settings"))
        self._settings, self._rows = settings, 0
        self.place(Label(_("Settings"), 38, heading=True, align=CENTRE), 490, 22, 300, 52)
        self._chosen = [
            (setting, options, *self._add_choices(setting, name, options))
            for setting, name, options in _options()
        ]
        self._add_sound()
        self._full_screen = self._add_switch(_("Full screen"), _("The game fills the whole screen."))
        self._full_screen.used.connect(self.full_screen_requested)
        self._warning = self._add_switch(
            _("Skull warning"), _("Ask before a move that needlessly brings a skull.")
        )
        self._warning.used.connect(lambda on: self.changed.emit(SKULL_WARNING, on))
        self._waiting = self._add_switch(
            _("Teammates wait"), _("The computer’s groups let you read the cards first.")
        )
        self._waiting.used.connect(lambda on: self.changed.emit(TEAMMATES_WAIT, on))
        top, self._notes = self._add_row(_("First-time notes"))
        again = Button(
            pgettext("first-time notes", "Show them again"),
            lambda: self.changed.emit(NOTES_SEEN, frozenset()),
        )
        again.setAccessibleName(_("Show the first-time notes again"))
        self.place(again, _CONTROLS, top, _CONTROLS_WIDTH / 2, _HEIGHT)
        self._add_journal()
        top, folder = self._add_row(_("Your games"))
        folder.setText(_("Every move is saved in {path}").format(path=home.data))
        left = _CONTROLS + _CONTROLS_WIDTH / 2 + 20  # a path needs more room than a sentence
        self.place(folder, left, top - 2, 1236 - left, _STEP)
        self.place(
            Button(_("Show the folder"), self.folder_requested.emit),
            _CONTROLS,
            top,
            _CONTROLS_WIDTH / 2,
            _HEIGHT,
        )
        self._add_languages()
        self.place(Button(_("Keys"), self.keys_requested.emit), 941, 585, 160, 58)
        self.place(Button(_("About"), self.about_requested.emit), 1101, 585, 160, 58)
        self.first_focus = back = Button(_("Back"), self.escaped.emit, primary=True)
        self.place(back, 19, 585, 160, 58)
        self.refresh()

    def refresh(self) -> None:
        for setting, options, choices, means in self._chosen:
            at = [option.value for option in options].index(self._settings[setting])
            choices.pick(at)
            means.setText(options[at].means)
        stored = self._settings[LANGUAGE]
        is_in_use = (stored or system_language()) == language()  # `--language` may have overruled it.
        self._languages.pick(self._codes.index(stored if is_in_use else language()))
        self._warning.setChecked(self._settings[SKULL_WARNING])
        self._waiting.setChecked(self._settings[TEAMMATES_WAIT])
        self._journal.setChecked(self._settings[JOURNAL])
        self._sound.setChecked(not self._settings[MUTED])
        for setting, slider in self._volumes:
            slider.show_percent(self._settings[setting], dimmed=self._settings[MUTED])
        seen = len(self._settings[NOTES_SEEN])
        if self._settings[GUIDANCE] is not Guidance.TEACHING:
            said = _("They are shown only while guidance is set to Teaching.")
        elif seen:
            said = ngettext(
                "You have seen {count} note, which will not come again.",
                "You have seen {count} notes, which will not come again.",
                seen,
            )
        else:
            said = _("Each note will be shown when its rule first matters.")
        self._notes.setText(said.format(count=seen))

    def show_full_screen(self, on: bool) -> None:
        self._full_screen.setChecked(on)

    def show_sound_missing(self, missing: bool) -> None:
        """Say that there is no sound device, in place of the volumes."""
        self._no_device.setVisible(missing)
        for part in self._volume_parts:
            part.setVisible(not missing)

    def focus_language(self) -> None:
        self._languages.button(self._languages.checkedId()).setFocus()

    def _add_languages(self) -> None:
        """Each language goes by its own name, for whoever cannot read the one in use."""
        name = _("Language")
        top, self._codes = self._name_row(name), ["", *LANGUAGES]
        # Translators: this is one short line under the row of languages.
        note = _("The translations were made by an AI model. No native speaker has checked them.")
        stones = [Choice(each) for each in (pgettext("language", "The system’s"), *LANGUAGES.values())]
        for stone in stones:
            stone.setAccessibleName(_("{setting}: {choice}").format(setting=name, choice=stone.text()))
            stone.setAccessibleDescription(note)
        self._languages = Choices(self, stones, QRectF(_CONTROLS, top, 1241 - _CONTROLS, _HEIGHT))
        # The choice replaces this screen, so it waits until an arrow key has finished moving the focus.
        self._languages.picked.connect(self._choose_language, Qt.ConnectionType.QueuedConnection)
        self.place(Label(note, 18, BONE, align=CENTRE, most=20), 190, 588, 740, 50)

    def _choose_language(self, at: int) -> None:
        self.changed.emit(LANGUAGE, self._codes[at])

    def _add_row(self, name: str) -> tuple[float, Label]:
        """Add a named row, and return the top of its controls and the label that explains them."""
        top, means = self._name_row(name), Label(size=18, colour=DIM, most=22)
        self.place(means, _WORDS, top - 2, 1236 - _WORDS, _STEP)
        return top, means

    def _name_row(self, name: str) -> float:
        top = _TOP + self._rows * _STEP + 3
        self._rows += 1
        self.place(Label(name, 22, GOLD, heading=True, most=23), 100, top - 2, _CONTROLS - 104, _HEIGHT)
        return top

    def _add_choices(self, setting: Setting[Any], name: str, options: list[_Option]) -> tuple[Choices, Label]:
        top, means = self._add_row(name)
        stones = [Choice(option.name) for option in options]
        for stone, option in zip(stones, options, strict=True):
            stone.setAccessibleName(_("{setting}: {choice}").format(setting=name, choice=option.name))
            stone.setAccessibleDescription(option.means)
        choices = Choices(self, stones, QRectF(_CONTROLS, top, _CONTROLS_WIDTH, _HEIGHT))
        choices.picked.connect(partial(self._choose, setting, options))
        return choices, means

    def _choose(self, setting: Setting[Any], options: list[_Option], at: int) -> None:
        self.changed.emit(setting, options[at].value)

    def _add_switch(self, name: str, explanation: str) -> Switch:
        (top, means), switch = self._add_row(name), Switch(name)
        means.setText(explanation)
        switch.setAccessibleDescription(explanation)
        self.place(switch, _CONTROLS, top, _CONTROLS_WIDTH / 3, _HEIGHT)
        return switch

    def _add_sound(self) -> None:
        top, self._sound = self._name_row(_("Sound")), Switch(_("Sound"))
        self._sound.setToolTip(_("{key} turns all sound off, or on again.").format(key=MUTE_KEY))
        self._sound.used.connect(lambda on: self.changed.emit(MUTED, not on))
        self.place(self._sound, _CONTROLS, top, _CONTROLS_WIDTH / 3, _HEIGHT)
        self._no_device = Label(
            _("No sound device was found, so the game is silent."), 18, WARNING_ON_DARK, most=22
        )
        self.place(self._no_device, 472, top - 2, 764, _HEIGHT)
        self._no_device.hide()
        self._volume_parts: list[QWidget] = []
        self._volumes: list[tuple[Setting[int], Slider]] = []
        for setting, left, width, name, means in (
            (
                EFFECTS_VOLUME,
                456,
                92,
                pgettext("volume", "Effects"),
                _("The volume of cards, tokens, drum and flute"),
            ),
            (
                AMBIENCE_VOLUME,
                832,
                124,
                pgettext("volume", "Ambience"),
                _("The volume of the wind by day and the fire by night"),
            ),
        ):
            slider = Slider(name, means)
            slider.used.connect(partial(self._set_volume, setting))
            label = Label(name, 18, align=RIGHT, most=22)
            self._volume_parts += [label, slider]
            self.place(label, left, top - 2, width - 4, _HEIGHT)
            self.place(slider, left + width, top, 284, _HEIGHT)
            self._volumes.append((setting, slider))

    def _set_volume(self, setting: Setting[int], percent: int) -> None:
        if self._settings[MUTED] and percent:  # Nobody can set a volume that they cannot hear.
            self.changed.emit(MUTED, False)
        self.changed.emit(setting, percent)

    def _add_journal(self) -> None:
        top = _TOP + self._rows * _STEP + 3
        self._journal = self._add_switch(_("Journal"), _("Remember each card that you have seen face up."))
        self._journal.used.connect(lambda on: self.changed.emit(JOURNAL, on))
        clear = Button(pgettext("the journal", "Clear it…"), self.clear_journal_requested.emit)
        clear.setAccessibleName(_("Clear the journal"))
        self.place(clear, _CONTROLS + _CONTROLS_WIDTH / 3, top, _CONTROLS_WIDTH / 3, _HEIGHT)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_heading(painter, whole)
        paint_panel(painter, _PANEL)
        paint_bands(painter, QRectF(36, _TOP + 1, 1208, self._rows * _STEP - 4), self._rows)
        for row, icon in enumerate(_ICONS):
            paint_token(painter, icon, QRectF(48, _TOP + row * _STEP + 5, 38, 38))
