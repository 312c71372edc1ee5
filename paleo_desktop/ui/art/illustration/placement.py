"""Decides where each figure of a picture stands, how large it is and which way it faces.

The picture is 100 units high, and as wide as its aspect makes it.
"""

from collections.abc import Container, Sequence
from itertools import pairwise

from attrs import define, evolve
from PySide6.QtCore import QRectF

from paleo_desktop.ui.art.illustration.figures import PRINTS, SLOPES, Figure, FigureKind

HEIGHT = 100.0
HORIZON = 62.0
_FRONT = 94.0  # Feet stand at this height.
_BACK = 85.0
_FAR = 70.0
_MARGIN = 4.0
_BEHIND = 2  # Backdrops have this depth.
_ANIMALS = (FigureKind.BEAST, FigureKind.GAME)
_HAZARDS = ("wildfire", "rockfall", "avalanche", "lightning", "bees", "mosquitoes", "tent_burning")
# A rider stands this far below its bearer's top, as a share of the bearer's height.
_DECKS = {"raft": 0.66, "island": 0.3, "ledge": 0.12, "bank": 0.08, "aurochs": 0.26, "log_jam": 0.5}
_NARROWEST_PORTRAIT = 0.92  # This is width over height, once the sides of its halo are cut off.
_BESIDE_PORTRAIT = 48.0  # Other figures need at least this width.


@define(eq=False)
class Placed:
    """A placed figure has its box, facing and depth in the picture."""

    figure: Figure
    box: QRectF
    flip: bool = False
    depth: int = 0  # Lower depths are painted first.
    aboard: bool = False

    @property
    def grounded(self) -> bool:
        return not (
            self.aboard or self.figure.afloat or self.figure.kind in (FigureKind.FLIER, FigureKind.SKY)
        )


def lay_out(figures: Sequence[Figure], width: float) -> list[Placed]:
    """Place the figures, of which the first is the subject. The result runs from back to front."""
    placed = [Placed(figure, QRectF()) for figure in figures]
    if not placed:
        return []
    subject = placed[0]
    if subject.figure.close:
        return _portrait(subject, figures[1:], width)
    distant = [p for p in placed if p.figure.far or (p.figure.kind is FigureKind.SKY and p is not subject)]
    row = [p for p in placed if p not in distant]
    riders_by_bearer = _riders_by_bearer(row)
    riding = [p for riders in riders_by_bearer.values() for p in riders]
    row = _ordered([p for p in row if p not in riding])
    measured = any(p.figure.kind in (FigureKind.PERSON, FigureKind.BEAST) for p in row)
    for item in placed:
        # Beside a person or a beast, an object keeps something of its true size.
        growth = 1.25 if measured and item.figure.kind in (FigureKind.OBJECT, FigureKind.SWIMMER) else 2.1
        is_raft = item in riders_by_bearer and item.figure.name == "raft"
        _set_size(
            item,
            item is subject or is_raft,
            1.3 if item in riders_by_bearer else growth,
            alone=len(placed) == 1,
        )
    _spread(row, width, subject, riders_by_bearer)
    _set_facing(row)
    for bearer, riders in riders_by_bearer.items():
        _place_riders(riders, bearer)
    for index, item in enumerate(distant):
        _fill_gap(item, [*row, *riding, *distant[:index]], width)
    for item in placed:
        item.flip ^= item.figure.flip
    return sorted(placed, key=lambda p: (p.depth, p.aboard, p is subject))


def _portrait(portrait: Placed, others: Sequence[Figure], width: float) -> list[Placed]:
    """Place a portrait at full height, and the other figures beside it if there is room."""
    height = min(HEIGHT, width / _NARROWEST_PORTRAIT)
    portrait.box = QRectF(0, HEIGHT - height, min(width, height * portrait.figure.aspect), height)
    portrait.flip, portrait.aboard = portrait.figure.flip, True
    spare = width - portrait.box.width()
    if spare < _BESIDE_PORTRAIT or not others:
        portrait.box.moveLeft(spare / 2)
        return [portrait]
    room = min(spare, 1.3 * HEIGHT)
    portrait.box.moveLeft((spare - room) / 2)
    beside = lay_out([evolve(figure, close=False) for figure in others], room)
    for item in beside:
        item.box.translate(portrait.box.right(), 0)
    return [*beside, portrait]


