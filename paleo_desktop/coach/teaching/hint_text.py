"""Puts the expert's reasons into sentences. It names only cards that are face up."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from paleo_desktop.coach.expert.reasons import Reason, ReasonKind, ScoredMove
from paleo_desktop.model.cards import RED
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.view import View
from paleo_desktop.words.card_text import tool_sentence
from paleo_desktop.words.effects import effect_clause
from paleo_desktop.words.glossary import what_a_back_holds
from paleo_desktop.words.i18n import N_, _, ngettext
from paleo_desktop.words.nouns import (
    back_name,
    card_title,
    counted,
    group_names,
    join_and,
    join_sentences,
    token_name,
)

_WORTH_SAYING = 0.25  # A loss is mentioned if it is more than this share of the worst one.
_DECLINING = (Verb.IGNORE, Verb.FINISH, Verb.GIVE_UP)
_TOKENS = (ReasonKind.TOKENS, ReasonKind.FOR_THE_NIGHT, ReasonKind.FOR_VICTORY, ReasonKind.FOR_CRAFTING)
_GAINS = {
    ReasonKind.WINS: N_("It finishes the painting."),
    ReasonKind.VICTORY: N_("It wins a piece of the painting."),
    ReasonKind.SECRET: N_("It turns up a secret, and secrets often lead to the painting."),
    ReasonKind.STEP: N_("{card} is a step toward the painting."),
    ReasonKind.FOR_VICTORY: N_("You get {things}, to put by for the painting."),
    ReasonKind.FOR_CRAFTING: N_("You get {things}, to make tools from."),
    ReasonKind.STORED: N_("That card needs it, and it can go there only now."),
    ReasonKind.DREAM: N_("A dream is always a welcome find."),
    ReasonKind.IDEA: N_("A new idea gives everyone more to make."),
    ReasonKind.SKULL_RETURNED: N_("It rids the tribe of a skull."),
    ReasonKind.PROTECTS: N_("It stops {count} damage, and wounds are slow to heal."),
    ReasonKind.WARDS: N_("It gets you past the danger unharmed."),
    ReasonKind.CARD_LEAVES: N_("It rids you of {card}."),
    ReasonKind.CARD_STAYS: N_("{card} stays, and will go on being useful."),
    ReasonKind.ENABLES: N_("What it gives lets {groups} deal with {card} this turn."),
}
_PLAIN = {
    Verb.REVEAL: N_("Everyone has chosen, and nothing needs doing first."),
    Verb.FEED: N_("The tribe must eat before anything else."),
    Verb.END_TURN: N_("Nothing more is worth doing this turn."),
    Verb.FINISH: N_("Nothing more is worth what it would cost."),
    Verb.IGNORE: N_("There is nothing here for you now, and the card will come round again."),
    Verb.GIVE_UP: N_("The roll is out of reach, and giving up costs nothing more."),
    Verb.GO_ON: N_("The roll allows it, and giving up would be worse."),
    Verb.PLACE: N_("This card must be placed."),
    Verb.PAY: N_("It is what you can spare most easily."),
    Verb.MAKE_ROOM: N_("It is the idea that you will miss least."),
    Verb.DIE: N_("Someone must, and the tribe loses least this way."),
    Verb.CALL: N_("The dice may open an action that is worth the cards."),
}


def _fill(sentence: str, view: View, reason: Reason) -> str:
    return sentence.format(
        card=card_title(view, reason.name),
        things=counted(reason.name, abs(reason.count)),
        groups=join_and(group_names(view, reason.groups)),
        count=abs(reason.count),
    )


def _for_the_night(view: View, reason: Reason) -> str:
    """Quote the bill that the table shows. The expert may be saving for another of the night's options."""
    due = view.upkeep.shortage_of(reason.name)
    if due is None:
        return _fill(_("You get {things}, for the nights to come."), view, reason)
    if reason.name not in view.storage:
        return _("Tonight you need {things}.").format(things=counted(reason.name, due.short))
    line = _("You get {things}, and tonight you are {short} short.")
    return line.format(things=counted(reason.name, reason.count), short=due.short)


