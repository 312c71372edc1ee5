"""Reads sentences.toml, which has what the installer and the desktop say in each of the game's languages."""

import re
import tomllib

from paleo_desktop.words.catalogue import ENGLISH, LANGUAGES
from shipping.product import PACKAGING
from shipping.steps import Failed

FILE = PACKAGING / "sentences.toml"


def by_language() -> dict[str, dict[str, str]]:
    """English comes first. A sentence that is missing, stale or has other placeholders fails the build."""
    try:
        tables = tomllib.loads(FILE.read_text(encoding="utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise Failed(f"{FILE}: {error}") from None
    found = {code: tables.get(code, {}) for code in (ENGLISH, *LANGUAGES)}
    english = found[ENGLISH]
    faults = []
    for code, table in found.items():
        faults += [f"[{code}] has {key}, which English lacks" for key in table if key not in english]
        for key, original in english.items():
            if not (isinstance(text := table.get(key), str) and text.strip()):
                faults.append(f"[{code}] lacks {key}")
            elif _placeholders(text) != _placeholders(original):
                faults.append(f"[{code}] {key} has other placeholders than the English")
    if faults:
        raise Failed("\n".join(f"{FILE}: {fault}" for fault in faults))
    return found


def _placeholders(text: str) -> set[str]:
    return set(re.findall(r"\{\w*\}|[{}]", text))
