"""However a file is damaged, a reader gives a value that can be played, or a `FileError`."""

import json
import os
import shutil
import tomllib
from contextlib import suppress
from hashlib import sha256
from itertools import islice
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.box.position import load_position
from paleo_desktop.files.saves.format import SAVE_FORMAT, load_game
from paleo_desktop.files.saves.history import read_history
from paleo_desktop.files.saves.library import unfinished
from paleo_desktop.files.settings import SETTINGS_FORMAT, SKULL_WARNING, Settings
from paleo_desktop.model.game import Game
from tests.files.playing import SAMPLES, decisions

SAVE = (SAMPLES / f"format-{SAVE_FORMAT}.paleo").read_bytes()
POSITION = (SAMPLES / "position.toml").read_bytes()
FINISHED = (SAMPLES / f"history-{SAVE_FORMAT}.paleo").read_bytes()
SETTINGS = (SAMPLES / f"settings-{SETTINGS_FORMAT}.json").read_bytes()
BOX_FILES = sorted(path.name for path in (SAMPLES / "box").iterdir())

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=int(os.environ.get("PALEO_EXAMPLES", 60))
)
words = st.sampled_from(["", "food", "free", "night", "join", "group", "reeds", "fowler", "any_tool", "over"])
values = st.recursive(
    words
    | st.integers(-2, 6)
    | st.integers()
    | st.booleans()
    | st.none()
    | st.floats()
    | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=2),
    max_leaves=4,
)
scraps = st.binary(max_size=3) | st.sampled_from([bytes([byte]) for byte in b"[]{}\"'=.,#\n\\ 09"])
splices = st.lists(
    st.tuples(st.randoms(use_true_random=True), st.integers(0, 12), scraps), min_size=1, max_size=3
)
changes = st.lists(st.tuples(st.randoms(use_true_random=True), values), min_size=1, max_size=2)


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("damaged")


def spliced(data, edits):
    for random, length, scrap in edits:
        start = random.randrange(len(data) + 1)
        data = data[:start] + scrap + data[start + length :]
    return data


def slots(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from slots(value[key])


def change(document, edits):
    for random, value in edits:
        if not (found := list(slots(document))):
            return
        holder, key = random.choice(found)
        if random.random() < 0.2:
            del holder[key]
        else:
            holder[key] = value


def play_a_little(game):
    for now in islice(decisions(game), 25):
        assert now.view()


@seeded
@given(st.sampled_from(BOX_FILES), splices)
def test_a_damaged_box(scratch, name, edits):
    folder = shutil.copytree(SAMPLES / "box", scratch / "box", dirs_exist_ok=True)
    (folder / name).write_bytes(spliced((folder / name).read_bytes(), edits))
    with suppress(FileError):
        box = load_box(folder)
        for level in box.levels:
            play_a_little(Game.new(box, level.modules))


@seeded
@given(splices)
def test_a_damaged_position_file(scratch, edits):
    (scratch / "position.toml").write_bytes(spliced(POSITION, edits))
    with suppress(FileError):
        play_a_little(load_position(scratch / "position.toml"))


@seeded
@given(changes)
def test_a_position_with_odd_values(edits):
    position = tomllib.loads(POSITION.decode())
    change(position, edits)
    with suppress(FileError):
        play_a_little(load_position(position))


@seeded
@given(splices)
def test_a_damaged_save_never_opens_as_another_game(scratch, edits):
    (scratch / "bytes.paleo").write_bytes(spliced(SAVE, edits))
    with suppress(FileError):
        loaded = load_game(scratch / "bytes.paleo")
        assert loaded.state == load_game(SAMPLES / f"format-{SAVE_FORMAT}.paleo").state


@seeded
@given(st.sampled_from(["kit", "cards", "state", "start", "history", "undone"]), changes)
def test_a_save_with_odd_values_and_a_fresh_checksum(scratch, part, edits):
    document = json.loads(SAVE)
    change(document["game"][part], edits)
    document["sha256"] = sha256(json.dumps(document["game"], separators=(",", ":")).encode()).hexdigest()
    (scratch / "values.paleo").write_text(json.dumps(document))
    with suppress(FileError):
        game = load_game(scratch / "values.paleo")
        assert game.outcome or game.play(game.legal_moves()[0]) is not None


def fresh_home(scratch):
    return UserDirs.at(Path(mkdtemp(dir=scratch)))


def put(file, data):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)


def is_kept(home, data):
    return any(file.is_file() and file.read_bytes() == data for file in home.data.rglob("*"))


@seeded
@given(splices, changes, st.booleans())
def test_damaged_settings_give_settings_and_are_kept(scratch, edits, odd, as_bytes):
    document = json.loads(SETTINGS)
    change(document, odd)
    data = spliced(SETTINGS, edits) if as_bytes else json.dumps(document).encode()
    home = fresh_home(scratch)
    put(home.settings, data)
    assert Settings(home)[SKULL_WARNING] in (True, False)
    assert is_kept(home, data)


@seeded
@given(splices, changes, st.booleans())
def test_a_damaged_first_line_never_stops_a_list(scratch, edits, odd, as_bytes):
    line, rest = FINISHED.split(b",\n", 1)
    head = json.loads(line + b"}")
    change(head, odd)
    data = (spliced(line, edits) if as_bytes else json.dumps(head).encode()[:-1]) + b",\n" + rest
    home = fresh_home(scratch)
    put(home.games / "a.paleo", data)
    (entry,) = unfinished(home)
    assert entry.summary or str(entry.path) in str(entry.fault)
    assert entry.when.astimezone()
    (home.games / "a.paleo").unlink()
    put(home.history / "a.paleo", data)
    history = read_history(home)
    assert len(history.entries) + len(history.notices) == 1
    assert history.with_groups(1).won == 0
    assert is_kept(home, data)
