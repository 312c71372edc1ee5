"""The editor, by mouse and keys."""

import os
import re
import tomllib
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel

from paleo_desktop import load_box
from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.box.loader import toml_files
from paleo_desktop.files.custom.draft import HEAD
from paleo_desktop.files.custom.merged_box import load_own_box
from paleo_desktop.files.custom.templates import copy_file
from paleo_desktop.model.cards import Art
from paleo_desktop.ui.app import self_test
from paleo_desktop.ui.art.illustration.compose import paint_picture
from paleo_desktop.ui.editor import autofill
from paleo_desktop.ui.editor.document import Document
from paleo_desktop.ui.editor.fields import Key, Line
from paleo_desktop.ui.editor.pages import FieldKind, page
from paleo_desktop.words.custom_sets import field_name
from tests.files.own import MODULE, png, put
from tests.support.mouse import Hands
from tests.ui.editor.using import begin, click_field, click_icon, field, fill, keys, pick, write
from tests.ui.screens.driving import buttons, click, make_moves, open_menu, said, visible

GUIDE = (Path(__file__).parents[3] / "docs" / "own-cards.md").read_text("utf-8")


def on_disk(work):
    return tomllib.loads(work.path.read_text("utf-8"))


def edit(open_studio, home, text=MODULE):
    put(home.cards, "k/set.toml", text)
    studio = open_studio()
    click(studio.showing, "Edit")
    return studio, studio.work


def choose_file(window, path):
    (chooser,) = visible(window, QFileDialog)
    chooser.setDirectory(str(path.parent))
    chooser.focusWidget().setText(path.name)
    chooser.accept()
    window.activateWindow()


def test_the_guides_module_is_made_by_mouse_and_keys_and_then_played(window, studio, home):
    work = begin(studio, "A new module")
    write("The Shore")
    keys("PgDown")
    write("Spring Tide")
    fill(studio, "Action 1: Pay", "wood or stone")
    keys("Ctrl+N")
    write("Tall Reeds\nr")
    keys("Ctrl+1")
    write("\n1c\n2 wood")
    keys("Ctrl+2")
    write("2 sk\n2c\nv\n\n\nr")
    click(studio.showing, "Add a card")
    write("Hungry Bear")
    click_field(studio, "Back")
    pick(studio, "Red")
    click_field(studio, "Danger")
    click_field(studio, "Action 1: Needs")
    for _ in range(5):
        click_icon(studio, "strength")
    click_icon(studio, "strength", Qt.MouseButton.RightButton)
    fill(studio, "Action 1: Gain", "3f pelt v\n\n\nr")
    fill(studio, "Action 2: Suffer", "2d\n ")
    assert "3 food, a pelt and a victory token" in studio.showing.preview.text()
    keys("Esc")
    assert on_disk(work) == tomllib.loads(re.search(r"```toml\n(.*?)```", GUIDE, re.DOTALL)[1])

    click(studio.showing, "Play it")
    assert "K · The Shore" in said(window)
    click(window.showing, "Begin")
    make_moves(window, 3)
    game = window.session.game
    assert len(game.history()) >= 3 and "spring-tide" in game.position()["missions"]
    open_menu(window)
    assert "Own cards" in said(window) and "Copy" not in buttons(window.showing)


def test_a_card_is_tried_on_a_table_that_is_not_saved(open_studio, home, window):
    studio, _work = edit(open_studio, home)
    keys("PgDown", "PgDown", "Ctrl+T")
    table = studio.showing.table
    food = table.session.game.position()["storage"]["food"]
    (move,) = [move for move in table.session.game.legal_moves() if "action 1 of Basking Seal" in str(move)]
    Hands(table).make(move, dragging=False)
    assert table.session.game.position()["storage"]["food"] == food + 3 and not home.games.exists()
    click(studio.showing, "Keep this game")
    assert window.page is window.table and window.session.game.position()["storage"]["food"] == food + 3


