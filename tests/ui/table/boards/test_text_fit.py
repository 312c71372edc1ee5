"""No text is cut short, clipped, too small or written over other text, on any card or full table."""

import tomllib
from itertools import islice, product

import pytest
from attrs import evolve
from PySide6.QtCore import QRectF, QSizeF

from paleo_desktop import Game, load_box, load_position
from paleo_desktop.files.preferences import Guidance, Preferences, TextSize
from paleo_desktop.model.spots import FACE_UP, TOP_WAITING_HUMAN, Spot, Zone
from paleo_desktop.session.session import Session
from paleo_desktop.ui.art import text
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.table.boards.big_card import big_card
from paleo_desktop.ui.table.context import ViewState
from paleo_desktop.ui.table.geometry import SMALLEST, geometry
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import Browse, Enlarge, Layer, Note, UiCommand
from paleo_desktop.ui.table.overlays import modal
from tests.support import table as own
from tests.support.proofs import CARDS, fullest_for, proofreading, read_small_cards, revealing, sight_of
from tests.support.random_play import random_moves
from tests.ui.table.scenes import FULLEST


@pytest.fixture
def proofs(qapp):
    with proofreading() as made:
        yield made


def test_the_proofs_catch_each_kind_of_fault(proofs):
    def badly(painter, rect):
        text.paint_text(painter, QRectF(0, 0, 30, 20), "Far too long", 14, "red")
        text.paint_text(painter, QRectF(0, 0, 90, 20), "Above", 14, "red")
        text.paint_text(painter, QRectF(80, 40, 90, 20), "Outside", 14, "red")
        text.paint_text(painter, QRectF(0, 70, 90, 20), "Tiny", 8, "red")

    proofs.read(look(badly), QSizeF(100, 100), "")
    for kind in ("cut short", "lies over", "over the edge", "too small"):
        assert any(kind in fault for fault in proofs.faults)


@pytest.mark.parametrize("rich", [False, True])
def test_every_card_fits_on_every_stage(proofs, rich):
    for first in range(0, len(CARDS), 4):
        cards = (CARDS + CARDS)[first : first + 4]
        context = sight_of(revealing(cards, rich), 4)
        for groups in (1, 2, 3, 4):
            place = geometry(SMALLEST, groups, False).seats[0].card
            for guidance in (Guidance.TEACHING, Guidance.LEGAL_MOVES):
                taught = evolve(context, preferences=Preferences(guidance))
                for index, card in enumerate(cards):
                    node = big_card(taught, 0, Spot(Zone.LANE, index), card, place)
                    proofs.read(node.look, place.size(), f"{card.id} for {groups}, {guidance}")
    proofs.assert_clean(10 * len(CARDS))


def test_every_card_fits_with_the_odds_of_a_call(proofs):
    place = geometry(SMALLEST, 1, False).seats[0].card
    humans = [card.id for card in CARDS if card.human][:2]
    deck = [next(card.id for card in CARDS if card.back == "red")] * 8
    storage = dict.fromkeys(("food", "wood", "stone"), 6)
    for card in CARDS:
        alone = {"revealed": card.id, "humans": humans, "deck": deck, "tools": {"torch": 2}}
        context = sight_of(load_position({"step": "resolve", "group": [alone], "storage": storage}), 1)
        proofs.read(big_card(context, 0, Spot(Zone.LANE, 0), card, place).look, place.size(), card.id)
    proofs.assert_clean(4 * len(CARDS))


@pytest.mark.parametrize("size", [TextSize.LARGE, TextSize.LARGEST])
def test_every_card_fits_with_larger_text(proofs, size):
    places = [geometry(QSizeF(1280, 720), groups, False, size.scale).seats[0].card for groups in (1, 2, 4)]
    for first in range(0, len(CARDS), 4):
        cards = (CARDS + CARDS)[first : first + 4]
        context = sight_of(revealing(cards, rich=size is TextSize.LARGE), 4, text_size=size)
        for (index, card), place in product(enumerate(cards), places):
            node = big_card(context, 0, Spot(Zone.LANE, index), card, place)
            proofs.read(node.look, place.size(), f"{card.id} at {place.size().toTuple()}")
    proofs.assert_clean(10 * len(CARDS))


