"""Plays the archive in a minimal Debian that has no X, OpenGL or font packages at all."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.saves.format import SUFFIX
from paleo_desktop.words.catalogue import LANGUAGES
from shipping import linux, steps
from shipping.product import BUILD, SLUG, VERSION
from trials import playing, upgrading
from trials.playing import PLAYER_ID
from trials.screen import Screen, expect, virtual_screen

_NO_STREAMS = ("/bin/sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh")


class _Trial:
    def __init__(self, root: Path, screen: Screen) -> None:
        self.root, self.screen = root, screen
        self.home = steps.fresh(root / "home" / steps.AWKWARD_NAME)
        self.folder = self.home / "Mes jeux" / SLUG
        self.program = self.folder / "paleo"
        self.data = self.home / ".local/share" / SLUG
        self.logs = self.home / ".local/state" / SLUG / "log"
        self.dirs = UserDirs(self.data, self.home / ".config" / SLUG, self.logs)
        self.script = (f"HOME={self.inside(self.home)}", self.folder / "install.sh")
        self.sample = self.home / f"Игра é{SUFFIX}"
        playing.write_sample(self.sample)
        # With an empty environment, this is the only way to learn where home is.
        accounts = (
            f"root:x:0:0::/root:/bin/sh\nzoe:x:{PLAYER_ID}:{PLAYER_ID}::{self.inside(self.home)}:/bin/sh\n"
        )
        (root / "etc/passwd").write_text(accounts, encoding="utf-8")

    def inside(self, path: Path) -> str:
        return f"/{path.relative_to(self.root)}"

    def command(self, *words: str | Path) -> list[str]:
        """As the player, from /, with nothing in the environment but the display."""
        start = ["chroot", f"--userspec={PLAYER_ID}:{PLAYER_ID}", str(self.root), "env", "-i"]
        rest = [self.inside(word) if isinstance(word, Path) else word for word in words]
        return [*start, f"DISPLAY={self.screen.display}", *rest]

    @contextmanager
    def running(self, *words: str | Path) -> Iterator[None]:
        with subprocess.Popen(self.command(*words)) as process:
            try:
                yield
                expect(process.poll() is None, "the game is still running")
            finally:
                process.terminate()

    def unpack(self, archive: Path) -> None:
        libraries = [file.name for file in (self.root / "usr/lib").rglob("lib*.so*")]
        drawing = [
            name for name in libraries if name.startswith(("libxcb", "libX", "libGL", "libfontconfig"))
        ]
        expect(not drawing, "the system has no library for X, OpenGL or fonts")
        self.folder.parent.mkdir(exist_ok=True)
        steps.run("tar", "-xf", archive, "-C", self.folder.parent)
        playing.give_to_player(self.home)

    def self_test(self) -> None:
        steps.run(*self.command(*_NO_STREAMS, self.program, "self-test", "--window"))
        playing.expect_self_test(self.logs / "self-test.json", "xcb")
        status = subprocess.call(self.command(*_NO_STREAMS, self.program, "simulate", "--games", "many"))
        expect(status == 2, "a mistaken command exits with 2")
        playing.expect_logged(self.logs, "'many' is not a whole number")

    def play_from_the_menu(self) -> None:
        steps.run(*self.command(*self.script))
        entry = self.home / ".local/share/applications" / f"{SLUG}.desktop"
        steps.run("desktop-file-validate", entry)
        line = f'Exec="{self.inside(self.program)}" %f'
        expect(line in entry.read_text(encoding="utf-8").splitlines(), f"the desktop entry has {line}")
        with self.running(*_NO_STREAMS, self.program, self.sample):
            playing.play_from_file(self.screen, self.sample, self.dirs)
        with self.running(self.program):
            save = playing.play_on(self.screen, self.dirs)
        for code in LANGUAGES:
            with self.running(f"LANG={playing.system_locale(code)}", self.program):
                playing.expect_language(self.screen, self.dirs, code)
        kept = playing.contents(self.data)
        steps.run(*self.command(*self.script, "--remove"))
        expect(not entry.exists(), "install.sh --remove takes the entry away")
        expect(save in kept and playing.contents(self.data) == kept, "the saves are as they were")
        playing.expect_no_errors(self.logs)

    def upgrade_from(self, archive: Path) -> None:
        running = partial(self.running, self.program)
        self.unpack(archive)
        steps.run(*self.command(*self.script))
        upgrading.play_the_older(self.screen, self.dirs, running, self.home / "last-move.toml")
        (self.folder / "_internal" / "dropped.so").touch()  # in case no real file has been dropped since
        older = set(upgrading.program_files(self.folder))
        self.unpack(linux.archive())
        steps.run(*self.command(*self.script))
        with TemporaryDirectory() as fresh:
            steps.run("tar", "-xf", linux.archive(), "-C", fresh)
            upgrading.expect_nothing_stale(older, self.folder, Path(fresh, SLUG))
        said = steps.run(*self.command(self.program, "--version"), capture=True)
        expect(VERSION in said.split(), f"the program is {said.strip()}")
        upgrading.play_on_after_upgrade(self.screen, self.dirs, running)


def main(root: Path, older: Path | None) -> None:
    pictures = BUILD / "trials" / "linux"
    with virtual_screen(pictures) as screen:
        trial = _Trial(root, screen)
        trial.unpack(linux.archive())
        with playing.read_only(trial.folder):
            trial.self_test()
            trial.play_from_the_menu()
    if older:
        with virtual_screen(pictures / "upgrade") as screen:
            _Trial(root, screen).upgrade_from(older)
    steps.say(f"the Linux trial passed; its pictures are in {pictures}")
