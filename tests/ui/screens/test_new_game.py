import attrs
import pytest
from PySide6.QtCore import Qt

from paleo_desktop import Game
from paleo_desktop.model.cards import Level
from paleo_desktop.ui.screens.deal_number import LARGEST, SharedDeal, read_deal, read_shared_deal
from paleo_desktop.ui.screens.new_game import LONGEST_NAME, NewGameScreen
from tests.files.playing import MODULES, small_box
from tests.ui.screens.driving import buttons, click, click_on, fields, press, shown, texts, type_into

pytestmark = pytest.mark.usefixtures("unpainted")


def opened(qtbot, box):
    screen = shown(qtbot, NewGameScreen(box))
    screen.games = []
    screen.begun.connect(screen.games.append)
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
    assert game.state.deal.names == ("<b>x</b>", "Heron", "Bison")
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


def test_tab_runs_from_the_names_to_begin(screen):
    click_on(fields(screen)["Name of group 1"])
    for expected in (
        fields(screen)["Name of group 2"],
        fields(screen)["Deal number"],
        buttons(screen)["Begin"],
    ):
        press(Qt.Key.Key_Tab)
        assert expected.hasFocus()


def test_a_name_has_a_limit(screen):
    type_into(screen, "Name of group 1", "n" * 40)
    click(screen, "Begin")
    assert screen.games[0].state.deal.names[0] == "n" * LONGEST_NAME


def test_a_lone_level_has_no_arrows(qtbot):
    box = small_box()
    assert "Next level" not in buttons(opened(qtbot, attrs.evolve(box, levels=box.levels[:1])))


def test_the_arrows_turn_to_another_level(qtbot):
    box = small_box()
    third = attrs.evolve(
        next(each for each in box.sets if each.id == "shore"), id="Z", text="Deep snow.", cards=(), third=True
    )
    levels = (box.levels[0], Level("Winter", ("Z", "marsh", "shore")))
    screen = opened(qtbot, attrs.evolve(box, sets=(*box.sets, third), levels=levels))
    assert "Deep snow." not in texts(screen)
    click(screen, "Next level")
    assert {"Winter", "Deep snow."} <= set(texts(screen))
    click(screen, "Begin")
    assert screen.games[0].state.deal.modules == ("Z", "marsh", "shore")
    click(screen, "Previous level")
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
