import errno
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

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


@pytest.fixture
def disk(monkeypatch):
    """Set `disk.fault` to an errno, and writing fails with it. Root is not stopped by permissions."""
    disk = SimpleNamespace(fault=0)

    def failing(real, faults):
        def call(*arguments, **keywords):
            if disk.fault in faults:
                raise OSError(disk.fault, os.strerror(disk.fault))
            return real(*arguments, **keywords)

        return call

    monkeypatch.setattr(os, "fsync", failing(os.fsync, [errno.ENOSPC]))
    monkeypatch.setattr(Path, "mkdir", failing(Path.mkdir, [errno.EROFS]))
    return disk
