"""This module names the settings and figures of a card's picture, for the editor."""

from paleo_desktop.words.catalogue import ENGLISH
from paleo_desktop.words.i18n import Np_, _, cached_by_language, language
from paleo_desktop.words.letters import without_soft_hyphens
from paleo_desktop.words.printed import spelled
from paleo_desktop.words.shorthand import plain, spellings

_MOST_WORDS = 8
# Translators: The scenery of a card's picture. No article, and about 14 letters.
_SETTINGS = (
    Np_("setting of a picture", "steppe"),
    Np_("setting of a picture", "forest"),
    Np_("setting of a picture", "river"),
    Np_("setting of a picture", "lake"),
    Np_("setting of a picture", "mountain"),
    Np_("setting of a picture", "cave"),
    Np_("setting of a picture", "camp"),
    Np_("setting of a picture", "night"),
    Np_("setting of a picture", "dream"),
    Np_("setting of a picture", "snow"),
    Np_("setting of a picture", "valley"),
    Np_("setting of a picture", "marsh"),
    Np_("setting of a picture", "storm"),
    Np_("setting of a picture", "dusk"),
    Np_("setting of a picture", "dawn"),
    Np_("setting of a picture", "birchwood"),
    Np_("setting of a picture", "thicket"),
    Np_("setting of a picture", "meadow"),
    Np_("setting of a picture", "grassland"),
    Np_("setting of a picture", "gorge"),
    Np_("setting of a picture", "sea"),
    Np_("setting of a picture", "ice field"),
    Np_("setting of a picture", "aurora"),
    Np_("setting of a picture", "frost"),
    Np_("setting of a picture", "blizzard"),
    Np_("setting of a picture", "blaze"),
    Np_("setting of a picture", "mist"),
)
# Translators: A figure that can be painted on a card, drawn in assets/figures. A user picks or types it, so
# give each a name of its own, with no article and no comma, in about 14 letters.
_FIGURES = (
    Np_("figure", "amber flint"),
    Np_("figure", "angler"),
    Np_("figure", "antlers"),
    Np_("figure", "archer"),
    Np_("figure", "atlatl"),
    Np_("figure", "aurochs"),
    Np_("figure", "avalanche"),
    Np_("figure", "bank"),
    Np_("figure", "bear"),
    Np_("figure", "bear asleep"),
    Np_("figure", "beaver"),
    Np_("figure", "beds"),
    Np_("figure", "bees"),
    Np_("figure", "berries"),
    Np_("figure", "birch"),
    Np_("figure", "birch bare"),
    Np_("figure", "birch clawed"),
    Np_("figure", "birch hive"),
    Np_("figure", "birch rubbed"),
    Np_("figure", "bird"),
    Np_("figure", "bison"),
    Np_("figure", "boar"),
    Np_("figure", "bog"),
    Np_("figure", "bone house"),
    Np_("figure", "bones"),
    Np_("figure", "boulder"),
    Np_("figure", "boy"),
    Np_("figure", "broken spear"),
    Np_("figure", "broth"),
    Np_("figure", "burrow"),
    Np_("figure", "bush"),
    Np_("figure", "cache"),
    Np_("figure", "cairn"),
    Np_("figure", "captive"),
    Np_("figure", "carcass"),
    Np_("figure", "carrier"),
    Np_("figure", "carver"),
    Np_("figure", "cave mouth"),
    Np_("figure", "chasm"),
    Np_("figure", "child"),
    Np_("figure", "clothing"),
    Np_("figure", "cloudberries"),
    Np_("figure", "cook"),
    Np_("figure", "cougher"),
    Np_("figure", "crevasse"),
    Np_("figure", "dancer"),
    Np_("figure", "deer"),
    Np_("figure", "digger"),
    Np_("figure", "driftwood"),
    Np_("figure", "drying rack"),
    Np_("figure", "eagle"),
    Np_("figure", "elder"),
    Np_("figure", "embers"),
    Np_("figure", "ermine"),
    Np_("figure", "eyes"),
    Np_("figure", "fang"),
    Np_("figure", "far fires"),
    Np_("figure", "fence"),
    Np_("figure", "figurine"),
    Np_("figure", "fire"),
    Np_("figure", "fish"),
    Np_("figure", "fisher"),
    Np_("figure", "flint"),
    Np_("figure", "flint seam"),
    Np_("figure", "floes"),
    Np_("figure", "flowers"),
    Np_("figure", "flute"),
    Np_("figure", "footprints"),
    Np_("figure", "fowler"),
    Np_("figure", "fox"),
    Np_("figure", "frostbite"),
    Np_("figure", "frozen"),
    Np_("figure", "furrows"),
    Np_("figure", "gatherer"),
    Np_("figure", "glacier"),
    Np_("figure", "goose"),
    Np_("figure", "gravel"),
    Np_("figure", "guardian"),
    Np_("figure", "gust"),
    Np_("figure", "hand"),
    Np_("figure", "hands"),
    Np_("figure", "hare"),
    Np_("figure", "hare running"),
    Np_("figure", "hatchet"),
    Np_("figure", "hazel"),
    Np_("figure", "headdress"),
    Np_("figure", "healer"),
    Np_("figure", "hide"),
    Np_("figure", "hoofprints"),
    Np_("figure", "horse"),
    Np_("figure", "horse frozen"),
    Np_("figure", "horse running"),
    Np_("figure", "hot spring"),
    Np_("figure", "hunter"),
    Np_("figure", "hyena"),
    Np_("figure", "ibex"),
    Np_("figure", "ice"),
    Np_("figure", "ice block"),
    Np_("figure", "icicles"),
    Np_("figure", "island"),
    Np_("figure", "kiln"),
    Np_("figure", "knapper"),
    Np_("figure", "knife"),
    Np_("figure", "leaper"),
    Np_("figure", "ledge"),
    Np_("figure", "lightning"),
    Np_("figure", "limper"),
    Np_("figure", "lion"),
    Np_("figure", "lodge"),
    Np_("figure", "log"),
    Np_("figure", "log jam"),
    Np_("figure", "long grass"),
    Np_("figure", "mammoth"),
    Np_("figure", "mammoth calf"),
    Np_("figure", "mammoth lame"),
    Np_("figure", "mask"),
    Np_("figure", "meteor"),
    Np_("figure", "miasma"),
    Np_("figure", "moon"),
    Np_("figure", "mosquitoes"),
    Np_("figure", "mother"),
    Np_("figure", "mushrooms"),
    Np_("figure", "musk ox"),
    Np_("figure", "nest"),
    Np_("figure", "notch"),
    Np_("figure", "ochre face"),
    Np_("figure", "offering"),
    Np_("figure", "outcast"),
    Np_("figure", "owl"),
    Np_("figure", "painter"),
    Np_("figure", "patient"),
    Np_("figure", "peak"),
    Np_("figure", "piglet"),
    Np_("figure", "pigment"),
    Np_("figure", "pike"),
    Np_("figure", "pikeman"),
    Np_("figure", "pine"),
    Np_("figure", "pine fallen"),
    Np_("figure", "piper"),
    Np_("figure", "pit trap"),
    Np_("figure", "pointer"),
    Np_("figure", "ptarmigan"),
    Np_("figure", "puddle"),
    Np_("figure", "pup"),
    Np_("figure", "raft"),
    Np_("figure", "raider"),
    Np_("figure", "rapids"),
    Np_("figure", "raven"),
    Np_("figure", "red hill"),
    Np_("figure", "reeds"),
    Np_("figure", "reindeer"),
    Np_("figure", "rhino"),
    Np_("figure", "ribs"),
    Np_("figure", "roast"),
    Np_("figure", "rockfall"),
    Np_("figure", "rocks"),
    Np_("figure", "roots"),
    Np_("figure", "rope"),
    Np_("figure", "runaway"),
    Np_("figure", "runner"),
    Np_("figure", "sabertooth"),
    Np_("figure", "sabertooth leaping"),
    Np_("figure", "saplings"),
    Np_("figure", "scout"),
    Np_("figure", "scree"),
    Np_("figure", "shaman"),
    Np_("figure", "shell"),
    Np_("figure", "shiverer"),
    Np_("figure", "sitter"),
    Np_("figure", "skull post"),
    Np_("figure", "sleeper"),
    Np_("figure", "slide"),
    Np_("figure", "smoke"),
    Np_("figure", "snake"),
    Np_("figure", "snare"),
    Np_("figure", "snowdrift"),
    Np_("figure", "snowshoes"),
    Np_("figure", "spear"),
    Np_("figure", "spring"),
    Np_("figure", "squirrel"),
    Np_("figure", "stars"),
    Np_("figure", "storyteller"),
    Np_("figure", "stranger"),
    Np_("figure", "strongman"),
    Np_("figure", "sun"),
    Np_("figure", "sweet flag"),
    Np_("figure", "swimmer"),
    Np_("figure", "talisman"),
    Np_("figure", "tar"),
    Np_("figure", "tent"),
    Np_("figure", "tent burning"),
    Np_("figure", "tent ruined"),
    Np_("figure", "thief"),
    Np_("figure", "thin ice"),
    Np_("figure", "thorns"),
    Np_("figure", "thrower"),
    Np_("figure", "tinker"),
    Np_("figure", "tracker"),
    Np_("figure", "tracks"),
    Np_("figure", "tree burning"),
    Np_("figure", "treetops"),
    Np_("figure", "trekker"),
    Np_("figure", "tusk"),
    Np_("figure", "vent"),
    Np_("figure", "watcher"),
    Np_("figure", "waterfall"),
    Np_("figure", "waterhole"),
    Np_("figure", "wave"),
    Np_("figure", "weaver"),
    Np_("figure", "whirlpool"),
    Np_("figure", "white cliffs"),
    Np_("figure", "wildfire"),
    Np_("figure", "willow"),
    Np_("figure", "wolf"),
    Np_("figure", "wolf howling"),
    Np_("figure", "wolverine"),
    Np_("figure", "worm"),
    Np_("figure", "wrestler"),
)
# Translators: One word, typed after a figure to place it or colour it, as in "mammoth big left".
_FIGURE_WORDS = (
    Np_("word after a figure", "left"),
    Np_("word after a figure", "centre"),
    Np_("word after a figure", "right"),
    Np_("word after a figure", "small"),
    Np_("word after a figure", "big"),
    Np_("word after a figure", "far"),
    Np_("word after a figure", "near"),
    Np_("word after a figure", "flip"),
    Np_("word after a figure", "red"),
    Np_("word after a figure", "orange"),
    Np_("word after a figure", "yellow"),
    Np_("word after a figure", "brown"),
    Np_("word after a figure", "rust"),
    Np_("word after a figure", "tan"),
    Np_("word after a figure", "umber"),
    Np_("word after a figure", "green"),
    Np_("word after a figure", "grey"),
    Np_("word after a figure", "black"),
    Np_("word after a figure", "white"),
)


