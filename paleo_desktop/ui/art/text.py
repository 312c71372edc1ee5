"""Loads the two typefaces, and paints plain text that always stays inside its rectangle."""

import atexit
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, pairwise
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
import font_source_serif_pro
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QGlyphRun,
    QPainter,
    QTextLayout,
    QTextOption,
)

from paleo_desktop.words.bidi import with_isolates_reopened
from paleo_desktop.words.letters import SOFT_HYPHEN, without_soft_hyphens

SANS = "Source Sans Pro"
SERIF = "Source Serif Pro"

Style = tuple[bool, bool, bool]  # These say whether the letters are bold, serif and italic.
_Align = Qt.AlignmentFlag
_LEADING = 1.22
_CACHED_TEXTS = 1500  # One game shows about this many texts.
NARROWEST = 0.8  # Text is condensed to this share of its width before it is cut short.
_TORN = re.compile("[A-Za-zÀ-ɏ][a-zß-ɏ.,]")  # Other scripts may break between any two letters.
_SLACK = 0.05  # This lets a rectangle made from a measurement fit despite rounding.


@cache
def load_fonts() -> None:
    """Register the bundled fonts with the running application. Making a font calls this."""
    for package, family in ((font_source_sans_pro, SANS), (font_source_serif_pro, SERIF)):
        for face in ("Regular", "Bold", "It", "BoldIt"):
            # The packages' own lists of files are empty under a folder with square brackets in its name.
            file = Path(package.font_directory, f"{family.replace(' ', '')}-{face}.ttf")
            QFontDatabase.addApplicationFont(str(file))


def font(size: float, *, bold: bool = False, serif: bool = False, italic: bool = False) -> QFont:
    """Return a font whose `size` is in pixels, rounded because Qt takes only whole ones."""
    return QFont(_shared_font(_pixels(size), bold, serif, italic))


@lru_cache(maxsize=256)
def _shared_font(pixels: int, bold: bool, serif: bool, italic: bool) -> QFont:
    """Return a cached font, since one that has been used already has its glyphs loaded."""
    load_fonts()
    result = QFont(SERIF if serif else SANS)
    result.setPixelSize(pixels)
    result.setBold(bold)
    result.setItalic(italic)
    # Hinted widths jump as the table is scaled; unhinted ones scale with it.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return result


atexit.register(_shared_font.cache_clear)  # A font must not outlive the application.


@lru_cache(maxsize=_CACHED_TEXTS)
def text_width(text: str, size: float, *, bold: bool = False, serif: bool = False) -> float:
    return _advance(_one_line(text), _pixels(size), (bold, serif, False))


@lru_cache(maxsize=_CACHED_TEXTS)
def text_height(
    text: str, width: float, size: float, *, bold: bool = False, serif: bool = False, italic: bool = False
) -> float:
    """Return the height that `paint_text` needs to wrap all of `text` in `width`."""
    pixels = _pixels(size)
    return len(_wrapped(text, width, pixels, bold, serif, italic).lines) * (pixels * _LEADING)


def paint_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    colour: str,
    *,
    bold: bool = False,
    serif: bool = False,
    italic: bool = False,
    align: Qt.AlignmentFlag = _Align.AlignLeft | _Align.AlignVCenter,
    wrap: bool = False,
    smallest: float | None = None,
) -> float:
    """Paint text and return the width used.

    Text that does not fit shrinks to `smallest`, then is condensed a little, and only then is elided.
    """
    if not text:
        return 0.0
    sizes = _pixels(size), _pixels(min(size, smallest or size))
    laid_out = _lay_out(text, rect.width(), rect.height(), sizes, (bold, serif, italic), wrap)
    spare = rect.height() - laid_out.step * len(laid_out.lines)
    top = rect.top() + spare * _shares(align)[1]
    boxes = [
        QRectF(aligned_left(rect, width, align), top + row * laid_out.step, width, laid_out.step)
        for row, width in enumerate(laid_out.widths)
    ]
    _draw(painter, laid_out, boxes, colour)
    return max(laid_out.widths, default=0.0)


class _TextLayout(NamedTuple):
    """A text layout holds the fitted lines of a text, and whether they are the whole of it."""

    lines: list[str]
    widths: list[float]
    pixels: int
    style: Style
    baseline: float
    whole: bool
    squeeze: float  # The letters have this share of their usual width.

    @property
    def step(self) -> float:
        return self.pixels * _LEADING


@lru_cache(maxsize=_CACHED_TEXTS)
def _lay_out(
    text: str, width: float, height: float, sizes: tuple[int, int], style: Style, wrap: bool
) -> _TextLayout:
    tries = [(pixels, 1.0) for pixels in range(sizes[0], sizes[1] - 1, -1)]
    for pixels, squeeze in chain(tries, _condensed(text, width, sizes[1], style, wrap)):
        lines, whole = _fit(text, pixels, style, width / squeeze, height, wrap)
        if whole:
            break
    widths = [_advance(line, pixels, style) * squeeze for line in lines]
    return _TextLayout(lines, widths, pixels, style, _baseline(pixels, style), whole, squeeze)


@cache
def _baseline(pixels: int, style: Style) -> float:
    """Capitals are centred in the line, so that both typefaces sit level with an icon beside them."""
    return (pixels * _LEADING + QFontMetricsF(_shared_font(pixels, *style)).capHeight()) / 2


