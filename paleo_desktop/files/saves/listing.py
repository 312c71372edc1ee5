"""Lists a folder of saved games. Only the first line of an undamaged save is read."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from attrs import frozen

from paleo_desktop.files.base.diagnostics import FileAccessError, FileError, NewerFormatError
from paleo_desktop.files.base.disk import remove_stale_temp_files
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.saves.header import is_save_name, previous_of, read_header
from paleo_desktop.files.saves.last_played import last_played
from paleo_desktop.files.saves.summary import Summary

_EARLIEST_TIME = datetime(2000, 1, 1, tzinfo=UTC)


@frozen
class ListedGame:
    """One save in a list. With a `fault`, the summary is that of its previous copy, if it has one."""

    path: Path
    when: datetime
    summary: Summary | None
    fault: FileError | None = None


def list_saves(dirs: UserDirs, folder: Path) -> list[ListedGame]:
    """Return the saves in the folder, the latest first."""
    remove_stale_temp_files(folder)
    try:
        paths = [path for path in folder.iterdir() if is_save_name(path)]
    except (OSError, ValueError):
        return []
    last = last_played(dirs, paths)
    return sorted(
        map(_entry, paths), key=lambda each: (each.path == last, each.when, each.path), reverse=True
    )


def unfinished(dirs: UserDirs) -> list[ListedGame]:
    return list_saves(dirs, dirs.games)


def is_damaged(fault: FileError) -> bool:
    return not isinstance(fault, FileAccessError | NewerFormatError)


def _summary_and_time(path: Path) -> tuple[Summary, datetime | None]:
    if header := read_header(path):
        return header
    # Reading a whole save needs the rules, for which the start screen would otherwise have to wait.
    from paleo_desktop.files.saves.format import load_summary  # noqa: PLC0415

    return load_summary(path)


def _entry(path: Path) -> ListedGame:
    try:
        summary, when = _summary_and_time(path)
    except FileError as fault:
        with suppress(FileError):
            summary, when = _summary_and_time(previous_of(path))
            return ListedGame(path, when or _modified(path), summary, fault)
        return ListedGame(path, _modified(path), None, fault)
    return ListedGame(path, when or _modified(path), summary)


def _modified(path: Path) -> datetime:
    try:
        return max(datetime.fromtimestamp(path.stat().st_mtime, UTC), _EARLIEST_TIME)
    except (OSError, ValueError, OverflowError):
        return _EARLIEST_TIME
