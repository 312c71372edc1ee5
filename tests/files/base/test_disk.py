import codecs
from pathlib import Path

import pytest

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import decode_text

PATH = Path("levels.toml")
LEVEL = '[[level]]\nname = "{}"\nmodules = ["A", "B"]\n'
WESTERN = ["Zoe", "Zoë", "é", "Größe", "“Remove”", "Zoë’s Seal", "a — b…", "5 €"]
UNICODE = [
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (b"", "utf-16-le"),
    (b"", "utf-16-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
]


@pytest.mark.parametrize(("mark", "encoding"), UNICODE)
def test_a_short_file_in_any_unicode_encoding(mark, encoding):
    for name in (*WESTERN, "🦣", "石", "マンモス狩り", "Мамонт", "Łoś"):
        text = LEVEL.format(name)
        assert decode_text(mark + text.replace("\n", "\r\n").encode(encoding), PATH) == text


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
def test_a_short_file_in_windows_1252(mark):
    for name in WESTERN:
        for text in (LEVEL.format(name), LEVEL.format(name) + "\n"):  # an even length could be UTF-16
            assert decode_text(mark + text.encode("cp1252"), PATH) == text


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize("name", ["Elk\u200b", "ÀÉÎÕÜ ÀÉÎÕÜ", "½ × ¾", "§°±µ"])
def test_an_odd_name_in_a_set_that_the_editor_wrote_reads_back_unchanged(name, mark):
    for end in ("", "\n"):
        text = f'format = 1\n\n[set]\nid = "K"\nname = "{name}"\n{end}'
        assert decode_text(mark + text.encode(), PATH) == text


def test_a_comment_that_names_an_encoding_is_only_a_comment():
    text = "# coding: cp1252\n" + LEVEL.format("Zoë")
    assert decode_text(text.encode(), PATH) == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", bytes(64), b"a = '\x81\x8d' "])
def test_bytes_that_are_not_text_are_refused(data):
    with pytest.raises(FileError, match=r"levels\.toml: this is not a text file"):
        decode_text(data, PATH)


@pytest.mark.parametrize("data", [b"", b" \r\n", b"\r\n", codecs.BOM_UTF8, codecs.BOM_UTF16_LE])
def test_an_empty_file_is_called_empty(data):
    with pytest.raises(FileError, match="the file is empty"):
        decode_text(data, PATH)