def _gain(view: View, reason: Reason) -> str:
    kind, tool = reason.kind, view.kit.tools.get(reason.name)
    if kind in _TOKENS and reason.count < 0:
        return ""
    if kind is ReasonKind.FOR_THE_NIGHT:
        return _for_the_night(view, reason)
    if kind in _TOKENS and tool:
        return join_sentences(
            [_fill(_("You get {things}."), view, reason), tool_sentence(evolve(tool, recipe=()))]
        )
    if kind is ReasonKind.TOKENS:
        return _fill(_("You get {things}."), view, reason)
    if kind is ReasonKind.EFFECT:
        return _("It lets you {result}.").format(result=effect_clause(reason.name, reason.count))
    if kind is ReasonKind.HUMAN:
        line = _("{card} does most good with {groups}.") if reason.name and reason.groups else ""
        return _fill(line or _("One more human is worth one more mouth to feed."), view, reason)
    if kind is ReasonKind.HEAL:
        line = (
            _("{card} needs healing most.") if reason.name else _("It heals wounds that could cost a life.")
        )
        return _fill(line, view, reason)
    if kind is ReasonKind.CRAFT and reason.name:
        return _("You can then make {thing}.").format(thing=counted(reason.name, 1))
    if kind is ReasonKind.DREAM and reason.groups:
        return _fill(_("It keeps {groups} awake for longer."), view, reason)
    return _fill(_(_GAINS[kind]), view, reason) if kind in _GAINS else ""


def _loss(view: View, reason: Reason) -> str:
    """Return the reason's loss as a noun phrase, or nothing if it is not a loss."""
    if reason.kind in _TOKENS and reason.count < 0:
        return counted(reason.name, -reason.count)
    if reason.kind is ReasonKind.CARDS:
        return counted("cards", reason.count)
    if reason.kind is ReasonKind.LOSES:
        return _("the game")
    if reason.kind is ReasonKind.DEATH:
        return _("a life")
    if reason.kind in (ReasonKind.DAMAGE, ReasonKind.SKULL):
        return counted(reason.kind.value, reason.count)
    return ""


def _losses(view: View, move: ScoredMove) -> str:
    worst = min((reason.share for reason in move.reasons if _loss(view, reason)), default=0)
    heavy = [
        reason
        for reason in move.reasons
        if reason.share < min(worst * _WORTH_SAYING, 0) or reason.share == worst
    ]
    return join_and([loss for reason in heavy if (loss := _loss(view, reason))][:2])


def _harm(view: View, move: ScoredMove) -> str:
    harms = (ReasonKind.DAMAGE, ReasonKind.DEATH, ReasonKind.SKULL)
    return join_and(dict.fromkeys(_loss(view, reason) for reason in move.reasons if reason.kind in harms))


def _find(move: ScoredMove, kind: ReasonKind) -> Reason | None:
    return next((reason for reason in move.reasons if reason.kind is kind), None)


def _explain_exploring(view: View, best: ScoredMove, others: Sequence[ScoredMove]) -> Iterator[str]:
    if sleep := _find(best, ReasonKind.SLEEP):
        if not sleep.count or sleep.have < sleep.count:
            yield _("What is left of the day promises more harm than good.")
        else:
            yield ngettext(
                "The last card is red, and sleeping avoids it.",
                "Only red cards are left, and sleeping avoids them.",
                sleep.count,
            )
    elif (back := _find(best, ReasonKind.BACK)) and back.name == RED:
        yield _("Facing a red card now clears the way to the better ones behind it.")
    elif back:
        yield what_a_back_holds(back.name)
        together = _find(best, ReasonKind.TOGETHER)
        backs = [_find(each, ReasonKind.BACK) for each in others if each.move.group == best.move.group]
        richer = [
            other.name for other in backs if other and other.share > back.share and other.name != back.name
        ]
        if together and together.share > back.share * _WORTH_SAYING:
            yield _fill(_("It also leaves a good chance to work with {groups}."), view, together)
        elif richer:
            yield _("The {back} card promises more, but keep it for a better moment.").format(
                back=back_name(richer[0])
            )
        else:
            yield _("Of these backs, it promises the most for what the tribe now lacks.")


