import os
import struct

import pytest
from PySide6.QtCore import QSizeF

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.box.pictures import as_picture
from paleo_desktop.files.check import check
from paleo_desktop.model.cards import Art
from paleo_desktop.ui.art.cache import PixmapCache
from paleo_desktop.ui.art.illustration.compose import paint_picture
from paleo_desktop.ui.art.illustration.custom_picture import decode_picture, shown_pictures
from paleo_desktop.ui.art.looks import look
from tests.files.own import MODULE, put
from tests.support.photos import HEIC, photo, quarters, with_exif

KINDS = ("jpeg", "png", "webp")
UPRIGHT = dict(enumerate(("rgby", "gryb", "ybgr", "byrg", "rbgy", "bryg", "ygbr", "gyrb"), 1))
pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("kind", KINDS)
def test_a_turned_or_mirrored_picture_is_upright(kind):
    for orientation, expected in UPRIGHT.items():
        data = with_exif(photo(kind), kind, orientation, "<>"[orientation % 2])
        image = decode_picture(as_picture(data, "p"))
        assert (quarters(image), image.width()) == (expected, 80 if orientation < 5 else 40)


@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_that_is_cut_off_anywhere_is_refused(kind):
    whole = with_exif(photo(kind), kind, 1, note=b"a thumbnail ends \xff\xd9")
    for length in range(len(whole)):
        with pytest.raises(FileError, match=r"^p: .*(cut off|damaged)"):
            as_picture(whole[:length], "p")


def test_a_jpeg_may_have_a_film_after_it_but_not_zeros_in_place_of_its_end():
    assert quarters(decode_picture(as_picture(photo() + b"ftypmp42" * 99, "p"))) == "rgby"
    with pytest.raises(FileError, match="cut off"):
        as_picture(photo()[:-40] + bytes(40), "p")


def test_only_a_jpeg_that_scales_as_it_is_read_may_have_200_megapixels():
    small = photo()
    at = small.index(b"\xff\xc0") + 5
    large = small[:at] + struct.pack(">HH", 12240, 16320) + small[at + 4 :]
    assert as_picture(large, "p").kind == "jpeg"
    with pytest.raises(FileError, match="65,000,000 pixels"):
        as_picture(large.replace(b"\xff\xc0", b"\xff\xc2"), "p")


def test_heic_says_how_to_convert_it_whatever_its_name():
    with pytest.raises(FileError, match=r"IMG_1\.jpg: this is a HEIC photo.*export it as a JPEG"):
        as_picture(HEIC, "IMG_1.jpg")


def test_a_set_may_name_any_kind_of_picture(tmp_path):
    files = {"a.webp": photo("webp"), "b.WEBP": photo("webp", quality=100), "c.jfif": photo()}
    for name, data in files.items():
        put(tmp_path, name, data)
        report = check(put(tmp_path, "set.toml", MODULE.replace("seal.png", name)))
        assert (report.faults, report.notes) == ([], [])
    put(tmp_path, "c.jfif", photo()[:-9])
    assert "cut off" in check(tmp_path / "set.toml").faults[0]


def test_a_picture_that_is_added_replaced_or_deleted_shows_so_in_a_cache(home, qtbot):
    cache, appearance = PixmapCache(), look(paint_picture, Art(picture="k/a.png"))

    def shown():
        return quarters(cache.pixmap(appearance, QSizeF(80, 40), 1).toImage())

    def noticed():
        with qtbot.waitSignal(shown_pictures().replaced, timeout=1):
            shown_pictures()._timer.timeout.emit()
        return shown()

    figures = shown()
    path = put(home.cards, "k/a.png", photo("png"))
    assert noticed() == "rgby"
    # A copy keeps its own date. Python on Windows has no time of last change, so there it has to differ.
    dated = path.stat().st_mtime_ns - (10**9 if os.name == "nt" else 0)
    path.write_bytes(photo("png", colours=["#0000ff"] * 4))
    os.utime(path, ns=(dated, dated))
    assert noticed() == "bbbb"
    path.unlink()
    assert noticed() == figures
