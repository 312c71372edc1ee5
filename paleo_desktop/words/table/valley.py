"""This module describes the valley and its sky, for the table, the editor and screen readers."""

from paleo_desktop.model.cards import Valley
from paleo_desktop.model.config import NIGHT_PHASES, Phase
from paleo_desktop.model.view import View
from paleo_desktop.words.i18n import N_, Np_, _

_LOOKS = {
    Valley.HERDS: (Np_("look of the valley", "Herds"), N_("Mammoths cross a golden plain.")),
    Valley.BIRCHES: (
        Np_("look of the valley", "Birches"),
        N_("The valley is green with young birches and flowers."),
    ),
    Valley.WOLVES: (Np_("look of the valley", "Wolves"), N_("Wolves watch from the edge of a dark wood.")),
    Valley.WORKS: (
        Np_("look of the valley", "Works"),
        N_("Standing stones and half-built huts rise from red earth."),
    ),
    Valley.WANDERERS: (
        Np_("look of the valley", "Wanderers"),
        N_("Wanderers cross the heather under a rosy sky."),
    ),
    Valley.SMOKE: (
        Np_("look of the valley", "Smoke"),
        N_("The smoke of another people's fires hangs over the valley."),
    ),
    Valley.TRACKS: (
        Np_("look of the valley", "Tracks"),
        N_("The tracks of a great beast lead past the cave."),
    ),
    Valley.RIVER: (Np_("look of the valley", "River"), N_("A wide river fills the valley.")),
    Valley.MARSH: (Np_("look of the valley", "Marsh"), N_("Mist lies on the pools and reeds of a marsh.")),
    Valley.SNOW: (Np_("look of the valley", "Snow"), N_("Snow covers the valley.")),
}
_SKIES = (
    N_("The sky is clear."),
    N_("Clouds gather over the valley."),
    N_("Clouds hide the sun."),
    N_("Ravens circle under a black sky."),
    N_("A storm breaks over the valley."),
)


def is_night(view: View) -> bool:
    """Return whether it is dark outside. A game that ended in the night stays there."""
    ended_asleep = view.phase is Phase.OVER and all(group.asleep for group in view.groups)
    return view.phase in NIGHT_PHASES or ended_asleep


def storm(view: View) -> int:
    """Return how many skulls darken the sky. A win clears it."""
    return 0 if view.outcome == "won" else view.skulls


def valley_name(valley: Valley) -> str:
    return _(_LOOKS[valley][0])


def valley_sentence(valley: Valley) -> str:
    return _(_LOOKS[valley][1])


def sky_sentence(skulls: int) -> str:
    return _(_SKIES[min(skulls, len(_SKIES) - 1)])
