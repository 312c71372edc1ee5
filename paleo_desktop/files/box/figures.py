"""Lists the settings, figures and icons that can be drawn, and normalises entries of `art.figures`."""

from functools import cache

from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.names import fold
from paleo_desktop.words.catalogue import ENGLISH
from paleo_desktop.words.i18n import language
from paleo_desktop.words.pictures import figure_keys
from paleo_desktop.words.shorthand import plain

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


def figures_in_title(title: str) -> list[str]:
    """Return up to two figures that a title names, such as a bear for Old Bear."""
    words = fold(title).replace("ves", "f").split("_")
    names = ["_".join(words[at : at + length]) for length in (2, 1) for at in range(len(words) + 1 - length)]
    forms = (form for name in names for form in (name, f"{name}s", name.removesuffix("s"), name[:-1] + "ies"))
    found = list(dict.fromkeys(form for form in forms if form in drawn_figures()))
    if language() != ENGLISH:
        said = f" {plain(title)} "
        named = sorted(
            (said.find(f" {name} "), key) for name, key in figure_keys().items() if f" {name} " in said
        )
        found = list(dict.fromkeys([*(key for _at, key in named), *found]))
    whole = [name for name in found if not any(name in other.split("_") and name != other for other in found)]
    return whole[:2]
