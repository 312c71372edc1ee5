"""A fresh Windows, as far as wine is one, inside the chroot that cross-build.sh made."""

import csv
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from shipping import conda_forge, steps

_ICU = "78"


class Wine:
    def __init__(self, root: Path, display: str, user: str, user_id: int) -> None:
        self.root = root
        self.home = steps.fresh(root / "home" / f"wine-{user_id}")
        self.drive = self.home / ".wine" / "drive_c"
        self.profile = self.drive / "users" / user
        self.variables = {
            "PATH": "/usr/bin:/bin",
            "HOME": f"/{self.home.relative_to(root)}",
            "USER": user,
            "LANG": "C.UTF-8",
            "DISPLAY": display,
            "WINEDEBUG": "-all",
            # Nothing offers to download Mono or Gecko, and a crash does not wait in the debugger.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        }
        self._owner = f"{user_id}:{user_id}"
        steps.run("chown", self._owner, self.home)

    def path(self, path: Path) -> str:
        """What Windows calls it."""
        drive, top = ("C:", self.drive) if path.is_relative_to(self.drive) else ("Z:", self.root)
        return "\\".join([drive, *path.relative_to(top).parts])

    def add_to_path(self, python: Path) -> None:
        self.variables["WINEPATH"] = f"{self.path(python)};{self.path(python / 'Library' / 'bin')}"

    @contextmanager
    def in_locale(self, locale: str) -> Iterator[None]:
        """Wine takes the language of Windows from the locale's name alone, so any UTF-8 one serves."""
        alias = self.root / "usr/lib/locale" / locale
        if not alias.is_symlink():
            alias.symlink_to("C.utf8")
        usual, self.variables["LANG"] = self.variables["LANG"], locale
        try:
            yield
        finally:
            self.variables["LANG"] = usual

    def _command(self, *words: str | Path, folder: Path | None = None) -> list[str]:
        variables = [f"{name}={value}" for name, value in self.variables.items()]
        rest = [self.path(word) if isinstance(word, Path) else word for word in words]
        env = ["env", "-i", f"--chdir=/{(folder or self.root).relative_to(self.root)}"]
        return ["chroot", f"--userspec={self._owner}", str(self.root), *env, *variables, *rest]

    def start(self, *words: str | Path, folder: Path | None = None) -> "subprocess.Popen[bytes]":
        # Windows Python cannot start with its output on a Unix file, so it gets a pipe.
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(self._command("wine", *words, folder=folder), **pipes)  # type: ignore[call-overload,no-any-return]

    def attempt(self, *words: str | Path) -> tuple[int, str]:
        process = self.start(*words)
        try:
            said = process.communicate(timeout=1200)[0]
        except subprocess.TimeoutExpired:
            raise steps.Failed(f"{words[0]} did not end") from None
        return process.returncode, said.decode("utf-8", "replace")

    def run(self, *words: str | Path) -> str:
        status, said = self.attempt(*words)
        if status:
            raise steps.Failed(f"{words[0]} exited with {status} under wine\n{said}")
        return said

    def processes(self, program: Path) -> list[str]:
        """Their ids, which mean nothing outside this prefix."""
        rows = csv.reader(self.run("tasklist", "/fo", "csv", "/nh").splitlines())
        return [row[1] for row in rows if row[:1] == [program.name]]

    def registry(self, key: str) -> dict[str, str]:
        """The key's text values; its default is under "@"."""
        file = self.drive / "key.reg"
        if self.attempt("reg", "export", key, file, "/y")[0]:
            return {}
        lines = file.read_text(encoding="utf-16").split("\n\n")[1].splitlines()[1:]
        pairs = (line.partition("=") for line in lines)
        return {
            name.strip('"'): value[1:-1].replace('\\"', '"').replace("\\\\", "\\")
            for name, _, value in pairs
            if value.startswith('"')
        }

    @contextmanager
    def booted(self) -> Iterator[None]:
        # Its services outlive each command, and must not hold any command's pipe open.
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        boot = 'mkdir "$HOME/.wine" && wineserver --persistent && wineboot --init'
        try:
            subprocess.run(self._command("sh", "-c", boot), check=True, **quiet)  # type: ignore[call-overload]
            self._add_icu()
            yield
        finally:
            subprocess.call(self._command("sh", "-c", "wineserver --kill; wineserver --wait"))

    def _add_icu(self) -> None:
        """Qt uses the icuuc.dll of Windows, which wine lacks. This one forwards to ICU's numbered names."""
        icu = conda_forge.install(self.root / "opt" / "icu", f"icu={_ICU}", windows=True) / "Library" / "bin"
        system = self.drive / "windows" / "system32"
        for name in (f"icuuc{_ICU}.dll", f"icudt{_ICU}.dll"):
            shutil.copyfile(icu / name, system / name)
        listing = steps.run("x86_64-w64-mingw32-objdump", "-p", icu / f"icuuc{_ICU}.dll", capture=True)
        names = {word for word in listing.split() if word.lower().startswith("ucnv_")}
        exports = [f"{name.removesuffix(f'_{_ICU}')}=icuuc{_ICU}.{name}" for name in sorted(names)]
        recipe = self.home / "icuuc.def"
        recipe.write_text("\n".join(["LIBRARY icuuc.dll", "EXPORTS", *exports, ""]))
        steps.run("x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", system / "icuuc.dll", recipe)
