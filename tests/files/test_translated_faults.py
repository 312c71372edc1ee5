"""Faults in files are told in the players' language."""

import ast
import re
from pathlib import Path

import pytest

import paleo_desktop
from paleo_desktop.files.base.diagnostics import FileError, one_line
from paleo_desktop.files.base.disk import read_text
from paleo_desktop.files.box.position import load_position
from paleo_desktop.files.check import check
from paleo_desktop.files.custom.merged_box import merge_box
from paleo_desktop.files.custom.user_sets import OwnFile
from paleo_desktop.files.saves.format import load_game
from paleo_desktop.files.sheets.importing import check_sheet
from paleo_desktop.words.custom_sets import FaultCode
from paleo_desktop.words.i18n import in_language
from tests.support.pseudo_language import CLOSE, OPEN, pseudo_language, unmarked_words

PACKAGE = Path(paleo_desktop.__file__).parent
REPORTERS = {"fault", "note", "add_fault", "report", "called", "located", "Misplaced", "_damaged"}
# These are paths, lines of TOML, and a spreadsheet's shorthand.
TYPED = r"""\S*[/\\]\S*|\w+\.toml|`[^`]*`|\[.*?\]|\w+ = ("[^"]*"|\S+)|\{.*\}|2 wood or stone"""
# Only whoever writes a lesson or a puzzle can meet these readers' faults.
FOR_AUTHORS = ("lessons.py", "puzzles.py")
MARKERS = {"_", "N_", "Np_", "pgettext", "ngettext", "npgettext"}

# The users' own text has no vowels, so whatever has one is ours.
HEAD = '[set]\nid = "Q"\nname = "Zzz"\nkind = "module"\n'
CARD = '[[card]]\nid = "{}"\ntitle = "Zzz"\nback = "forest"\n'
ACTION = "[[card.action]]\n"
SETS = [
    "x = ",
    'x = "zz',
    "x = 1\nx = 2",
    "x = [1",
    HEAD + CARD.format("zz") + "zzz",
    "x = " + "[" * 50,
    "format = 9",
    "[[card]]\nzz = 1",
    HEAD + "secrets = [999]\nideas = ['zz']\nwaiting_humans = ['zz']\nvalley = 'zz'",
    HEAD + CARD.format("zz") + "copies = 'x'\ndanger = []\ntags = [{}]\nart = 1e40\nnumber = 99999\ngain = 1",
    HEAD
    + CARD.format("zz") * 2
    + "states = ['b']\ncopies = 2\ndanger = true\nhint = 'zz'\nart.picture = 'z.png'",
    HEAD + CARD.format("zz") + ACTION + "wood = 1\ndice = 1\ngain.zz = 1\nthen = 'join'\nwhen = 'night'",
    HEAD
    + CARD.format("zz")
    + ACTION
    + "needs = { dice = 1, card = 'b', graveyard.zz = 1 }\ngain.secret = 999",
    HEAD + CARD.format("zz") + (ACTION + "when = 'free'\ngain.food = 1\nstate = 'zz'\n") * 4,
    HEAD + CARD.format("zz") + "start = 'mission'\n" + ACTION + "when = 'finale'\ngain.rescue = 1",
]
POSITIONS = [
    {"step": "zz", "deck": [], "storage": {"wood": 99}},
    {"group": [{"humans": ["zz"], "damage": [1, 1], "day": 1}], "finale_over": True, "rolls": ["zz 1", "z"]},
]
SHEETS = [
    "zz,zz\n1,2",
    "Title,Back,Zz\nz,z,z",
    "Title,Back,Gain,Pay\nZz,forest,2,1 zz / 2 b",
    "Title,Gain\nZz,2 zz",
]
KEYS = {
    *(
        "set",
        "card",
        "action",
        "id",
        "title",
        "back",
        "format",
        "secrets",
        "ideas",
        "valley",
        "copies",
        "danger",
    ),
    *("tags", "art", "number", "gain", "states", "hint", "picture", "wood", "dice", "then", "when", "needs"),
    *("graveyard", "secret", "state", "rescue", "position", "step", "deck", "storage", "group", "humans"),
    *("damage", "day", "rolls", "Title", "Gain", "Pay", "Back", "waiting_humans", "finale_over"),
}


def english_in(faults):
    """Return the words that are neither translated, nor a file's name, a key or a line of TOML."""
    found = []
    for fault in faults:
        assert OPEN in fault, fault
        text = re.sub(TYPED, "", fault)
        text = re.sub(rf'{OPEN}"[^"]*"{CLOSE}|öf: [\w, -]+', "", text)  # These name keys and ids.
        found += [word for word in re.findall(r"\w+", text) if word not in KEYS and unmarked_words(word)]
    return found


def test_faults_hold_no_english_but_keys(tmp_path):
    faults = []
    with pseudo_language():
        for text in SETS:
            (tmp_path / "z.toml").write_text(text, "utf-8")
            (result,) = merge_box([OwnFile(tmp_path / "z.toml", text)], tmp_path).results
            assert result.faults, text
            faults += [each.text for each in result.faults + result.notes]
        for text in SHEETS:
            (tmp_path / "z.csv").write_text(text, "utf-8")
            faults += check_sheet(tmp_path / "z.csv").faults
        faults += check(tmp_path).faults
        for read, source in (
            *((load_position, each) for each in POSITIONS),
            (load_game, tmp_path / "z.toml"),
            (load_game, tmp_path / "zz"),
            (lambda path: read_text(path, 1), tmp_path / "z.csv"),
        ):
            with pytest.raises(FileError) as error:
                read(source)
            faults += error.value.faults
    assert len(faults) > 60
    assert [(fault, words) for fault in faults if (words := english_in([fault]))] == []


def test_a_cached_fault_follows_the_language_and_keeps_its_code_and_line(tmp_path):
    files = [OwnFile(tmp_path / "a.toml", HEAD), OwnFile(tmp_path / "b.toml", "\n\nx = ")]
    english = merge_box(files, tmp_path).faults
    with pseudo_language():
        translated = merge_box(files, tmp_path).faults
    assert [(each.code, each.line) for each in translated] == [(FaultCode.NO_MISSION, 1), (None, 3)]
    assert all(each.cause.startswith(OPEN) for each in translated[:1])
    assert merge_box(files, tmp_path).faults == english != translated


def test_a_translation_keeps_its_no_break_spaces_and_soft_hyphens():
    with in_language("fr"):
        assert one_line("a\u00a0:\u00adb\n") == "a\u00a0:\u00adb\\n"
    assert one_line("a\u00a0") == "a\\xa0"


def bare_phrases(node):
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS:
        return
    if isinstance(node, ast.Constant) and re.search(r"[a-z]{2} [a-z]|[a-z]{3} $", str(node.value)):
        yield node
    for child in ast.iter_child_nodes(node):
        if not (isinstance(child, ast.keyword) and child.arg == "example"):
            yield from bare_phrases(child)


def test_no_bare_text_is_given_to_a_fault():
    found = []
    for path in (
        path for folder in ("files", "ui/editor", "ui/printing") for path in (PACKAGE / folder).rglob("*.py")
    ):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = (
                getattr(call.func, "attr", getattr(call.func, "id", "")) if isinstance(call, ast.Call) else ""
            )
            if name in REPORTERS or name.endswith(("FileError", "FileAccessError", "NewerFormatError")):
                found += [f"{path.name}, line {each.lineno}" for each in bare_phrases(call)]
    assert [each for each in found if not each.startswith(FOR_AUTHORS)] == []
