import copy
import tomllib
from types import MappingProxyType

import pytest

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.box.position import load_position
from paleo_desktop.model.game import Game
from tests.files.playing import SAMPLES, decisions

SAMPLE = SAMPLES / "position.toml"
LURKER = {"id": "lurker", "title": "Lurker", "back": "red", "danger": True, "start": "waiting"}


def sample(first_group=None, **changes):
    position = tomllib.loads(SAMPLE.read_text("utf-8"))
    position["group"][0] |= first_group or {}
    return position | changes


def faults_of(position):
    with pytest.raises(FileError) as caught:
        load_position(position)
    return caught.value.faults


def test_a_path_a_string_and_a_mapping_give_the_same_table():
    table = load_position(SAMPLE).position()
    assert table["group"][0]["damage"] == [2, 0]
    assert table["stored"] == {"raised-hut": {"wood": 1}}
    assert table["storage"] == {"food": 3, "wood": 1, "stone": 0}
    for same in (str(SAMPLE), sample(), MappingProxyType(sample())):
        assert load_position(same).position() == table


def test_the_argument_is_neither_changed_nor_kept():
    position = sample()
    before = copy.deepcopy(position)
    list(decisions(load_position(position)))
    assert position == before
    position["card"][1]["title"] = "Rushes"
    assert any("Rushes" in str(move) for move in load_position(position).legal_moves())


@pytest.mark.parametrize("groups", [1, 2, 3, 4])
def test_the_position_at_every_decision_of_a_bundled_game_loads(groups):
    for game in decisions(Game.new(load_box(), ["A", "B"], groups, seed=groups)):
        position = game.position()
        loaded = load_position(position)
        assert loaded.legal_moves() or loaded.outcome
        if position["step"] in ("choose", "feed", "over") and not game.state.pending:
            assert loaded.position() == position


def test_names_may_be_typed_freely():
    typed = sample({"tools": {"Hand Axe": "1"}, "revealed": "REEDS"}, step="Resolve", waiting="Raised Hut")
    assert load_position(typed).position() == load_position(SAMPLE).position()


def test_an_own_card_shadows_a_bundled_one():
    bundled = load_box().sets[0].cards[0].id
    own = {"id": bundled, "title": "Mine", "back": "camp"}
    game = load_position({"step": "resolve", "card": [own], "group": [{"revealed": bundled}]})
    assert [str(move) for move in game.legal_moves()] == ["group 1: ignore Mine"]


@pytest.mark.parametrize(
    "position",
    [
        {"group": [{}]},
        {"card": [LURKER], "waiting": ["lurker"], "group": [{}]},
        sample(step="over"),
        sample({"revealed": "", "kept": [""], "tools": {"raft": 0}}, step="choose"),
        sample({"humans": [], "damage": [0]}),
        sample({"asleep": True, "revealed": None}),
        sample(stored={"reeds": {"wood": 0}}, seed=-1),
        sample({"found": "reeds", "healing": 2, "tried": [{"card": "raised-hut"}]}, secrets=["reeds"]),
        sample(dice=["skill 2"]),
    ],
)
def test_harmless_oddities_load(position):
    game = load_position(position)
    assert game.legal_moves() or game.outcome


@pytest.mark.parametrize(
    ("position", "said"),
    [
        ({}, "1 to 4 groups"),
        ({"group": [{}] * 5}, "found 5"),
        ({"card": [LURKER], "group": [{"deck": ["lurker"]}]}, "a danger needs a negative action"),
        (None, "a path or a mapping"),
        (sample(format=2), "format 2 is newer"),
        (sample(step="resolv"), 'did you mean "resolve"'),
        (sample(skull=1), 'did you mean "skulls"'),
        (sample(skulls=6), "from 0 to 5"),
        (sample(storage={"wood": 12}), "storage.wood: the table holds 13 wood, and the box has only 12"),
        (sample(storage={"pelt": 1}), "use one of: food, wood, stone"),
        (sample({"tools": {"spear": 6}}), "group 1, tools.spear: the table holds 6"),
        (sample({"tools": {"spaer": 1}}), 'did you mean "spear"'),
        (sample({"damage": [3]}), "dies at 3 damage"),
        (sample({"damage": [0, 0, 1]}), "no human for this damage"),
        (sample({"humans": ["fowler", "reeds"]}), "not a human"),
        (sample(human_deck=["reeds"]), "not a human"),
        (sample({"deck": ["reedz"]}), 'group 1, deck 1: no card has the id "reedz"; did you mean "reeds"'),
        (sample({"victory": 1}), "above the first [[group]]"),
        (sample(step="choose"), "revealed only in"),
        (sample({"asleep": True}), "a sleeping group"),
        (sample({"found": "reeds"}), "listed in `secrets`"),
        (sample(workbench=["raised-hut-plan"] * 6), "6 ideas and 5 slots"),
        (sample(rolls=["skill 3"]), "the die has no face"),
        (sample(rolls=["luck 1"]), "not an ability"),
        (sample(waiting=[]), "only on a card in play"),
        (sample(waiting=["raised-hut"] * 2), "only once"),
        (sample(stored={"raised-hut": {"wood": 3}}), "does not want"),
        (sample(stored={"raised-hut": {"stone": 1}}), "does not want"),
        (sample(card=sample()["card"] + sample()["card"][:1]), 'the id "fowler" is already used'),
        (sample(face_up=["reeds"] * 2501), "the limit is 2,500"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_mistake_is_one_fault(position, said):
    for _ in ("first", "again, with the cards remembered"):
        (fault,) = faults_of(position)
        assert said in fault


def test_every_fault_of_a_file_has_its_line(tmp_path):
    path = tmp_path / "table.toml"
    text = SAMPLE.read_text("utf-8").replace("food = 3", "food = 30").replace("[2]", "[7]")
    path.write_text(text.replace("health", "health = 3, strenth"), "utf-16")
    places = [fault.removeprefix(f"{path}, ").split(":")[0] for fault in faults_of(path)]
    assert places == [
        "line 5, storage.food",
        "line 14, group 1, damage 1",
        'line 27, card "fowler", human.strenth',
    ]