def _riders_by_bearer(row: list[Placed]) -> dict[Placed, list[Placed]]:
    """Return who stands on what: people on a raft, and a figure with `on` upon the next one without it."""
    raft = next((p for p in row if p.figure.name == "raft" and not p.figure.on), None)
    riders_by_bearer: dict[Placed, list[Placed]] = {}

    def bearer_of(index: int, item: Placed) -> Placed | None:
        if item.figure.on:
            return next(
                (p for p in row[index:] if not p.figure.on and p.figure.kind is not FigureKind.PERSON), None
            )
        return raft if item.figure.kind is FigureKind.PERSON else None

    for index, item in enumerate(row):
        if bearer := bearer_of(index, item):
            riders_by_bearer.setdefault(bearer, []).append(item)
    return riders_by_bearer


def _ordered(row: list[Placed]) -> list[Placed]:
    """Return the row from left to right, with people on the left and what they meet on the right."""
    people = [p for p in row if p.figure.kind is FigureKind.PERSON]
    backdrops = [p for p in row[1:] if p.figure.kind is FigureKind.BACKDROP]
    rest = [p for p in row if p not in people and p not in backdrops]
    rest.sort(key=lambda p: (p.figure.name not in PRINTS, p.figure.afloat))
    if any(p.figure.kind is FigureKind.BEAST or p.figure.name in _HAZARDS for p in rest):
        fleeing = [p for p in people if p.figure.name == "runner"]
    else:
        fleeing = []
    people = [p for p in people if p not in fleeing]
    if any(p.figure.kind in _ANIMALS for p in rest):
        # A fire or a trap belongs between the people and the animal.
        if people or fleeing:
            rest.sort(key=lambda p: (p.figure.kind in _ANIMALS) != bool(fleeing))
        order = [*people, *rest, *fleeing]
    else:
        half = (len(people) + 1) // 2
        order = [*people[:half], *rest, *people[half:], *fleeing]
    # A backdrop goes behind a beast's tail, to leave its head clear.
    left_first = len(order) > 1 if people else any(p.figure.kind is FigureKind.BEAST for p in rest)
    for index, item in enumerate(backdrops):
        at_left = (index % 2 == 0) == left_first
        order.insert(0 if at_left else len(order), item)
    return sorted(order, key=lambda p: _edge(p.figure) * 2 or p.figure.side or 0)


def _edge(figure: Figure) -> int:
    """Return the side that a slope runs out of (-1 or 1), or 0 for any other figure."""
    return (figure.side or -1) if figure.name in SLOPES else 0


def _set_size(item: Placed, is_subject: bool, growth: float, alone: bool) -> None:
    figure = item.figure
    height = figure.height * HEIGHT
    if is_subject and not figure.far:
        # Small subjects grow the most, so that a hare can fill a card as a mammoth does.
        tallest = 90 if alone else 86
        height = min(tallest, (38 if alone else 28) + height * 0.75, growth * height)
    height *= figure.size * figure.shown
    if figure.kind is FigureKind.SKY:
        foot, item.depth = _MARGIN + height, 0
    elif figure.far:
        height *= 0.55
        foot, item.depth = (8 + height if figure.kind is FigureKind.FLIER else _FAR), 1
    elif figure.kind is FigureKind.FLIER:
        foot, item.depth = _MARGIN + height + max(0, 66 - height) * 0.3, 3
    elif figure.name == "peak" and not figure.near:
        foot, item.depth = _FAR + 6, 1
    elif figure.kind is FigureKind.BACKDROP and not is_subject and not figure.near:
        foot, item.depth = _BACK, _BEHIND
    elif figure.leaping:
        height = min(height, 52)
        foot, item.depth = _FRONT - 22, 4
    elif figure.afloat:
        foot, item.depth = _FRONT - 3, 3
    else:
        foot, item.depth = _FRONT + (3 if figure.near else 0), 5 if figure.near else 4
    foot = min(foot, HEIGHT - 3)
    if _edge(figure) and not figure.far:
        foot, item.depth = HEIGHT, 3
    height = min(height, foot - 2)
    item.box = QRectF(0, foot - height, height * figure.aspect, height)


def _scale(item: Placed, scale: float) -> None:
    """Scale a figure about its feet, except that a flying one shrinks about its middle."""
    box = item.box
    fixed = (
        box.center().y()
        if scale < 1 and item.figure.kind in (FigureKind.FLIER, FigureKind.SKY)
        else box.bottom()
    )
    item.box = QRectF(box.x(), fixed - (fixed - box.top()) * scale, box.width() * scale, box.height() * scale)


def _overlap(left: Placed, right: Placed) -> float:
    """Return how far two neighbours may overlap before the row has to shrink."""
    narrower = min(left.box.width(), right.box.width())
    if min(left.depth, right.depth) <= _BEHIND or left.figure.name in PRINTS:
        return narrower * 0.5
    herd = left.figure.kind in _ANIMALS and right.figure.kind is left.figure.kind
    return narrower * (0.2 if herd else 0.04)


