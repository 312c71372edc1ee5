"""Ten times the bundled box against the box itself, and how soon what is past a limit is refused.

Run it with `uv run python benchmarks/own_cards.py`. Times are the least process CPU time of five runs.
"""

import shutil
import struct
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from paleo_desktop import FileError, load_box
from paleo_desktop.files.base import limits
from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.box.pictures import read_picture
from paleo_desktop.files.check import check
from paleo_desktop.files.custom import merged_box
from paleo_desktop.files.custom.archive import read_archive
from paleo_desktop.files.custom.draft import HEAD, Draft, EntryKind
from paleo_desktop.files.toml.edit import parse_folded


def seconds(job: Callable[[], object]) -> float:
    def once() -> float:
        merged_box._set_reader.cache_clear()
        parse_folded.cache_clear()
        started = time.process_time()
        with suppress(FileError):
            job()
        return time.process_time() - started

    return min(once() for _ in range(5))


def renamed(text: str, copy: int) -> str:
    """A set under new ids and secret numbers. It still names the original's cards and secrets."""
    draft = Draft.of(text, EntryKind.CARDS)
    for index in range(HEAD, len(draft.blocks)):
        draft = draft.put(index, ("id",), f"{draft.get(index, ('id',))}-{copy}")
        if isinstance(number := draft.get(index, ("number",)), int):
            draft = draft.put(index, ("number",), number + 100 * copy)
    return draft.put(HEAD, ("ideas",), None).text.replace('start = "workbench"', 'start = "waiting"')


def loading(folder: Path) -> None:
    box, mine = Path(shutil.copytree(bundled("cards"), folder / "box")), folder / "mine"
    mine.mkdir()
    for file in merged_box.bundled_files().values():
        for copy in range(1, 10):
            for place in (box, mine):
                (place / f"{file.path.stem}-{copy}.toml").write_text(renamed(file.text, copy), "utf-8")
    usual = seconds(lambda: load_box(bundled("cards")))
    print(f"the bundled box: {usual * 1000:.0f} ms")
    for name, load in (
        ("as a box", lambda: load_box(box)),
        ("as own sets", lambda: merged_box.load_own_box(mine).box),
    ):
        cards, taken = sum(len(each.copies) for each in load().sets), seconds(load)
        print(f"{cards:,} cards {name}: {taken * 1000:.0f} ms, {taken / usual:.1f} times as long")


def refusing(folder: Path) -> None:
    with zipfile.ZipFile(folder / "many.paleoset", "w") as archive:
        for number in range(60_000):
            archive.writestr(str(number), "")
    with zipfile.ZipFile(folder / "bomb.paleoset", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("set.toml", bytes(limits.ARCHIVE_BYTES + 1))
    (folder / "wide.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 60_000, 60_000))
    (folder / "cards.toml").write_text("[[card]]\n" * 100_000, "utf-8")
    for name, read in (
        ("many.paleoset", read_archive),
        ("bomb.paleoset", read_archive),
        ("wide.png", read_picture),
        ("cards.toml", check),
    ):
        try:
            fault = read(folder / name).faults[0]
        except FileError as error:
            fault = str(error)
        taken = seconds(lambda read=read, name=name: read(folder / name))
        print(f"refused in {taken * 1000:.0f} ms: {fault.replace(str(folder), '')}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        loading(Path(scratch))
        refusing(Path(scratch))
