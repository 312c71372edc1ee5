import errno
import json
import os
import shutil
from collections import Counter

import pytest

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.box.position import load_position
from paleo_desktop.files.saves.format import SAVE_FORMAT, load_game, save_as, save_game
from paleo_desktop.files.saves.open_file import open_game
from paleo_desktop.model.game import Game
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.undo import undo
from paleo_desktop.model.view import Ask
from tests.files.playing import SAMPLES, decisions, in_an_action_on_day_two, play_on, small_game
from tests.support.trial_box import MODULES, trial_box

SAMPLE = SAMPLES / f"format-{SAVE_FORMAT}.paleo"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Zoë’s game.paleo"


def assert_same(loaded, game):
    assert loaded.state == game.state
    assert (loaded.start, loaded.history(), loaded.undone) == (game.start, game.history(), game.undone)
    assert [str(move) for move in loaded.legal_moves()] == [str(move) for move in game.legal_moves()]
    assert loaded.view() == game.view()


def refusal(path):
    with pytest.raises(FileError) as caught:
        load_game(path)
    (fault,) = caught.value.faults
    assert fault.startswith(f"{path}: ")
    return fault


@pytest.mark.parametrize(
    "begin",
    [
        lambda: small_game(groups=1, seed=20),
        lambda: small_game(groups=2, seed=20),
        lambda: load_position(SAMPLES / "position.toml"),
    ],
    ids=["solo", "two groups", "from a position"],
)
def test_save_and_load_at_every_decision(path, begin):
    for game in decisions(begin()):
        # Without its past, or the test would take quadratic time.
        present = Game(game.state.copy())
        save_game(present, path)
        assert_same(load_game(path), present)
        assert present.state == game.state
    save_game(game, path)
    assert_same(load_game(path), game)


def test_a_bundled_game_at_each_kind_of_decision(path):
    seen = set()
    for game in decisions(Game.new(load_box(), load_box().levels[0].modules, groups=3, seed=1)):
        kind = (game.state.phase, bool(game.state.found), *map(type, game.state.pending[-1:]))
        if kind not in seen:
            seen.add(kind)
            save_game(game, path)
            assert_same(load_game(path), game)
    assert len(seen) > 4


def test_no_phase_runs_twice_after_loading_in_the_midst_of_any_rule(path):
    met = Counter()
    wanted = {Ask.DAMAGE, Ask.CRAFT, Ask.SECRET, Ask.NIGHT, Ask.FEED, Ask.PAY, Ask.ROLLED}
    box = trial_box()
    for seed in range(40):
        for game in decisions(Game.new(box, MODULES, 2, seed), seed):
            ask = Referee(game).view.decision.ask
            met[ask] += 1
            if met[ask] <= 3:
                save_game(Game(game.state.copy()), path)
                loaded = load_game(path)
                assert loaded.state == game.state
                for move in game.legal_moves():
                    after, expected = loaded.copy(), game.copy()
                    assert (after.play(move), after.state) == (expected.play(move), expected.state)
        if met.keys() >= wanted:
            break
    assert met.keys() >= wanted


def test_a_save_plays_on_after_the_bundled_cards_change(path, tmp_path, monkeypatch):
    game = play_on(Game.new(load_box(), seed=5), 6)
    save_game(game, path)
    cards = shutil.copytree(bundled("cards"), tmp_path / "cards")
    for file in cards.glob("*.toml"):
        text = file.read_text("utf-8").replace('title = "', 'title = "New ')
        file.write_text(text.replace("food = 1", "food = 2"), "utf-8")
    monkeypatch.setattr("paleo_desktop.files.box.loader._bundled_box", lambda: load_box(cards))
    assert Game.new(load_box(), seed=5).start != game.start
    loaded = load_game(path)
    for _ in zip(decisions(game), decisions(loaded), strict=True):
        pass
    assert_same(loaded, game)


def test_undo_and_redo_outlast_a_save(path):
    game = in_an_action_on_day_two()
    back = game
    while not back.state.deal.assisted:
        back = undo(back).game
    save_game(back, path)
    loaded = load_game(path)
    assert_same(loaded, back)
    assert_same(undo(loaded).game, undo(back).game)
    while loaded.undone:
        loaded.play(loaded.undone[0])
    assert (loaded.position(), loaded.state.deal.assisted) == (game.position(), True)


