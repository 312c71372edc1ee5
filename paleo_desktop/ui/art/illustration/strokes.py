"""Provides the brush strokes that scenery is made of: ridges, trees, grass, water and weather."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, dist, sin, tau
from random import Random

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient

from paleo_desktop.ui.art.illustration.placement import HEIGHT
from paleo_desktop.ui.art.palette import BONE, INK

Point = tuple[float, float]


@lru_cache(maxsize=512)
def tint(colour: str, alpha: float) -> QColor:
    """Return `colour` with opacity `alpha`. The result is cached and shared, so do not change it."""
    tinted = QColor(colour)
    tinted.setAlphaF(alpha)
    return tinted


def path_through(points: list[Point]) -> QPainterPath:
    path = QPainterPath(QPointF(*points[0]))
    line_to = path.lineTo
    for x, y in points[1:]:
        line_to(x, y)
    return path


@frozen
class Canvas:
    """A canvas is a picture 100 units high. Marks are placed by spacing, so a wider one gets more."""

    painter: QPainter
    width: float
    rng: Random

    def across(self, spacing: float) -> Iterator[float]:
        x = -self.rng.uniform(0, spacing) / 2
        while x < self.width + spacing / 2:
            yield x
            x += spacing * self.rng.uniform(0.55, 1.45)

    def fill(self, path: QPainterPath, top: str, bottom: str, start: float, end: float) -> None:
        wash = QLinearGradient(0, start, 0, end)
        wash.setColorAt(0, QColor(top))
        wash.setColorAt(1, QColor(bottom))
        self.painter.fillPath(path, wash)

    def sky(self, top: str, bottom: str) -> None:
        path = QPainterPath()
        path.addRect(-1, -1, self.width + 2, HEIGHT + 2)
        self.fill(path, top, bottom, 0, 58)

    def glow(self, box: QRectF, colour: str, alpha: float) -> None:
        """Paint a soft glow that is solid in the middle and fades out at the edge."""
        spray = QRadialGradient(0.5, 0.5, 0.5)
        spray.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        for stop, share in ((0, 1), (0.45, 0.75), (0.8, 0.18), (1, 0)):
            spray.setColorAt(stop, tint(colour, alpha * share))
        self.painter.fillRect(box, spray)

    def stroke(self, start: Point, end: Point, weight: float, colour: QColor, bend: float = 0) -> None:
        """Paint a brush stroke that tapers at both ends."""
        length = max(dist(start, end), 0.01)
        x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        out_x, out_y = (end[1] - start[1]) / length, (start[0] - end[0]) / length
        path = QPainterPath()
        path.moveTo(*start)
        path.quadTo(x + out_x * (bend + weight), y + out_y * (bend + weight), *end)
        path.quadTo(x + out_x * (bend - weight), y + out_y * (bend - weight), *start)
        self.painter.fillPath(path, colour)

    def charcoal(self, points: list[Point], alpha: float, weight: float = 0.8) -> None:
        pen = QPen(tint(INK, alpha), weight, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        pen.setDashPattern([self.rng.uniform(*span) for span in ((25, 70), (2, 5), (4, 20), (2, 6))])
        self.painter.strokePath(path_through(points), pen)

    def dot(self, x: float, y: float, radius: float, colour: QColor) -> None:
        path = QPainterPath()
        path.addEllipse(QPointF(x, y), radius, radius)
        self.painter.fillPath(path, colour)

    def hollow(self, box: QRectF, colour: QColor) -> None:
        path = QPainterPath()
        path.addEllipse(box)
        self.painter.fillPath(path, colour)

    def contour(self, level: float, swell: float, wave: float = 130) -> list[Point]:
        first, second = self.rng.uniform(0, tau), self.rng.uniform(0, tau)
        return [
            (x, level + swell * (sin(x * tau / wave + first) + 0.4 * sin(x * tau / wave * 2.3 + second)))
            for x in range(-4, int(self.width) + 9, 4)
        ]

    def land(self, edge: list[Point], top: str, bottom: str, line: float = 0.4, depth: float = 30) -> None:
        """Fill everything under `edge`."""
        crest = min(y for _, y in edge)
        shape = path_through([*edge, (edge[-1][0], HEIGHT + 2), (edge[0][0], HEIGHT + 2)])
        self.fill(shape, top, bottom, crest, crest + depth)
        if line:
            self.charcoal(edge, line)

    def peaks(self, low: float, high: float, rock: str, haze: str, snow: str = BONE) -> None:
        """Paint a mountain range, lit from the left, whose summits lie between `high` and `low`."""
        summits = [(x, self.rng.uniform(high, low)) for x in self.across(46)]
        for x, y in sorted(summits, key=lambda summit: summit[1]):
            left, right, spine = (self._slope(x, y, lean) for lean in (-1.05, 1.05, 0.16))
            self.fill(path_through([*left[::-1], *right]), rock, haze, y + 12, 72)
            cap = [*left[2::-1], *right[:3], (x + 6, y + 11), (x + 2, y + 18), (x - 4, y + 11)]
            self.painter.fillPath(path_through(cap), tint(snow, 0.9))
            self.painter.fillPath(path_through([*spine[::-1], *right]), tint(INK, 0.12))
            self.charcoal([*left[5::-1], *right[:6]], 0.45)

    def _slope(self, x: float, y: float, lean: float) -> list[Point]:
        jitter = self.rng.uniform
        return [(x, y)] + [(x + lean * drop + jitter(-2.6, 2.6), y + drop) for drop in range(7, 77, 7)]

    def pine(self, x: float, foot: float, height: float, colour: str) -> None:
        tiers = 6 if height > 24 else 4
        sides: list[list[Point]] = [[], []]
        for side, sign in zip(sides, (-1, 1), strict=True):
            for tier in range(1, tiers + 1):
                y = foot - height + height * 0.86 * tier / tiers
                reach = sign * height * (0.04 + 0.19 * tier / tiers) * self.rng.uniform(0.8, 1.15)
                inner = reach * 0.4 if tier < tiers else sign * height * 0.022
                side += [(x + reach, y), (x + inner, y - height * 0.025)]
            side.append((x + sign * height * 0.026, foot))
        self.painter.fillPath(path_through([(x, foot - height), *sides[0], *sides[1][::-1]]), QColor(colour))

    def wood(self, foot: float, height: float, spacing: float, colour: str) -> None:
        for x in self.across(spacing):
            self.pine(x, foot + self.rng.uniform(-1, 2), height * self.rng.uniform(0.65, 1.15), colour)

    def trunks(self, foot: float, width: float, spacing: float, colour: str, scars: bool = False) -> None:
        """Paint trees whose crowns are above the picture."""
        for x in self.across(spacing):
            half, lean = width * self.rng.uniform(0.3, 0.6), self.rng.uniform(-4, 4)
            y = foot + self.rng.uniform(-2, 2)
            left: list[Point] = [(x - half * 1.7, y), (x - half, y - 7), (x - half * 0.7 + lean, -1)]
            right: list[Point] = [(x + half * 0.7 + lean, -1), (x + half, y - 7), (x + half * 1.7, y)]
            self.painter.fillPath(path_through(left + right), QColor(colour))
            for level in range(16, int(y) - 6, 13) if scars else ():
                at, down = x + lean * (1 - level / y), level + self.rng.uniform(-4, 4)
                self.stroke((at - half, down), (at + half * 0.5, down + 0.6), 1, tint(INK, 0.5))

    def canopy(self, hang: float, spacing: float, colour: str) -> None:
        for x in self.across(spacing):
            size = hang * self.rng.uniform(0.6, 1.2)
            self.hollow(QRectF(x - spacing, -size, 2 * spacing, 2 * size), QColor(colour))

    def shafts(self, colour: str, alpha: float) -> None:
        """Paint slanting shafts of sunlight."""
        wash = QLinearGradient(0, 0, 0, 80)
        wash.setStops([(0.0, tint(colour, alpha)), (1.0, tint(colour, 0))])
        for x in self.across(64):
            wide = self.rng.uniform(4, 10)
            beam: list[Point] = [(x, 0), (x + wide, 0), (x + 30 + wide * 2.4, 80), (x + 26, 80)]
            self.painter.fillPath(path_through(beam), wash)

    def curtain(self, level: float, colour: str) -> None:
        """Paint the northern lights as rays that rise from a winding line."""
        for x, y in self.contour(level, 7, 120):
            top = y - self.rng.uniform(22, 34)
            wash = QLinearGradient(0, top, 0, y)
            wash.setStops([(0.0, tint(colour, 0)), (0.88, tint(colour, 0.7)), (1.0, tint(colour, 0))])
            self.painter.fillPath(path_through([(x - 1, y), (x + 3, top), (x + 5, top), (x + 5, y)]), wash)

    def blades(self, spacing: float, height: float, colour: str) -> None:
        """Paint long grass along the front edge."""
        for x in self.across(spacing):
            tall = height * self.rng.uniform(0.55, 1.1)
            self.stroke((x, HEIGHT + 12), (x + tall * 0.25, HEIGHT - tall), 2, QColor(colour), 4)

    def grass(self, top: float, bottom: float, spacing: float, colour: str, height: float = 7) -> None:
        for x in self.across(spacing):
            y = self.rng.uniform(top, bottom)
            tall = height * self.rng.uniform(0.7, 1.2) * (y / HEIGHT) ** 2
            for lean in (-0.5, -0.1, 0.3, 0.7):
                tip = (x + lean * tall, y - tall * (1.1 - abs(lean) * 0.6))
                self.stroke((x + lean * 1.6, y), tip, 0.75, tint(colour, 0.8), lean * 2)

    def reeds(self, top: float, bottom: float, spacing: float, colour: str) -> None:
        for x in self.across(spacing):
            y = self.rng.uniform(top, bottom)
            for offset in (-2.5, 0, 2.5):
                tall = self.rng.uniform(14, 24)
                tip = (x + offset * 2.2, y - tall)
                self.stroke((x + offset, y), tip, 0.9, QColor(colour), offset * 0.4)
                self.stroke((tip[0] - offset * 0.3, tip[1] + 7), tip, 2, tint("#6b4526", 0.75))

    def stones(self, top: float, bottom: float, spacing: float, colour: str) -> None:
        for x in self.across(spacing):
            y, size = self.rng.uniform(top, bottom), self.rng.uniform(1.6, 4)
            outline = [(-1.3, 0), (-0.9, -0.8), (0.1, -1.15), (1, -0.7), (1.4, 0)]
            points = [(x + a * size, y + b * size) for a, b in outline]
            self.painter.fillPath(path_through(points), QColor(colour))
            self.charcoal(points, 0.5, 0.6)

    def streaks(self, top: float, bottom: float, spacing: float, colour: QColor, length: float = 16) -> None:
        """Paint level strokes for ripples, drifts or bare earth."""
        for x in self.across(spacing):
            y, half = self.rng.uniform(top, bottom), length * self.rng.uniform(0.3, 0.7)
            self.stroke((x - half, y), (x + half, y), 1, colour, self.rng.uniform(-1.4, 1.4))

    def clouds(self, top: float, bottom: float, spacing: float, colour: QColor, size: float = 1) -> None:
        for x in self.across(spacing):
            y = self.rng.uniform(top, bottom)
            for dx, dy, half in ((0, 0, 22), (9, -3, 13), (-12, 3, 14)):
                middle, level = x + dx * size, y + dy * size
                ends = (middle - half * size, level), (middle + half * size, level)
                self.stroke(*ends, 3 * size, colour, 2 * size)

    def specks(self, bottom: float, spacing: float, colour: str, radius: float) -> None:
        for x in self.across(spacing):
            alpha, size = self.rng.uniform(0.5, 1), radius * self.rng.uniform(0.5, 1.2)
            self.dot(x, self.rng.uniform(1, bottom), size, tint(colour, alpha))

    def flakes(self) -> None:
        """Paint specks where the pigment has flaked off the rock."""
        bare = tint("#ead3a4", 0.4)
        for x in self.across(5):
            y, size = self.rng.uniform(0, HEIGHT), 0.6 + self.rng.random() ** 4 * 2.2
            self.stroke((x, y), (x + size, y + self.rng.uniform(-size, size)), size * 0.45, bare)

    def rain(self) -> None:
        for x in self.across(4):
            y = self.rng.uniform(8, 84)
            self.stroke((x, y), (x - 6, y + 14), 0.6, tint(BONE, 0.5))

    def spiral(self, x: float, y: float, radius: float, colour: QColor) -> None:
        start = self.rng.uniform(0, tau)
        for step in range(2, 38):
            turn = (step / 38) ** 0.55
            angle = start + turn * 2.3 * tau
            self.dot(x + cos(angle) * radius * turn, y + sin(angle) * radius * turn, 0.95, colour)

    def crack(self, x: float, y: float, length: float, alpha: float) -> None:
        """Paint a fissure, with the light catching its lower lip."""
        angle = self.rng.uniform(0.7, 2.4)
        steps = 12
        for step in range(steps):
            heading = angle + self.rng.uniform(-0.8, 0.8)
            end = (x + cos(heading) * length / steps, y + sin(heading) * length / steps)
            weight = length * 0.012 * sin((step + 0.5) / steps * tau / 2)
            line = path_through([(x, y), end])
            self.painter.strokePath(line.translated(weight, weight / 2), QPen(tint(BONE, alpha / 5), weight))
            self.painter.strokePath(line, QPen(tint("#120b07", alpha), weight, c=Qt.PenCapStyle.FlatCap))
            x, y = end

    def teeth(self, colour: str, hang: float, spacing: float) -> None:
        """Paint a cave's roof of stalactites, which arches down at both sides."""
        edge: list[Point] = [(-9, HEIGHT)]
        reach = min(self.width * 0.2, 34)
        for x in self.across(spacing):
            roof = hang * 0.4 + 70 * max(0, 1 - min(x, self.width - x) / reach) ** 3
            tip = roof + hang * self.rng.uniform(0.1, 1.3)
            edge += [(x - spacing * 0.26, roof), (x, tip), (x + spacing * 0.26, roof)]
        edge.append((self.width + 9, HEIGHT))
        self.painter.fillPath(path_through([(-9, -2), *edge, (self.width + 9, -2)]), QColor(colour))
