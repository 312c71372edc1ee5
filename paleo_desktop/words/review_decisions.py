"""This module has the sentences about what decided a game."""

from typing import NamedTuple

from paleo_desktop.model.amounts import RESOURCES
from paleo_desktop.model.config import GOAL, NIGHT_PHASES
from paleo_desktop.model.events import DiceRolled, TimePassed
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.spots import TEAM
from paleo_desktop.model.view import View
from paleo_desktop.words.i18n import N_, _, ngettext, pgettext
from paleo_desktop.words.log import log_lines
from paleo_desktop.words.nouns import counted, join_and, join_sentences, subject
from paleo_desktop.words.printed import title_of
from paleo_desktop.words.review_findings import (
    BadLuck,
    Choice,
    Decline,
    Finding,
    Mistake,
    Report,
    Stage,
    Tally,
)
from paleo_desktop.words.table.captions import caption

_STAGES = {
    Stage.READING: N_("Going through your decisions…"),
    Stage.CHOOSING: N_("Trying other moves…"),
    Stage.CONFIRMING: N_("Checking the likeliest on fresh deals…"),
}


class Side(NamedTuple):
    """One half of a comparison. It has no tally if the game was over, with nothing left to try."""

    label: str
    title: str
    detail: str
    tally: Tally | None
    is_higher: bool


class Account(NamedTuple):
    """All that is said of one finding."""

    title: str
    situation: str
    sides: tuple[Side, Side]
    why: str

    def spoken(self) -> str:
        sides = (
            _("{label}: {title}. {figures}.").format(
                label=side.label, title=side.title.rstrip("."), figures=tally_line(side.tally)
            )
            for side in self.sides
        )
        return "\n".join((self.title, self.situation, *sides, self.why))


def method() -> str:
    return _(
        "In each try, the computer plays on to the end. The cards that you could not see are dealt afresh, "
        "so hindsight plays no part. Only differences too large for chance are shown."
    )


def tally_line(tally: Tally | None) -> str:
    if tally is None:
        return _("The game was lost")
    return ngettext("Won {wins} of {tries} try", "Won {wins} of {tries} tries", tally.tries).format(
        wins=tally.wins, tries=tally.tries
    )


def comparison(finding: Finding) -> str:
    """Return a finding's figures in one short line."""
    if isinstance(finding, Mistake):
        line = _("A better move won {higher} of {tries}, against {lower}")
    elif isinstance(finding, BadLuck | Decline) and finding.ended_the_game:
        line = _("Before it, {higher} of {tries} tries were won")
    else:
        line = _("Wins fell from {higher} of {tries} to {lower}")
    return line.format(higher=finding.higher.wins, tries=finding.higher.tries, lower=finding.lower.wins)


def stage_line(report: Report) -> str:
    return _(_STAGES.get(report.stage, _STAGES[Stage.CONFIRMING]))


def verdict(report: Report) -> str:
    """Return what a finished search has shown, in one sentence."""
    mistakes = sum(isinstance(each, Mistake) for each in report.findings)
    if not report.decisions:
        return _("There are no decisions to judge.")
    if mistakes and report.outcome == "won":
        return ngettext(
            "You won, but one decision put it at risk.",
            "You won, but {count} decisions put it at risk.",
            mistakes,
        ).format(count=mistakes)
    if mistakes:
        return ngettext(
            "One decision cost you dearly.", "{count} decisions cost you dearly.", mistakes
        ).format(count=mistakes)
    if any(isinstance(each, BadLuck) for each in report.findings):
        return _("It was bad luck, as far as the tries can show.")
    if report.outcome == "lost":
        return _("No decision can be shown to have cost the game.")
    return _("No decision can be shown to have put the game at risk.")


def coverage(report: Report) -> str:
    """Return what the search looked at, and what it could not."""
    if report.by_computer:
        return _("The computer ran every group, and only people’s decisions are judged.")
    if report.unreplayable and not report.decisions:
        return _("This game was played under other rules, and its moves no longer replay.")
    if not report.decisions:
        return _("No person had a choice to make in this game.")
    looked = ngettext(
        "Your one decision was looked at.",
        "Your {count} decisions were looked at.",
        report.decisions,
    ).format(count=report.decisions)
    left_out = ngettext(
        "One move no longer replays, and was left out.",
        "{count} moves no longer replay, and were left out.",
        report.unreplayable,
    ).format(count=report.unreplayable)
    if report.work and report.decisions > 1 and not report.unreplayable:
        return join_sentences([looked, _("Only the most doubtful were played out.")])
    return join_sentences([looked, left_out if report.unreplayable else ""])


def nothing_found(report: Report) -> str:
    """Return what it means, and does not mean, that a finished search has no finding."""
    if not report.decisions:
        return ""
    if report.outcome == "lost":
        return _(
            "No mistake was proven, but that does not make it bad luck. Small slips add up, and each may "
            "cost too little to show in so few tries."
        )
    return _("There may have been small slips, each costing too little to show in so few tries.")


