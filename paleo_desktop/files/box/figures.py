"""Lists the settings, figures and icons that can be drawn, and normalises entries of `art.figures`."""

from functools import cache

from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.names import fold

# The window paints these. They are named here so that a set can be checked without it.
DRAWN_SETTINGS = (
    *("steppe", "forest", "river", "lake", "mountain", "cave", "camp", "night", "dream", "snow", "valley"),
    *("marsh", "storm", "dusk", "dawn", "birchwood", "thicket", "meadow", "grassland", "gorge", "sea"),
    *("ice_field", "aurora", "frost", "blizzard", "blaze", "mist", "wall"),
)


@cache
def drawn_figures() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (bundled("assets") / "figures").glob("*.svg")))


@cache
def drawn_icons() -> frozenset[str]:
    return frozenset(path.stem for path in (bundled("assets") / "icons").glob("*.svg"))


def spell_figure(entry: str) -> str:
    """Return the entry with a known figure's name joined up: "Drying Rack far" is "drying_rack far"."""
    words = [word for word in map(fold, entry.split()) if word]
    for length in range(len(words), 1, -1):
        if (name := "_".join(words[:length])) in drawn_figures():
            return " ".join([name, *words[length:]])
    return " ".join(words)