def _explain_wound(view: View, best: ScoredMove) -> str:
    if (hurt := _find(best, ReasonKind.DAMAGE)) and hurt.name:
        line = ngettext(
            "{card} can bear it best, and keeps one heart.",
            "{card} can bear it best, and keeps {left} hearts.",
            hurt.have - hurt.count,
        )
        return line.format(card=card_title(view, hurt.name), left=hurt.have - hurt.count)
    return _("A death cannot be avoided for long, and the tribe loses least this way.")


def _explain_requirements(view: View, best: ScoredMove) -> Iterator[str]:
    helps, able, odds = (
        _find(best, kind) for kind in (ReasonKind.HELPS, ReasonKind.ABILITIES, ReasonKind.ODDS)
    )
    if helps and able and able.have >= able.need:
        yield _("Together you have {abilities}, which is enough.").format(
            abilities=counted(able.name, able.have)
        )
    elif able and able.have < able.need:
        line = _("Tools can make up the {count} {ability} that you lack.")
        yield line.format(count=able.need - able.have, ability=token_name(able.name))
    if odds and odds.chance >= 1:
        yield _("No roll of the dice can stop it.")
    elif odds:
        yield _("The dice will allow it {percent} times in 100.").format(percent=round(100 * odds.chance))
    if wanted := _find(best, ReasonKind.WANTS_HELP):
        yield _fill(_("It would do better still if {groups} helped first."), view, wanted)


def _compare_with_next_best(view: View, best: ScoredMove, others: Sequence[ScoredMove]) -> str:
    """Return a sentence that compares the move's cost with that of the next best choice."""
    move = best.move
    card = move.source if move.verb is Verb.IGNORE else move.target.whole_card
    rivals = [
        each
        for each in others
        if move.verb in (Verb.FINISH, Verb.GIVE_UP)
        or (each.move.verb is Verb.ACT and each.move.target.whole_card == card)
    ]
    own, theirs = _losses(view, best), next(filter(None, (_losses(view, each) for each in rivals[:1])), "")
    if move.verb in _DECLINING and theirs:
        return _("What you could get is not worth {loss}.").format(loss=theirs)
    if own and theirs and own != theirs:
        return _("It costs {own}, which hurts less just now than {theirs}.").format(own=own, theirs=theirs)
    if theirs and not own:
        return _("The other way would cost {loss}.").format(loss=theirs)
    if move.verb is Verb.HELP:
        return _("Their card matters more than yours this turn.")
    return _("It costs {loss}, and nothing better can be done.").format(loss=own) if own else ""


def explanation(view: View, best: ScoredMove, others: Sequence[ScoredMove]) -> str:
    """Return why `best` was chosen. `others` are the moves that it was preferred to, best first."""
    verb = best.move.verb
    if verb in (Verb.EXPLORE, Verb.SLEEP):
        return join_sentences(_explain_exploring(view, best, others))
    if verb is Verb.HURT:
        return _explain_wound(view, best)
    good = [
        reason
        for reason in best.reasons
        if reason.share > 0 or reason.kind in (ReasonKind.PROTECTS, ReasonKind.WARDS)
    ]
    if verb is Verb.CRAFT:
        # The thing being crafted is explained before what could be crafted next.
        good.sort(key=lambda reason: reason.kind is ReasonKind.CRAFT)
    gain = next(filter(None, (_gain(view, reason) for reason in good)), "")
    if not gain and verb in (Verb.ACT, Verb.HELP, *_DECLINING):
        gain = _compare_with_next_best(view, best, others)
    elif gain and verb in (Verb.ACT, Verb.HELP) and (harm := _harm(view, best)):
        gain = join_sentences([gain, _("That is worth {harm}.").format(harm=harm)])
    said = join_sentences([*list(_explain_requirements(view, best))[:2], gain])
    return said or _(_PLAIN.get(verb, N_("It is the best that can be done here.")))