@lru_cache(maxsize=_CACHED_TEXTS)
def _advance(line: str, pixels: int, style: Style) -> float:
    return QFontMetricsF(_shared_font(pixels, *style)).horizontalAdvance(line)


def _condensed(text: str, width: float, pixels: int, style: Style, wrap: bool) -> Iterator[tuple[int, float]]:
    """Yield the size with ever narrower letters. A single line is condensed no more than it must be."""
    if wrap:
        yield from ((pixels, squeeze) for squeeze in (0.93, 0.86, NARROWEST))
    else:
        needed = _advance(_one_line(text), pixels, style)
        yield pixels, min(max(width / max(needed, 1), NARROWEST), 1)


def _draw(painter: QPainter, laid_out: _TextLayout, boxes: list[QRectF], colour: str) -> None:
    painter.save()
    painter.setPen(QColor(colour))
    if laid_out.squeeze < 1:
        painter.scale(laid_out.squeeze, 1)
    for line, box in zip(laid_out.lines, boxes, strict=True):
        ascent, runs = _shaped(line, laid_out.pixels, laid_out.style)
        corner = QPointF(box.x() / laid_out.squeeze, box.y() + laid_out.baseline - ascent)
        for run in runs:
            painter.drawGlyphRun(corner, run)
    painter.restore()


@lru_cache(maxsize=_CACHED_TEXTS)
def _shaped(text: str, pixels: int, style: Style) -> tuple[float, list[QGlyphRun]]:
    """Return how far a line's glyphs reach above its baseline, and the glyphs."""
    layout = QTextLayout(text, _shared_font(pixels, *style))
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return line.ascent(), layout.glyphRuns()


atexit.register(_shaped.cache_clear)


def aligned_left(rect: QRectF, width: float, align: Qt.AlignmentFlag) -> float:
    """Return the left edge of something `width` wide that is aligned in `rect`."""
    return rect.left() + (rect.width() - width) * _shares(align)[0]


@cache
def _shares(align: Qt.AlignmentFlag) -> tuple[float, float]:
    """Return the shares of the spare room that lie to the left and above, for an alignment."""
    across = 0.5 if align & _Align.AlignHCenter else 1.0 if align & _Align.AlignRight else 0.0
    return across, 0.5 if align & _Align.AlignVCenter else 1.0 if align & _Align.AlignBottom else 0.0


def _pixels(size: float) -> int:
    return max(1, round(size))


def _one_line(text: str) -> str:
    return " ".join(without_soft_hyphens(text).splitlines())


def _fit(
    text: str, pixels: int, style: Style, width: float, height: float, wrap: bool
) -> tuple[list[str], bool]:
    """Return the lines that there is room for, and whether they hold the whole text with no word torn."""
    wrapped = _wrapped(text, width, pixels, *style) if wrap else _Wrapped((_one_line(text),))
    lines = list(wrapped.lines)
    room = max(1, int((height + _SLACK) / (pixels * _LEADING)))
    if len(lines) <= room and (wrap or _advance(lines[0], pixels, style) <= width + _SLACK):
        return lines, not wrapped.tears_a_word
    kept = lines[:room]
    last = kept[-1] + "…" if len(lines) > room else kept[-1]
    metrics = QFontMetricsF(_shared_font(pixels, *style))
    kept[-1] = metrics.elidedText(last, Qt.TextElideMode.ElideRight, width)
    return kept, False


class _Wrapped(NamedTuple):
    lines: tuple[str, ...]
    tears_a_word: bool = False  # A word is wider than a line, and is broken where it has no hyphen.


@lru_cache(maxsize=_CACHED_TEXTS)
def _wrapped(text: str, width: float, pixels: int, bold: bool, serif: bool, italic: bool) -> _Wrapped:
    """Return the lines. A word is hyphenated only if that saves a line, or saves it from being torn."""
    if text and text.isprintable() and _advance(text, pixels, (bold, serif, italic)) < width - 1:
        return _Wrapped((text.rstrip(),))  # Most texts are one line, which needs no breaking.
    face = _shared_font(pixels, bold, serif, italic)
    texts = dict.fromkeys((without_soft_hyphens(text), text))
    ways = (_broken_into_lines(each, width, face) for each in texts)
    return min(ways, key=lambda way: (way.tears_a_word, len(way.lines)))


def _broken_into_lines(text: str, width: float, face: QFont) -> _Wrapped:
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    lines: list[str] = []
    torn = False
    for paragraph in text.splitlines():
        layout = QTextLayout(paragraph, face)
        layout.setTextOption(option)
        units = paragraph.encode("utf-16-le", "replace")  # Qt counts positions in UTF-16.
        parts = []
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width + _SLACK)
            start, end = line.textStart(), line.textStart() + line.textLength()
            parts.append(units[2 * start : 2 * end].decode("utf-16-le", "replace"))
        layout.endLayout()
        torn = torn or any(_TORN.fullmatch(one[-1:] + other[:1]) for one, other in pairwise(parts))
        lines += with_isolates_reopened(map(_with_its_hyphen, parts))
    return _Wrapped(tuple(lines), torn)


def _with_its_hyphen(line: str) -> str:
    return without_soft_hyphens(line).rstrip() + "-" * line.endswith(SOFT_HYPHEN)
