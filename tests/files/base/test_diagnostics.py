import os
import pickle

import pytest

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.toml.line_index import key_lines


def faults_of(folder):
    with pytest.raises(FileError) as caught:
        load_box(folder)
    return caught.value.faults


def test_a_fault_gives_file_line_card_key_and_fix(folder, edit):
    edit("food = 3", "fod = 3")
    assert faults_of(folder) == [
        f'{folder / "shore.toml"}, line 40, card "seal", action 1, gain.fod: '
        '"fod" is not known here; did you mean "food"?'
    ]


def test_all_faults_come_at_once_in_reading_order(folder, edit):
    edit('"remove"', '"remov"')
    edit("hint =", "hnit =")
    edit("copies = 8", 'copies = "many"', "base.toml")
    edit("format = 1", "format = = 1", "marsh.toml")
    faults = faults_of(folder)
    words = ['"many" is not a whole number', "marsh.toml, line 1", 'mean "hint"', 'mean "remove"']
    assert [word in fault for word, fault in zip(words, faults, strict=True)] == [True] * 4


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("shore", "format = 1", "format = 2\nnovel = 1", "format 2 is newer"),
        ("shore", "format = 1", "fromat = 1", 'did you mean "format"'),
        ("shore", '"module"', '"modul"', 'did you mean "module"'),
        ("shore", 'title = "Spring Tide"', "", 'card "spring-tide", title: this is missing'),
        ("shore", 'back = "river"', "back = river", 'line 30, near card "seal"'),
        ("shore", 'hint = "fish"', "gain = { food = 1 }", "put a [[card.action]] line above"),
        ("shore", 'then = "remove"', "danger = true", "move it above"),
        ("shore", "food = 3", "food = 3, Food = 1", "given twice"),
        ("shore", "food = 3", "food = -3", "from 0 to 99"),
        ("shore", "food = 3", "food = true", "not a whole number"),
        ("shore", "food = 3", "food = nan", "not a whole number"),
        ("shore", "food = 3", "food_or_skill = 3", '"skill" is not known here'),
        ("shore", "{ secret = 1 }", '"secret"', "not a table"),
        ("shore", "copies = 2", "copies = 0", "from 1 to 99"),
        ("shore", "Creep up", "x" * 81, "the limit is 80"),
        ("shore", "Creep up", "\\u001b[2J", "control character"),
        ("shore", "dice = 1", "dice = 3", "from 0 to 2"),
        ("shore", 'hint = "fish"', "danger = true", "a danger needs a negative action"),
        ("shore", "negative = true", "", "night actions need a negative one"),
        ("shore", 'label = "Creep up"', "negative = true", "a negative action may show no dice"),
        ("shore", 'label = "Creep up"', 'when = "craft"', "a recipe may show no dice"),
        ("shore", '"remove"', '"join"', "only a human can join"),
        ("shore", "pelt = 1", "prevent = 1", "only a free action"),
        ("shore", "pelt = 1", "ignore_danger = 1", "only a free action"),
        ("shore", 'id = "seal"', 'id = "causeway"', "marsh.toml, line 9; choose another"),
        ("shore", 'start = "mission"', "", "exactly one mission"),
        ("shore", "copies = 2", 'start = "mission"', 'that is "spring-tide"'),
        ("shore", "secrets = [1]", "secrets = [1, 7]", "no secret has the number 7"),
        ("shore", "secret = 1", "secret = 2", "the module does not list"),
        ("shore", "kelp-rope", "kelp-robe", 'did you mean "kelp-rope"'),
        ("shore", '"wader"', '"waders"', 'did you mean "wader"'),
        ("shore", "dice = true", "dice = false", "write dice = true"),
        ("base", "{ gain = { craft = 2 } }", "{}, {}", "4 actions"),
        ("base", "{ gain = { craft = 2 } }", "{ stored = { wood = 1 } }", "no copies"),
        ("marsh", "stored = { wood = 2 }, ", "", "without end"),
        ("secrets", "number = 2", 'number = 2\ndanger = true\nstart = "waiting"', "a danger needs"),
        ("ideas", "pay = { wood = 1 }, gain = { rope", "gain = { craft", "without end"),
        ("humans", "human = {", "# {", "every card of a humans set"),
        ("humans", "torch = 1", "wood = 1", '"wood" is not known here'),
        ("humans", 'id = "humans"', 'id = "BASE"', "set id"),
        ("secrets", "number = 2", "number = 1", "secret number 1 is already used"),
        ("secrets", "number = 2", "", "found by its number"),
        ("secrets", "victory = 1", "secret = 2", 'the card "sea-cave" gains secret 2'),
        ("levels", ', "marsh"', "", "S3"),
        ("levels", '"marsh"', '"shore"', "S3"),
        ("levels", '"marsh"', '"mash"', 'did you mean "marsh"'),
        ("marsh", 'kind = "module"', 'kind = "module"\nthird = true', "S3"),
        ("tools", "[tool.tent]", "[tool.food]", "rename the tool"),
        ("tools", '"skill 2"', '"skil 2"', 'did you mean "skill"'),
        ("tools", "idea_slots = 5", "idea_slots = 0", "from 1 to 99"),
        ("ideas", 'id = "kelp-rope"', 'id = "kelp-rope"\ncolour = "green"', 'unknown key "colour"'),
        ("base", "copies = 5", 'copies = 5\nstart = "workbench"', "6 ideas would start"),
        ("tools", "heal = 3", "heel = 3", 'did you mean "heal"'),
    ],
)
def test_one_mistake_is_one_fault(folder, edit, file, old, new, said):
    edit(old, new, f"{file}.toml")
    (fault,) = faults_of(folder)
    assert said in fault


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (b"#" * (limits.TOML_BYTES + 1), "too large"),
        (b"a = " + b"[" * 5000, "nested too deeply"),
        (b"a." * 5000 + b"a = 1", "nested too deeply"),
        (b"a = " + b"9" * 5000, "too long"),
        (b"a = " + b"b " * 100_000, "not valid TOML"),
        (b"a = " + "“".encode() * 100_000, "not valid TOML"),
        (b"[[card]]\n" * 2501, "the limit is 2,500"),
        (b"[[card]]\n" * 2500, "stopped after 500 faults"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_past_a_limit_or_of_another_kind(folder, content, said):
    (folder / "extra.toml").write_bytes(content)
    assert said in "\n".join(faults_of(folder))


def test_missing_parts_of_a_box(folder):
    assert "cannot be read" in faults_of(folder / "elsewhere")[0]
    assert "a box is the folder" in faults_of(folder / "base.toml")[0]
    (folder / "tools.toml").unlink()
    (folder / "base.toml").unlink()
    without_base, without_tools = faults_of(folder)
    assert "without base cards" in without_base
    assert "no tools.toml" in without_tools


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting(folder):
    os.mkfifo(folder / "pipe.toml")
    assert "not a file" in faults_of(folder)[0]


def test_the_error_is_a_value_error_that_can_cross_processes():
    error = pickle.loads(pickle.dumps(FileError("one\ntwo", "three")))
    assert isinstance(error, ValueError)
    assert str(error).splitlines() == ["one\\ntwo", "three"]


def test_lines_are_found_past_long_strings_comments_and_inline_tables():
    lines = key_lines('text = """\n[[card]]\n""" # [x]\ncard = [\n{ id = "a" },\n{ "Hand Axe".n = 1.5 },\n]')
    assert lines["card", 0, "id"] == 5
    assert lines["card", 1, "hand_axe", "n"] == 6
