import os
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from paleo_desktop.words.catalogue import LANGUAGES
from shipping import linux
from shipping.product import FILE_KINDS, PACKAGING

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux's own scripts")


@pytest.fixture
def install(qapp, tmp_path):
    def run(name, *arguments):
        folder = tmp_path / name
        folder.mkdir(exist_ok=True)
        linux.add_desktop_files(folder)
        variables = {"PATH": os.defpath, "HOME": tmp_path}
        return subprocess.run([folder / "install.sh", *arguments], env=variables, capture_output=True)

    return run


@pytest.mark.parametrize(
    ("name", "written"),
    [("Zoë 石器", "Zoë 石器"), ('100% "$5"', r'100%% \\"\\$5\\"'), ("a\\b", "a" + 4 * "\\" + "b")],
)
def test_the_menu_entry_points_to_the_folder_whatever_its_name(install, tmp_path, name, written):
    assert install(name).returncode == 0
    entry = tmp_path / ".local/share/applications/paleo-desktop.desktop"
    commands = [line for line in entry.read_text(encoding="utf-8").splitlines() if line.startswith("Exec")]
    assert commands == [f'Exec="{tmp_path}/{written}/paleo" %f']
    if shutil.which("desktop-file-validate"):
        subprocess.run(["desktop-file-validate", entry], check=True)


def test_the_entry_claims_saves_and_sets(install, tmp_path):
    install("game")
    data = tmp_path / ".local/share"
    types = ElementTree.parse(data / "mime/packages/paleo-desktop.xml").getroot()
    claimed = {each.get("type"): each.find("{*}glob").get("pattern") for each in types}
    assert claimed == {kind.mime_type: f"*{kind.suffix}" for kind in FILE_KINDS}
    assert f"MimeType={';'.join(claimed)};" in (data / "applications/paleo-desktop.desktop").read_text(
        "utf-8"
    )


def test_the_entry_and_the_kinds_of_file_are_described_in_every_language(install, tmp_path):
    install("game")
    data = tmp_path / ".local/share"
    lines = (data / "applications/paleo-desktop.desktop").read_text("utf-8").splitlines()
    comments = dict(line.split("=") for line in lines if line.startswith("Comment"))
    assert list(comments) == ["Comment" if code == "en" else f"Comment[{code}]" for code in LANGUAGES]
    assert len(set(comments.values())) == len(LANGUAGES)
    for kind in ElementTree.parse(data / "mime/packages/paleo-desktop.xml").getroot():
        lang = "{http://www.w3.org/XML/1998/namespace}lang"
        said = {each.get(lang, "en"): each.text for each in kind.findall("{*}comment")}
        assert list(said) == list(LANGUAGES) and len(set(said.values())) == len(LANGUAGES)


def test_installing_clears_an_older_versions_files_and_nothing_else(install, tmp_path):
    folder = tmp_path / "Zoë 石器"

    def make(*names):
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).touch()
        return [folder / name for name in names]

    kept = make("_internal/cards/a [b].toml", "_internal/libQt.so.6", "paleo")
    (link := folder / "_internal/link").symlink_to(tmp_path / "outside")
    kept += make("../outside/mine.paleo")
    linux.list_contents(folder)
    kept += make("notes.txt")
    stale = make("_internal/libQt.so", "_internal/old/-x y.toml", "_internal/a\npaleo")
    assert install(folder.name).returncode == 0
    assert all(file.exists() for file in kept) and link.is_symlink()
    assert not any(file.exists() for file in [*stale, folder / "_internal/old"])
    (folder / "_internal/contents.txt").write_text("")
    assert install(folder.name).returncode == 0
    assert all(file.exists() for file in kept)


def test_removing_takes_the_entry_and_leaves_the_saves(install, tmp_path):
    data = tmp_path / ".local/share"
    save = data / "paleo-desktop/games/one.paleo"
    save.parent.mkdir(parents=True)
    save.touch()
    install("game")
    assert {file.suffix for file in data.rglob("paleo-desktop.*")} == {".desktop", ".xml", ".png"}
    assert install("game", "--remove").returncode == 0
    assert not list(data.rglob("paleo-desktop.*"))
    assert save.exists()


@pytest.mark.parametrize("script", ["linux/install.sh", "linux/trial.sh", "windows/cross-build.sh"])
def test_a_mistaken_option_does_nothing_but_show_the_usage(script, tmp_path, tmp_path_factory):
    # In a container, and for anyone but root, unshare fails.
    programs = tmp_path_factory.mktemp("programs")
    (programs / "unshare").symlink_to(shutil.which("false"))
    variables = {"PATH": f"{programs}:{os.defpath}", "HOME": tmp_path}
    done = subprocess.run([PACKAGING / script, "--what"], env=variables, capture_output=True, text=True)
    assert (done.returncode, done.stderr[:6]) == (2, "usage:")
    assert not list(tmp_path.iterdir())