@pytest.mark.parametrize("held", [b"", b"Dear diary", b'{"kind":"paleo-desktop save","format":99}'])
def test_save_as_replaces_only_a_valid_save(path, held):
    path.write_bytes(held)
    with pytest.raises(FileError, match="Choose another name"):
        save_as(small_game(), path)
    assert path.read_bytes() == held
    shutil.copy(SAMPLE, path)
    save_as(small_game(), path)
    assert_same(load_game(path), small_game())


def test_a_loaded_game_goes_on_as_the_saved_one_does(path):
    game = in_an_action_on_day_two()
    save_game(game, str(path))
    loaded = load_game(str(path))
    assert any(played.checkpoint for played in loaded.history())
    for _ in zip(decisions(game), decisions(loaded), strict=True):
        pass
    assert_same(loaded, game)


def test_a_save_needs_no_box_and_keeps_names_and_large_seeds(path, folder):
    game = Game.new(load_box(folder), ["shore", "marsh"], 2, 10**30, names=["<b>x</b>", "雪"])
    save_game(game, path)
    shutil.rmtree(folder)
    assert_same(load_game(path), game)


def test_the_state_is_the_authority_when_the_moves_no_longer_lead_to_it(path):
    game = in_an_action_on_day_two()
    odd = Game(game.state, game.start, game.history()[::-1])
    save_game(odd, path)
    assert_same(load_game(path), odd)
    assert undo(load_game(path)) is None


@pytest.mark.parametrize("version", range(1, SAVE_FORMAT + 1))
def test_a_real_save_of_each_format_opens_and_plays_on(version):
    game = load_game(SAMPLES / f"format-{version}.paleo")
    assert game.state.pending
    assert game.state.deal.assisted
    assert game.undone == (game.legal_moves()[0],)
    assert (game.position()["day"], game.state.deal.modules) == (2, ("marsh", "shore"))
    assert list(decisions(game))[-1].outcome


def test_a_save_that_an_editor_reformatted_opens(path):
    path.write_text(json.dumps(json.loads(SAMPLE.read_bytes()), indent=2, ensure_ascii=False), "utf-16")
    assert_same(load_game(path), load_game(SAMPLE))


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda _: b"", "empty"),
        (lambda data: data[:9], "cut off"),
        (lambda data: data[: len(data) // 2], "cut off"),
        (lambda data: data[:-2], "cut off"),
        (lambda data: data[: data.index(b"false") + 4], "cut off"),
        (lambda data: data[:-2] + b",}", "not valid JSON"),
        (lambda data: b"\0" * len(data), "damaged"),
        (lambda data: data.replace(b'"day":2', b'"day":3'), "checksum"),
        (lambda data: data.replace(b'"day":2', b'"day"2'), "not valid JSON"),
        (lambda data: data.replace(b'"format":%d' % SAVE_FORMAT, b'"format":99'), "newer"),
        (lambda data: data.replace(b'"format"', b'"form"'), "no format number"),
        (lambda _: b'{"format": 1, "name": "a package"}', "not a saved game"),
        (lambda _: b"Dear diary", "not a saved game"),
        (lambda _: b"[" * 200_000, "nested too deeply"),
        (lambda _: b"9" * 5000, "too long"),
        (lambda _: b" " * (limits.SAVE_BYTES + 1), "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_save_is_refused_by_name_and_cause(path, spoil, said):
    path.write_bytes(spoil(SAMPLE.read_bytes()))
    assert said in refusal(path)


def test_a_full_disk_leaves_the_previous_save(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    shutil.copy(SAMPLE, path)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="no space left"):
        save_game(small_game(), path)
    assert path.read_bytes() == SAMPLE.read_bytes()
    assert list(path.parent.iterdir()) == [path]


def test_paths_that_are_no_files(path):
    assert "cannot be read" in refusal(path)
    assert "a folder" in refusal(path.parent)
    with pytest.raises(FileError, match="cannot be written"):
        save_game(small_game(), path / "inside")


def test_open_game_tells_a_save_from_a_position(path):
    assert_same(open_game(shutil.copy(SAMPLE, path.with_suffix(".toml"))), load_game(SAMPLE))
    assert_same(open_game(SAMPLES / "position.toml"), load_position(SAMPLES / "position.toml"))
    path.write_text("Dear diary")
    with pytest.raises(FileError, match="not a saved game"):
        open_game(path)
    with pytest.raises(FileError, match="looks like a card set"):
        open_game(SAMPLES / "box" / "base.toml")
