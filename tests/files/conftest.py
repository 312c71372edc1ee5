import shutil
from pathlib import Path

import pytest

from tests.files.playing import SAMPLES


@pytest.fixture
def folder(tmp_path):
    """A small, sound box that a test may spoil."""
    return Path(shutil.copytree(SAMPLES / "box", tmp_path / "box"))


@pytest.fixture
def edit(folder):
    def replace(old, new, file="shore.toml"):
        text = (folder / file).read_text("utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1), "utf-8")

    return replace
