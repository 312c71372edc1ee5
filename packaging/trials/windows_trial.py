"""Installs, plays, upgrades and uninstalls under wine, as a user with an awkward name."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QPoint, QRect

from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.saves.format import SUFFIX
from paleo_desktop.words.catalogue import ENGLISH, LANGUAGES
from shipping import sentences, steps, windows
from shipping.product import BUILD, FILE_KINDS, NAME, SLUG, VERSION
from trials import playing, upgrading
from trials.screen import Screen, expect, virtual_screen, wait_for
from trials.wine import Wine

_APPS_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\PaleoDesktop"
_OUR_CLASSES = [
    rf"HKCU\Software\Classes\{name}"
    for kind in FILE_KINDS
    for name in (kind.suffix, f"PaleoDesktop.{kind.name.title()}")
]
_SAVE_CLASS = r"HKCU\Software\Classes\PaleoDesktop.Save"
_WIZARD, _UNINSTALLER = f"^{NAME} Setup", f"^{NAME} Uninstall"


class _Trial:
    def __init__(self, wine: Wine, screen: Screen) -> None:
        self.wine, self.screen = wine, screen
        self.folder = wine.profile / "AppData/Local/Programs" / NAME
        self.program = self.folder / f"{NAME}.exe"
        self.data = wine.profile / "AppData/Local" / SLUG
        self.logs = self.data / "Logs"
        self.dirs = UserDirs(self.data, self.data, self.logs)
        self.shortcut = wine.profile / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs" / f"{NAME}.lnk"
        self.setup = wine.profile / "Downloads" / windows.installer().name
        self.sample = wine.profile / "Documents" / f"Игра é{SUFFIX}"
        shutil.copyfile(windows.installer(), self.setup)
        playing.write_sample(self.sample)
        playing.give_to_player(self.sample)

    def accept(self, dialog: QRect, picture: str) -> None:
        """Presses the dialog's default button."""
        self.screen.photograph(picture, dialog)
        self.screen.click(dialog.topRight() + QPoint(-8, 8))  # for the focus
        self.screen.press("Return")

    def finish_wizard(self, picture: str) -> QRect:
        """The last page starts the game."""
        wait_for("the entry in Apps", lambda: self.wine.registry(_APPS_KEY).get("DisplayVersion") == VERSION)
        self.accept(self.screen.window(_WIZARD), picture)
        return self.screen.window(playing.GAME_WINDOW)

    def close_game(self) -> None:
        for process in self.wine.processes(self.program):
            self.wine.run("taskkill", "/pid", process)  # which asks, as the close button does
        wait_for("the game to close", lambda: not self.wine.processes(self.program))

    def install(self) -> None:
        self.wine.start(self.setup)
        self.accept(self.screen.window(_WIZARD), "wizard-welcome")
        self.screen.photograph("start", self.finish_wizard("wizard-finish"))
        self.close_game()
        listed = self.wine.registry(_APPS_KEY)
        expect(
            listed["InstallLocation"] == self.wine.path(self.folder),
            f"Apps lists {listed['InstallLocation']}",
        )
        # Read, and not opened: wine follows a shortcut by its ANSI path, which has lost the user's name.
        names = [part.encode("utf-16-le") for part in self.program.relative_to(self.wine.drive).parts]
        leads_there = re.search(b".+".join(map(re.escape, names)), self.shortcut.read_bytes(), re.DOTALL)
        expect(leads_there, "the Start menu has an entry for the program")
        expect(not list(self.folder.rglob("icu*.dll")), "nothing that stands in for Windows was packed")

    def self_test(self) -> None:
        # Through the shell, like a double click, and so with no streams.
        self.wine.run("start", "/wait", self.program, "self-test", "--window")
        playing.expect_self_test(self.logs / "self-test.json", "windows")
        self.wine.attempt("start", "/wait", self.program, "simulate", "--games", "many")
        playing.expect_logged(self.logs, "'many' is not a whole number")
        said = self.wine.run(self.folder / "paleo.exe", "simulate", "--games", "4", "--jobs", "2")
        expect("of 4" in said, "paleo.exe prints to a terminal")

    def open_a_save(self) -> None:
        # Windows looks for a file's program among the user's classes too; wine, only among the machine's.
        for key in _OUR_CLASSES:
            self.wine.run("reg", "copy", key, key.replace("HKCU", "HKLM"), "/s", "/f")
        self.wine.start("start", self.sample)
        playing.play_from_file(self.screen, self.sample, self.dirs)

    def upgrade(self) -> None:
        """While the game is open. The installed copy is made to look older, with a file since dropped."""
        self.wine.run("reg", "add", _APPS_KEY, "/v", "DisplayVersion", "/d", "0.0.1", "/f")
        dropped = self.folder / "_internal" / "dropped.dll"
        dropped.touch()
        status, _ = self.wine.attempt(self.setup, "/S")
        expect(status == 2 and dropped.exists(), "a silent upgrade changes nothing while the game is open")
        self.wine.start(self.setup)
        wizard = self.screen.window(_WIZARD)
        self.accept(wizard, "upgrade-welcome")
        question = wait_for(
            "the question",
            lambda: next((each for each in self.screen.windows(_WIZARD) if each != wizard), None),
        )
        expect(dropped.exists(), "the wizard asks first")
        self.close_game()
        self.screen.settle()
        self.accept(question, "upgrade-question")
        self.finish_wizard("upgrade-finish")
        self.close_game()
        expect(not dropped.exists(), "the upgrade is in place, and the old version's file is gone")

    @contextmanager
    def running(self, *words: str | Path) -> Iterator[None]:
        self.wine.start("start", self.program, *words)
        yield
        self.close_game()

    def play_on(self) -> Path:
        with self.running():
            return playing.play_on(self.screen, self.dirs)

    def install_in(self, code: str) -> None:
        """On a Windows in that language, which the wizard and then the game have to follow."""
        with self.wine.in_locale(playing.system_locale(code)):
            wizard = self.wine.start(self.setup)
            self.accept(self.screen.window(NAME), f"wizard-welcome-{code}")
            kind = sentences.by_language()[code]["save"]
            wait_for(f"saves to be called {kind}", lambda: self.wine.registry(_SAVE_CLASS).get("@") == kind)
            self.accept(self.screen.window(NAME), f"wizard-finish-{code}")
            wait_for("the wizard to close", lambda: wizard.poll() is not None)
            expect(wizard.returncode == 0, f"the wizard ran in {code}, and calls a save {kind}")
            playing.expect_language(self.screen, self.dirs, code)
            self.close_game()

    def upgrade_from(self, installer: Path) -> None:
        setup = Path(shutil.copyfile(installer, self.setup.with_name("older-setup.exe")))
        self.wine.run(setup, "/S")
        was = self.wine.registry(_APPS_KEY)["DisplayVersion"]
        expect(was != VERSION, f"Apps shows the older version, {was}")
        upgrading.play_the_older(self.screen, self.dirs, self.running, self.sample.with_suffix(".toml"))
        older = set(upgrading.program_files(self.folder))
        self.wine.start(self.setup)
        self.accept(self.screen.window(_WIZARD), "wizard-welcome")
        self.finish_wizard("wizard-finish")
        self.close_game()
        expect(self.wine.registry(_APPS_KEY)["DisplayVersion"] == VERSION, f"Apps shows {VERSION}")
        fresh = self.wine.drive / "Fresh"
        self.wine.run(self.setup, "/S", "/PORTABLE", "/D=C:\\Fresh")
        upgrading.expect_nothing_stale(older, self.folder, fresh)
        upgrading.play_on_after_upgrade(self.screen, self.dirs, self.running)

    def uninstall(self, save: Path) -> None:
        kept = playing.contents(self.data)
        with self.wine.in_locale(playing.system_locale("de")):
            self.wine.start(self.folder / "Uninstall.exe")
        dialog = self.screen.window(NAME)
        expect(not self.screen.windows(_UNINSTALLER), "on a German Windows the uninstaller is not in English")
        self.accept(dialog, "uninstall")
        wait_for("the entry in Apps to go", lambda: not self.wine.registry(_APPS_KEY))
        self.accept(self.screen.window(NAME), "uninstall-finish")
        expect(not self.folder.exists() and not self.shortcut.exists(), "the program and its entry are gone")
        expect(not any(map(self.wine.registry, _OUR_CLASSES)), "saves and sets are no longer claimed")
        expect(save in kept and playing.contents(self.data) == kept, "the saves are as they were")
        playing.expect_no_errors(self.logs)


@contextmanager
def _on_a_fresh_windows(root: Path, pictures: Path) -> Iterator[_Trial]:
    with virtual_screen(pictures) as screen:
        wine = Wine(root, screen.display, steps.AWKWARD_NAME, playing.PLAYER_ID)
        with wine.booted():
            yield _Trial(wine, screen)


def main(root: Path, older: Path | None) -> None:
    pictures = BUILD / "trials" / "windows"
    with _on_a_fresh_windows(root, pictures) as trial:
        trial.install()
        with playing.read_only(trial.folder):
            trial.self_test()
            trial.open_a_save()
        trial.upgrade()
        save = trial.play_on()
        for code in LANGUAGES:
            if code != ENGLISH:
                trial.install_in(code)
        trial.uninstall(save)
    if older:
        with _on_a_fresh_windows(root, pictures / "upgrade") as trial:
            trial.upgrade_from(older)
    steps.say(f"the Windows trial passed; its pictures are in {pictures}")
