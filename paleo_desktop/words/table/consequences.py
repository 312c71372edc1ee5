"""This module says when a move kills, loses or wins: briefly on a row, and in full elsewhere."""

from collections.abc import Iterator, Sequence

from paleo_desktop.model.cards import Card
from paleo_desktop.model.config import NIGHT_PHASES
from paleo_desktop.model.queries.marks import Fate, Mark, MoveWarning
from paleo_desktop.model.queries.preview import Preview
from paleo_desktop.model.view import View
from paleo_desktop.words.i18n import N_, _, ngettext, npgettext
from paleo_desktop.words.nouns import (
    amount_phrase,
    amounts_phrase,
    join_and,
    join_or,
    join_sentences,
    red_backs,
)
from paleo_desktop.words.printed import title_of

_ROOM_ON_A_ROW = 20  # Longer lists of names are counted on a row, and spelled out in its tooltip.
_MOST_NAMES = 4
_GIVES_UP = {
    ("victory",): N_("Gives up this card's victory token"),
    ("secret",): N_("Gives up this card's secret"),
    ("secret", "victory"): N_("Gives up this card's victory token and secret"),
}
_IDLE = {"heal": N_("Nobody needs healing"), "return_skull": N_("No skull to put back")}


def _either(cards: Sequence[Card]) -> str:
    names = [title_of(card) for card in cards]
    if len(names) > _MOST_NAMES:
        others = len(names) - _MOST_NAMES + 1
        rest = npgettext("one of several", "{count} other", "one of {count} others", others).format(
            count=others
        )
        names[_MOST_NAMES - 1 :] = [rest]
    return join_or(names)


def _victims(fate: Fate) -> str:
    """Name those who die, or return nothing if the skull is not that of a known human."""
    choice = _either(fate.one_of) if fate.one_of and not (fate.dying and fate.or_a_skull) else ""
    return join_and([*(title_of(card) for card in fate.dying), *filter(None, [choice])])


def _death_count(fate: Fate) -> int:
    """Return how many of those named would die, for a verb to agree with."""
    return len(fate.dying) + (bool(fate.one_of) and not fate.or_a_skull) or 1


def _victims_briefly(fate: Fate) -> str:
    if fate.or_a_skull and not fate.dying:
        return ""
    names, count = _victims(fate), _death_count(fate)
    counted = ngettext("a human", "{count} humans", count).format(count=count)
    return names if len(names) <= _ROOM_ON_A_ROW else counted


def is_loss(preview: Preview) -> bool:
    """Return whether the move is certain to lose the game."""
    marked = preview.warning is not None and preview.warning.mark is Mark.LOSS
    return marked or (preview.loses and not preview.rolls)


def names_the_damage(preview: Preview) -> bool:
    """Return whether the verdict says whom the action's own harm kills, and gives the damage if any."""
    later = preview.warning is not None and preview.warning.later
    return not later and preview.fate is not None and bool(_victims_briefly(preview.fate))


def _harm_briefly(preview: Preview) -> str:
    warning = preview.warning
    if warning and warning.later:
        who = _victims_briefly(warning.fate)
        skull = "" if is_loss(preview) else _("Leads to a skull")
        line = ngettext("Then {humans} must die", "Then {humans} must die", _death_count(warning.fate))
        return line.format(humans=who) if who else skull
    who, damage = _victims_briefly(preview.fate) if preview.fate else "", preview.damage
    if not who:
        return _("Brings a skull") if warning and not is_loss(preview) else ""
    if preview.rolls:
        line = (
            # Translators: {damage} is a number. {humans} is names, "a human" or "2 humans". Room is tight.
            ngettext(
                "On success, {damage} damage kills {humans}",
                "On success, {damage} damage kills {humans}",
                damage,
            )
            if damage
            else _("On success, kills {humans}")
        )
    elif preview.red:
        damage = damage or preview.red  # A call for help has no action, and its red backs alone hurt.
        # Translators: {red} is a phrase such as "2 red".
        line = ngettext(
            "{red}: {damage} damage kills {humans}", "{red}: {damage} damage kills {humans}", damage
        )
    else:
        line = (
            ngettext("{damage} damage kills {humans}", "{damage} damage kills {humans}", damage)
            if damage
            else _("Kills {humans}")
        )
    return line.format(red=red_backs(preview.red), damage=damage, humans=who)


def winning_line(preview: Preview) -> str:
    """Return the phrase of the verdict that is good news, if it has one."""
    return _ending_briefly(preview) if preview.wins and not is_loss(preview) else ""


def _ending_briefly(preview: Preview) -> str:
    if is_loss(preview):
        return _("Loses the game")
    if preview.wins:
        return _("Success wins the game") if preview.rolls else _("Wins the game")
    if preview.starts_finale and not preview.loses:
        return _("Success begins the finale") if preview.rolls else _("Begins the finale")
    return _("Success loses the game") if preview.loses else ""


def _waiting_victim(preview: Preview) -> Card | None:
    """Return the waiting human whom the action kills, unless its other harm already names them."""
    warning = preview.warning
    fate = warning.fate if warning and warning.later else preview.fate
    return None if fate and preview.waiting_dies in fate.dying else preview.waiting_dies


def verdict(preview: Preview) -> list[str]:
    """Return the short phrases for a row: who dies, and whether the game ends. Most rows have none."""
    harm, waiting = _harm_briefly(preview), ""
    if victim := _waiting_victim(preview):
        line = _("On success, kills {humans}") if preview.rolls else _("Kills {humans}")
        waiting = line.format(humans=title_of(victim))
    return list(filter(None, (waiting, harm, _ending_briefly(preview))))


