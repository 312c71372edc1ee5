"""This module words the table's buttons, the tray's title, the question before sleep, and the ending."""

from paleo_desktop.model.config import GOAL
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.queries.preview import Preview
from paleo_desktop.model.view import Ask, View
from paleo_desktop.words.i18n import N_, Nn_, Np_, _, ngettext
from paleo_desktop.words.nouns import counted, group_name
from paleo_desktop.words.table.finale import won_by_painting
from paleo_desktop.words.table.upkeep import outlook_line

_BUTTONS = {
    Verb.REVEAL: Np_("button at the table", "Reveal"),
    Verb.GIVE_UP: Np_("button at the table", "Give up"),
    Verb.END_TURN: N_("End the turn"),
    Verb.FEED: N_("Feed the tribe"),
    Verb.GO_ON: Np_("button at the table", "Go on"),
}
_TRAYS = {
    Ask.SECRET: N_("A secret"),
    Ask.ROLLED: N_("After the roll"),
    Ask.FAILED: N_("Take a setback"),
    Ask.SPEND: N_("Still missing"),
    Ask.GAIN: N_("Share the gain"),
    Ask.HUMAN: N_("A newcomer"),
    Ask.DREAM: N_("A dream"),
    Ask.JOIN: N_("Which group?"),
    Ask.MAKE_ROOM: N_("A new idea"),
    Ask.DEATH: N_("Someone must die"),
}
_COUNTING_TRAYS = {
    # Translators: These head a narrow tray, and say how much is left to pay, craft or heal.
    Ask.PAY: Nn_("Pay {count} more", "Pay {count} more"),
    Ask.CRAFT: Nn_("Craft {count} more", "Craft {count} more"),
    Ask.HEAL: Nn_("Heal {count} more", "Heal {count} more"),
    Ask.DAMAGE: Nn_("{count} damage", "{count} damage"),
}


def button_label(view: View, move: Move) -> str:
    """Return the label of the move's button, or nothing if the move has no button."""
    if move.verb is Verb.FINISH:
        return _("Finish healing") if view.decision.ask is Ask.HEAL else _("Finish crafting")
    return _(_BUTTONS[move.verb]) if move.verb in _BUTTONS else ""


def tray_title(view: View) -> str:
    """Return the tray's title, or nothing if no action is under way."""
    now = view.decision
    count = now.amount.count if now.amount else now.count
    if now.ask is Ask.GAIN and now.amount and len(now.amount.kinds) > 1:
        return ngettext("Choose {count} more", "Choose {count} more", count).format(count=count)
    if now.ask in _COUNTING_TRAYS:
        return ngettext(*_COUNTING_TRAYS[now.ask], count).format(count=count)
    return _(_TRAYS[now.ask]) if now.ask in _TRAYS else ""


def ending(view: View) -> tuple[str, str]:
    if view.outcome == "won" and not won_by_painting(view):
        return _("The last deed is done!"), ngettext(
            "In a single day your tribe faced the worst, and came through. It will be remembered.",
            "After {count} days your tribe faced the worst, and came through. It will be remembered.",
            view.day,
        ).format(count=view.day)
    if view.outcome == "won":
        return _("The painting is finished!"), ngettext(
            "In a single day your tribe has left its mark on the wall. It will be remembered.",
            "After {count} days your tribe has left its mark on the wall. It will be remembered.",
            view.day,
        ).format(count=view.day)
    if view.victory >= GOAL:
        sentence = _(
            "The painting was finished, but the last skull came on day {day}, before the finale was won."
        )
    elif view.victory:
        sentence = ngettext(
            "The last skull came on day {day}, and one piece of the painting tells of your tribe.",
            "The last skull came on day {day}, and {count} pieces of the painting tell of your tribe.",
            view.victory,
        )
    else:
        sentence = _(
            "The last skull came on day {day}, and the wall is still bare. Another tribe may fare better."
        )
    return _("The fire has gone out"), sentence.format(day=view.day, count=view.victory)


def sleep_question(view: View, group: int, preview: Preview) -> str:
    harmless = preview.cards - preview.red
    return ngettext(
        "{group} still has {cards} that is not red. {outlook}. Sleep for the rest of the day anyway?",
        "{group} still has {cards} that are not red. {outlook}. Sleep for the rest of the day anyway?",
        harmless,
    ).format(group=group_name(view, group), cards=counted("cards", harmless), outlook=outlook_line(view))
