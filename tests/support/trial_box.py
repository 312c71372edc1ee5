"""A small box whose two modules use, often, every rule that level 1 lacks."""

from functools import cache
from pathlib import Path

from paleo_desktop import load_box
from paleo_desktop.model.cards import Box

FOLDER = Path(__file__).with_suffix("")
MODULES = ("X", "Y")


@cache
def trial_box() -> Box:
    return load_box(FOLDER)
