"""Which rule of the rulebook explains a place or an icon."""

from paleo_desktop.model.spots import Zone

_ZONES = {
    "B1": (Zone.SUPPLY,),
    "A6": (Zone.STORAGE, Zone.COST),
    "R3": (Zone.HUMAN_DECK,),
    "R4": (Zone.DREAM_DECK,),
    "R5": (Zone.IDEA_DECK,),
    "T6": (Zone.FACE_DOWN, Zone.FACE_UP, Zone.GRAVEYARD),
    "K2": (Zone.WAITING,),
    "T7": (Zone.RIVER_DECK, Zone.RIVER_DISCARD),
    "N1": (Zone.NIGHT,),
    "N2": (Zone.MISSIONS,),
    "R8": (Zone.SECRETS, Zone.FOUND),
    "G1": (Zone.VICTORY, Zone.SKULLS),
    "R6": (Zone.RECIPE, Zone.WORKBENCH),
    "S6": (Zone.GROUP,),
    "O2": (Zone.MARKER,),
    "T1": (Zone.DECK, Zone.LANE),
    "B2": (Zone.TOOLS,),
    "T8": (Zone.DICE,),
    "A4": (Zone.NEED,),
    "R1": (Zone.GAIN,),
    "W1": (Zone.DAMAGE,),
    "W6": (Zone.HEALING,),
}
_ICONS = {
    "A1": ("strength", "awareness", "skill"),
    "A8": ("any_ability", "any_resource", "any_tool"),
    "A6": ("wood", "stone"),
    "N1": ("food",),
    "A5": ("cards",),
    "W1": ("damage",),
    "W4": ("heart", "death"),
    "G1": ("skull", "victory", "return_skull"),
    "W6": ("heal",),
    "W3": ("prevent",),
    "O6": ("ignore_danger",),
    "R3": ("human", "join"),
    "R4": ("dream",),
    "R5": ("idea",),
    "R6": ("craft",),
    "R8": ("secret",),
    "A2": ("die",),
    "O3": ("danger", "ignore"),
    "H1": ("help",),
    "T2": ("sleep",),
    "K1": ("free",),
    "N2": ("night",),
    "O7": ("remove", "discard"),
    "O1": ("group", "mission", "waiting"),
    "A7": ("holding", "graveyard", "card"),
    "K4": ("stored",),
    "O4": ("negative",),
}


def rule_of_zone(zone: Zone) -> str:
    return next((rule for rule, zones in _ZONES.items() if zone in zones), "")


def rule_of_icon(name: str) -> str:
    """Any other icon is a tool."""
    return next((rule for rule, names in _ICONS.items() if name in names), "B2")