@pytest.mark.parametrize("path", toml_files(bundled("cards")), ids=lambda path: path.stem)
def test_a_bundled_file_survives_having_every_field_typed_again(qapp, home, path):
    """Each field is shown, and what it shows is read back as if it had been typed."""
    text = path.read_text("utf-8")
    work = Document(home, put(home.cards, f"copy/{path.name}", text))
    made = {}
    for entry in range(HEAD, len(work.draft.blocks)):
        work.open(entry)
        for spec in (spec for row in page(work) for spec in row):
            if spec.kind in (
                FieldKind.TEXT,
                FieldKind.NUMBER,
                FieldKind.LIST,
                FieldKind.FIGURES,
                FieldKind.COUNTS,
            ):
                if "line" not in made:
                    made["line"] = Line(spec)
                    made["line"].edited.connect(lambda *edit: work.change(autofill.with_value(work, *edit)))
                made["line"].tools = work.tools
                made["line"].present(spec, work.draft.get(work.entry, spec.path))
                made["line"].textEdited.emit(made["line"].text())
            elif spec.kind in (FieldKind.CHOICE, FieldKind.OPEN_CHOICE) and (
                value := work.draft.get(work.entry, spec.path)
            ):
                key = made.get("key") or made.setdefault("key", Key(spec))
                key.present(spec, value)
                assert key.choice.value == value or value == "wall"
    assert work.draft.text == text and not work.verdict.faults


def test_every_key_of_the_bundled_files_has_a_field(qapp, home):
    for path in toml_files(bundled("cards")):
        work = Document(home, put(home.cards, f"copy/{path.name}", path.read_text("utf-8")))
        for entry in range(HEAD, len(work.draft.blocks)):
            work.open(entry)
            data, fields = work.draft.data(work.entry), {spec.path for row in page(work) for spec in row}
            written = {(key,) for key in data if key not in ("format", "action", "art", "human")}
            written |= {(key, inner) for key in ("art", "human") for inner in data.get(key, ())}
            written |= {
                ("action", row, key) for row, each in enumerate(data.get("action", ())) for key in each
            }
            assert written <= fields, path
        work.path.unlink()


def test_a_copy_is_changed_and_the_bundled_file_is_not(studio, home):
    before = (bundled("cards") / "base.toml").read_bytes()
    work = begin(studio, "Copy a bundled set", "Base cards")
    keys("PgDown")
    fill(studio, "Flavour", "<b>Mine</b>")
    keys("Esc")
    lines = zip(before.decode().splitlines(), work.path.read_text("utf-8").splitlines(), strict=True)
    assert [new for old, new in lines if old != new] == ['text = "<b>Mine</b>"']
    assert (bundled("cards") / "base.toml").read_bytes() == before
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in studio.findChildren(QLabel))


def test_a_copy_can_become_a_module_of_its_own(studio):
    work = begin(studio, "Copy a bundled set", "E · " + next(s.name for s in load_box().sets if s.id == "E"))
    click_field(studio, "Stands in for")
    pick(studio, "Nothing")
    work.check()
    assert (work.verdict.card_set.id, work.verdict.stands_for, work.verdict.faults) == ("K", None, [])


def test_a_fault_shows_beside_its_field_and_the_draft_is_saved_all_the_same(open_studio, home, qtbot):
    studio, work = edit(open_studio, home)
    keys("PgDown", "PgDown")
    fill(studio, "Action 1: Gain", "2 fod")
    gain = field(studio, "Action 1: Gain")
    qtbot.waitUntil(lambda: 'did you mean "food"' in gain.accessibleDescription())
    (label,) = [label for label in visible(studio.showing.form, QLabel) if "fod" in label.text()]
    assert 0 <= label.y() - gain.geometry().bottom() < 12 and gain.text() == "2 fod"
    qtbot.waitUntil(lambda: on_disk(work)["card"][1]["action"][0]["gain"] == {"fod": 2})
    keys("PgUp", "PgUp")
    click(studio.showing, "1 fault")
    assert studio.showing.form.focused is gain


def test_undo_and_redo_go_by_field_and_lead_back_to_it(open_studio, home, window):
    studio, work = edit(open_studio, home)
    keys("PgDown", "PgDown")
    write("Old Wolf\n")
    keys("Ctrl+D", "Alt+Up", "Alt+Up", "Ctrl+L", "Del")
    assert [item.title for item in studio.showing.roll.entries[1:]] == ["Spring Tide", "Old Wolf"]
    last = work.draft
    keys(*["Ctrl+Z"] * 4)
    assert field(studio, "Title").text() == "Old Wolf" and len(work.draft.blocks) == 2
    next(action for action in window.menus.children() if action.text() == "&Undo").trigger()
    assert work.draft.text == MODULE and studio.showing.form.focused.text() == "Basking Seal"
    keys(*["Ctrl+Y"] * 5)
    assert work.draft == last


