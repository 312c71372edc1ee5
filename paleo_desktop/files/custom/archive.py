"""Exports and imports sets with their pictures, as a ZIP archive with a folder for each set."""

import shutil
import struct
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from uuid import uuid4

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import (
    atomic_write,
    decode_text,
    make_folder,
    read_bytes,
    rename,
    write_error,
)
from paleo_desktop.files.base.names import fold, quote
from paleo_desktop.files.box.loader import LEVELS_FILE, TOOLS_FILE, load_box
from paleo_desktop.files.box.pictures import SUFFIXES, as_picture, find_picture, read_picture, stays_inside
from paleo_desktop.files.custom.draft import Draft, EntryKind
from paleo_desktop.files.custom.merged_box import LoadResult, MergedBox
from paleo_desktop.files.custom.user_sets import (
    ARCHIVE_SUFFIX,
    SET_FILE,
    OwnFile,
    slug,
    unused,
    unused_folder,
)
from paleo_desktop.model.cards import CardSet, SetKind
from paleo_desktop.words.i18n import _

# A ZIP's end record holds a signature, the number of files, and the size of the central directory.
_END_RECORD = struct.Struct("<4s6xHI6x")
_LIST_BYTES = 400 * limits.ARCHIVE_FILES
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, struct.error)


class ArchiveEntry(NamedTuple):
    """One card file and its pictures, for the archive's folder `name`."""

    name: str
    file_name: str
    text: str
    pictures: dict[str, bytes]


def archive_entry(file: OwnFile, root: Path | None = None) -> ArchiveEntry:
    if file.read_error:
        raise FileError(file.read_error)
    found = {name: find_picture(file.path.parent, name) for name in _pictures_named(file.text)}
    pictures, remaining = {}, limits.ARCHIVE_BYTES
    for name, path in found.items():
        if path:
            pictures[name] = read_picture(path).data
            if (remaining := remaining - len(pictures[name])) < 0:
                raise _too_large(file.path)
    has_folder = file.path.name == SET_FILE or (root is not None and file.path.parent != root)
    name = file.path.parent.name if has_folder else file.path.stem
    return ArchiveEntry(slug(name, "set"), _file_name(file.path.name), file.text, pictures)


def _file_name(name: str) -> str:
    return name.lower() if name.lower() in (TOOLS_FILE, LEVELS_FILE) else SET_FILE


def _pictures_named(text: str) -> list[str]:
    """Return the pictures that the text names. It is read as a draft, so a faulty set keeps them too."""
    draft = Draft.of(text, EntryKind.CARDS)
    values = (draft.get(index, ("art", "picture")) for index in range(len(draft.blocks)))
    names = (str(value).replace("\\", "/").removeprefix("./") for value in values)
    return [name for name in dict.fromkeys(names) if name.lower().endswith(SUFFIXES) and stays_inside(name)]


def with_dependencies(own: MergedBox, first: LoadResult) -> list[LoadResult]:
    """Return `first`, and the user's other files that someone would need in order to play it."""
    chosen = [first]
    for result in chosen:
        chosen += [
            each for each in own.results if each.in_use and each not in chosen and _needs(own, result, each)
        ]
    return chosen


def _needs(own: MergedBox, result: LoadResult, other: LoadResult) -> bool:
    if result.file.is_levels:
        named = {module for level in own.box.levels for module in level.modules}
        return other.card_set is not None and other.card_set.id in named
    if (card_set := result.card_set) is None:
        return False
    if other.file.is_tools:
        return not set(_tokens(card_set)).isdisjoint(own.box.kit.tools.keys() - load_box().kit.tools.keys())
    if other.card_set is None:
        return False
    actions = [action for card in card_set.cards for action in card.actions]
    ids = {fold(name) for name in (*card_set.ideas, *(action.needs.card for action in actions))}
    numbers = {*card_set.secrets, *(action.gain.secret for action in actions)} - {0}
    is_secrets = other.card_set.kind is SetKind.SECRETS
    return any(
        fold(card.id) in ids or (is_secrets and card.number in numbers) for card in other.card_set.cards
    )


def _tokens(card_set: CardSet) -> Iterator[str]:
    for card in card_set.cards:
        amounts = list(card.human.tools if card.human else ())
        for action in card.actions:
            amounts += [*action.needs.holding, *action.pay.tokens, *action.stored, *action.gain.tokens]
        yield from (name for amount in amounts for name in amount.names)


