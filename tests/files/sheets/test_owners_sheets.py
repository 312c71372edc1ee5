"""An owner fills a box from sheets bit by bit, names its parts as its screen does, and loses nothing."""

import openpyxl
import pytest

from paleo_desktop import FileError
from paleo_desktop.cli import main
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.manifest import Manifest
from paleo_desktop.files.custom.merged_box import load_own_box
from paleo_desktop.files.custom.owners_boxes import create_box, parts_of
from paleo_desktop.files.sheets.contents import read_contents
from paleo_desktop.files.sheets.exporting import export_sheet, write_template
from paleo_desktop.files.sheets.importing import plan_for_path, some_names
from paleo_desktop.words.custom_sets import set_caption
from tests.files.own import put

HEADER = ["Set", "Title", "Back", "Gain", "Starts as", "When", "Setback", "Health", "Skill"]
MISSION = ["Hunger", "camp", "", "mission", "night", "yes"]
PARTS = [
    ["Base cards", "Berries", "forest", "food"],
    ["humans", "Crafter", "", "", "", "", "", "3", "1"],
    ["MODULE A", *MISSION],
    ["Module J", *MISSION],
]
ENTERED = {"base": 1, "humans": 1, "A": 1, "J": 1}


@pytest.fixture
def box(tmp_path):
    dirs = UserDirs.at(tmp_path / "home")
    return dirs.in_box(create_box(dirs, "Mine")).cards


@pytest.fixture
def bring(box, tmp_path):
    def bring(*rows, name="cards.csv", remove=False):
        path = put(tmp_path, name, "\n".join(",".join(row) for row in [HEADER, *rows]))
        plan = plan_for_path(read_contents(path), box, remove=remove)
        plan.write()
        return plan

    return bring


def entered(box):
    return {part.id: part.entered for part in parts_of(load_own_box(box)) if part.entered}


def sets(box):
    return {each.id: each for each in load_own_box(box).box.sets}


def filled(path):
    book = openpyxl.load_workbook(path)
    cards = book["Cards"]
    cards.delete_rows(2, 20)
    headings = [cell.value for cell in cards[1]]
    for row in PARTS:
        cards.append({headings.index(key) + 1: text for key, text in zip(HEADER, row, strict=False)})
    book.save(path)
    return path


def test_parts_are_known_by_the_names_on_the_boxs_screen(box, bring):
    bring(*PARTS)
    assert entered(box) == ENTERED
    assert [(set_caption(sets(box)[each]), sets(box)[each].third) for each in "AJ"] == [
        ("Module A", False),
        ("Module J", True),
    ]
    assert sets(box)["humans"].cards[0].art.figures == ("knapper",)


def test_parts_are_known_by_the_names_of_tabs_and_files(box, bring, tmp_path):
    book = openpyxl.Workbook()
    for name, *row in PARTS[2:]:
        tab = book.create_sheet(name)
        tab.append(HEADER[1:])
        tab.append(row)
    book.save(path := tmp_path / "tabs.xlsx")
    plan_for_path(read_contents(path), box).write()
    for name, *row in PARTS[:2]:
        bring(["", *row], name=f"{name}.csv")
    assert entered(box) == ENTERED


def test_the_modules_template_takes_a_box_though_its_example_set_is_left_in(box, tmp_path):
    write_template(path := tmp_path / "cards.xlsx")
    plan = plan_for_path(read_contents(filled(path)), box)
    plan.write()
    assert entered(box) == ENTERED
    assert '"my-module" has no cards' in plan.notes[0]


def test_an_empty_boxs_sheet_lists_the_parts_and_undoes_nothing_done_since(box, bring, tmp_path):
    export_sheet(box, path := tmp_path / "box.xlsx")
    listed = [row[:3] for row in openpyxl.load_workbook(path)["Sets"].values]
    assert {("base", "Base cards", "base"), ("J", "Module J", "module")} < {*listed}
    put(box, "box.toml", Manifest("Mine", ("tools",)).text)
    bring(["Dreams", "Elk", "", "food"])
    plan_for_path(read_contents(filled(path)), box, remove=True).write()
    assert entered(box) == ENTERED | {"dreams": 1}
    assert load_own_box(box).manifest.borrow == ("tools",)


def test_a_change_to_the_boxs_name_or_borrowing_is_told(box, tmp_path):
    plan = plan_for_path(read_contents(put(tmp_path, "b.csv", "Row,Name,Borrow\nbox,Ann,dreams")), box)
    assert [note.partition(": ")[2] for note in plan.notes] == [
        'The box takes the name "Ann".',
        'From now on the box borrows only these: "dreams"',
    ]


@pytest.mark.parametrize(("name", "advice"), [("Humen", 'mean "Humans"?'), ("Zoo", "Give it a row")])
def test_an_unknown_set_is_told_how_to_become_known(tmp_path, name, advice):
    with pytest.raises(FileError) as caught:
        read_contents(put(tmp_path, "k.csv", f"Row,Set,Title\nset,K,Shore\ncard,{name},Elk"))
    assert advice in caught.value.faults[0]


def test_the_command_removes_when_told_to_and_keeps_every_earlier_file(box, bring, tmp_path):
    bring(PARTS[0])
    for title in ("Elk", "Bison"):
        path = put(tmp_path, "new.csv", f"Set,Title,Back,Gain\nbase,{title},forest,pelt")
        assert main(["import", "--remove", str(path), str(box)]) == 0
    kept = "".join(each.read_text("utf-8") for each in box.rglob("*.bak"))
    assert [card.title for card in sets(box)["base"].cards] == ["Bison"]
    assert "Berries" in kept and "Elk" in kept


def test_the_command_removes_no_card(box, bring, tmp_path, capsys):
    bring(PARTS[0], ["", "Elk", "forest", "pelt"])
    path = put(tmp_path, "more.csv", "Set,Title,Back,Gain\nbase,Elks,forest,pelt")
    assert main(["import", str(path), str(box)]) == 0
    assert [card.title for card in sets(box)["base"].cards] == ["Berries", "Elk", "Elks"]
    assert 'they stay: "Berries", "Elk"' in capsys.readouterr().out


def test_a_fault_that_a_staying_card_causes_names_that_card(bring):
    bring(PARTS[2])
    with pytest.raises(FileError, match='they stay: "Hunger"'):
        bring(["A", "Thirst", *MISSION[1:]])


def test_cards_that_share_a_title_keep_their_own_ids_and_so_their_photos(box, bring):
    elks = [["base", "Elk", *rest] for rest in (["forest", "food"], ["river", "food"], ["river", "pelt"])]
    bring(*elks)
    assert not bring(*elks[::-1]).removed
    bring(elks[2], ["base", "Elk", "forest", "2 food"], remove=True)
    assert [card.id for card in sets(box)["base"].cards] == ["elk-3", "elk"]


def test_a_corrected_title_is_the_same_card_and_another_title_is_not(box, bring):
    bring(["base", "Mamoth", "forest", "3 food pelt"])
    bring(["base", "Mammoth", "forest", "pelt 3f"])
    assert [(card.id, card.title) for card in sets(box)["base"].cards] == [("mamoth", "Mammoth")]
    assert bring(["base", "Bison", "forest", "pelt 3f"], remove=True).removed == ["Mammoth"]


def test_a_long_list_says_how_many_it_leaves_out():
    assert some_names([*"abcdefgh"]) == '"a", "b", "c", "d", "e", "f" and 2 others'
