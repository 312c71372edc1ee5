"""Games with a chosen story, on cards of their own, so that they outlast any change to the bundled box."""

from attrs import evolve

from tests.support.table import BLANK, FRAIL, PLAIN, card, group, human, table

FATE = card(
    "Standing Stones",
    'when = "free", gain.victory = 1',
    'when = "free", suffer.skull = 1',
    'when = "free", gain.return_skull = 1',
)
HUNT = card("Long Hunt", 'when = "free", gain.food = 1', 'when = "free", suffer.damage = 2')
_MOVES = {
    "v": "1 of Standing",
    "s": "2 of Standing",
    "r": "3 of Standing",
    "f": "1 of Long",
    "d": "2 of Long",
}


def story(*days: str, names=("<b>x</b>",), **keys):
    """A letter for each deed of a day: victory, skull, return a skull, food, death. A day ends in sleep."""
    spares = [human(f"Runner {index}", health=1) for index in range(8)]
    seat = group(humans=[FRAIL if "d" in "".join(days) else PLAIN], deck=[BLANK])
    played = table(seat, waiting=[FATE, HUNT], human_deck=spares, **keys)
    played.game.state.deal = evolve(played.game.state.deal, names=names)
    for number, deeds in enumerate(days, 1):
        if played.outcome:
            break
        played.play(*(f"take action {_MOVES[deed]}" for deed in deeds if deed in _MOVES))
        if not played.outcome and (number < len(days) or deeds.endswith(".")):
            played.play("sleep early", "feed")
    return played.game


STORIES = {
    "not begun": lambda: story(""),
    "short": lambda: story("sdss."),
    "eight in a day": lambda: story("f", "vsdvrsvsf", "fv", "v"),
    "twelve days": lambda: story("f", "fv", "", "fd", "f", "fvr", "fs", "fv", "frs", "f", "dfv", "v"),
    "forty days": lambda: story(*["f"] * 17, "fv", *["f"] * 12, "fs", "fr", *["f"] * 7, "vs"),
}
