import errno
import os
import sys
import threading
from random import Random

import pytest

from paleo_desktop.files.saves import encoder, library
from paleo_desktop.files.saves.encoder import IncrementalEncoder
from paleo_desktop.files.saves.format import load_game, previous_of
from paleo_desktop.model.undo import undo
from tests.files.playing import ended, in_an_action_on_day_two, play_on, small_game


@pytest.fixture
def game():
    return small_game()


@pytest.fixture
def autosave(home, game):
    autosave = library.begin(home, game).autosave
    yield autosave
    autosave.close()


def kept(autosave, game):
    autosave.save(game)
    return autosave.flush()


def moves_in(path):
    return len(load_game(path).history())


def test_each_move_is_saved_and_the_one_before_is_kept(home, game, autosave):
    assert not home.data.exists()
    for moves in (1, 2, 3):
        assert kept(autosave, play_on(game))
        assert moves_in(autosave.path) == moves
    assert moves_in(previous_of(autosave.path)) == 2
    assert sorted(home.games.iterdir()) == [autosave.path, previous_of(autosave.path)]


@pytest.mark.parametrize("need", ["flush", "emergency_save", "close"])
def test_a_write_that_was_put_off_is_made_as_soon_as_the_file_is_needed(home, game, need):
    starts, autosave = [], library.begin(home, game).autosave
    for _move in range(3):
        autosave.save(play_on(game), starts.append)
    getattr(autosave, need)()
    assert (moves_in(autosave.path), moves_in(previous_of(autosave.path))) == (3, 2)
    for start in starts:  # They come late, and find nothing to do.
        start()
    if need != "close":
        autosave.close()


def test_the_text_follows_moves_undos_and_branches(game):
    random, writer = Random(4), IncrementalEncoder(game)
    for _ in range(80):
        if (game.outcome or random.random() < 0.35) and (back := undo(game)):
            game = back.game
        else:
            game.play(random.choice([*game.undone[:1], random.choice(game.legal_moves())]))
        assert writer.encode(game) == IncrementalEncoder(game).encode(game)


def test_a_move_or_an_undo_never_encodes_the_past_again(monkeypatch):
    game = in_an_action_on_day_two()
    writer, encoded, encode = IncrementalEncoder(game), [], encoder.encode
    writer.encode(game)
    monkeypatch.setattr(encoder, "encode", lambda *given: encoded.append(given[0]) or encode(*given))
    writer.encode(play_on(game))
    assert encoded == [game.history()[-1], game.history()[-1].move, game.state]
    encoded.clear()
    writer.encode(back := undo(game).game)
    assert encoded == [back.state]


def test_a_slow_disk_does_not_hold_up_the_move_nor_see_the_next(game, autosave, monkeypatch):
    may_go_on = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: may_go_on.wait(30))
    autosave.save(play_on(game))
    assert autosave.path is None
    play_on(game)
    may_go_on.set()
    assert autosave.flush()
    assert moves_in(autosave.path) == 1


def test_a_disk_that_hangs_is_not_waited_for_and_catches_up(game, autosave, monkeypatch):
    may_go_on = threading.Event()
    monkeypatch.setattr("paleo_desktop.files.saves.autosave._STALL_SECONDS", 0.01)
    monkeypatch.setattr(os, "fsync", lambda _: may_go_on.wait(30))
    for _ in range(4):
        autosave.save(play_on(game))
    assert not autosave.flush()
    may_go_on.set()
    monkeypatch.undo()
    assert autosave.flush()
    assert moves_in(autosave.path) == 4


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_warns_once_and_leaves_the_previous_save(home, game, autosave, disk, fault):
    warnings = []
    autosave.on_failure = warnings.append
    kept(autosave, game)
    kept(autosave, play_on(game))
    before = {file: file.read_bytes() for file in home.games.iterdir()}
    disk.fault = fault
    assert not any([kept(autosave, play_on(game)) for _ in range(3)])  # noqa: C419
    assert {file: file.read_bytes() for file in home.games.iterdir()} == before
    (warning,) = warnings
    assert str(home.games) in str(warning)
    assert os.strerror(fault).lower() in str(warning)
    disk.fault = 0
    assert autosave.flush()
    assert moves_in(autosave.path) == 4


def test_the_data_is_flushed_before_it_takes_the_name(game, autosave, monkeypatch):
    kept(autosave, game)
    named = []
    monkeypatch.setattr(os, "fsync", lambda _: named.append(moves_in(autosave.path)))
    kept(autosave, play_on(game))
    assert named == ([0] if os.name == "nt" else [0, 1])


def test_a_disk_without_links_and_a_file_that_is_briefly_in_use(game, autosave, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    kept(autosave, game)
    turns = iter([refuse, os.replace, refuse, os.replace])
    monkeypatch.setattr(os, "link", refuse)
    monkeypatch.setattr(os, "replace", lambda *paths: next(turns)(*paths))
    assert kept(autosave, play_on(game))
    assert (moves_in(autosave.path), moves_in(previous_of(autosave.path))) == (1, 0)


def test_a_file_that_something_else_put_there_is_set_aside(home, game, autosave):
    kept(autosave, game)
    autosave.path.write_bytes(b"Dear diary")
    assert kept(autosave, play_on(game))
    assert [file.read_bytes() for file in home.aside.iterdir()] == [b"Dear diary"]
    assert moves_in(autosave.path) == 1


def test_an_emergency_save_writes_the_last_saved_game_and_never_half_of_a_move(game, autosave):
    assert moves_in(autosave.emergency_save()) == 0
    autosave.save(play_on(game))
    whole = game.position()
    play_on(game).state.skulls += 1
    assert load_game(autosave.emergency_save()).position() == autosave.last_saved.position() == whole


def test_an_emergency_save_turns_to_the_temporary_folder(home, game, autosave, disk, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    disk.fault = errno.EROFS
    autosave.save(play_on(game))
    path = autosave.emergency_save()
    assert path.is_relative_to(tmp_path)
    assert moves_in(path) == 1
    disk.fault = errno.ENOSPC
    assert autosave.emergency_save() is None


def test_a_virus_scanner_is_waited_for_while_play_goes_on(game, autosave, scanner, monkeypatch):
    monkeypatch.setattr("paleo_desktop.files.saves.autosave._STALL_SECONDS", 60)
    warnings = []
    autosave.on_failure = warnings.append
    scanner.seconds = 1.9
    scanner.clock_runs.clear()
    for _ in range(3):
        autosave.save(play_on(game))
    scanner.clock_runs.set()
    assert autosave.flush()
    assert (moves_in(autosave.path), warnings) == (3, [])
    assert threading.current_thread() not in scanner.waiters


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
def test_a_private_game_stays_private_in_the_history(game, autosave):
    kept(autosave, game)
    autosave.path.chmod(0o600)
    kept(autosave, play_on(game))
    kept(autosave, ended())
    assert [file.stat().st_mode & 0o777 for file in autosave.path.parent.iterdir()] == [0o600] * 2
