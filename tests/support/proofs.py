"""Finds text that is cut short, clipped, too small or written over other text."""

import sys
import tomllib
from contextlib import contextmanager
from itertools import combinations

import pytest
from attrs import evolve
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter

from paleo_desktop import load_box, load_position
from paleo_desktop.files.preferences import Preferences
from paleo_desktop.model.cards import Start, Then, When
from paleo_desktop.model.spots import Zone
from paleo_desktop.session.session import Session
from paleo_desktop.ui.art import text
from paleo_desktop.ui.art.cards import icon_row
from paleo_desktop.ui.art.cards.small import paint_human, paint_idea, paint_thumbnail
from paleo_desktop.ui.art.cards.strip import paint_strip
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.table.boards import group_panel, play_area
from paleo_desktop.ui.table.context import LayoutContext, ViewState
from paleo_desktop.ui.table.geometry import SMALLEST, geometry
from paleo_desktop.ui.table.gestures import Gestures
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import Layer
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import default_group_names
from tests.ui.table.scenes import FULLEST

CARDS = [side for each in load_box().sets for card in each.cards for side in card.sides]
WORDLESS = ("stamp", "paint_svg", "paint_grain", "paint_shadow", "paint_board", "paint_painting")
SCENERY = ("paint_cave_by_day", "paint_camp_outside", "_paint_backdrop")


class Proofs:
    """Paints with the pictures left out, and notes where each line of text would land."""

    def __init__(self):
        self.faults, self.lines, self._read, self._written = set(), 0, {}, []
        self.texts = set()
        self._image = QImage(1, 1, QImage.Format.Format_ARGB32_Premultiplied)

    def draw(self, painter, block, boxes, _colour):
        to_table = painter.transform()
        self.texts.add(" ".join(block.lines))
        for line, box in zip(block.lines, boxes, strict=True):
            # From the top of a capital to the foot of a descender.
            ink = QRectF(
                box.x(), box.y() + block.baseline - block.pixels * 0.66, box.width(), block.pixels * 0.86
            )
            clipped = painter.hasClipping() and not inside(ink, painter.clipBoundingRect())
            fault = "is cut short" if not block.whole else "is clipped" if clipped else ""
            if block.pixels * to_table.m22() < 11.5 and any(map(str.isalpha, line)):
                fault = fault or "is too small"
            self._written.append((line, to_table.mapRect(ink), fault))

    def read(self, what, size, about):
        key = what, size.toTuple()
        if key not in self._read and what.painter.__name__ not in SCENERY:
            self._written, rect = [], QRectF(0, 0, size.width(), size.height())
            with QPainter(self._image) as painter:
                what.paint(painter, rect)
            self._read[key] = [(line, ink) for line, ink, _fault in self._written]
            self.lines += len(self._written)
            for line, ink, fault in self._written:
                badge = line.replace("/", "").isdigit()
                if fault or not inside(ink, rect, 8 if badge else 1):
                    self.faults.add(f"{about}: {line!r} {fault or 'runs over the edge'}")
            self.keep_apart(self._read[key], about)
        return self._read.get(key, [])

    def keep_apart(self, lines, about):
        for (one, first), (other, second) in combinations(lines, 2):
            if first.intersects(second) and min((first & second).size().toTuple()) > 1:
                self.faults.add(f"{about}: {one!r} lies over {other!r}")

    def read_table(self, layout, about):
        """Things of one layer must not write over each other, nor over their board."""
        layers = {}
        for node in layout.nodes.values():
            lines = self.read(node.look, node.rect.size(), f"{about} {node.look.painter.__name__}")
            placed = [(line, ink.translated(node.rect.topLeft())) for line, ink in lines]
            assert all(inside(ink, layout.geometry.whole) for _line, ink in placed), node.key
            layers.setdefault(max(node.layer, Layer.PIECE), []).extend(placed)
        for lines in layers.values():
            self.keep_apart(lines, about)

    def assert_clean(self, least):
        assert not self.faults, "\n".join(sorted(self.faults))
        assert self.lines >= least


