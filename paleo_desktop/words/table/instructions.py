"""The sentences that say how to make a move: first for a mouse, then for the keys."""

from paleo_desktop.words.i18n import later
from paleo_desktop.words.input_mode import Instruction

PLACE_ON_GROUP = Instruction(
    later("{who}: {card} stays in play. Drag it onto the lit group."),
    later("{who}: {card} stays in play. Choose it, then its group."),
)
PLACE_ON_MISSIONS = Instruction(
    later("{who}: {card} stays in play. Drag it to the missions."),
    later("{who}: {card} stays in play. Choose it, then the missions."),
)
PLACE_ON_WAITING = Instruction(
    later("{who}: {card} stays in play. Drag it to the waiting area."),
    later("{who}: {card} stays in play. Choose it, then the waiting area."),
)
WARD = Instruction(later("Or drag {tool} onto the danger."), later("Or choose {tool}, then the danger."))
CALL = Instruction(later("Drag dice onto the card to call for help."), later("Choose dice to call for help."))
OTHER_CARDS = Instruction(later("Other lit cards can be used too."), later("Other cards can be used too."))
EXPLORE_OR_RIVER = Instruction(
    later("{who}: click one of your three backs, or a lit river card, to explore it."),
    later("{who}: Tab to one of your three backs or a river card, and Enter to explore it."),
)
EXPLORE = Instruction(
    later("{who}: click or drag one of the lit backs to explore it."),
    later("{who}: Tab to one of the backs, and press Enter to explore it."),
)
ACT_HELP_IGNORE = Instruction(
    later("{who}: click a lit action, or drag your card to another's (help) or the Wilderness (ignore)."),
    later("{who}: Tab to an action, or to Help or Ignore on your card, and press Enter."),
)
ACT_HELP = Instruction(
    later("{who}: click a lit action, or drag your card onto another group's to help."),
    later("{who}: Tab to an action, or to Help on your card, and press Enter."),
)
ACT_IGNORE_CALL = Instruction(
    later(
        "{who}: click a lit action, drag the card to the Wilderness (ignore), "
        "or dice onto it (call for help)."
    ),
    later("{who}: Tab to an action, to Ignore, or to the dice (call for help), and press Enter."),
)
ACT_IGNORE = Instruction(
    later("{who}: click a lit action, or drag the card to the Wilderness to ignore it."),
    later("{who}: Tab to an action, or to Ignore on the card, and press Enter."),
)
FACE_DANGER = Instruction(
    later("{who}: a danger cannot be ignored. Click a lit action."),
    later("{who}: a danger cannot be ignored. Choose an action."),
)
HELP_IGNORE = Instruction(
    later("{who}: drag your card onto another group's to help, or onto the Wilderness to ignore it."),
    later("{who}: Tab to Help or Ignore on your card, and press Enter."),
)
IGNORE = Instruction(
    later("{who}: no action is in reach. Drag the card to the Wilderness."),
    later("{who}: no action is in reach. Choose Ignore on the card."),
)
END_ACT_HEAL = Instruction(
    later("End the turn, or first click a lit free action or drag {healing} onto a hurt human."),
    later("End the turn, or first choose a free action, or {healing} and then a hurt human."),
)
END_HEAL = Instruction(
    later("End the turn, or first drag {healing} onto a hurt human."),
    later("End the turn, or first choose {healing} and then a hurt human."),
)
END_ACT = Instruction(
    later("End the turn, or first click a lit free action."),
    later("End the turn, or first choose a free action."),
)
SPEND_OR_GIVE_UP = Instruction(
    later("{who} is {missing} short. Drag {tool} onto what is missing, or give up."),
    later("{who} is {missing} short. Choose {tool} to make it up, or give up."),
)
END_DANGER = Instruction(later("A lit action can end the danger."), later("An action can end the danger."))
SETBACK = Instruction(
    later("{who} gave up, and must take a setback. Click a lit action."),
    later("{who} gave up, and must take a setback. Choose one."),
)
SPEND = Instruction(
    later("{who} is {missing} short. Drag {tool} onto what is missing."),
    later("{who} is {missing} short. Choose {tool} to make it up."),
)
PAY = Instruction(
    later("{who} must pay {things}. Drag a lit token onto the cost."),
    later("{who} must pay {things}. Choose a token to pay with."),
)
GAIN_TO_GROUP = Instruction(
    later("{who} gains {things}. Drag a token from the tray to a lit group."),
    later("{who} gains {things}. Choose the token, then a group."),
)
GAIN_TO_STORAGE = Instruction(
    later("{who} gains {things}. Drag your pick from the tray to the storage."),
    later("{who} gains {things}. Choose the token that you want."),
)
GAIN = Instruction(
    later("{who} gains {things}. Drag a token from the tray to a lit place."),
    later("{who} gains {things}. Choose a token, then its place."),
)
HUMAN = Instruction(
    later("{card} joins the tribe. Drag the card to {groups}."),
    later("{card} joins the tribe. Choose {groups}."),
)
DREAM = Instruction(
    later("Who has the dream? Drag it to {groups}."), later("Who has the dream? Choose {groups}.")
)
JOIN = Instruction(
    later("Which group takes {card}? Drag the card to {groups}."),
    later("Which group takes {card}? Choose {groups}."),
)
MAKE_ROOM = Instruction(
    later("The Workbench has no room for {card}. Drag an older idea onto the Graveyard."),
    later("The Workbench has no room for {card}. Choose an older idea, then the Graveyard."),
)
CRAFT = Instruction(
    later("{who} may craft {count} more. Drag a lit Workbench recipe to a group, or finish."),
    later("{who} may craft {count} more. Choose a recipe, or finish."),
)
HEAL = Instruction(
    later("{who} may heal {count} more. Drag the healing onto a hurt human, or finish."),
    later("{who} may heal {count} more. Choose a hurt human, or finish."),
)
DAMAGE = Instruction(
    later("{damage} for {groups}: drag it onto a lit human."),
    later("{damage} for {groups}: choose the human who takes it."),
)
PREVENT = Instruction(later("To lessen it, drag {tool} onto it."), later("To lessen it, choose {tool}."))
LESSEN = Instruction(later("A lit action can lessen it."), later("An action can lessen it."))
DEATH = Instruction(
    later("A death for {groups}: drag the human who dies onto the Graveyard."),
    later("A death for {groups}: choose the human who dies, then the Graveyard."),
)
FEED = Instruction(
    later("Night falls, and the tribe eats {need}. Drag the food onto the Night board."),
    later("Night falls, and the tribe eats {need}. Press Feed the tribe."),
)
FEED_SHORT = Instruction(
    later("Night falls. The tribe needs {need} and has only {has}. Drag the food onto the Night board."),
    later("Night falls. The tribe needs {need} and has only {has}. Press Feed the tribe."),
)
OWN_NIGHT = Instruction(
    later("{who}: your own cards act tonight. Click one lit action on each."),
    later("{who}: your own cards act tonight. Choose one action on each."),
)
MISSIONS = Instruction(
    later("The tribe must face its missions before dawn. Click one lit action on each."),
    later("The tribe must face its missions before dawn. Choose one action on each."),
)
MISSION = Instruction(
    later("The tribe has one mission to face before dawn. Click a lit action on it."),
    later("The tribe has one mission to face before dawn. Choose an action on it."),
)

WHO_OR_WHAT = Instruction(
    later("Who, or what? Click one that is marked."),
    later("Who, or what? Tab goes through them, and Enter chooses."),
)
NOW_THE_PLACE = Instruction(
    later("Now click a marked place."), later("Now Tab to a place for it, and press Enter.")
)
ENLARGE = Instruction(later("Press and hold to enlarge it."), later("E enlarges it."))
WHERE_IT_GOES = Instruction(later("Drop it on a marked place:"), later("It has these uses:"))
HELP_WOULD_DO = Instruction(
    later("This action needs more than its group has. Drag another group's card onto it to help."),
    later("This action needs more than its group has. Another group can choose Help on its own card."),
)
