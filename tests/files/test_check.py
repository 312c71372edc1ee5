from pathlib import Path

from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.check import check

OWN_MODULE = """
[set]
id = "{id}"
name = "Embers"
kind = "module"

[[card]]
id = "keep-the-ember"
title = "Keep the Ember"
back = "camp"
start = "mission"
"""


def test_the_bundled_box_is_valid():
    report = check(None)
    assert report.faults == []
    assert (report.cards["base"], report.cards["A"], report.cards["B"]) == (32, 9, 11)


def test_cards_are_counted_with_their_copies(folder):
    report = check(folder)
    assert report.cards == {"base": 16, "humans": 9, "ideas": 1, "marsh": 1, "secrets": 2, "shore": 3}
    assert (report.faults, report.notes) == ([], [])


def test_harmless_things_are_notes(folder, edit):
    edit('["fish"]', '["mamoth", "fish big"]')
    edit('back = "river"', 'back = "rivver"')
    (folder / "mine.toml.txt").write_text("")
    report = check(folder)
    back, figure, stray = report.notes
    assert report.faults == []
    assert 'did you mean "river"' in back
    assert 'did you mean "mammoth"' in figure
    assert "not read" in stray


def test_a_set_in_a_box_is_checked_with_its_siblings_but_not_blamed_for_them(folder, edit):
    edit("copies = 8", "copys = 8", "base.toml")
    report = check(folder / "shore.toml")
    assert (report.faults, report.cards) == ([], {"shore": 3})
    assert "the rest of the box" in report.notes[0]


def test_the_checked_set_is_blamed_for_a_clash(folder, edit):
    edit('"causeway"', '"seal"', "marsh.toml")
    for name in ("marsh.toml", "shore.toml"):
        (fault,) = check(folder / name).faults
        assert fault.startswith(str(folder / name))


def test_the_tool_table_stands_for_its_box(folder):
    assert check(folder / "tools.toml") == check(folder)


def test_a_lone_set_joins_the_bundled_box(tmp_path):
    path = tmp_path / "embers.toml"
    path.write_text(OWN_MODULE.format(id="embers"))
    assert (check(path).faults, check(path).cards) == ([], {"embers": 1})
    path.write_text(OWN_MODULE.format(id="embers") + "action = [{ gain = { secret = 999 } }]")
    assert "no secret has the number 999" in check(path).faults[0]


def test_a_lone_set_stands_in_for_the_bundled_one_of_its_id(tmp_path):
    path = tmp_path / "copy.toml"
    path.write_bytes((bundled("cards") / "base.toml").read_bytes())
    assert (check(path).faults, check(path).cards) == ([], {"base": 32})


def test_nothing_is_raised(tmp_path):
    assert "cannot be read" in check(tmp_path / "no" / "such.toml").faults[0]
    assert "cannot be read" in check(tmp_path / ("long" * 200)).faults[0]
    assert "no tools.toml" in "".join(check(tmp_path).faults)


def test_a_mistyped_setting_or_figure_gets_the_word_that_was_meant(tmp_path):
    path = tmp_path / "extra.toml"
    path.write_text(
        '[set]\nid = "extra"\nname = "Extra"\nkind = "dreams"\n\n[[card]]\nid = "den"\ntitle = "Den"\n'
        'back = "dream"\nart = { setting = "strom", figures = ["baer"] }\n'
        "action = [{ gain = { food = 1 } }]\n"
    )
    figure, setting = check(path).notes
    assert figure.endswith('did you mean "bear"?') and setting.endswith('did you mean "storm"?')


def test_a_save_or_a_position_is_known_for_what_it_is():
    samples = Path(__file__).parent / "samples"
    for name, kind in (("format-1.paleo", "a saved game"), ("position.toml", "a position")):
        (fault,) = check(samples / name).faults
        assert f"{kind}, and not a card set" in fault
