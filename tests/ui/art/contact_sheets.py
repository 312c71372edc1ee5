"""Contact sheets of all the art: `python -m tests.ui.art.contact_sheets DIR [SHEET ...]`."""

import argparse
import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from paleo_desktop.files.box.loader import load_box
from paleo_desktop.ui.art.boards import paint_board, paint_painting
from paleo_desktop.ui.art.cards.backs import paint_back
from paleo_desktop.ui.art.cards.small import paint_human
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.illustration.compose import paint_picture
from paleo_desktop.ui.art.night_camp import paint_night_camp
from paleo_desktop.ui.art.palette import BONE
from paleo_desktop.ui.art.svg import paint_svg, svg_names
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.art.valley import paint_cave_by_day

# A caption, a width, a height, and what to paint there.
Cell = tuple[str, int, int, Callable[[QPainter, QRectF], None]]
PAGE = QRectF(0, 0, 1560, 1060)
GAP, CAPTION = 6, 16


def cards():
    return [card for card_set in load_box().sets for card in card_set.cards]


def pictures(width: int, height: int) -> Iterator[Cell]:
    for card in cards():
        yield card.title, width, height, partial(paint_picture, art=card.art, seed=card.id)


def humans() -> Iterator[Cell]:
    for width, height in ((68, 88), (136, 176)):
        for card in cards():
            if card.human:
                yield "", width, height, partial(paint_human, card=card)


def figures() -> Iterator[Cell]:
    def paint(painter: QPainter, rect: QRectF, name: str) -> None:
        painter.fillRect(rect, QColor("#dfc595"))
        paint_svg(painter, "figures", name, rect.adjusted(4, 4, -4, -4))

    for name in sorted(svg_names("figures")):
        yield name, 142, 108, partial(paint, name=name)


def pieces() -> Iterator[Cell]:
    """Backs, hints and icons, large and at their smallest."""
    backs = sorted({(card.back, card.hint) for card in cards()})
    for width in (80, 22):
        for back, hint in backs:
            yield "", width, round(width * 1.4), partial(paint_back, back=back, hint=hint)
    for side in (64, 22):
        for name in sorted(svg_names("icons")):
            yield name if side > 22 else "", side, side, lambda p, rect, name=name: paint_icon(p, name, rect)
    for side in (16, 32, 128, 1024):
        yield "", side, side, lambda painter, rect: paint_icon(painter, "app", rect)


def boards() -> Iterator[Cell]:
    for name in ("base_camp", "workbench", "wilderness", "graveyard", "night"):
        yield name, 350, 170, partial(paint_board, name=name)
    for width, height in ((310, 160), (202, 454)):
        for seat in range(4):
            yield "lane", width, height, partial(paint_board, name="lane", seat=seat)
    for count in range(6):
        yield f"{count} of 5", 290, 174, partial(paint_painting, pieces=count)
    people = tuple(card.art for card in cards() if card.human)[:7]
    yield "night camp", 900, 420, partial(paint_night_camp, people=people)
    yield "cave by day", 1280, 420, partial(paint_cave_by_day, stage=(8, 60, 1264, 290), seats=4)


SHEETS = {
    "cards": partial(pictures, 216, 110),
    "large": partial(pictures, 280, 190),
    "strips": partial(pictures, 216, 50),
    "humans": humans,
    "figures": figures,
    "pieces": pieces,
    "boards": boards,
}


def pages(cells: Iterator[Cell]) -> Iterator[QImage]:
    """Cells run in rows, and onto a new page when one is full."""
    page: list[tuple[QRectF, Cell]] = []
    x = y = bottom = GAP
    for cell in cells:
        _, width, height, _ = cell
        if x + width > PAGE.width():
            x, y = GAP, bottom
        if y + height + CAPTION > PAGE.height():
            yield painted(page, bottom)
            page, x, y, bottom = [], GAP, GAP, GAP
        page.append((QRectF(x, y, width, height), cell))
        x, bottom = x + width + GAP, max(bottom, y + height + CAPTION + 2)
    yield painted(page, bottom)


def painted(page: list[tuple[QRectF, Cell]], height: int) -> QImage:
    image = QImage(int(PAGE.width()), height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor("#33251b"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for rect, (caption, _, _, paint) in page:
            paint(painter, rect)
            line = QRectF(rect.x(), rect.bottom(), rect.width(), CAPTION)
            paint_text(painter, line, caption, 13, BONE, align=Qt.AlignmentFlag.AlignCenter)
    return image


def write_sheets(folder: Path, names: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        for number, image in enumerate(pages(SHEETS[name]()), 1):
            image.save(str(folder / f"{name}-{number}.png"), quality=80)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sheets", nargs="*", help=f"any of: {', '.join(SHEETS)} (default: all)")
    arguments = parser.parse_args()
    if unknown := set(arguments.sheets) - set(SHEETS):
        parser.error(f"no such sheet: {', '.join(sorted(unknown))}")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QGuiApplication([])
    write_sheets(arguments.folder, arguments.sheets or list(SHEETS))
