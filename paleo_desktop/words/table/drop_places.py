"""Says where a thing is dropped to make a move, for moves whose title does not say it."""

from paleo_desktop.model.moves import Verb
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.model.view import View
from paleo_desktop.words.i18n import N_, _
from paleo_desktop.words.nouns import group_name

# Translators: {move} is the title of a move, such as "Ignore Deer". The rest says where to drop the thing.
_WILDERNESS = N_("{move}: in the Wilderness")
_NIGHT_BOARD = N_("{move}: on the Night board")
_PLACES = {
    Zone.FACE_DOWN: _WILDERNESS,
    Zone.FACE_UP: _WILDERNESS,
    Zone.NIGHT: _NIGHT_BOARD,
    Zone.MISSIONS: _NIGHT_BOARD,
    Zone.GRAVEYARD: N_("{move}: in the Graveyard"),
    Zone.STORAGE: N_("{move}: in the Base Camp"),
    Zone.DAMAGE: N_("{move}: on the damage"),
    Zone.COST: N_("{move}: on the cost"),
    Zone.NEED: N_("{move}: on the missing ability"),
}


def with_drop_place(view: View, title: str, verb: Verb, target: Spot) -> str:
    if target.zone is Zone.LANE:
        line = _("{move}: in {group}'s lane") if verb is Verb.EXPLORE else _("{move}: on {group}'s card")
        return line.format(move=title, group=group_name(view, target.group))
    return _(_PLACES[target.zone]).format(move=title) if target.zone in _PLACES else title
