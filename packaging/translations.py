"""Brings the catalogues into step with the game's messages, or checks that they are.

python packaging/translations.py update   add new messages, and drop stale ones
python packaging/translations.py check    fail on a missing or stale message, or a broken placeholder
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import polib

from catalogues.checks import catalogue_faults
from catalogues.extraction import Message, all_messages
from paleo_desktop.words.catalogue import ENGLISH, FOLDER, LANGUAGES


def catalogue_paths() -> list[Path]:
    return [FOLDER / f"{code}.po" for code in LANGUAGES if code != ENGLISH]


def update(file: polib.POFile, messages: Sequence[Message]) -> None:
    """Make the file hold just these messages, in their order, keeping the translations that it has."""
    old = {(entry.msgctxt or "", entry.msgid, entry.msgid_plural): entry for entry in file}
    plurals = int(file.metadata["Plural-Forms"].partition("nplurals=")[2].partition(";")[0])
    file.clear()
    for message in messages:
        entry = old.get((message.context, message.text, message.plural)) or polib.POEntry(
            msgctxt=message.context or None,
            msgid=message.text,
            msgid_plural=message.plural,
            msgstr_plural=dict.fromkeys(range(plurals if message.plural else 0), ""),
        )
        entry.occurrences, entry.comment = [(message.file, "")], message.note
        file.append(entry)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=("update", "check"))
    command = parser.parse_args().command
    messages, faults = all_messages(), []
    for path in catalogue_paths():
        file = polib.pofile(str(path), wrapwidth=0)
        if command == "update":
            update(file, messages)
            path.write_text(str(file), encoding="utf-8", newline="\n")
        faults += [f"{path.name}, {fault}" for fault in catalogue_faults(file, messages)]
    print(*faults, f"{len(messages)} messages, {len(faults)} faults", sep="\n")
    return int(command == "check" and bool(faults))


if __name__ == "__main__":
    raise SystemExit(main())
