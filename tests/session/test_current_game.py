"""The open game is saved after every change, with no window."""

import pytest

from paleo_desktop import Game, load_box, load_game
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.session.current_game import CurrentGame, previous_copy
from paleo_desktop.session.session import Session


@pytest.fixture
def current(tmp_path):
    current = CurrentGame(UserDirs.at(tmp_path))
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
    assert previous_copy(entry.path).moves == 0


def test_a_replaced_session_no_longer_writes_to_any_save(current):
    old = current.session
    current.begin(old.restarted())
    make_a_move(old)
    assert moves_saved(current) == [0, 0]