def test_cards_are_dragged_and_actions_are_moved(open_studio, home):
    studio, work = edit(open_studio, home)
    roll = studio.showing.roll
    lower, upper = (roll.visualItemRect(roll.item(row)).center() for row in (2, 1))
    QTest.mousePress(roll.viewport(), Qt.MouseButton.LeftButton, pos=lower)
    QTest.mouseMove(roll.viewport(), upper + QPoint(0, 1))
    QTest.mouseRelease(roll.viewport(), Qt.MouseButton.LeftButton, pos=upper)
    fill(studio, "Action 2: Gain", "stone")
    click_field(studio, "Action 2: Move this action up")
    click_field(studio, "Action 2: Delete this action")
    assert work.draft.data(0)["action"] == [{"gain": {"stone": 1}}] and work.draft.data(0)["id"] == "seal"


def test_a_secret_and_dice_are_brought_by_the_module(open_studio, home):
    studio, work = edit(open_studio, home)
    keys("PgDown", "PgDown", "Ctrl+1")
    write("die\n\n")
    click_icon(studio, "secret")
    click_field(studio, "Action 1: Write secret 23")
    write("Whale")
    keys("Esc")
    assert studio.work is work and not work.verdict.faults
    assert (work.verdict.card_set.dice, work.verdict.card_set.secrets) == (True, (23,))


def test_the_tool_table_and_the_levels(studio, home):
    begin(studio, "The tool table")
    keys("Ctrl+N")
    write("Harpoon\n2\n2 str\n\n2w")
    keys("Esc")
    begin(studio, "The levels")
    keys("Ctrl+N")
    write("Mine\nc f")
    keys("Esc")
    box = load_own_box(home.cards).box
    assert (box.kit.tools["harpoon"].count, box.kit.tools["harpoon"].gives.strength) == (2, 2)
    assert (box.levels[-1].name, box.levels[-1].modules) == ("Mine", ("C", "F"))


def test_a_file_that_is_not_toml_is_named_and_mended_as_text(open_studio, home, window):
    put(home.cards, "k/set.toml", MODULE.replace('back = "river"', 'back = river"'))
    click(window.showing, "New game")
    assert "1 set has faults" in " ".join(buttons(window.showing))
    keys("Esc")
    studio = open_studio()
    assert "Line 22" in said(window)
    click(studio.showing, "Mend it")
    keys(*["Right"] * 7)
    write('"')
    keys("Esc", "Esc")
    assert (home.cards / "k/set.toml").read_text("utf-8") == MODULE and studio.shelf.chosen.in_use


def test_closing_saves_the_last_key_or_asks(open_studio, home, window, monkeypatch):
    _studio, work = edit(open_studio, home)
    write("Kept")

    def full(_handle):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert not window.close() and "no space left" in said(window)
    click(window.showing, "Keep editing")
    assert window.close() and on_disk(work)["set"]["name"] == "Kept"


def test_a_change_made_in_another_program_comes_in(open_studio, home):
    studio, work = edit(open_studio, home)
    keys("Esc")
    work.path.write_text(MODULE.replace("The Shore", "Theirs"), "utf-8")
    click(studio.showing, "Edit")
    assert field(studio, "Name").text() == "Theirs"


