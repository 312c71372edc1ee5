# ruff: noqa: F811
import random

import attrs
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from paleo_desktop import Game, load_box
from paleo_desktop.files.difficulty import ScenarioResults, WinCount, fingerprint, scenario_key
from paleo_desktop.model.cards import Level
from paleo_desktop.model.config import HouseRule
from paleo_desktop.model.house_rules import EXTRA_FOOD
from paleo_desktop.session.deal_code import LARGEST, SharedDeal, read_deal, read_shared_deal
from paleo_desktop.ui.screens.new_game import difficulty
from paleo_desktop.ui.screens.new_game.difficulty import rated
from paleo_desktop.ui.screens.new_game.scenario import random_scenario
from paleo_desktop.ui.screens.new_game.screen import NewGameScreen
from paleo_desktop.ui.screens.new_game.seats import LONGEST_NAME
from tests.files.playing import MODULES, small_box
from tests.support.sessions import game_in
from tests.ui.screens.driving import (
    buttons,
    click,
    click_on,
    fields,
    press,
    shown,
    texts,
    type_into,
    use_keys,
)
from tests.ui.screens.fixtures import launch  # noqa: F401

pytestmark = pytest.mark.usefixtures("unpainted")


def opened(qtbot, box):
    screen = shown(qtbot, NewGameScreen(box))
    screen.games = []
    screen.begun.connect(lambda session: screen.games.append(game_in(session)))
    return screen


@pytest.fixture
def screen(qtbot):
    return opened(qtbot, small_box())


def test_it_begins_the_game_that_was_asked_for(screen):
    click(screen, "3 groups")
    type_into(screen, "Name of group 1", "<b>x</b>")
    type_into(screen, "Name of group 2", "   ")
    type_into(screen, "Deal number", " 0 ")
    click(screen, "Begin")
    (game,) = screen.games
    assert game.state.deal.names == ("<b>x</b>", "", "")  # The usual names follow the language.
    assert game.position() == Game.new(small_box(), MODULES, 3, 0).position()


def test_a_blank_deal_is_short_and_fresh_each_time(screen):
    for _ in range(4):
        click(screen, "Begin")
    seeds = {game.state.deal.seed for game in screen.games}
    assert len(seeds) > 1
    assert max(seeds) < 100_000


@pytest.mark.parametrize(
    ("text", "said"), [("12x", "only digits"), ("-1", "only digits"), ("9" * 30, "too large")]
)
def test_a_bad_deal_is_explained_and_begins_nothing(screen, text, said):
    type_into(screen, "Deal number", text)
    click(screen, "Begin")
    assert not screen.games
    assert said in " ".join(texts(screen))
    assert fields(screen)["Deal number"].hasFocus()

    type_into(screen, "Deal number", "7")
    assert said not in " ".join(texts(screen))
    press(Qt.Key.Key_Return)
    assert screen.games[0].state.deal.seed == 7


def test_deal_numbers_end_where_deals_would_repeat():
    assert read_deal(str(LARGEST)) == LARGEST
    assert [read_deal(text) for text in (str(LARGEST + 1), "²", "1.5", "1_0", "")] == [None] * 5


def test_the_arrow_keys_choose_how_many_groups_are_named(screen):
    click(screen, "Solo")
    assert list(fields(screen)) == ["Name of group 1", "Deal number"]
    press(Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Right)
    assert buttons(screen)["4 groups"].isChecked()
    assert len(fields(screen)) == 5
    press(Qt.Key.Key_Return)
    assert [len(game.state.groups) for game in screen.games] == [4]


def test_each_group_is_a_persons_or_the_computers(screen):
    click_on(fields(screen)["Name of group 2"])
    press(Qt.Key.Key_Tab, Qt.Key.Key_Space)
    click(screen, "Begin")
    runner = buttons(screen)["The computer runs group 1"]
    for x, checked in ((20, False), (runner.width() - 20, True), (runner.width() - 20, True)):
        QTest.mouseClick(runner, Qt.MouseButton.LeftButton, pos=QPoint(x, 20))
        assert runner.isChecked() == checked
    assert "demonstration" in " ".join(texts(screen))
    click(screen, "Solo")
    click(screen, "Watch")
    assert [game.state.deal.computer for game in screen.games] == [(1,), (0,)]


def test_a_house_rule_is_off_until_it_is_chosen_and_says_what_it_changes(screen):
    click(screen, "Begin")
    click(screen, "Easier start")
    assert f"{EXTRA_FOOD} more food for each group" in " ".join(texts(screen))
    click(screen, "Begin")
    plain, easier = (game.state for game in screen.games)
    assert (plain.deal.house_rule, easier.deal.house_rule) == (HouseRule.NONE, HouseRule.EASIER)
    assert easier.storage["food"] == plain.storage["food"] + 2 * EXTRA_FOOD


def test_a_name_has_a_limit(screen):
    type_into(screen, "Name of group 1", "n" * 40)
    click(screen, "Begin")
    assert screen.games[0].state.deal.names[0] == "n" * LONGEST_NAME


def crowded_box(modules=23):
    box = small_box()
    shore = next(each for each in box.sets if each.id == "shore")
    more = [attrs.evolve(shore, id=f"m{each:02}", name="More", third=each < 2) for each in range(modules)]
    levels = [Level(f"Level {each}", ("marsh", f"m{each:02}")) for each in range(2, modules)]
    return attrs.evolve(box, sets=(*box.sets, *more), levels=tuple(levels))


def test_any_number_of_levels_can_be_reached(qtbot):
    screen = opened(qtbot, crowded_box())
    for stone in ("Previous page", "Level 22", "Begin"):
        click(screen, stone)
    assert screen.games[0].state.deal.modules == ("m22", "marsh")


