"""These sentences say how to make a move: by mouse, by keyboard and, where that differs, by finger."""

from paleo_desktop.words.i18n import N_
from paleo_desktop.words.input_mode import Instruction

PLACE_ON_GROUP = Instruction(
    # Translators: Before a colon, {who} may list groups. A prompt has room for about 105 characters.
    N_("{who}: {card} stays in play. Drag it onto the lit group."),
    N_("{who}: {card} stays in play. Choose it, then its group."),
)
PLACE_ON_MISSIONS = Instruction(
    N_("{who}: {card} stays in play. Drag it to the missions."),
    N_("{who}: {card} stays in play. Choose it, then the missions."),
)
PLACE_ON_WAITING = Instruction(
    N_("{who}: {card} stays in play. Drag it to the waiting area."),
    N_("{who}: {card} stays in play. Choose it, then the waiting area."),
)
# Translators: {tool} is a phrase such as "a talisman or a torch".
WARD = Instruction(N_("Or drag {tool} onto the danger."), N_("Or choose {tool}, then the danger."))
CALL = Instruction(N_("Drag dice onto the card to call for help."), N_("Choose dice to call for help."))
OTHER_CARDS = Instruction(N_("Other lit cards can be used too."), N_("Other cards can be used too."))
EXPLORE_OR_RIVER = Instruction(
    N_("{who}: click one of your three backs, or a lit river card, to explore it."),
    N_("{who}: Tab to one of your three backs or a river card, and Enter to explore it."),
    N_("{who}: tap one of your three backs, or a lit river card, to explore it."),
)
EXPLORE = Instruction(
    N_("{who}: click or drag one of the lit backs to explore it."),
    N_("{who}: Tab to one of the backs, and press Enter to explore it."),
    N_("{who}: tap a lit back to explore it (press and hold to read anything)."),
)
ACT_HELP_IGNORE = Instruction(
    N_("{who}: click a lit action, or drag your card to another's (help) or the Wilderness (ignore)."),
    N_("{who}: Tab to an action, or to Help or Ignore on your card, and press Enter."),
    N_("{who}: tap a lit action, or drag your card to another's (help) or the Wilderness (ignore)."),
)
ACT_HELP = Instruction(
    N_("{who}: click a lit action, or drag your card onto another group's to help."),
    N_("{who}: Tab to an action, or to Help on your card, and press Enter."),
    N_("{who}: tap a lit action, or drag your card onto another group's to help."),
)
ACT_IGNORE_CALL = Instruction(
    N_(
        "{who}: click a lit action, drag the card to the Wilderness (ignore), "
        "or dice onto it (call for help)."
    ),
    N_("{who}: Tab to an action, to Ignore, or to the dice (call for help), and press Enter."),
    N_("{who}: tap a lit action, drag the card to the Wilderness (ignore), or dice onto it (call for help)."),
)
ACT_IGNORE = Instruction(
    N_("{who}: click a lit action, or drag the card to the Wilderness to ignore it."),
    N_("{who}: Tab to an action, or to Ignore on the card, and press Enter."),
    N_("{who}: tap a lit action, or drag the card to the Wilderness to ignore it."),
)
EACH_CARD = Instruction(
    N_("{who}: click a lit action or button on your own card."),
    N_("{who}: Tab to an action or a button on your own card, and press Enter."),
    N_("{who}: tap a lit action or button on your own card."),
)
ANY_ACTION = Instruction(
    N_("{who}: click a lit action or button."),
    N_("{who}: Tab to an action or a button."),
    N_("{who}: tap a lit action or button."),
)
FACE_DANGER = Instruction(
    N_("{who}: a danger cannot be ignored. Click a lit action."),
    N_("{who}: a danger cannot be ignored. Choose an action."),
    N_("{who}: a danger cannot be ignored. Tap a lit action."),
)
HELP_IGNORE = Instruction(
    N_("{who}: drag your card onto another group's to help, or onto the Wilderness to ignore it."),
    N_("{who}: Tab to Help or Ignore on your card, and press Enter."),
)
IGNORE = Instruction(
    N_("{who}: no action is in reach. Drag the card to the Wilderness."),
    N_("{who}: no action is in reach. Choose Ignore on the card."),
)
END_ACT_HEAL = Instruction(
    # Translators: {healing} is "the healing", or a tool such as "a bundle of roots".
    N_("End the turn, or first click a lit free action or drag {healing} onto a hurt human."),
    N_("End the turn, or first choose a free action, or {healing} and then a hurt human."),
    N_("End the turn, or first tap a lit free action or drag {healing} onto a hurt human."),
)
END_HEAL = Instruction(
    N_("End the turn, or first drag {healing} onto a hurt human."),
    N_("End the turn, or first choose {healing} and then a hurt human."),
)
END_ACT = Instruction(
    N_("End the turn, or first click a lit free action."),
    N_("End the turn, or first choose a free action."),
    N_("End the turn, or first tap a lit free action."),
)
SPEND_OR_GIVE_UP = Instruction(
    # Translators: {who} is one group or "The tribe". {missing} is counted, as in "2 skill".
    N_("{who} is {missing} short. Drag {tool} onto what is missing, or give up."),
    N_("{who} is {missing} short. Choose {tool} to make it up, or give up."),
)
END_DANGER = Instruction(N_("A lit action can end the danger."), N_("An action can end the danger."))
SETBACK = Instruction(
    N_("{who} gave up, and must take a setback. Click a lit action."),
    N_("{who} gave up, and must take a setback. Choose one."),
    N_("{who} gave up, and must take a setback. Tap a lit action."),
)
SPEND = Instruction(
    N_("{who} is {missing} short. Drag {tool} onto what is missing."),
    N_("{who} is {missing} short. Choose {tool} to make it up."),
)
PAY = Instruction(
    N_("{who} must pay {things}. Drag a lit token onto the cost."),
    N_("{who} must pay {things}. Choose a token to pay with."),
)
GAIN_TO_GROUP = Instruction(
    N_("{who} gains {things}. Drag a token from the tray to a lit group."),
    N_("{who} gains {things}. Choose the token, then a group."),
)
GAIN_TO_STORAGE = Instruction(
    N_("{who} gains {things}. Drag your pick from the tray to the storage."),
    N_("{who} gains {things}. Choose the token that you want."),
)
GAIN = Instruction(
    N_("{who} gains {things}. Drag a token from the tray to a lit place."),
    N_("{who} gains {things}. Choose a token, then its place."),
)
HUMAN = Instruction(
    N_("{card} joins the tribe. Drag the card to {groups}."),
    N_("{card} joins the tribe. Choose {groups}."),
)
DREAM = Instruction(N_("Who has the dream? Drag it to {groups}."), N_("Who has the dream? Choose {groups}."))
JOIN = Instruction(
    N_("Which group takes {card}? Drag the card to {groups}."),
    N_("Which group takes {card}? Choose {groups}."),
)
MAKE_ROOM = Instruction(
    N_("The Workbench has no room for {card}. Drag an older idea onto the Graveyard."),
    N_("The Workbench has no room for {card}. Choose an older idea, then the Graveyard."),
)
CRAFT = Instruction(
    # Translators: {more} is a phrase such as "2 more".
    N_("{who} may craft {more}. Drag a lit Workbench recipe to a group, or finish."),
    N_("{who} may craft {more}. Choose a recipe, or finish."),
)
HEAL = Instruction(
    N_("{who} may heal {more}. Drag the healing onto a hurt human, or finish."),
    N_("{who} may heal {more}. Choose a hurt human, or finish."),
)
DAMAGE = Instruction(
    # Translators: {damage} is counted, and may be one or several.
    N_("{damage} for {groups}: drag it onto a lit human."),
    N_("{damage} for {groups}: choose the human who takes it."),
)
PREVENT = Instruction(N_("To lessen it, drag {tool} onto it."), N_("To lessen it, choose {tool}."))
LESSEN = Instruction(N_("A lit action can lessen it."), N_("An action can lessen it."))
DEATH = Instruction(
    N_("A death for {groups}: drag the human who dies onto the Graveyard."),
    N_("A death for {groups}: choose the human who dies, then the Graveyard."),
)
FEED = Instruction(
    N_("Night falls, and the tribe eats {need}. Drag the food onto the Night board."),
    N_("Night falls, and the tribe eats {need}. Press Feed the tribe."),
)
FEED_SHORT = Instruction(
    N_("Night falls. The tribe needs {need} and has only {has}. Drag the food onto the Night board."),
    N_("Night falls. The tribe needs {need} and has only {has}. Press Feed the tribe."),
)
OWN_NIGHT = Instruction(
    N_("{who}: your own cards act tonight. Click one lit action on each."),
    N_("{who}: your own cards act tonight. Choose one action on each."),
    N_("{who}: your own cards act tonight. Tap one lit action on each."),
)
MISSIONS = Instruction(
    N_("The tribe must face its missions before dawn. Click one lit action on each."),
    N_("The tribe must face its missions before dawn. Choose one action on each."),
    N_("The tribe must face its missions before dawn. Tap one lit action on each."),
)
MISSION = Instruction(
    N_("The tribe has one mission to face before dawn. Click a lit action on it."),
    N_("The tribe has one mission to face before dawn. Choose an action on it."),
    N_("The tribe has one mission to face before dawn. Tap a lit action on it."),
)
FINALE = Instruction(
    N_("The finale! The tribe must face {card}. Click a lit action on it."),
    N_("The finale! The tribe must face {card}. Choose an action on it."),
    N_("The finale! The tribe must face {card}. Tap a lit action on it."),
)
FINALE_GOES_ON = Instruction(
    N_("The finale goes on. Click the next lit action on {card}."),
    N_("The finale goes on. Choose the next action on {card}."),
    N_("The finale goes on. Tap the next lit action on {card}."),
)
FINALE_OUT_OF_REACH = Instruction(
    N_("The tribe is not ready for the finale. Click a lit setback; it comes again at dawn."),
    N_("The tribe is not ready for the finale. Choose a setback; it comes again at dawn."),
    N_("The tribe is not ready for the finale. Tap a lit setback; it comes again at dawn."),
)
RESCUE = Instruction(
    N_("{card} is rescued! Drag the card to {groups}."), N_("{card} is rescued! Choose {groups}.")
)
PLACE_HUMAN = Instruction(
    N_("{who}: {card} joins you. Drag the card onto the lit group."),
    N_("{who}: {card} joins you. Choose the card, then its group."),
)

WHO_OR_WHAT = Instruction(
    N_("Who, or what? Click one that is marked."),
    N_("Who, or what? Tab goes through them, and Enter chooses."),
    N_("Who, or what? Tap one that is marked."),
)
NOW_THE_PLACE = Instruction(
    N_("Now click a marked place."),
    N_("Now Tab to a place for it, and press Enter."),
    N_("Now tap a marked place. To put it down, tap what you picked up."),
)
ENLARGE = Instruction(N_("Press and hold to enlarge it."), N_("E enlarges it."))
HELP_WOULD_DO = Instruction(
    N_("This action needs more than its group has. Drag another group's card onto it to help."),
    N_("This action needs more than its group has. Another group can choose Help on its own card."),
)
