"""The open game is saved after every change, with no window."""

# ruff: noqa: F811
import errno
import shutil

import pytest

from paleo_desktop import Game, load_box, load_game, save_game
from paleo_desktop.session.current_game import CurrentGame
from paleo_desktop.session.session import Session
from tests.files.conftest import disk  # noqa: F401
from tests.files.playing import SAMPLES, autosave_once, decisions, play_on, small_game


@pytest.fixture
def current(home):
    current = CurrentGame(home)
    current.begin(Session(Game.new(load_box(), seed=1)))
    yield current
    current.close()


def make_a_move(session):
    session.play(session.referee.legal[0])


def moves_saved(current):
    return sorted(len(load_game(entry.path).history()) for entry in current.unfinished_games())


def test_a_move_and_an_undo_are_both_saved(current):
    make_a_move(current.session)
    assert moves_saved(current) == [1]
    current.session.undo()
    assert moves_saved(current) == [0]


def test_a_closed_game_opens_where_it_was_left_and_has_a_previous_copy(current):
    make_a_move(current.session)
    view, (entry,) = current.session.referee.view, current.unfinished_games()
    current.close()
    assert not current.is_running
    assert current.open(entry.path) is False
    assert (current.session.referee.view, current.saves_to(entry.path)) == (view, True)
    assert CurrentGame.previous_copy(entry.path).moves == 0


def test_a_replaced_session_no_longer_writes_to_any_save(current):
    old = current.session
    current.begin(old.restarted())
    make_a_move(old)
    assert moves_saved(current) == [0, 0]


@pytest.mark.parametrize("leave", [CurrentGame.is_saved, CurrentGame.close, CurrentGame.emergency_save])
@pytest.mark.parametrize("mishap", ["deleted", "replaced"])
def test_a_save_that_has_gone_is_written_again_before_it_is_relied_on(current, home, leave, mishap):
    make_a_move(current.session)
    (entry,) = current.unfinished_games()
    if mishap == "deleted":
        shutil.rmtree(home.games)
    else:
        entry.path.write_bytes(b"Dear diary")
    assert current.saves_to(entry.path)
    leave(current)
    assert len(load_game(entry.path).history()) == 1
    assert [file.read_bytes() for file in home.aside.glob("*")] == [b"Dear diary"] * (mishap == "replaced")


def test_a_game_is_locked_again_after_the_data_folder_was_deleted(current, home):
    assert current.is_saved()
    shutil.rmtree(home.data, ignore_errors=True)  # Windows keeps the lock's file.
    (entry,) = current.unfinished_games()
    other = CurrentGame(home)
    assert other.open(entry.path) is True
    make_a_move(current.session)
    assert current.is_saved()
    other.close()
    assert moves_saved(current) == [1]


def test_a_game_from_a_stick_that_is_pulled_out_joins_the_unfinished_games(current, tmp_path):
    save_game(play_on(small_game(), 2), path := tmp_path / "a.paleo")
    current.open(path)
    assert moves_saved(current) == [0]
    path.unlink()
    assert moves_saved(current) == [0, 2]


def test_a_position_that_is_being_edited_leaves_no_games_behind(current, tmp_path):
    shutil.copy(SAMPLES / "position.toml", path := tmp_path / "position.toml")
    current.open(path)
    path.write_bytes(path.read_bytes() + b"\n")
    assert moves_saved(current) == [0]


def test_a_copy_counts_as_saving_only_while_it_is_there(current, disk, tmp_path):
    disk.fault = errno.EROFS
    make_a_move(current.session)
    current.save_as(tmp_path / "copy.paleo")
    assert current.is_saved()
    (tmp_path / "copy.paleo").unlink()
    assert not current.is_saved()


@pytest.fixture
def finished(home):
    *_, over = decisions(small_game(groups=1))
    return autosave_once(home, over)


def undo_and_redo(current):
    current.session.undo(may_rewind=True)
    assert current.is_running
    while current.is_running:
        current.session.play(current.session.redo_moves[0])


def test_a_game_from_the_history_that_ends_again_is_still_one_entry(current, home, finished):
    for _ in range(2):
        current.open(finished)
        undo_and_redo(current)
        assert [entry.path for entry in current.history().entries] == [finished]
        current.close()
    assert (moves_saved(current), home.aside.exists()) == ([0], False)


def test_an_undone_ending_survives_another_visit_to_the_history(current, home, finished):
    current.open(finished)
    current.session.undo(may_rewind=True)
    before = moves_saved(current)
    assert current.open(finished) is False
    undo_and_redo(current)
    assert (moves_saved(current), len(current.history().entries), home.aside.exists()) == (before, 1, False)
