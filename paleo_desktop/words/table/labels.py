"""What is being decided and by whom; the buttons, tonight's bill and the ending."""

from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.queries.preview import Forecast
from paleo_desktop.model.view import Ask, View
from paleo_desktop.words.i18n import _, later, ngettext
from paleo_desktop.words.nouns import counted, group_name
from paleo_desktop.words.table.prompt import prompt

__all__ = ["button_label", "ending", "prompt", "sleep_question", "tray_title"]

_BUTTONS = {
    Verb.REVEAL: later("Reveal"),
    Verb.GIVE_UP: later("Give up"),
    Verb.END_TURN: later("End the turn"),
    Verb.FEED: later("Feed the tribe"),
    Verb.GO_ON: later("Go on"),
}
_TRAYS = {
    Ask.SECRET: later("A secret"),
    Ask.ROLLED: later("After the roll"),
    Ask.FAILED: later("Take a setback"),
    Ask.SPEND: later("Still missing"),
    Ask.PAY: later("Pay {count} more"),
    Ask.GAIN: later("Share the gain"),
    Ask.HUMAN: later("A newcomer"),
    Ask.DREAM: later("A dream"),
    Ask.JOIN: later("Which group?"),
    Ask.MAKE_ROOM: later("A new idea"),
    Ask.CRAFT: later("Craft {count} more"),
    Ask.HEAL: later("Heal {count} more"),
    Ask.DAMAGE: later("{count} damage"),
    Ask.DEATH: later("Someone must die"),
}


def button_label(view: View, move: Move) -> str:
    """Empty for a move that is not made with a button."""
    if move.verb is Verb.FINISH:
        return _("Finish healing") if view.decision.ask is Ask.HEAL else _("Finish crafting")
    return _(_BUTTONS[move.verb]) if move.verb in _BUTTONS else ""


def tray_title(view: View) -> str:
    """Empty when no action is under way."""
    now = view.decision
    if now.ask is Ask.GAIN and now.amount and len(now.amount.kinds) > 1:
        return _("Choose {count} more").format(count=now.amount.count)
    count = now.amount.count if now.amount else now.count
    return _(_TRAYS[now.ask]).format(count=count) if now.ask in _TRAYS else ""


def ending(view: View) -> tuple[str, str]:
    if view.outcome == "won":
        return _("The painting is finished!"), ngettext(
            "In a single day your tribe has left its mark on the wall. It will be remembered.",
            "After {count} days your tribe has left its mark on the wall. It will be remembered.",
            view.day,
        ).format(count=view.day)
    if view.victory:
        sentence = ngettext(
            "The last skull came on day {day}. One piece of the painting remains to tell of your tribe.",
            "The last skull came on day {day}. {count} pieces of the painting remain to tell of your tribe.",
            view.victory,
        )
    else:
        sentence = _(
            "The last skull came on day {day}, and the wall is still bare. Another tribe may fare better."
        )
    return _("The fire has gone out"), sentence.format(day=view.day, count=view.victory)


def sleep_question(view: View, group: int, forecast: Forecast) -> str:
    harmless = forecast.cards - forecast.red
    return ngettext(
        "{group} still has {cards} that is not red. Sleep for the rest of the day anyway?",
        "{group} still has {cards} that are not red. Sleep for the rest of the day anyway?",
        harmless,
    ).format(group=group_name(view, group), cards=counted("cards", harmless))
