"""Exports and imports sets with their pictures, as a ZIP archive with a folder for each set."""

import shutil
import struct
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import (
    atomic_write,
    decode_text,
    make_folder,
    read_bytes,
    rename,
    temp_name,
    write_error,
)
from paleo_desktop.files.base.names import FileNames, fold, quote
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
from paleo_desktop.files.custom.zip_names import files_by_name, names_ending_in
from paleo_desktop.model.cards import CardSet, SetKind
from paleo_desktop.words.i18n import _
from paleo_desktop.words.numbers import grouped

# A ZIP's end record holds a signature, the number of files, and the size of the central directory.
_END_RECORD = struct.Struct("<4s6xHI6x")
_ARCHIVE_SUFFIXES = (ARCHIVE_SUFFIX, ".zip")
_ENCRYPTED_FLAG = 0x1
_LIST_BYTES = 400 * limits.ARCHIVE_FILES
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, struct.error)


class ArchiveEntry(NamedTuple):
    """One card file and its pictures, for the archive's folder `name`."""

    name: str
    file_name: str
    text: str
    pictures: dict[str, bytes]

    @property
    def missing_pictures(self) -> list[str]:
        """The pictures that the text names, but that were not found with it."""
        return [name for name in _pictures_named(self.text) if name not in self.pictures]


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
    has_folder = file.path.name.lower() == SET_FILE or (root is not None and file.path.parent != root)
    name = file.path.parent.name if has_folder else file.path.stem
    return ArchiveEntry(slug(name, "set"), _file_name(file.path.name), file.text, pictures)


def _file_name(name: str) -> str:
    return name.lower() if name.lower() in (TOOLS_FILE, LEVELS_FILE) else SET_FILE


def _pictures_named(text: str) -> list[str]:
    """Return the pictures that the text names. It is read as a draft, so a faulty set keeps them too."""
    draft = Draft.of(text, EntryKind.CARDS)
    values = (draft.get(index, ("art", "picture")) for index in range(len(draft.blocks)))
    names = (str(value).replace("\\", "/").removeprefix("./") for value in values)
    return [name for name in dict.fromkeys(names) if name.lower().endswith(SUFFIXES)]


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
    if path.suffix.lower() not in _ARCHIVE_SUFFIXES:
        return [archive_entry(OwnFile(path, decode_text(read_bytes(path, limits.TOML_BYTES), path)))]
    return _read_zip(read_bytes(path, limits.ARCHIVE_BYTES), path, may_wrap=True)


def _read_zip(data: bytes, path: Path, *, may_wrap: bool) -> list[ArchiveEntry]:
    """Return the entries of a ZIP. If `may_wrap`, it may hold an exported set that was zipped again."""
    try:
        _check_file_count(data, path)
        with zipfile.ZipFile(BytesIO(data)) as archive:
            _check_unpacked_size(archive, path)
            files = files_by_name(archive, path)
            if cards := names_ending_in((".toml",), files):
                return _unpack(archive, files, cards, path)
            inner = names_ending_in(_ARCHIVE_SUFFIXES, files)
            if may_wrap and len(inner) == 1:
                inner_path = path / inner[0]
                content = _member(archive, files[inner[0]], limits.ARCHIVE_BYTES, inner_path)
                return _read_zip(content, inner_path, may_wrap=False)
            raise _no_set(path, inner, names_ending_in((".toml.txt",), files))
    except FileError:
        raise
    except (*_ZIP_ERRORS, OSError, ValueError, OverflowError):
        message = _("{path}: this is not an exported set, or it is damaged or cut off")
        raise FileError(message.format(path=path)) from None


def _no_set(path: Path, archives: list[str], misnamed: list[str]) -> FileError:
    if archives:
        message = _("{path}: this holds other archives, such as {name}; unpack it, and import each of them")
    elif misnamed:
        message = _("{path}: {name} is not read as a card set, as its name does not end in .toml")
    else:
        message = _("{path}: there is no card set in this archive")
    return FileError(message.format(path=path, name=quote(next(iter(archives + misnamed), ""))))