def account(finding: Finding) -> Account:
    if isinstance(finding, Mistake):
        return _of_mistake(finding)
    if isinstance(finding, BadLuck):
        return _of_bad_luck(finding)
    assert isinstance(finding, Decline)
    return _of_decline(finding)


def _is_night(view: View) -> bool:
    return view.phase in NIGHT_PHASES


def _situation(view: View) -> str:
    stored = join_and(counted(kind, view.storage[kind]) for kind in RESOURCES if view.storage.get(kind))
    sentence = (
        _("You had {victory} of {goal} victory tokens and {skulls} of {goal} skulls, with {stored} stored.")
        if stored
        else _(
            "You had {victory} of {goal} victory tokens and {skulls} of {goal} skulls, and nothing stored."
        )
    )
    return sentence.format(victory=view.victory, skulls=view.skulls, goal=GOAL, stored=stored)


def _move_words(view: View, choice: Choice) -> tuple[str, str]:
    """Return who made which move, and what the table said that it would do."""
    move, card = choice.move, choice.preview.card
    title, detail = caption(view, move, choice.preview)
    names_card = card and move.verb in (Verb.ACT, Verb.HELP, Verb.GO_ON, Verb.GIVE_UP)
    line = _("{group}: {move} ({card})") if names_card else _("{group}: {move}")
    group = subject(view, view.decision.leader if move.group == TEAM else move.group)
    return line.format(group=group, move=title, card=title_of(card) if card else ""), detail


def _of_mistake(mistake: Mistake) -> Account:
    view, played, better = mistake.view, mistake.lower, mistake.higher
    title = _("Night {day}: a costly decision") if _is_night(view) else _("Day {day}: a costly decision")
    why = [str(mistake.reason)]
    if 2 * (played.lost_that_day - better.lost_that_day) >= played.tries:
        sentence = _("After your move, {count} of the {tries} tries were lost before the next dawn.")
        why.append(sentence.format(count=played.lost_that_day, tries=played.tries))
    if mistake.computer_erred_too:
        why.append(_("It was hard to see: the computer, too, finds it only by playing on."))
    sides = (
        Side(_("You played"), *_move_words(view, mistake.played), played, is_higher=False),
        Side(
            pgettext("heading in a review", "Better"),
            *_move_words(view, mistake.better),
            better,
            is_higher=True,
        ),
    )
    return Account(title.format(day=view.day), _situation(view), sides, join_sentences(why))


def _of_bad_luck(luck: BadLuck) -> Account:
    view = luck.view
    title = _("Night {day}: bad luck") if _is_night(view) else _("Day {day}: bad luck")
    lines = [line.text for line in log_lines(view, luck.events, view.decision.leader) if not line.heading]
    if any(isinstance(event, TimePassed) for event in luck.events):
        lines.append(_("The cards were shuffled and dealt for a new day."))
    if any(isinstance(event, DiceRolled) for event in luck.events):
        before, after = _("The dice had yet to fall"), _("The dice fell badly")
    else:
        before, after = _("The cards had yet to show"), _("The cards came badly")
    sides = (
        Side(pgettext("heading in a review", "Before"), before, "", luck.higher, is_higher=True),
        Side(
            pgettext("heading in a review", "After"),
            after,
            join_sentences(lines),
            None if luck.ended_the_game else luck.lower,
            False,
        ),
    )
    why = _("The odds were at least even, and they fell through something that nobody could have known.")
    return Account(title.format(day=view.day), _situation(view), sides, why)


def _of_decline(decline: Decline) -> Account:
    day, last = decline.view.day, decline.last_day
    start = _("The start of day {day}").format(day=day) if decline.moves else _("The start of the game")
    end = (
        _("The end of the game")
        if decline.ended_the_game
        else _("The start of day {day}").format(day=last + 1)
    )
    sides = (
        Side(pgettext("heading in a review", "Before"), start, "", decline.higher, is_higher=True),
        Side(
            pgettext("heading in a review", "After"),
            end,
            "",
            None if decline.ended_the_game else decline.lower,
            is_higher=False,
        ),
    )
    why = [_("The odds fell in this stretch, by play, by luck or by both.")]
    if doubt := decline.doubt:
        sentence = _(
            "On day {day} the computer would have chosen “{other}” over “{played}”, "
            "but that is only its opinion."
        )
        other, played = (_move_words(doubt.view, each)[0] for each in (doubt.other, doubt.played))
        why.append(sentence.format(day=doubt.view.day, other=other, played=played))
    title = _("Day {day}: it slipped away") if day == last else _("Days {day} to {last}: it slipped away")
    return Account(title.format(day=day, last=last), _situation(decline.view), sides, join_sentences(why))