def export(entries: Sequence[ArchiveEntry], target: Path) -> None:
    """Write the entries as an archive, unless it is too large for `read_archive` to accept."""
    files: dict[str, bytes] = {}
    for entry in entries:
        folder = unused(entry.name, {name.partition("/")[0] for name in files})
        files[f"{folder}/{entry.file_name}"] = entry.text.encode()
        files |= {f"{folder}/{name}": data for name, data in entry.pictures.items()}
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            # A ZipInfo has no date, so the same set always makes the same file.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    if (
        len(files) > limits.ARCHIVE_FILES
        or max(packed.tell(), sum(map(len, files.values()))) > limits.ARCHIVE_BYTES
    ):
        raise _too_large(target)
    atomic_write(target, packed.getvalue())


def read_archive(path: Path) -> list[ArchiveEntry]:
    """Return the entries of an archive, or of a card file with its pictures beside it."""
    if path.suffix.lower() not in (ARCHIVE_SUFFIX, ".zip"):
        return [archive_entry(OwnFile(path, decode_text(read_bytes(path, limits.TOML_BYTES), path)))]
    data = read_bytes(path, limits.ARCHIVE_BYTES)
    try:
        _check_file_count(data, path)
        with zipfile.ZipFile(BytesIO(data)) as archive:
            return _unpack(archive, path)
    except FileError:
        raise
    except (*_ZIP_ERRORS, OSError, ValueError, OverflowError):
        message = _("{path}: this is not an exported set, or it is damaged or cut off")
        raise FileError(message.format(path=path)) from None


def _too_large(path: Path) -> FileError:
    message = _("{path}: too much for one archive; the limit is {files:,} files and {size:,} bytes, unpacked")
    return FileError(message.format(path=path, files=limits.ARCHIVE_FILES, size=limits.ARCHIVE_BYTES))


def _check_file_count(data: bytes, path: Path) -> None:
    """Refuse an archive of too many files before zipfile lists them, which can take seconds."""
    at = data.rindex(b"PK\5\6")
    _mark, count, size = _END_RECORD.unpack_from(data, at)
    if count > limits.ARCHIVE_FILES or size > _LIST_BYTES or data[max(at - 20, 0) : at].startswith(b"PK\6\7"):
        raise _too_large(path)


def _unpack(archive: zipfile.ZipFile, path: Path) -> list[ArchiveEntry]:
    members = archive.infolist()
    if len(members) > limits.ARCHIVE_FILES or sum(each.file_size for each in members) > limits.ARCHIVE_BYTES:
        raise _too_large(path)
    files = {}
    for member in members:
        name = member.filename.replace("\\", "/")
        if name.startswith("/") or ".." in name.split("/") or ":" in name:
            message = _("{path}: {name} would lie outside the set's folder")
            raise FileError(message.format(path=path, name=quote(name)))
        if stays_inside(name):  # This skips folders, and the hidden files that archivers add.
            files[name] = member
    by_fold = {fold(name): member for name, member in files.items()}
    cards = [PurePosixPath(name) for name in files if name.lower().endswith(".toml")]
    if not cards:
        raise FileError(_("{path}: there is no card set in this archive").format(path=path))
    if len(cards) > limits.SETS or sum(files[str(each)].file_size for each in cards) > limits.BOX_BYTES:
        message = _("{path}: too many cards; the limit is {files} files and {size:,} bytes")
        raise FileError(message.format(path=path, files=limits.SETS, size=limits.BOX_BYTES))
    entries, remaining = [], limits.ARCHIVE_BYTES
    for file in cards:
        text = decode_text(_member(archive, files[str(file)], limits.TOML_BYTES, path), path / file)
        pictures = {}
        for name in _pictures_named(text):
            if found := by_fold.get(fold(str(file.parent / name))):
                # One picture may be named many times, so every use counts towards the limit.
                if (remaining := remaining - found.file_size) < 0:
                    raise _too_large(path)
                content = _member(archive, found, limits.PICTURE_BYTES, path)
                pictures[name] = as_picture(content, str(path / found.filename)).data
        folder = file.parent.name or (path.stem if file.name == SET_FILE else file.stem)
        entries.append(ArchiveEntry(slug(folder, "set"), _file_name(file.name), text, pictures))
    return entries


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int, path: Path) -> bytes:
    if member.file_size > limit:
        message = _("{path}: the file is too large; the limit is {limit:,} bytes")
        raise FileError(message.format(path=path / member.filename, limit=limit))
    # The other methods unpack a whole block at once, however large it turns out to be.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotImplementedError
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def extract_entry(entry: ArchiveEntry, root: Path) -> Path:
    """Unpack the entry into a new folder under `root`, atomically, and return its card file."""
    folder, temp = unused_folder(root, entry.name), root / f".{uuid4().hex}"
    try:
        for name, data in {**entry.pictures, entry.file_name: entry.text.encode()}.items():
            make_folder((temp / name).parent)
            atomic_write(temp / name, data)
        rename(temp, folder)
    except OSError as error:
        raise write_error(folder, error) from None
    finally:
        shutil.rmtree(temp, ignore_errors=True)
    return folder / entry.file_name
