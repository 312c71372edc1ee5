"""Packs a save, the logs and the versions into one file, for the player to send with a bug report."""

import io
import os
import platform
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from zipfile import ZIP_DEFLATED, ZipFile

from attrs import frozen

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import atomic_write, cause_of, make_folder
from paleo_desktop.files.base.limits import SAVE_BYTES
from paleo_desktop.files.base.user_dirs import UserDirs, unique_name
from paleo_desktop.files.saves.header import SUFFIX, previous_of
from paleo_desktop.files.saves.last_played import last_played
from paleo_desktop.version import __version__
from paleo_desktop.words.catalogue import ENGLISH
from paleo_desktop.words.i18n import in_language

_MOST_LOGS, _LOG_BYTES = 20, 1_000_000


@frozen
class ProblemReport:
    """A report that has been written, and what went into it."""

    path: Path
    save: Path | None
    logs: int


def write_problem_report(
    dirs: UserDirs, versions: Mapping[str, str], open_save: Path | None = None, log: Path | None = None
) -> ProblemReport:
    """Report on the open save or else the latest. `log` is one that may lie outside the folder of logs."""
    saves = [open_save] if open_save else _latest_save(dirs)
    saves += [previous for save in saves if os.path.isfile(previous := previous_of(save))]  # noqa: PTH113
    logs = list(dict.fromkeys([*([log] if log else []), *_latest_first([dirs.logs], ".log", ".json")]))
    facts = {"Paleo Desktop": __version__, "Python": platform.python_version(), "System": platform.platform()}
    lines = [f"{name}: {value}" for name, value in {**facts, **versions}.items()]
    data, packed = io.BytesIO(), set()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for folder, files, limit in (("save", saves, SAVE_BYTES), ("logs", logs[:_MOST_LOGS], _LOG_BYTES)):
            for file in files:
                name = f"{folder}/{file.name}".encode(errors="replace").decode()
                try:
                    archive.writestr(name, _end_of(file, limit))  # A damaged save goes in as it is.
                    packed.add(file)
                except OSError as error:
                    with in_language(ENGLISH):
                        lines.append(f"Left out: {name}: {cause_of(error)}")
        archive.writestr("versions.txt", "".join(f"{line}\n" for line in lines).encode(errors="replace"))
    path = _write(dirs, data.getvalue())
    return ProblemReport(path, next((save for save in saves if save in packed), None), len(packed & {*logs}))


def _latest_save(dirs: UserDirs) -> list[Path]:
    saves = _latest_first([dirs.games, dirs.history], SUFFIX)
    return [last] if (last := last_played(dirs, saves)) else saves[:1]


def _latest_first(folders: Iterable[Path], *suffixes: str) -> list[Path]:
    times: dict[Path, float] = {}
    for folder in folders:
        with suppress(OSError):
            for file in folder.iterdir():
                with suppress(OSError):
                    if file.suffix in suffixes and file.name[0] != "." and file.is_file():
                        times[file] = file.stat().st_mtime
    return sorted(times, key=lambda file: (times[file], file), reverse=True)


def _end_of(file: Path, limit: int) -> bytes:
    with file.open("rb") as stream:
        stream.seek(max(0, file.stat().st_size - limit))
        return stream.read(limit)


def _write(dirs: UserDirs, data: bytes) -> Path:
    path = dirs.data / "reports" / f"paleo-report-{unique_name()}.zip"
    try:
        make_folder(path.parent)
        atomic_write(path, data)
    except FileError as fault:
        # A data folder that cannot be written may be the very problem.
        try:
            path = Path(mkdtemp(prefix="paleo-")) / path.name
            atomic_write(path, data)
        except (OSError, FileError):
            raise fault from None
    return path
