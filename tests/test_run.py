"""The set-up script, with the commands that it would run recorded instead."""

import importlib.util
import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

CHECKOUT = Path(__file__).parent.parent


@pytest.fixture
def run(tmp_path):
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(CHECKOUT / name, tmp_path)
    spec = importlib.util.spec_from_file_location("run", tmp_path / "run.py")
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    script.commands = []

    def record(*command, **_variables):
        script.commands.append(command)
        python = script.program(script.ENVIRONMENT, "python")
        python.parent.mkdir(parents=True, exist_ok=True)
        python.touch()
        return True

    script.succeeds, script.uv_works = record, lambda uv: True
    return script


def test_packages_are_installed_only_when_something_is_wanting(run):
    def installs(*, tools):
        run.commands.clear()
        run.install_packages(tools=tools)
        return len(run.commands)

    assert [installs(tools=tools) for tools in (False, False, True, True, False)] == [1, 0, 1, 0, 0]
    (run.ROOT / "pyproject.toml").write_text("changed")
    assert installs(tools=False) == 1


def test_a_failed_install_is_tried_again(run):
    record, run.succeeds = run.succeeds, lambda *command, **_: not record(*command)
    for _ in range(2):
        with pytest.raises(run.Stop, match="network"):
            run.install_packages(tools=False)


@pytest.mark.parametrize("minor", [10, 15])
def test_a_python_that_is_too_old_or_too_new_is_explained(run, minor):
    run.sys = SimpleNamespace(version_info=(3, minor, 0))
    with pytest.raises(run.Stop, match=rf"this is Python 3\.{minor}, .* needs 3\.11 to 3\.14"):
        run.main([])


def test_a_python_without_venv_is_explained(run, monkeypatch):
    run.uv_works = lambda uv: False
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(run.Stop, match=r"apt-get install python3\.\d+-venv"):
        run.main([])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")
@pytest.mark.parametrize("root", [True, False])
def test_only_root_installs_system_libraries(run, monkeypatch, root):
    def load(name):
        if name == "libEGL.so.1":
            raise OSError

    run.ROOT = CHECKOUT
    monkeypatch.setattr("ctypes.CDLL", load)
    monkeypatch.setattr(os, "geteuid", lambda: 0 if root else 1000)
    monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
    with pytest.raises(run.Stop, match="sudo apt-get install libegl1"):
        run.install_libraries(window=False)
    assert [command[-1] for command in run.commands if "install" in command] == ["libegl1"] * root


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")
@pytest.mark.parametrize("root", [True, False])
def test_a_missing_library_for_sound_stops_a_bundle_but_not_a_game(run, monkeypatch, capsys, root):
    def load(name):
        if name == "libpulse.so.0":
            raise OSError

    run.ROOT = CHECKOUT
    monkeypatch.setattr("ctypes.CDLL", load)
    monkeypatch.setattr(os, "geteuid", lambda: 0 if root else 1000)
    monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
    run.install_libraries(window=True)
    assert "the game will be silent" in capsys.readouterr().err
    assert [command[-1] for command in run.commands if "install" in command] == ["libpulse0"] * root
    with pytest.raises(run.Stop, match="sudo apt-get install libpulse0"):
        run.install_libraries(window=False, bundling=True)


@pytest.mark.parametrize(
    ("arguments", "window"),
    [("", True), ("a.paleo", True), ("self-test", False), ("self-test --window", True), ("package", False)],
)
def test_a_window_s_libraries_are_asked_for_only_if_one_will_open(run, arguments, window):
    assert run.needs_window(arguments.split()) == window


def test_package_hands_over_to_the_build_script(run, monkeypatch):
    monkeypatch.setenv("UV", "")
    run.install_libraries, run.hand_over = lambda **_: None, lambda *words: words
    assert run.main(["package", "lint"]) == (str(run.ROOT / "packaging" / "build.py"), "lint")
    assert os.environ["UV"]
