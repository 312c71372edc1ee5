"""Reads and writes `box.toml`, which makes a folder an owner's box: its name, and what it borrows."""

import re
from collections.abc import Collection

import tomlkit
from attrs import frozen

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.names import Ids, quote, suggest
from paleo_desktop.files.toml.fields import Table, as_text
from paleo_desktop.words.i18n import _

FILE_NAME = "box.toml"
TOOLS = "tools"  # This stands for the tool table among the ids of the borrowed sets.
_SET_HEADER = re.compile(r"""^\s*(\[\s*["']?set["']?\s*\]|set\s*[=.])""", re.IGNORECASE | re.MULTILINE)


@frozen
class Manifest:
    """The name of an owner's box, and the ids of the bundled sets that it borrows."""

    name: str
    borrow: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        box = {"name": self.name, "borrow": list(self.borrow)}
        return tomlkit.dumps({"format": limits.FORMAT, "box": box})


def is_manifest(file_name: str, text: str) -> bool:
    """Return whether a file is a manifest. A set may have any file name, this one too."""
    return file_name.lower() == FILE_NAME and not _SET_HEADER.search(text)


def read_manifest(top: Table, bundled_ids: Collection[str]) -> Manifest:
    head = top.table("box")
    head.require("name", '"My printed box"')
    name, known, borrow = head.text("name"), Ids([TOOLS, *bundled_ids]), []
    for item, location in head.items("borrow"):
        written = as_text(item, location)
        if found := known.find(written):
            borrow.append(found)
        else:
            location.fault(
                # Translators: {advice} is a clause, such as: did you mean "wood"?
                _("the bundled box has no {name}; {advice}"),
                name=quote(written),
                advice=suggest(written, known.known),
            )
    head.close()
    top.close()
    return Manifest(name, tuple(dict.fromkeys(borrow)))