def colour_of(art):
    image = QImage(40, 30, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_picture(painter, QRectF(image.rect()), art)
    return image.pixelColor(20, 15)


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
def test_a_photograph_is_shrunk_drawn_exported_and_imported(open_studio, home, window, tmp_path):
    photo = QImage(2400, 1200, QImage.Format.Format_RGB32)
    photo.fill(QColor(0, 0, 255))
    photo.setText("Comment", "taken at home")
    assert photo.save(str(tmp_path / "My Seal.jpg"))
    studio, work = edit(open_studio, home)
    keys("PgDown")
    window.file_dropped.emit(tmp_path / "My Seal.jpg")
    art = work.card(0)[0].art
    kept = home.cards / art.picture
    assert QImage(str(kept)).width() == 1200 and b"at home" not in kept.read_bytes()
    assert colour_of(art).blue() > 250
    keys("Esc")
    click(studio.showing, "Export…")
    choose_file(window, tmp_path / "shore.paleoset")
    click(studio.showing, "Delete")
    click(window.showing, "Delete")
    assert colour_of(art) == colour_of(Art(art.setting, art.figures))
    window.lobby.show_start()
    window.open(tmp_path / "shore.paleoset")
    assert "shore.paleoset holds The Shore." in said(window)
    click(window.showing, "Not now")
    assert not load_own_box(home.cards).verdicts
    for news in ("Imported K · The Shore.", "You already have K · The Shore. It is switched on."):
        window.file_dropped.emit(tmp_path / "shore.paleoset")
        click(window.showing, "Add them")
        assert window.page is studio and window.toast.text() == news
    assert (
        colour_of(next(each for each in load_own_box(home.cards).box.sets if each.own).cards[0].art).blue()
        > 250
    )


def test_a_picture_past_the_limit_is_refused(open_studio, home, window, tmp_path):
    _studio, work = edit(open_studio, home)
    keys("PgDown")
    window.file_dropped.emit(put(tmp_path, "huge.png", png(9000, 9000)))
    assert "25,000,000 pixels" in said(window) and work.draft.text == MODULE


def test_the_new_game_screen_follows_the_switch(studio, home, window):
    copy_file(home.cards, "levels.toml").write_text('[[level]]\nname = "Mine"\nmodules = ["C", "F"]', "utf-8")
    keys("Esc")
    click(window.showing, "New game")
    assert "Mine" in buttons(window.showing)
    click(window.showing, "My cards: 1 on")
    click(studio.showing, "In new games")
    keys("Esc")
    assert "Mine" not in buttons(window.showing) and load_box().levels[0].name in buttons(window.showing)


def test_a_hundred_games_show_progress_and_can_be_stopped(open_studio, home, window, qtbot):
    studio, _work = edit(
        open_studio, home, MODULE + "[[card.action]]\nneeds = { skill = 99 }\nlabel = 'Never'\n"
    )
    click(studio.showing, "Play 100 games")
    screen = studio.showing
    qtbot.waitUntil(lambda: bool(screen.roll.entries), timeout=90_000)
    click(screen, "Stop")
    qtbot.waitUntil(lambda: "Play again" in buttons(screen), timeout=30_000)
    assert screen.run.standing.games < 100 and "Its true rate" in said(window)
    assert all(level.name in said(window) for level in load_box().levels)
    screen.roll.setFocus()
    keys("End", "Return")
    assert studio.showing.form.focused.text() == "99 skill"


def test_letters_pick_the_same_back_whatever_it_was(open_studio, home):
    _studio, work = edit(open_studio, home)
    keys("PgDown", "PgDown")
    for letters, back in (("r", "river"), ("re", "red"), ("r", "river"), ("rr", "red"), ("m", "mountain")):
        write(f"\n{letters}")
        keys("Shift+Return")
        assert work.draft.get(1, ("back",)) == back


def test_the_self_test_covers_the_editor(qapp, unpainted, monkeypatch):
    monkeypatch.setattr(self_test, "_require_picture", lambda *_: None)
    assert "exported" in self_test.CHECKS["editor"]()


def test_escape_leads_back_from_a_tried_card(open_studio, home):
    studio, _work = edit(open_studio, home)
    editing = studio.showing
    keys("PgDown", "PgDown", "Ctrl+T")
    assert studio.showing is not editing
    keys("Esc")
    assert studio.showing is editing


def test_the_shelf_tells_of_faults_by_card_and_field_and_leads_to_the_first(open_studio, home, window):
    put(home.cards, "k/set.toml", MODULE)
    put(home.cards, "l/set.toml", MODULE.replace('"K"', '"L"').replace("food", "fod"))
    studio = open_studio()
    keys("Down")
    assert 'Basking Seal, action 1, Gain: "fod" is not known' in said(window)
    assert 'Spring Tide, Id: The id "spring-tide" is already used in K · The Shore;' in said(window)
    assert not re.search(r"toml|line \d", said(window))
    click(studio.showing, "Mend it")
    assert (studio.work.entry, window.focusWidget().accessibleName()) == (0, "Id")


@pytest.mark.parametrize("name", ["humans.toml", "tools.toml", "levels.toml", "secrets.toml", ""])
def test_a_fault_calls_its_field_what_the_form_calls_it(qapp, home, name):
    text = (bundled("cards") / name).read_text("utf-8") if name else MODULE
    work = Document(home, put(home.cards, f"copy/{name or 'set.toml'}", text))
    for entry in (HEAD, 0):
        work.open(entry)
        for spec in (spec for row in page(work) for spec in row):
            if spec.caption and spec.kind not in (FieldKind.HEADING, FieldKind.ORDER):
                assert field_name(spec.path, of_a_card=entry != HEAD).endswith(spec.caption)