def inside(inner, outer, slack=1):
    return outer.adjusted(-slack, -slack, slack, slack).contains(inner) or inner.isEmpty()


def paint_unless_an_icon(painter, rect, what):
    if what.painter is icon_row.paint_action:
        what.paint(painter, rect)


@contextmanager
def proofreading():
    made = Proofs()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(text, "_draw", made.draw)
        for name, module in list(sys.modules.items()):
            if name.startswith(
                ("paleo_desktop.ui.art", "paleo_desktop.ui.table", "paleo_desktop.ui.rulebook")
            ):
                for painter in filter(vars(module).__contains__, WORDLESS):
                    patch.setattr(module, painter, lambda *_, **__: None)
        patch.setattr(icon_row, "stamp", paint_unless_an_icon)
        yield made


def sight_of(game, groups, focus=None, **preferences):
    session = Session(game)
    at = geometry(SMALLEST, groups, True)
    return LayoutContext(session, Gestures(session), at, focus or ViewState(), Preferences(**preferences))


def revealing(cards, rich):
    """The poor are told what each action lacks. The rich are warned of the dice and of their red cards."""
    humans = [card.id for card in CARDS if card.human][: 8 if rich else 1]
    red = next(card.id for card in CARDS if card.back == "red")
    tools = dict.fromkeys(load_box().kit.tools, 1) if rich else {}
    groups = [
        {
            "revealed": card.id,
            "humans": humans,
            "deck": [red] * (4 if rich else 1),
            "tools": {} if at else tools,
        }
        for at, card in enumerate(cards)
    ]
    storage = dict.fromkeys(("food", "wood", "stone"), 6 * rich)
    return load_position({"step": "resolve", "group": groups, "storage": storage})


def fullest_for(groups):
    position = tomllib.loads(FULLEST.read_text(encoding="utf-8"))
    return load_position(position | {"group": position["group"][:groups]})


def read_small_cards(proofs):
    fullest = Layout(Session(load_position(FULLEST)), SMALLEST, ViewState(), Preferences())
    sizes = {
        (node.anchors[0].zone): node.rect.size()
        for node in fullest.nodes.values()
        if node.body.enlarge and node.anchors
    }
    view = fullest.context.view
    places = set()
    for groups in (1, 2, 3, 4):
        panel = geometry(SMALLEST, groups, False).seats[0].panel
        plan = group_panel._wide_places if groups > 2 else group_panel._tall_places
        for group in (view.groups[0], evolve(view.groups[0], kept=(), tools={})):
            rooms = (group_panel._human_places(plan(panel, group).humans, count)[0] for count in range(1, 11))
            places |= {room.size().toTuple() for room in rooms}
    for card in CARDS:
        for size in (QSizeF(78, 100), QSizeF(117, 150)):
            proofs.read(look(paint_thumbnail, card), size, f"{card.id} in a pile")
        helping = look(
            play_area._paint_helping, card, 0, _("Helping {name}").format(name=default_group_names()[1])
        )
        proofs.read(helping, fullest.geometry.seats[0].card.size() * 0.66, f"{card.id} helping")
        for size in [*places, (160, 54), (80, 108)] if card.human else ():
            proofs.read(look(paint_human, card, card.human.health - 1), QSizeF(*size), f"{card.id} at {size}")
        if any(action.when is When.CRAFT for action in card.actions):
            proofs.read(look(paint_idea, card, 5), sizes[Zone.WORKBENCH], f"{card.id} as an idea")
        ways = {card.start, card.place, *(action.then for action in card.actions)}
        for zone, leads_there in (
            (Zone.MISSIONS, {Start.MISSION, Then.MISSION}),
            (Zone.WAITING, {Start.WAITING, Then.WAITING}),
            (Zone.KEPT, {Then.GROUP}),
        ):
            for height in (sizes[zone].height(), 46) if ways & leads_there and not card.human else ():
                proofs.read(
                    look(paint_strip, card), QSizeF(sizes[zone].width(), height), f"{card.id} in {zone}"
                )