def _too_large(path: Path) -> FileError:
    message = _("{path}: too much for one archive; the limit is {files} files and {size} bytes, unpacked")
    return FileError(
        message.format(path=path, files=grouped(limits.ARCHIVE_FILES), size=grouped(limits.ARCHIVE_BYTES))
    )


def _check_file_count(data: bytes, path: Path) -> None:
    """Refuse an archive of too many files before zipfile lists them, which can take seconds."""
    at = data.rindex(b"PK\5\6")
    _mark, count, size = _END_RECORD.unpack_from(data, at)
    if count > limits.ARCHIVE_FILES or size > _LIST_BYTES or data[max(at - 20, 0) : at].startswith(b"PK\6\7"):
        raise _too_large(path)


def _check_unpacked_size(archive: zipfile.ZipFile, path: Path) -> None:
    members = archive.infolist()
    if len(members) > limits.ARCHIVE_FILES or sum(each.file_size for each in members) > limits.ARCHIVE_BYTES:
        raise _too_large(path)


def _unpack(
    archive: zipfile.ZipFile, files: dict[str, zipfile.ZipInfo], cards: list[str], path: Path
) -> list[ArchiveEntry]:
    if len(cards) > limits.SETS or sum(files[each].file_size for each in cards) > limits.BOX_BYTES:
        message = _("{path}: too many cards; the limit is {files} files and {size} bytes")
        raise FileError(message.format(path=path, files=limits.SETS, size=grouped(limits.BOX_BYTES)))
    entries, remaining, names = [], limits.ARCHIVE_BYTES, FileNames(files)
    for file in map(PurePosixPath, cards):
        text = decode_text(_member(archive, files[str(file)], limits.TOML_BYTES, path / file), path / file)
        pictures = {}
        for name in filter(stays_inside, _pictures_named(text)):
            if found := names.find(str(file.parent / name)):
                # One picture may be named many times, so every use counts towards the limit.
                if (remaining := remaining - files[found].file_size) < 0:
                    raise _too_large(path)
                content = _member(archive, files[found], limits.PICTURE_BYTES, path / found)
                pictures[name] = as_picture(content, str(path / found)).data
        folder = file.parent.name or (path.stem if file.name.lower() == SET_FILE else file.stem)
        entries.append(ArchiveEntry(slug(folder, "set"), _file_name(file.name), text, pictures))
    return entries


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int, path: Path) -> bytes:
    if member.file_size > limit:
        message = _("{path}: the file is too large; the limit is {limit} bytes")
        raise FileError(message.format(path=path, limit=grouped(limit)))
    if member.flag_bits & _ENCRYPTED_FLAG:
        raise FileError(_("{path}: this needs a password; unpack the archive first").format(path=path))
    # The other methods unpack a whole block at once, however large it turns out to be.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        message = _("{path}: this is packed by a method that is not read; unpack the archive first")
        raise FileError(message.format(path=path))
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def extract_entry(entry: ArchiveEntry, root: Path) -> Path:
    """Unpack the entry into a new folder under `root`, atomically, and return its card file."""
    folder, temp = unused_folder(root, entry.name), root / temp_name()
    try:
        for name, data in {**entry.pictures, entry.file_name: entry.text.encode()}.items():
            if (temp / name).is_file() and (temp / name).read_bytes() != data:
                message = _("{path}: this disk cannot tell {name} from another picture's name; rename one")
                raise FileError(message.format(path=folder, name=quote(name)))
            make_folder((temp / name).parent)
            atomic_write(temp / name, data)
        rename(temp, folder)
    except OSError as error:
        raise write_error(folder, error) from None
    finally:
        shutil.rmtree(temp, ignore_errors=True)
    return folder / entry.file_name
