"""What each figure is, and what the words after its name mean."""

from enum import Enum, auto

from attrs import evolve, frozen

from paleo_desktop.ui.art.palette import OCHRE
from paleo_desktop.ui.art.svg import svg_aspect, svg_names

FIGURES = "figures"
PRINTS = ("tracks", "hoofprints", "footprints")
PIGMENTS = {
    "red": OCHRE,
    "orange": "#c9652a",
    "yellow": "#cf9440",
    "brown": "#7d4c2c",
    "rust": "#923d22",
    "grey": "#77726d",
    "black": "#40342d",
    "white": "#ece2cd",
}
_SIZES = {"small": 0.7, "big": 1.25}
_SIDES = {"left": -1, "centre": 0, "right": 1}
WORDS = frozenset({*PIGMENTS, *_SIZES, *_SIDES, "far", "near", "flip"})


class Kind(Enum):
    PERSON = auto()
    BEAST = auto()  # turns on people
    GAME = auto()  # walks away from them
    THING = auto()
    BACKDROP = auto()  # stands behind the others unless it is the subject
    FLIER = auto()
    SWIMMER = auto()
    SKY = auto()


# Heights as a share of the picture's, beside a subject. Small things are drawn larger than life.
_HEIGHTS: dict[Kind, dict[str, float]] = {
    Kind.PERSON: {
        "hunter": 0.68, "thrower": 0.7, "archer": 0.72, "strongman": 0.78, "runner": 0.54, "scout": 0.68,
        "tracker": 0.58, "watcher": 0.78, "fisher": 0.78, "gatherer": 0.7, "knapper": 0.58, "weaver": 0.54,
        "carver": 0.52, "cook": 0.64, "healer": 0.76, "shaman": 0.78, "elder": 0.62, "child": 0.52,
        "mother": 0.68, "guardian": 0.76, "dancer": 0.7, "painter": 0.68, "sleeper": 0.42, "stranger": 0.72,
    },
    Kind.BEAST: {
        "mammoth": 0.8, "bison": 0.66, "aurochs": 0.7, "rhino": 0.6, "bear": 0.58, "lion": 0.48,
        "wolf": 0.48, "hyena": 0.48, "boar": 0.46, "snake": 0.34, "mammoth_calf": 0.42,
    },
    Kind.GAME: {"horse": 0.64, "reindeer": 0.78, "deer": 0.8, "ibex": 0.66, "fox": 0.32, "hare": 0.38},
    Kind.THING: {
        "owl": 0.66, "bees": 0.76, "berries": 0.48, "mushrooms": 0.3, "roots": 0.42, "log": 0.28,
        "nest": 0.24, "rocks": 0.28, "flint": 0.34, "spring": 0.34, "fire": 0.5, "wildfire": 0.76,
        "rockfall": 0.9, "tracks": 0.17, "bones": 0.3, "antlers": 0.4, "tusk": 0.34, "cairn": 0.5,
        "pit_trap": 0.28, "rope": 0.4, "hatchet": 0.46, "clothing": 0.52, "talisman": 0.48,
        "headdress": 0.52, "pigment": 0.34, "hide": 0.58, "drying_rack": 0.48, "beaver": 0.3,
        "hoofprints": 0.15, "footprints": 0.15, "avalanche": 0.86, "ice": 0.22, "spear": 0.6,
    },
    Kind.BACKDROP: {
        "pine": 0.78, "birch": 0.76, "bush": 0.34, "reeds": 0.56, "boulder": 0.46, "peak": 0.76,
        "cave_mouth": 0.64, "waterfall": 0.7, "tent": 0.6, "birch_bare": 0.76,
    },
    Kind.FLIER: {"bird": 0.34, "raven": 0.36, "eagle": 0.46, "hand": 0.5, "lightning": 0.8},
    Kind.SWIMMER: {"fish": 0.24, "raft": 0.3},
    Kind.SKY: {"moon": 0.4, "sun": 0.4, "stars": 0.34},
}  # fmt: skip
_CAST = {name: (kind, height) for kind, heights in _HEIGHTS.items() for name, height in heights.items()}
_COATS = {
    "horse": "yellow", "lion": "yellow", "hyena": "yellow", "wolf": "grey", "reindeer": "brown",
    "bear": "brown", "boar": "brown", "rhino": "brown", "eagle": "brown", "owl": "brown", "ibex": "brown",
    "fox": "orange", "hare": "yellow", "deer": "orange", "beaver": "brown", "bird": "brown",
}  # fmt: skip


@frozen
class Figure:
    name: str
    kind: Kind
    height: float
    pigment: str
    size: float = 1
    side: int | None = None
    far: bool = False
    near: bool = False
    flip: bool = False

    @property
    def aspect(self) -> float:
        return svg_aspect(FIGURES, self.name)


def read_figure(entry: str) -> Figure | None:
    """Read an entry such as "wolf small far". None if there is no such drawing; unknown words are skipped."""
    name, *words = entry.split() or [""]
    if name not in svg_names(FIGURES):
        return None
    kind, height = _CAST.get(name, (Kind.THING, 0.5))
    coat = _COATS.get(name, "rust" if kind is Kind.PERSON else "red")
    figure = Figure(name, kind, height, PIGMENTS[coat], far="far" in words, near="near" in words)
    for word in words:
        if word in PIGMENTS:
            figure = evolve(figure, pigment=PIGMENTS[word])
        elif word in _SIZES:
            figure = evolve(figure, size=_SIZES[word])
        elif word in _SIDES:
            figure = evolve(figure, side=_SIDES[word])
    return evolve(figure, flip="flip" in words)
