"""Lists each setting's scenery, ground, water, light and weather."""

from collections.abc import Callable

from attrs import frozen
from PySide6.QtCore import QRectF

from paleo_desktop.ui.art.illustration import scenery
from paleo_desktop.ui.art.illustration.placement import HORIZON
from paleo_desktop.ui.art.illustration.strokes import Canvas, tint
from paleo_desktop.ui.art.palette import BONE


@frozen
class Landscape:
    """A landscape paints all above the horizon with `distance`, and what lies on the ground with `cover`."""

    distance: Callable[[Canvas], None]
    ground: tuple[str, str]
    cover: Callable[[Canvas], None]
    wet: bool = False
    water: tuple[str, str] = ("#9cd0c8", "#38849c")
    light: str = BONE  # This glows behind the figures, so that they stand out.
    light_strength: float = 0.3
    weather: Callable[[Canvas], None] | None = None


WALL = Landscape(scenery.wall, ("", ""), lambda _: None)
SETTINGS = {
    "steppe": Landscape(scenery.steppe, ("#e6c274", "#b4822f"), scenery.grassy("#8a6a2c", "#bfa988")),
    "forest": Landscape(scenery.forest, ("#bcc070", "#6c823f"), scenery.forest_floor, light_strength=0.45),
    "river": Landscape(scenery.river, ("#d3bd86", "#b39a62"), scenery.bank, wet=True),
    "lake": Landscape(
        scenery.lake, ("#d9c493", "#b9a06c"), scenery.bank, wet=True, water=("#bcdcd4", "#4088a8")
    ),
    "mountain": Landscape(scenery.mountain, ("#cfba94", "#8d7a60"), scenery.scree),
    "cave": Landscape(
        scenery.cave, ("#b58c5a", "#6d4c32"), scenery.cave_floor, light="#ffdf9e", light_strength=0.5
    ),
    "camp": Landscape(scenery.camp, ("#e2b670", "#a06a34"), scenery.grassy("#85622f", "#b39c7c")),
    "night": Landscape(
        scenery.night,
        ("#636a88", "#383c58"),
        scenery.grassy("#232842", "#6a708c"),
        water=("#7486ad", "#34496f"),
        light="#e6d6b4",
        light_strength=0.5,
    ),
    "dream": Landscape(
        scenery.dream,
        ("#cca2b8", "#64508f"),
        lambda canvas: canvas.streaks(68, 98, 13, tint(BONE, 0.45), 26),
        water=("#b9c2dc", "#6a7fb8"),
        light_strength=0.55,
    ),
    "snow": Landscape(
        scenery.snow,
        ("#f7f4ea", "#bcd2e2"),
        scenery.drifts,
        weather=lambda canvas: canvas.specks(98, 3.6, "#fffdf6", 0.95),
    ),
    "valley": Landscape(scenery.valley, ("#ccd07c", "#7f9c44"), scenery.grassy("#5f7038", "#b5aa8c")),
    "marsh": Landscape(scenery.marsh, ("#b0b46c", "#6c7c40"), scenery.pools),
    "storm": Landscape(
        scenery.storm,
        ("#aaa27c", "#77735a"),
        scenery.grassy("#45482f", "#8d897a"),
        light_strength=0.45,
        weather=Canvas.rain,
    ),
    "dusk": Landscape(
        scenery.dusk,
        ("#d08c54", "#70403a"),
        scenery.grassy("#4a2830", "#96705f"),
        water=("#f0b078", "#6a5080"),
        light="#ffd890",
    ),
    "dawn": Landscape(
        scenery.dawn,
        ("#e6c898", "#a08a60"),
        scenery.grassy("#6a6038", "#b8a498"),
        water=("#f6d8b8", "#6c94b8"),
    ),
    "birchwood": Landscape(scenery.birchwood, ("#d6c878", "#96903f"), scenery.grassy("#5f6a2c", "#b5aa8c")),
    "thicket": Landscape(
        scenery.thicket,
        ("#8ca060", "#35502f"),
        scenery.grassy("#20381f", "#77846a"),
        light="#f0f0b8",
        light_strength=0.5,
    ),
    "meadow": Landscape(scenery.meadow, ("#c4d674", "#6c9c3c"), scenery.blossom),
    "grassland": Landscape(
        scenery.steppe,
        ("#dcbc60", "#a8802c"),
        lambda canvas: canvas.blades(3, 52, "#c49c3c"),
        weather=lambda canvas: canvas.blades(4.5, 44, "#e8cc6c"),
    ),
    "gorge": Landscape(scenery.gorge, ("#dcbc8c", "#9c7048"), scenery.scree),
    "sea": Landscape(
        scenery.sea, ("#f0dca8", "#d0b074"), scenery.drifts, wet=True, water=("#6cb4c0", "#246890")
    ),
    "ice_field": Landscape(scenery.ice_field, ("#eef6f6", "#9cc8e0"), scenery.drifts),
    "aurora": Landscape(scenery.aurora, ("#8cc0c0", "#3c5c88"), scenery.drifts, light="#d8ffe8"),
    "frost": Landscape(
        scenery.frost, ("#b0c4e0", "#5c74a8"), scenery.drifts, light="#dce8ff", light_strength=0.4
    ),
    "blizzard": Landscape(
        scenery.blizzard, ("#f2f4f2", "#c8d8e4"), scenery.drifts, weather=scenery.driven_snow
    ),
    "blaze": Landscape(
        scenery.blaze,
        ("#d8923f", "#6c3a20"),
        scenery.grassy("#3a2014", "#8a6448"),
        light="#ffd890",
        weather=lambda canvas: canvas.specks(70, 7, "#ffd060", 0.9),
    ),
    "mist": Landscape(scenery.dream, ("#d0b8c4", "#8878a4"), scenery.drifts, weather=scenery.mist),
    "wall": WALL,
}


def paint_setting(canvas: Canvas, setting: Landscape, dry: list[QRectF] | None) -> None:
    """Paint a setting. If `dry` is given, water comes right to the front, except under those boxes."""
    setting.distance(canvas)
    if not setting.wet and dry is None:
        if setting is not WALL:
            canvas.land(canvas.contour(HORIZON + 2, 1.5, 190), *setting.ground, depth=40)
        setting.cover(canvas)
        return
    canvas.land(canvas.contour(HORIZON - 3, 1, 150), *setting.water, depth=38)
    canvas.streaks(63, 98, 7, tint(BONE, 0.6))
    canvas.streaks(66, 98, 15, tint("#2b5a73", 0.35))
    if dry is None:
        canvas.land(canvas.contour(83, 1.6), *setting.ground, 0.5, 20)
        setting.cover(canvas)
        return
    for box in dry:
        _shoal(canvas, box, setting)


def _shoal(canvas: Canvas, box: QRectF, setting: Landscape) -> None:
    """Paint a spit of land under a figure, running off the nearer side of the picture."""
    top, bottom = setting.ground if setting is not WALL else SETTINGS["river"].ground
    leftward = box.center().x() < canvas.width / 2
    edge = []
    for x, y in canvas.contour(box.bottom() - 7, 0.8, 50):
        beyond = x - box.right() + 6 if leftward else box.left() + 6 - x
        edge.append((x, y + (max(0, beyond) / 4.5) ** 2))
    canvas.land(edge, top, bottom, 0.5, 20)
