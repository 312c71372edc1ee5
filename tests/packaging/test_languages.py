"""The languages of the installer, and Qt's own translations in a bundle."""

import re

import pytest

from paleo_desktop.words.catalogue import LANGUAGES
from shipping import sentences, trim, windows
from shipping.product import PACKAGING
from shipping.steps import Failed

SCRIPT = (PACKAGING / "windows" / "installer.nsi").read_text(encoding="utf-8")


def test_every_sentence_of_the_installer_is_translated_into_every_language():
    used = set(re.findall(r"\$\(([a-z_]+)\)", SCRIPT))
    found = re.findall(r'^LangString (\w+) \$\{LANG_(\w+)\} "(.+)"$', windows.languages_script(), re.M)
    assert {key for key, _, _ in found} == used
    for wanted in used:
        texts = {language: text for key, language, text in found if key == wanted}
        assert len(set(texts.values())) == len(LANGUAGES), wanted
    assert windows.languages_script().startswith("!insertmacro MUI_LANGUAGE English\n")


def test_the_installer_script_says_nothing_of_its_own():
    speaking = re.findall(r"^.*(?:MessageBox|MUI_\w*(?:TEXT|TITLE)|StrCpy \$Greeting).*$", SCRIPT, re.M)
    texts = [text for line in speaking for text in re.findall(r'"(.*?)"', line)]
    assert len(texts) > 10
    assert not [text for text in texts if re.sub(r"\$(\(\w+\)|\{\w+\}|\\n|\w+)| ", "", text)]


@pytest.fixture
def edit(monkeypatch, tmp_path):
    def replace(old, new):
        text = sentences.FILE.read_text(encoding="utf-8")
        monkeypatch.setattr(sentences, "FILE", tmp_path / "sentences.toml")
        sentences.FILE.write_text(text.replace(old, new), encoding="utf-8")

    return replace


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('play_now = "Jetzt spielen"', "", "[de] lacks play_now"),
        ('"Jetzt spielen"', '" "', "[de] lacks play_now"),
        ('"Jetzt spielen"', '"Los"\nlater = "Später"', "[de] has later, which English lacks"),
        ("Version {version} wird", "Version {Version} wird", "[de] replacing has other placeholders"),
        ("Jetzt spielen", "Jetzt { spielen", "[de] play_now has other placeholders"),
        ("[fr]", "[it]", "[fr] lacks nsis"),
        ("[fr]", "[fr", "at line"),
    ],
)
def test_a_faulty_sentence_fails_the_build(edit, old, new, fault):
    edit(old, new)
    with pytest.raises(Failed, match=rf"sentences\.toml: .*{re.escape(fault)}"):
        windows.languages_script()


def test_nsis_takes_a_sentence_as_text(edit):
    edit('"Jetzt spielen"', r'"\"$5\"\nja"')
    assert r'LangString play_now ${LANG_GERMAN} "$\"$$5$\"$\nja"' in windows.languages_script()


@pytest.mark.parametrize("folder", ["PySide6/Qt/translations/", "PySide6\\translations\\"])
def test_of_qts_translations_only_qtbase_in_our_languages_is_kept(folder):
    assert all(trim.wants_file(f"{folder}qtbase_{code}.qm") for code in LANGUAGES)
    assert not any(trim.wants_file(f"{folder}{name}.qm") for name in ("qtbase_ja", "qt_de", "qt_help_de"))
