import json
import os
import shutil
import struct
import subprocess
import sys

import pytest

from paleo_desktop import Game, load_box, save_game
from paleo_desktop.cli import main
from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.ui.app import startup
from paleo_desktop.ui.platform import system
from paleo_desktop.version import __version__
from tests.support.sessions import game_in

linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")


def python(*arguments, **variables):
    """In a process of its own, with no display."""
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in screens} | variables
    return subprocess.run(
        [sys.executable, *map(str, arguments)], env=environment, capture_output=True, timeout=120
    )


def paleo(*arguments, **variables):
    return python("-m", "paleo_desktop", *arguments, **variables)


def size_of(png):
    data = png.read_bytes()
    assert data.startswith(b"\x89PNG")
    return struct.unpack(">II", data[16:24])


@pytest.fixture
def opened(monkeypatch):
    """The games that a window would have opened on."""
    games = []
    monkeypatch.setattr(startup, "run", lambda game, language: games.append(game) or 0)
    return games


def test_the_window_opens_on_the_start_screen_a_new_game_or_a_file(opened, tmp_path):
    game = Game.new(load_box(), ["A", "B"], 3, 0)
    save_game(game, tmp_path / "Zoë.paleo")
    for arguments in (
        [],
        ["--modules", "b, a", "--groups", "3", "--seed", "0"],
        [str(tmp_path / "Zoë.paleo")],
    ):
        assert main(arguments) == 0
    assert opened[0] is None
    assert game_in(opened[1]).position() == game.position()
    assert opened[2] == tmp_path / "Zoë.paleo"


@pytest.mark.parametrize("command", ["", "check", "simulate", "screenshot"])
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    assert capsys.readouterr().out.startswith(f"usage: paleo {command}")


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"paleo {__version__}\n"


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("missing.paleo", "missing.paleo: cannot be read"),
        ("simulat --games 3", "did you mean simulate?"),
        ("--modules A,Q", "no module 'Q'"),
        ("--modules A", "two different modules"),
        ("--groups 5", "from 1 to 4"),
        ("--seed x", "'x' is not a whole number"),
        ("game.paleo --seed 1", "cannot go with a FILE"),
        ("--colour", "unrecognized"),
        ("simulate --games 0", "--games"),
        ("simulate --jobs -1", "--jobs"),
        ("simulate --player nobody", "greedy"),
        ("simulate --box nowhere", "nowhere: cannot be read"),
        ("screenshot", "OUT.png"),
        ("screenshot game.paleo", "does not end in .png"),
        ("screenshot out.png --size big", "'big' is not a size"),
        ("screenshot out.png --size 0x0", "is not a size"),
        ("screenshot out.png --size 99999x99999", "is not a size"),
        ("screenshot nowhere/out.png", "cannot be written"),
    ],
)
def test_bad_input_gets_one_clear_line(command, said, capsys, opened, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(command.split()) != 0
    out, error = capsys.readouterr()
    (line,) = error.splitlines()
    assert said in line
    assert not out and not opened and not list(tmp_path.iterdir())


def test_check_counts_the_bundled_cards(capsys):
    assert main(["check", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["faults"], report["cards"]["A"], report["cards"]["B"]) == ([], 9, 11)


def test_check_gives_a_line_for_each_fault(tmp_path, capsys):
    box = shutil.copytree(bundled("cards"), tmp_path / "box")
    file = box / "module-a.toml"
    file.write_text(file.read_text("utf-8").replace("\ngain =", "\ngian =", 2), "utf-8")
    assert main(["check", str(box)]) == 1
    lines = capsys.readouterr().out.splitlines()
    assert sum("module-a.toml" in line and "gian" in line for line in lines) == 2


def test_simulate_reports_the_same_games_on_any_number_of_processes(capsys):
    command = ["simulate", "--modules", "A,B", "--groups", "2", "--games", "4", "--seed", "5", "--json"]
    assert main(command) == 0
    alone, shared = json.loads(capsys.readouterr().out), json.loads(paleo(*command, "--jobs", 2).stdout)
    assert {"games", "wins", "mean_days", "decisions", "seconds"} <= set(alone)
    assert alone["games"] == 4
    assert alone | {"seconds": 0} == shared | {"seconds": 0}


def test_check_and_simulate_do_not_load_qt():
    script = (
        "import sys; from paleo_desktop.cli import main; main(['check']); main(['simulate', '--games', '1']);"
        "sys.exit('PySide6' in sys.modules)"
    )
    done = python("-c", script)
    assert done.returncode == 0
    assert b"No faults" in done.stdout and b" of 1" in done.stdout


def test_output_survives_a_windows_console(tmp_path):
    done = paleo("check", tmp_path / "Zoë-石.toml", PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (1, b"")
    assert "Zoë-\\u77f3.toml" in done.stdout.decode("cp1252")


def test_a_screenshot_needs_no_display(tmp_path):
    done = paleo("screenshot", tmp_path / "table.png")
    assert done.returncode == 0, done.stderr
    assert size_of(tmp_path / "table.png") == (1280, 660)


def test_a_screenshot_draws_the_file_that_it_is_given(tmp_path, qapp):
    save_game(Game.new(load_box(), groups=4, seed=9), save := tmp_path / "game.paleo")
    pictures = [tmp_path / f"{name}.png" for name in ("saved", "same", "other")]
    for picture, source in zip(pictures, ([str(save)], ["--groups=4", "--seed=9"], []), strict=True):
        assert main(["screenshot", str(picture), "--size", "1093x530", *source]) == 0
    assert size_of(pictures[0]) == (1093, 530)
    assert pictures[0].read_bytes() == pictures[1].read_bytes() != pictures[2].read_bytes()


@linux
@pytest.mark.parametrize(
    ("variables", "said"), [({}, b"no display"), ({"QT_QPA_PLATFORM": "absent"}, b"absent")]
)
def test_with_nowhere_to_open_a_window_it_says_so_and_does_not_abort(variables, said):
    done = paleo(**variables)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert said in line


@linux
def test_a_missing_library_is_named_with_its_package(monkeypatch, capsys):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(system, "_loads", lambda name: name != "libxcb-cursor.so.0")
    monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
    assert main([]) == 1
    assert capsys.readouterr().err.endswith("apt-get install libxcb-cursor0\n")
