"""Defines the props that a moment's scene is made of, and paints what several scenes share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPen

from paleo_desktop.model.cards import Card
from paleo_desktop.ui.art.backdrops.cave import brush
from paleo_desktop.ui.art.cards.small import paint_thumbnail
from paleo_desktop.ui.art.controls import centred, paint_zoomed
from paleo_desktop.ui.art.fills import Fill, as_fills, fill_all
from paleo_desktop.ui.art.illustration.figures import FIGURES, SEATED, Figure, read_figure
from paleo_desktop.ui.art.illustration.placement import HEIGHT
from paleo_desktop.ui.art.illustration.strokes import Canvas, tint
from paleo_desktop.ui.art.looks import Look, uncached
from paleo_desktop.ui.art.outdoors.cave_mouth import cave_mouth, clear_outside
from paleo_desktop.ui.art.svg import paint_svg, svg_names

SCENE = QRectF(0, 0, 880, 560)  # Props are placed in this area, which lies in the middle of the table.
PICTURE = QRectF(0, 0, 880, 360)
BLACK = "#0a0706"
Span = tuple[float, float]  # This runs from one share of the scene's length to another.
_BOTTOM = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom


class Prop(NamedTuple):
    """A prop is painted once, for `rect`. It may fade in, move, and fade out."""

    look: Look
    rect: QRectF
    appears: Span = (0, 0)
    leaves: Span = (2, 2)
    origin: QRectF | None = None
    moves: Span = (0, 1)
    steps: int = 0  # It walks there in this many steps.
    goal: QRectF | None = None  # It goes from `rect` to here, if it has no origin.


@as_fills
def paint_blackout(rect: QRectF, /) -> list[Fill]:
    """Return the dark behind a scene. The table shows faintly at its edges, and never behind its words."""
    dark = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    dark.setStops(
        [
            (0.0, tint(BLACK, 0.76)),
            (0.5, tint(BLACK, 0.93)),
            (0.62, tint(BLACK, 0.985)),
            (1.0, tint(BLACK, 0.97)),
        ]
    )
    return [fill_all(rect, QBrush(dark))]


@uncached
def paint_prop(painter: QPainter, rect: QRectF, appearance: Look, zoom: float) -> None:
    paint_zoomed(painter, rect, appearance, zoom)


@contextmanager
def picture(painter: QPainter, rect: QRectF, edge: str) -> Iterator[Canvas]:
    """Yield a canvas that fills `rect`, and then cut it to the shape of the cave's mouth."""
    scale = rect.height() / HEIGHT
    painter.save()
    painter.setClipRect(rect)
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    yield Canvas(painter, rect.width() / scale, Random(8))
    painter.restore()
    clear_outside(painter, rect)
    painter.strokePath(cave_mouth(rect), QPen(QColor(edge), 2.5, j=Qt.PenJoinStyle.RoundJoin))


def figure_of(card: Card) -> Figure | None:
    """Return the subject of the card's picture, or None if it has a photo or no figure."""
    return None if card.art.picture else next(filter(None, map(read_figure, card.art.figures)), None)


def paint_human(painter: QPainter, rect: QRectF, card: Card, flip: bool = False, wash: str = "") -> None:
    """Paint a human standing at the foot of `rect`, or else the card itself. A `wash` tints either."""
    if figure := figure_of(card):
        paint_svg(painter, FIGURES, figure.name, rect, pigment=figure.pigment, flip=flip, align=_BOTTOM)
    else:
        paint_thumbnail(painter, centred(rect.height() * 0.72, rect.height(), rect.center()), card)
    if wash:
        paint_wash(painter, rect, wash)


def paint_seated(painter: QPainter, rect: QRectF, cards: Sequence[Card], flip: bool, wash: str) -> None:
    """Paint humans seated in a row that faces right, the first in front. `flip` turns the row about."""
    side = rect.height()
    for index, card in reversed(list(enumerate(cards))):
        figure, along = figure_of(card), index * side * 0.72
        name = figure.name if figure else "hunter"
        box = QRectF(rect.x() + along if flip else rect.right() - side - along, rect.y(), side, side)
        folder = SEATED if name in svg_names(SEATED) else FIGURES
        paint_svg(
            painter, folder, name, box, pigment=figure.pigment if figure else None, flip=flip, align=_BOTTOM
        )
    paint_wash(painter, rect, wash)


def paint_wash(painter: QPainter, rect: QRectF, colour: str) -> None:
    """Tint all that has been painted of a prop."""
    painter.save()
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    painter.fillRect(rect.adjusted(-10, -10, 10, 10), QColor(colour))
    painter.restore()


def paint_light(painter: QPainter, rect: QRectF, colour: str, alpha: float) -> None:
    brush(painter).glow(rect, colour, alpha)


def paint_sparks(painter: QPainter, rect: QRectF, colour: str, seed: int) -> None:
    canvas = brush(painter, seed)
    for _spark in range(34):
        x = rect.center().x() + canvas.rng.triangular(-0.5, 0.5) * rect.width()
        y, radius = canvas.rng.uniform(rect.top(), rect.bottom()), canvas.rng.uniform(0.7, 2)
        canvas.glow(QRectF(x - 4 * radius, y - 4 * radius, 8 * radius, 8 * radius), colour, 0.35)
        canvas.dot(x, y, radius, tint("#fff6dc", 0.95))
