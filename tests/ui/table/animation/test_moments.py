"""The scene of each moment: what it says, what waits for it, and how it is skipped."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from paleo_desktop.files.preferences import Guidance, Preferences, Speed
from paleo_desktop.ui.art.looks import is_cached
from paleo_desktop.ui.table.animation.timeline import Timeline
from paleo_desktop.ui.table.animation.tweens import Animator
from paleo_desktop.ui.table.nodes import Layer
from tests.support.mouse import LEFT, RIGHT, sit_down
from tests.support.table import BLANK, card, group, human, table
from tests.support.touch import sit_at_glass
from tests.ui.table.accessibility.test_screen_reader import heard, listen  # noqa: F401
from tests.ui.table.scenes import move

Key = Qt.Key
ADA, BO, CAVE = human("Ada"), human("Bo"), card("cave", "gain.food = 1")
ADA["text"] = "She laughs first."
CAVE.update(number=7, back="secret", text="It is dry inside.")
DEATH, PIECE = "suffer.death = 1", "gain.victory = 1"


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    """Time passes only when a test says so."""
    monkeypatch.setattr(Animator, "now", property(lambda animator: animator._lead))


def about_to(action, **keys):
    ours = group(card("deed", action), humans=[ADA], deck=[BLANK] * 3)
    theirs = group(card("grove", "gain.wood = 1"), humans=[human("Cy")], deck=[BLANK] * 3)
    return table(ours, theirs, **{"human_deck": [BO], "secrets": [CAVE], **keys}).game


def act(hands):
    hands.make(move(hands.game, "action 1 of deed"), dragging=False)
    return hands.table.table_scene.moments


def go_into_scene(hands, share=0.5):
    scene = hands.table.table_scene
    showing = scene.moments._due[0]
    scene.animator.skip_to(showing.start + share * (showing.end - showing.start))
    return showing


def next_move(hands):
    """A point that a click would make a move with, once the table is at rest."""
    return hands.target(move(hands.game, "action 1 of grove").target)


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (DEATH, [("Ada dies", "She laughs first.", "Skulls: 2 of 5"), ("Bo joins Fox", "", None)]),
        ("gain.secret = 7", [("A secret: cave", "It is dry inside.", "")]),
        ("gain.victory = 2", [("The painting grows", "3 pieces are still to be won.", "Painting: 2 of 5")]),
    ],
)
def test_each_moment_is_painted_large_and_leaves_nothing_behind(qtbot, action, words):
    hands = sit_down(qtbot, about_to(action, skulls=1), motion=True, size=(640, 330))
    moments, scene = act(hands), hands.table.table_scene
    for title, line, tally in words:
        showing = go_into_scene(hands)
        assert (moments.shown.title, moments.shown.line) == (title, line)
        assert tally in (None, moments.shown.tally)
        picture = moments._sprites[1][1]
        assert picture.item.zValue() > Layer.TOOLTIP
        assert picture.item.opacity() == 1
        assert picture.rect.width() > hands.layout.geometry.whole.width() * 0.6
        assert not is_cached(picture.look)
        scene.animator.skip_to(showing.end)
    assert not moments.are_due
    hands.assert_at_rest()


def double_click(hands, point):
    hands.click(point)
    hands.table.finish_animations()  # The second half comes when the grace is over.
    QTest.mouseDClick(hands.table.viewport(), LEFT, pos=point)
    hands.drop(point)


SKIPS = {
    "click": lambda hands, point: hands.click(point),
    "right click": lambda hands, point: hands.click(point, RIGHT),
    "double click": double_click,
    "enter": lambda hands, _point: hands.key(Key.Key_Return),
    "space": lambda hands, _point: hands.key(Key.Key_Space),
    "escape": lambda hands, _point: hands.key(Key.Key_Escape),
}


@pytest.mark.parametrize("way", [*SKIPS, "tap"])
@pytest.mark.parametrize("share", [0.5, 1.05])
def test_skipping_makes_no_move_even_if_it_comes_a_little_late(qtbot, unpainted, way, share):
    hands = (sit_at_glass if way == "tap" else sit_down)(qtbot, about_to(PIECE))
    hands.table.set_preferences(Preferences(Guidance.LEGAL_MOVES))
    moments = act(hands)
    hands.table.controller.escaped.connect(pytest.fail)
    point = next_move(hands)
    go_into_scene(hands, share)
    SKIPS.get(way, SKIPS["click"])(hands, point)
    assert not moments.are_due
    # The rest of the move is still shown.
    assert hands.table.table_scene.animator.running or way == "double click"
    assert len(hands.game.history()) == 1
    assert not hands.table.controller.view_state.modals
    hands.table.finish_animations()
    hands.click(point)
    assert len(hands.game.history()) == 2


def test_one_click_skips_one_scene(qtbot, unpainted):
    hands = sit_down(qtbot, about_to(DEATH), motion=True)
    moments = act(hands)
    go_into_scene(hands)
    hands.click(next_move(hands))
    assert [each.moment.title for each in moments._due] == ["Bo joins Fox"]


def test_other_input_is_never_lost(qtbot, unpainted):
    hands = sit_down(qtbot, about_to(PIECE), motion=True)
    moments = act(hands)
    go_into_scene(hands)
    hands.key(Key.Key_Control)
    held = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Return, Qt.KeyboardModifier.NoModifier, autorep=True)
    QApplication.sendEvent(hands.table, held)
    assert moments.is_showing
    hands.key(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert not hands.game.history()
    assert not moments.are_due
    act(hands)
    hands.click(next_move(hands))  # The scene has not begun, so the table is what is pointed at.
    assert len(hands.game.history()) == 2
    hands.assert_at_rest()


def test_a_notice_the_prompt_and_the_computer_wait_for_the_scene(qtbot, unpainted):
    hands = sit_down(qtbot, about_to(PIECE), motion=True)
    sprites, asked = hands.table.table_scene.sprites, hands.layout.nodes["prompt"].look
    moments = act(hands)
    showing = go_into_scene(hands)
    hands.table.controller.warn("The disk is full.")
    assert moments.is_showing
    assert "notice text" not in sprites
    assert sprites["prompt"].look == asked != hands.layout.nodes["prompt"].look
    assert not hands.table.controller.advice.teammates._is_quiet()
    hands.table.table_scene.animator.skip_to(showing.end + 5000)
    assert "notice text" in sprites
    hands.assert_at_rest()
    assert hands.table.controller.advice.teammates._is_quiet()


def test_the_ending_waits_for_the_last_piece(qtbot, unpainted):
    hands, ended = sit_down(qtbot, about_to(PIECE, victory=4), motion=True), []
    hands.table.game_over.connect(lambda: ended.append(True))
    moments = act(hands)
    go_into_scene(hands)
    assert moments.shown.title == "The last piece"
    hands.key(Key.Key_Return)
    assert not ended
    hands.table.finish_animations()
    assert ended == [True]


def test_nothing_moves_during_a_scene_and_a_long_move_does_not_shorten_it(qtbot, unpainted):
    hands = sit_down(qtbot, about_to(DEATH))
    before = hands.layout
    act(hands)
    events = hands.game.history()[0].events
    for filler in (0, 40):
        timeline = Timeline(before, hands.layout, [*[events[0]] * filler, *events])
        assert (timeline.pace < 1) == bool(filler)
        showings = timeline.moments_on_the_clock()
        assert [each.end - each.start - timeline.pace for each in showings] == pytest.approx([2500, 1900])
        for time, _moment in timeline.moments:
            assert all(each.time > time or each.time + each.length <= time for each in timeline.flights)


def test_with_motion_off_there_is_no_scene_and_no_click_is_taken_for_a_skip(qtbot, unpainted):
    hands = sit_down(qtbot, about_to(PIECE), motion=True)
    moments = act(hands)
    go_into_scene(hands)
    hands.table.set_preferences(Preferences(speed=Speed.OFF))
    hands.undo()
    act(hands)
    assert not moments.are_due
    hands.click(next_move(hands))
    assert len(hands.game.history()) == 2


@pytest.mark.parametrize("motion", [False, True])
def test_a_screen_reader_is_told_what_the_scene_and_the_sky_add(qtbot, heard, motion):  # noqa: F811
    ears = listen(qtbot, about_to(DEATH, skulls=1), motion=motion)
    act(ears)
    qtbot.waitUntil(lambda: "Skulls: 2 of 5. Clouds hide the sun." in " ".join(heard))
    assert heard[-1].index("Ada died") < heard[-1].index("She laughs first.")
    if motion:
        go_into_scene(ears)
        ears.key(Key.Key_Return)
        qtbot.waitUntil(lambda: heard[-1].startswith("Scene skipped."))
