"""`paleo hint` gives the move, its reason and the warnings of a save or a position."""

import json

import pytest

from paleo_desktop import save_game
from paleo_desktop.cli import main
from tests.support.fatal_table import on_the_brink

POSITION = """
step = "resolve"
skulls = 1
group = [{ humans = ["walker"], deck = ["omen"], revealed = "omen" }]
card = [
  { id = "walker", title = "Walker", back = "human", human = { health = 2 } },
  { id = "omen", title = "Omen", back = "forest", action = [{ suffer = { skull = 1 } }] },
]
"""


@pytest.fixture
def save(tmp_path):
    save_game(on_the_brink().game, path := tmp_path / "brink.paleo")
    return path


def test_the_json_has_the_move_the_reason_and_each_warning(save, capsys):
    before = save.read_bytes()
    assert main(["hint", str(save), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert list(answer) == ["move", "reason", "warnings"]
    assert answer["warnings"] == {
        "group 1: take action 2 of blaze": "loss",
        "group 2: take action 1 of pine": "loss",
        "group 2: ignore pine": "loss",
    }
    assert answer["move"] in set(on_the_brink().moves()) - set(answer["warnings"])
    assert answer["reason"].endswith(".") and save.read_bytes() == before


def test_a_position_gets_its_hint_in_words(tmp_path, capsys):
    (path := tmp_path / "omen.toml").write_text(POSITION, encoding="utf-8")
    assert main(["hint", str(path)]) == 0
    first, _reason, warning = capsys.readouterr().out.splitlines()
    assert first == "Hint: group 1: ignore Omen"
    assert warning == "Warning: group 1: take action 1 of Omen. This brings a skull."


def test_a_finished_game_has_no_hint(tmp_path, capsys):
    save_game(on_the_brink().play("action 2 of blaze").game, path := tmp_path / "lost.paleo")
    assert main(["hint", str(path), "--json"]) == 1
    assert capsys.readouterr() == (
        "",
        f"paleo: {path}: the game is already lost, so there is no move to make\n",
    )


@pytest.mark.parametrize("text", [None, "step = ", "{ not a save"])
def test_a_bad_file_is_named(tmp_path, capsys, text):
    path = tmp_path / "bad.toml"
    if text is not None:
        path.write_text(text, encoding="utf-8")
    assert main(["hint", str(path)]) == 1
    out, err = capsys.readouterr()
    assert not out and err.startswith("paleo: ") and "bad.toml" in err


def test_the_file_is_required(capsys):
    assert main(["hint"]) == 2
    assert "FILE" in capsys.readouterr().err
