"""Editing a file's text: what is changed is right, and the rest is left alone."""

import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.box.loader import load_box, toml_files
from paleo_desktop.files.custom.draft import HEAD, Draft, EntryKind
from paleo_desktop.files.custom.draft_file import DraftFile
from paleo_desktop.files.custom.shorthand import Term, read_line, with_more, write_line
from paleo_desktop.files.toml.line_index import comments
from tests.files.own import MODULE, put

TOOLS = tuple(load_box().kit.tools)
BY_HAND = """# Typed in on a Sunday
format = 1

[[Card]]   # my favourite
ID = 'seal'
Title   = "Seal"  # was "Walrus"
back = "river"

# the easy way
[[card.action]]
gain = { Food = "2" }  # too much?

[[card.action]]
gain.wood = 1  # dotted
gain.stone = 1

# Red cards

# ask Ana
[[card]]
id = "squall"
action = [
  { suffer = { damage = 1 } },  # ouch
]
[card.art]  # a table of its own
setting = "storm"

[set]
id = "K"  # the next letter
name = "Shore"
# the end
"""


def test_an_edit_changes_one_line_and_keeps_its_comment():
    draft = Draft.of(BY_HAND, EntryKind.CARDS)
    lines = zip(draft.text.split("\n"), draft.put(0, ("title",), 'A "Seal"').text.split("\n"), strict=True)
    assert [new for old, new in lines if old != new] == ['Title   = "A \\"Seal\\""  # was "Walrus"']


def test_a_heading_stays_when_its_first_card_moves_or_goes():
    draft = Draft.of(BY_HAND, EntryKind.CARDS)
    moved = draft.moved(1, 0).text
    assert moved.index("# ask Ana") < moved.index("# Red cards") < moved.index("# my favourite")
    assert "# Red cards" in draft.without(1).text and "# ask Ana" not in draft.without(1).text


@pytest.mark.parametrize(
    "text",
    [
        'card = [{ id = "a" }]  # kept\nset = { id = "K" }',
        '[card]\nid = "a"  # kept\n[card.action]\nlabel = "x"',
        "```toml\n[[card]]\nid = “a”  # kept\n```",
    ],
)
def test_other_layouts_can_be_edited(text):
    draft = (
        Draft.of(text, EntryKind.CARDS).put(0, ("action", 0, "gain"), {"food": 1}).put(HEAD, ("name",), "N")
    )
    data = tomllib.loads(draft.text)
    assert (data["card"][0]["id"], data["card"][0]["action"][0]["gain"]) == ("a", {"food": 1})
    assert data["set"]["name"] == "N" and "# kept" in draft.text


def test_tools_are_renamed_and_reordered():
    draft = Draft.of((bundled("cards") / "tools.toml").read_text("utf-8"), EntryKind.TOOLS)
    changed = (
        draft.put(0, ("name",), "Fat Lamp").put(0, ("count",), 2).moved(0, 1).put(HEAD, ("idea_slots",), 6)
    )
    data = tomllib.loads(changed.text)
    assert list(data["tool"])[:2] == ["hand_axe", "fat_lamp"]
    assert (data["tool"]["fat_lamp"]["count"], data["idea_slots"]) == (2, 6)
    assert comments(changed.text) == comments(draft.text)


_VALUES = st.none() | st.booleans() | st.integers(-5, 200) | st.text(max_size=8)
_VALUES |= st.dictionaries(st.sampled_from(["food", "a_b", "é"]), st.integers(0, 9), min_size=1)
_PATHS = [("title",), ("art", "setting"), ("human", "health"), ("action", 0, "gain"), ("action", 1, "gain")]


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(0, 1), st.sampled_from(_PATHS), _VALUES), max_size=5))
def test_any_edits_read_back_and_lose_no_comment(edits):
    draft = Draft.of(BY_HAND, EntryKind.CARDS)
    for index, path, value in edits:
        other = draft.data(1 - index)
        draft = Draft.of(draft.put(index, path, value).text, EntryKind.CARDS)
        assert draft.get(index, path) == value and draft.data(1 - index) == other
    assert sorted(comments(draft.text)) == sorted(comments(BY_HAND))


@pytest.mark.parametrize("path", toml_files(bundled("cards")), ids=lambda path: path.stem)
def test_a_bundled_file_is_cut_up_without_a_change(path, home):
    assert DraftFile(home, path).read_if_changed().text == path.read_text("utf-8")


def test_a_change_from_elsewhere_is_kept_aside(home):
    file = DraftFile(home, put(home.cards, "k/set.toml", MODULE))
    mine = file.read_if_changed().put(HEAD, ("name",), "Mine")
    assert file.write(mine) is None
    file.path.write_text(MODULE + "# theirs\n", "utf-8")
    assert file.write(mine).read_text("utf-8").endswith("# theirs\n")
    assert file.path.read_text("utf-8") == mine.text


@pytest.mark.parametrize(
    ("part", "line", "table"),
    [
        (Term.GAIN, "3f pelt v", {"food": 3, "pelt": 1, "victory": 1}),
        (Term.GAIN, "Food 2 Hand Axe 1", {"food": 2, "hand_axe": 1}),
        (Term.GAIN, "a pelt and 2 torches, secret 23", {"pelt": 1, "torch": 2, "secret": 23}),
        (Term.GAIN, "pelt secret 4", {"pelt": 1, "secret": 4}),
        (Term.GAIN, "ignore danger, 2 fod, 4", {"ignore_danger": True, "fod": 2, "?": 4}),
        (Term.PAY, "2c 2 wood or 2 stone", {"cards": 2, "wood_or_stone": 2}),
        (Term.PAY, "2 wood/axe, any t", {"wood_or_hand_axe": 2, "any_tool": 1}),
        (Term.PAY, "2 wood o", {"wood": 2}),
        (Term.NEEDS, "2 a 3 s or sk 1 die", {"awareness": 2, "strength_or_skill": 3, "dice": 1}),
        (
            Term.NEEDS,
            "tent, 3 humans, card old-bull",
            {"holding": {"tent": 1}, "humans": 3, "card": "old-bull"},
        ),
        (Term.NEEDS, "5 grey wolf in the graveyard", {"graveyard": {"grey_wolf": 5}}),
        (Term.SUFFER, "2d s death", {"damage": 2, "skull": 1, "death": 1}),
    ],
)
def test_shorthand(part, line, table):
    assert read_line(line, part, TOOLS) == table
    assert read_line(write_line(table, part), part, TOOLS) == table


def test_an_icon_adds_one_and_takes_one_away():
    assert with_more({"strength": 2}, "tent", 1, Term.NEEDS, TOOLS) == {"strength": 2, "holding": {"tent": 1}}
    assert with_more({"food": 1, "wood": 2}, "food", -1, Term.PAY, TOOLS) == {"wood": 2}


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(Term),
    st.lists(st.sampled_from([*"2,/#_²", "or", "s", "secret", "card", "graveyard", "a"])),
)
def test_any_line_can_be_typed_and_kept(part, words):
    table = read_line(" ".join(words), part, TOOLS)
    draft = Draft.of(MODULE, EntryKind.CARDS).put(1, ("action", 0, "gain"), table)
    assert Draft.of(draft.text, EntryKind.CARDS).readable and isinstance(write_line(table, part), str)


def test_a_cost_may_be_typed_with_its_minus_as_cards_print_it():
    assert read_line("-2 c, −1 wood", Term.PAY, TOOLS) == {"cards": 2, "wood": 1}