def protection_line(preview: Preview) -> str:
    """Return the phrase for damage that kills unless some is prevented, or nothing if there is none."""
    protection = preview.protection
    if protection is None or (preview.fate and _victims(preview.fate)) or is_loss(preview):
        return ""
    if protection.tools:
        line = (
            ngettext(
                "On success, {damage} damage kills a human unless you spend {tools}",
                "On success, {damage} damage kills a human unless you spend {tools}",
                preview.damage,
            )
            if preview.rolls
            else ngettext(
                "{damage} damage kills a human unless you spend {tools}",
                "{damage} damage kills a human unless you spend {tools}",
                preview.damage,
            )
        )
        return line.format(damage=preview.damage, tools=amount_phrase(protection.tools))
    line = (
        ngettext(
            "On success, {damage} damage kills a human unless you prevent {count}",
            "On success, {damage} damage kills a human unless you prevent {count}",
            preview.damage,
        )
        if preview.rolls
        else ngettext(
            "{damage} damage kills a human unless you prevent {count}",
            "{damage} damage kills a human unless you prevent {count}",
            preview.damage,
        )
    )
    return line.format(damage=preview.damage, count=protection.prevent)


def night_gap_line(preview: Preview) -> str:
    """Return the phrase for what the move leaves unpaid tonight, or nothing if it makes that no worse."""
    gap = preview.night_gap
    # A death takes a mouth off the bill, and is the graver news.
    if gap is None or (preview.fate and _victims(preview.fate)) or is_loss(preview):
        return ""
    if preview.rolls:
        line = (
            # Translators: {things} is what would be missing tonight, such as "2 food".
            _("Success leaves tonight {things} short, at best")
            if gap.at_best
            else _("Success leaves tonight {things} short")
        )
    else:
        line = (
            _("Leaves tonight {things} short, at best") if gap.at_best else _("Leaves tonight {things} short")
        )
    return line.format(things=amounts_phrase(gap.short))


def waste_lines(preview: Preview) -> Iterator[str]:
    """Yield the phrases for a gain that would do nothing, and for a prize that would leave the game."""
    if preview.idle and (action := preview.action):
        useful = action.gain.tokens or action.becomes or len(action.gains) > len(preview.idle)
        if not useful and preview.idle == ("return_skull",):
            yield _("Gains nothing: no skull to put back")
        elif not useful and preview.idle == ("heal",):
            yield _("Gains nothing: nobody needs healing")
        else:
            yield from (_(_IDLE[verb]) for verb in preview.idle)
    if preview.gives_up:
        yield _(_GIVES_UP[preview.gives_up])


def _death(fate: Fate, rolls: bool = False) -> str:
    if not (who := _victims(fate)):
        return ""
    count = _death_count(fate)
    if fate.or_a_skull and not fate.dying:
        line = _("{humans} would die, or the tribe would take another skull")
    elif rolls:
        line = ngettext(
            "If the roll succeeds, {humans} would die", "If the roll succeeds, {humans} would die", count
        )
    else:
        line = ngettext("{humans} would die", "{humans} would die", count)
    return line.format(humans=who)


def _later_harm(view: View, fate: Fate) -> str:
    who, night = _victims(fate), view.phase in NIGHT_PHASES
    if not who:
        return _("A skull would follow tonight") if night else _("A skull would follow this turn")
    if fate.or_a_skull and not fate.dying:
        line = (
            _("A skull would follow tonight, perhaps by the death of {humans}")
            if night
            else _("A skull would follow this turn, perhaps by the death of {humans}")
        )
    elif night:
        line = ngettext(
            "{humans} would then die tonight", "{humans} would then die tonight", _death_count(fate)
        )
    else:
        line = ngettext(
            "{humans} would then die this turn", "{humans} would then die this turn", _death_count(fate)
        )
    return line.format(humans=who)


def consequence_lines(view: View, preview: Preview, names_the_dead: bool = True) -> Iterator[str]:
    """Yield what is certain to come of a move, as phrases with no full stop."""
    warning = preview.warning
    if warning and warning.later:
        yield _later_harm(view, warning.fate)
    elif preview.fate and names_the_dead and (death := _death(preview.fate, preview.rolls)):
        yield death
    elif warning and names_the_dead and not preview.skulls:
        yield _("This brings a skull")
    if victim := _waiting_victim(preview):
        yield _death(Fate(dying=(victim,)), preview.rolls)
    yield from filter(None, (protection_line(preview), *waste_lines(preview), night_gap_line(preview)))
    if is_loss(preview):
        yield _("This loses the game")
    elif preview.wins:
        yield _("If the roll succeeds, this wins the game") if preview.rolls else _("This wins the game")
    elif preview.loses:
        yield _("If the roll succeeds, this loses the game")
    elif preview.starts_finale:
        yield _(
            "The fifth victory token does not win: the finale begins at once, with the groups that are awake"
        )


def harm_sentence(view: View, warning: MoveWarning) -> str:
    """Return a sentence on who dies of a marked move, or nothing if it only takes printed skulls."""
    phrase = _later_harm(view, warning.fate) if warning.later else _death(warning.fate)
    return _("{phrase}.").format(phrase=phrase) if phrase else ""


def mark_sentence(view: View, warning: MoveWarning) -> str:
    """Return the whole warning, for a screen reader."""
    ending = _("This loses the game.") if warning.mark is Mark.LOSS else _("This brings a skull.")
    return join_sentences([ending, harm_sentence(view, warning)])
