"""Builds Qt rich text from sentences and pictures at one scale, escaping all text that goes in."""

import math
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter

from paleo_desktop.ui.art.looks import Look, look
from paleo_desktop.ui.art.palette import GOLD, INK
from paleo_desktop.ui.art.text import SERIF
from paleo_desktop.ui.rulebook.icons import paint_book_icon
from paleo_desktop.ui.widgets.screen import SMALLEST_TEXT
from paleo_desktop.words.letters import without_soft_hyphens
from paleo_desktop.words.rulebook.markup import RunKind, split_runs
from paleo_desktop.words.rulebook.search import WORD, fold_word

BODY = 18
LINK = "#7d2c12"
SOFT_INK = "#54402c"
PICTURE = "picture"
AFTER_ICON = "\u00a0"  # This no-break space also marks that the next word belongs with the icon.


class InlineImage(NamedTuple):
    """An inline image is a picture in the text. Its `size` is in units of `unit` pixels."""

    appearance: Look
    size: QSizeF
    unit: float

    def image(self, ratio: float) -> QImage:
        width, height = (max(1, round(side * self.unit)) for side in (self.size.width(), self.size.height()))
        pixels = math.ceil(width * ratio), math.ceil(height * ratio)
        image = QImage(*pixels, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(pixels[0] / self.size.width(), pixels[1] / self.size.height())
            self.appearance.paint(painter, QRectF(0, 0, self.size.width(), self.size.height()))
        image.setDevicePixelRatio(ratio)
        return image


class RichText:
    """This builder takes lengths in units, which grow with the window and the text size setting."""

    def __init__(self, unit: float, pixels_across: int, marked: frozenset[str] = frozenset()) -> None:
        self.unit = unit
        self.width = pixels_across / unit
        self.pictures: dict[str, InlineImage] = {}
        self._marked = marked

    def px(self, length: float) -> int:
        return round(length * self.unit)

    def text_px(self, size: float) -> int:
        return max(SMALLEST_TEXT, self.px(size))

    def picture(self, appearance: Look, width: float, height: float) -> str:
        """Return an image tag for `appearance`, which is painted only when it first scrolls into view."""
        name = f"{PICTURE}:{hash((appearance, width, height, self.unit)):x}"
        self.pictures[name] = InlineImage(appearance, QSizeF(width, height), self.unit)
        size = f'width="{max(1, self.px(width))}" height="{max(1, self.px(height))}"'
        return f'<img src="{name}" {size} style="vertical-align: middle">'

    def icon(self, name: str, side: float) -> str:
        return self.picture(look(paint_book_icon, name), side, side)

    def words(self, text: str) -> str:
        """Return `text` escaped, with the words of the search highlighted."""
        # The page is read aloud and copied from, and is wide enough to do without soft hyphens.
        text, parts, done = without_soft_hyphens(text), [], 0
        for word in WORD.finditer(text) if self._marked else ():
            if fold_word(word[0]) in self._marked:
                mark = f'<span style="background: {GOLD}; font-weight: bold">{word[0]}</span>'
                parts += [escape(text[done : word.start()]), mark]
                done = word.end()
        return "".join([*parts, escape(text[done:])])

    def link(self, target: str, inner: str) -> str:
        return f'<a href="{escape(target)}" style="color: {LINK}; font-weight: bold">{inner}</a>'

    def sentence(self, text: str, size: float = BODY) -> str:
        parts = []
        for kind, content in split_runs(text):
            if kind is RunKind.ICON:
                parts.append(f"{self.icon(content, size * 1.2)}{AFTER_ICON}")
            elif kind is RunKind.RULE:
                parts.append(self.link(f"entry:{content}", self.words(content)))
            else:
                parts.append(f"<b>{self.words(content)}</b>" if kind is RunKind.TERM else self.words(content))
        return "".join(parts)

    def paragraph(self, inner: str, size: float = BODY, *, above: float = 0, colour: str = INK) -> str:
        """Return a paragraph whose lines are evenly spaced, whether or not they hold an icon."""
        pixels = self.text_px(size)
        spacing = f"line-height: {round(pixels * 1.36)}px; -qt-line-height-type: minimum"
        style = f"margin: {self.px(above)}px 0 0 0; font-size: {pixels}px; color: {colour}; {spacing}"
        return f'<p style="{style}">{inner}</p>'

    def heading(self, inner: str, size: float, *, above: float = 0) -> str:
        style = f"font-family: '{SERIF}'; font-weight: bold; font-size: {self.text_px(size)}px; color: {INK}"
        return f'<p style="margin: {self.px(above)}px 0 0 0; {style}">{inner}</p>'

    def cell(
        self, inner: str, width: float = 0, *, middle: bool = False, pad: float = 0, attributes: str = ""
    ) -> str:
        """Return a table cell with `pad` above and below. With no `width`, it takes what the others leave."""
        size = f'width="{self.px(width)}"' if width else ""
        style = f"padding-top: {self.px(pad)}px; padding-bottom: {self.px(pad)}px"
        return (
            f'<td {size} valign="{"middle" if middle else "top"}" style="{style}" {attributes}>{inner}</td>'
        )

    def table(self, *rows: list[str], above: float = 0, background: str = "") -> str:
        body = "".join(f"<tr>{''.join(cells)}</tr>" for cells in rows)
        style = f"margin-top: {self.px(above)}px" + (
            f"; background-color: {background}" if background else ""
        )
        return f'<table width="100%" cellspacing="0" cellpadding="0" style="{style}">{body}</table>'