def _spread(row: list[Placed], width: float, subject: Placed, bearers: Container[Placed]) -> None:
    if not row:
        return
    room = max(width - 2 * _MARGIN, width / 2)

    def tightest() -> float:
        return sum(p.box.width() for p in row) - sum(_overlap(a, b) for a, b in pairwise(row))

    # A wide strip is a low one, so its figures use all the height there is.
    for item in row if width > 2.4 * HEIGHT else ():
        headroom = (item.box.bottom() - _MARGIN) / item.box.height()
        if item not in bearers:
            _scale(item, max(1, min(1.4 if width > 3.2 * HEIGHT else 1.15, headroom)))

    # The others give way before the subject does.
    squeeze = min(1, room / tightest())
    for item in row:
        if item is not subject:
            _scale(item, max(squeeze, 0.9 if item.figure.kind is FigureKind.PERSON else 0.75))
    squeeze = min(1, room / tightest())
    for item in row:
        _scale(item, squeeze)

    spare = room - tightest()
    gap = min(spare / (len(row) + 0.2), 34)
    slack = spare - gap * (len(row) - 1)
    lean = sum(p.figure.side or 0 for p in row) / len(row)
    x = (width - room) / 2 + slack * (0.5 + 0.4 * lean)
    row[0].box.moveLeft(x)
    for left, right in pairwise(row):
        right.box.moveLeft(left.box.right() - _overlap(left, right) + gap)
    if _edge(row[0].figure) < 0:
        row[0].box.moveLeft(0)
    if _edge(row[-1].figure) > 0:
        row[-1].box.moveLeft(width - row[-1].box.width())
        row[-1].flip = True


def _set_facing(row: list[Placed]) -> None:
    people = [p for p in row if p.figure.kind is FigureKind.PERSON]
    animals = [p for p in row if p.figure.kind in _ANIMALS]
    hazards = [p for p in row if p.figure.name in _HAZARDS]
    props = [p for p in row if p.figure.kind not in (FigureKind.PERSON, FigureKind.BACKDROP, FigureKind.SKY)]

    def is_left(others: list[Placed], item: Placed) -> bool:
        """Return whether the nearest of `others` is to the left of `item`."""
        offsets = [p.box.center().x() - item.box.center().x() for p in others if p is not item]
        return min(offsets, key=abs, default=0) < 0

    for item in people:
        threats = hazards + [p for p in animals if p.figure.kind is FigureKind.BEAST]
        if item.figure.name == "runner" and threats:
            item.flip = not is_left(threats, item)
        else:
            item.flip = is_left(animals or props or (people if len(people) > 1 else row), item)
    for item in animals:
        if item.figure.kind is FigureKind.BEAST:
            item.flip = is_left(people, item)
        elif hunters := people + [p for p in animals if p.figure.kind is FigureKind.BEAST] + hazards:
            item.flip = not is_left(hunters, item)


def _place_riders(riding: list[Placed], bearer: Placed) -> None:
    under = bearer.box
    deck = under.top() + under.height() * _DECKS.get(bearer.figure.name, 0.1)
    for index, item in enumerate(riding):
        fit = under.width() * 0.8 / len(riding) / item.box.width()
        _scale(item, min(1, max(deck - _MARGIN, deck / 2) / item.box.height(), fit))
        item.box.moveBottom(deck)
        middle = under.left() + under.width() * (0.1 + 0.8 * (index + 0.5) / len(riding))
        item.box.moveLeft(middle - item.box.width() / 2)
        item.aboard, item.depth = True, bearer.depth


def _fill_gap(item: Placed, others: list[Placed], width: float) -> None:
    """Put a distant figure where the least of it is hidden."""
    _scale(item, min(1, width * 0.6 / item.box.width()))
    spare = width - item.box.width()
    wanted = spare * (0.85 if item.figure.side is None else 0.5 + 0.45 * item.figure.side)
    pull = 0.5 if item.figure.side is None else 100

    def cost(x: float) -> float:
        box = item.box.translated(x - item.box.x(), 0)
        covered = (box.intersected(other.box) for other in others)
        return sum(part.width() * part.height() for part in covered) + abs(x - wanted) * pull

    item.box.moveLeft(min((spare * step / 40 for step in range(1, 40)), key=cost))
    # A distant animal keeps with its herd.
    item.flip = next((other.flip for other in others if other.figure.kind is item.figure.kind), False)