@cached_by_language()
def _names(messages: tuple[str, ...]) -> dict[str, str]:
    return {each.replace(" ", "_"): _(each) for each in messages}


def setting_name(setting: str) -> str:
    return _names(_SETTINGS).get(setting, spelled(setting))


def figure_name(figure: str) -> str:
    return _names(_FIGURES).get(figure, spelled(figure))


def figure_word_name(word: str) -> str:
    return _names(_FIGURE_WORDS).get(word, word)


@cached_by_language()
def _keys(messages: tuple[str, ...]) -> dict[str, str]:
    """Return the key for each plain spelling of a name. An English name keeps its meaning."""
    local = {form: key for key, name in reversed(_names(messages).items()) for form in spellings(name)}
    return local | {str(each): each.replace(" ", "_") for each in messages}


def figure_keys() -> dict[str, str]:
    """Return the figure that each plain name stands for, in the players' language or in English."""
    return _keys(_FIGURES)


def read_figure_entry(typed: str) -> str:
    """Return an entry such as "Mammut groß" as a file has it. A name may be cut to its first letters."""
    words, figures = plain(typed).split(), figure_keys()
    if language() == ENGLISH or not words:
        return typed
    for length in range(min(len(words), _MOST_WORDS), 0, -1):
        start = " ".join(words[:length])
        begun = (key for key, name in _names(_FIGURES).items() if plain(name).startswith(start))
        if figure := figures.get(start) or min(begun, key=lambda key: len(figure_name(key)), default=""):
            return " ".join([figure, *_read_figure_words(words[length:])])
    return typed


def _read_figure_words(words: list[str]) -> list[str]:
    rest = f" {' '.join(words)} "
    for name, word in sorted(_keys(_FIGURE_WORDS).items(), key=lambda each: -len(each[0])):
        rest = rest.replace(f" {name} ", f" {word} ")
    return rest.split()


def write_figure_entry(entry: str) -> str:
    """Return a file's entry in the players' language, or as it is if only that reads back alike."""
    figure, *words = entry.split() or [""]
    local = without_soft_hyphens(" ".join([figure_name(figure), *map(figure_word_name, words)]))
    return (
        local if language() != ENGLISH and "," not in local and read_figure_entry(local) == entry else entry
    )