def test_a_box_without_levels_or_without_a_pair_still_opens(qtbot):
    box = attrs.evolve(small_box(), levels=())
    assert buttons(opened(qtbot, box))["Begin"].isEnabled()
    lone = attrs.evolve(box, sets=tuple(each for each in box.sets if each.id != "shore"))
    assert not buttons(opened(qtbot, lone))["Begin"].isEnabled()


def test_random_reaches_all_72_scenarios_and_no_other():
    random.seed(1)
    assert len({scenario_key(load_box(), random_scenario(load_box())) for _ in range(1500)}) == 72


def test_a_mix_is_two_modules_and_perhaps_a_third(launch):
    window = launch(crowded_box())
    for stone in ("New game", "Mix your own…", "m02 · More"):
        click(window, stone)
    assert not buttons(window)["Use these"].isEnabled()
    for stone in ("Previous page", "m21 · More", "m22 · More", "m00 · More", "m01 · More", "Use these"):
        click(window, stone)
    assert {"Your own mix", "Difficulty not measured"} <= set(texts(window.showing))
    click(window, "Begin")
    assert window.session.referee.view.deal.modules == ("m01", "m21", "m22")


@pytest.mark.parametrize(
    ("games", "wins", "peaks", "word"),
    [
        (40, 34, 1, "Gentle"),
        (40, 20, 3, "Testing"),
        (40, 0, 5, "Very hard"),
        (2, 2, 0, "Too few games"),
    ],
)
def test_difficulty_says_no_more_than_was_measured(games, wins, peaks, word):
    rating = rated(WinCount(2, games, wins))
    assert rating[:2] == (peaks, word)
    assert rating.tally == f"won {wins} of {games}"


def measured_as(monkeypatch, *results):
    table = {"marsh+shore": ScenarioResults(fingerprint(small_box(), MODULES), results)}
    monkeypatch.setattr(difficulty, "measurements", lambda: table)


def test_a_level_is_rated_for_a_first_try_and_for_a_known_deck(qtbot, monkeypatch):
    measured_as(
        monkeypatch, WinCount(1, 40, 4, "learner"), WinCount(2, 40, 20, "learner"), WinCount(2, 40, 38)
    )
    screen = opened(qtbot, small_box())
    assert {"A first try: Testing", "won 20 of 40", "A known deck: Gentle", "won 38 of 40"} <= {
        *texts(screen)
    }
    assert any("computer players" in each and "model of a newcomer" in each for each in texts(screen))
    level = buttons(screen)[small_box().levels[0].name]
    assert "A first try: Testing; A known deck: Gentle" in level.accessibleName()
    click(screen, "Solo")
    assert "A first try: Very hard" in texts(screen)


def test_a_scenario_that_only_the_expert_played_is_rated_for_a_known_deck_alone(qtbot, monkeypatch):
    measured_as(monkeypatch, WinCount(2, 10, 5))
    said = texts(opened(qtbot, small_box()))
    assert "A known deck: Testing" in said
    assert not any(each.startswith("A first try") for each in said)


def test_a_level_shows_its_modules(qtbot):
    box = small_box()
    third = attrs.evolve(
        next(each for each in box.sets if each.id == "shore"), id="Z", text="Deep snow.", cards=(), third=True
    )
    levels = (box.levels[0], Level("Winter", ("Z", "marsh", "shore")))
    screen = opened(qtbot, attrs.evolve(box, sets=(*box.sets, third), levels=levels))
    assert "Deep snow." not in texts(screen)
    click(screen, "Winter")
    assert {"Winter", "Deep snow."} <= set(texts(screen))
    click(screen, "Begin")
    assert screen.games[0].state.deal.modules == ("Z", "marsh", "shore")
    click(screen, levels[0].name)
    assert "Deep snow." not in texts(screen)


@pytest.mark.parametrize("text", ["7-A+b-side-3", " “7 – A + b-side – 3”.\n", "`7-A+b-side-3`"])
def test_a_shared_deal_survives_a_chat_program(text):
    assert read_shared_deal(text) == SharedDeal(7, ("A", "b-side"), 3)


@pytest.mark.parametrize("text", ["7", "7-A+B", "7-A+B-5", "-7-A+B-2", f"{LARGEST + 1}-A+B-2"])
def test_what_is_no_shared_deal(text):
    assert read_shared_deal(text) is None


def test_a_shared_deal_of_unknown_modules_begins_nothing(screen):
    type_into(screen, "Deal number", "7-shore+moon-2")
    assert "does not have" in " ".join(texts(screen))
    click(screen, "Begin")
    assert not screen.games


def test_a_shared_deal_may_bring_a_scenario_that_is_no_level(qtbot):
    box = small_box()
    other = attrs.evolve(next(each for each in box.sets if each.id == "shore"), id="tarn")
    screen = opened(qtbot, attrs.evolve(box, sets=(*box.sets, other)))
    type_into(screen, "Deal number", "7-TARN+marsh-1")
    click(screen, "Begin")
    deal = screen.games[0].state.deal
    assert (deal.seed, deal.modules, len(deal.names)) == (7, ("marsh", "tarn"), 1)


def test_a_deal_is_pasted_with_what_a_chat_program_put_around_it(screen):
    QApplication.clipboard().setText("\u200b*(4071-shore+marsh-3)*,")
    click_on(fields(screen)["Deal number"])
    use_keys(screen, QKeySequence.StandardKey.Paste)
    click(screen, "Begin")
    assert (screen.games[0].state.deal.seed, len(screen.games[0].state.groups)) == (4071, 3)