@pytest.mark.parametrize(("groups", "least"), [(1, 1.15), (2, 1.25), (3, 1.1), (4, 1.15)])
def test_the_largest_text_enlarges_the_words_on_a_card(proofs, groups, least):
    def words(size):
        layout = Layout(
            Session(fullest_for(groups)), QSizeF(1280, 720), ViewState(), Preferences(text_size=size)
        )
        card = next(node for node in layout.nodes.values() if node.layer == Layer.RISEN)
        return proofs.read(card.look, card.rect.size(), "")[0][1].height()

    assert words(TextSize.LARGEST) >= least * words(TextSize.NORMAL)


def test_every_card_fits_at_its_small_sizes(proofs):
    read_small_cards(proofs)
    proofs.assert_clean(4 * len(CARDS))


@pytest.mark.parametrize("size", TextSize)
def test_every_card_fits_enlarged(proofs, size):
    context = sight_of(load_position(FULLEST), 4, text_size=size)
    for card in CARDS:
        for node in modal._enlarged(context, Enlarge(card)):
            proofs.read(node.look, node.rect.size(), f"{card.id} enlarged")
    proofs.assert_clean(4 * len(CARDS))


@pytest.mark.parametrize("groups", [1, 2, 3, 4])
def test_the_finale_and_the_waiting_piles_fit_at_every_text_size(proofs, groups):
    laid_out = tomllib.loads(FULLEST.with_name("finale.toml").read_text(encoding="utf-8"))
    seats = (laid_out["group"] + [each | {"tools": {}} for each in laid_out["group"]])[:groups]
    piles = {"waiting_humans": ["teasel", "gale"], "waiting_damage": 1, "river_deck": ["salmon-leap"]}
    for more, size in product(({}, piles, piles | {"victory": 3}), TextSize):
        session = Session(load_position(laid_out | more | {"group": seats}))
        for focus in (ViewState(), *[ViewState(modals=(Browse(TOP_WAITING_HUMAN),))] * bool(more)):
            proofs.read_table(Layout(session, SMALLEST, focus, Preferences(text_size=size)), str(size))
    proofs.assert_clean(100)


@pytest.mark.parametrize("groups", [1, 2, 3, 4])
def test_rows_fit_with_every_warning_of_hidden_costs(proofs, groups):
    rows = (
        "pay = { cards = 1, food = 2 }, gain.wood = 1, suffer.damage = 3",
        "negative = true, pay.cards = 3",
        "negative = true, suffer.damage = 3",
    )
    night = (
        'when = "night", pay = { food = 3, pelt = 2 }',
        'when = "night", negative = true, suffer.skull = 1',
    )
    weak, trail = own.human("weak", health=2), own.card("trail", *night)
    hurt = own.group(own.danger("bull", *rows), humans=[weak], deck=[own.RED] * 3, tools={"pelt": 3})
    seats = hurt, *[own.group(own.BLANK)] * (groups - 1)
    game = own.table(*seats, missions=[trail], storage={"food": 3 + groups}).game
    proofs.read_table(Layout(Session(game), SMALLEST, ViewState(), Preferences(Guidance.TEACHING)), "")
    proofs.assert_clean(20)


@pytest.mark.parametrize("groups", [1, 2, 3, 4])
def test_the_fullest_tables_fit_at_every_text_size(proofs, groups):
    opened = [ViewState(modals=(sheet,)) for sheet in (UiCommand.KEYS, UiCommand.LOG, Browse(FACE_UP))]
    opened += [ViewState(note=Note("A title", "Some words of advice. " * 9), notice="Not saved. " * 14)]
    sizes = list(TextSize)
    for game in (fullest_for(groups), Game.new(load_box(), load_box().levels[groups + 2].modules, groups, 3)):
        session, asked = Session(game), set()
        for played, move in enumerate(islice(random_moves(game, groups), 70)):
            ask = session.referee.view.decision.ask
            for size in [sizes[played % 3]] * (played % 4 == 0) if ask in asked else sizes:
                for focus in [ViewState(), *opened[: 4 * (played == 12 or not played)]]:
                    layout = Layout(session, SMALLEST, focus, Preferences(text_size=size))
                    proofs.read_table(layout, f"{ask}, {size}")
            asked.add(ask)
            session.play(move)
    proofs.assert_clean(500)
