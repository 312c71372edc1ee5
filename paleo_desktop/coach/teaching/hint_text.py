"""Says what decided for a move, in the table's own figures. It names only cards that have been seen."""

from collections.abc import Iterable, Iterator, Sequence

from paleo_desktop.coach.expert.reasons import TOKEN_KINDS, ReasonKind, ScoredMove
from paleo_desktop.coach.expert.valuation import WINNING
from paleo_desktop.coach.teaching.back_text import exploring
from paleo_desktop.coach.teaching.contrast import NOTICEABLE, Contrast, find, rivals, share_of
from paleo_desktop.coach.teaching.reason_text import fill, gain, losses, purpose
from paleo_desktop.model.config import GOAL
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.view import Ask, FinaleStage, View
from paleo_desktop.words.card_text import action_label
from paleo_desktop.words.i18n import N_, _, ngettext
from paleo_desktop.words.nouns import card_title, counted, join_sentences

_HARMS = (ReasonKind.DAMAGE, ReasonKind.DEATH, ReasonKind.SKULL, ReasonKind.HURTS_WAITING)
_PLAIN = {
    Verb.REVEAL: N_("Everyone has chosen, and nothing needs doing first."),
    Verb.FEED: N_("The tribe must eat before anything else."),
    Verb.END_TURN: N_("Nothing more is worth doing this turn."),
    Verb.FINISH: N_("Nothing more here would do the tribe any good."),
    Verb.GO_ON: N_("The requirements are met."),
    Verb.PLACE: N_("This card must be placed."),
    Verb.MAKE_ROOM: N_("It is the idea that you will miss least."),
    Verb.DIE: N_("Someone must, and the tribe loses least this way."),
}
_WHY_HELP = {
    ReasonKind.DAMAGE: N_("With you there, the damage can fall where it hurts less."),
    ReasonKind.DEATH: N_("With you there, the tribe loses less by the death."),
    ReasonKind.ABILITIES: N_("Your abilities save the tools that it would use up."),
    ReasonKind.ODDS: N_("Your abilities make the dice less of a risk."),
    ReasonKind.HUMAN: N_("With you there, the newcomer can join the group that gains most."),
    ReasonKind.HEAL: N_("With you there, the healing can reach your own wounded."),
    ReasonKind.CRAFT: N_("With you there, better things can be crafted."),
}


def _first_gain(view: View, contrast: Contrast) -> str:
    return next(filter(None, (gain(view, reason) for reason in contrast.gains())), "")


def _requirements(view: View, best: ScoredMove) -> Iterator[str]:
    able = [reason for reason in best.reasons if reason.kind is ReasonKind.ABILITIES]
    if short := next((reason for reason in able if reason.have < reason.need), None):
        line = _("Tools can make up the {abilities} that you lack.")
        yield line.format(abilities=counted(short.name, short.need - short.have))
    elif helps := find(best.reasons, ReasonKind.HELPS):
        party = view.groups[helps.groups[0]].party
        for reason in able:
            if sum(getattr(view.groups[each].abilities, reason.name) for each in party) < reason.need:
                line = _("Together you have {abilities}, which is enough.")
                yield line.format(abilities=counted(reason.name, reason.have))
                break
    if (odds := find(best.reasons, ReasonKind.ODDS)) and odds.chance > 0.995:
        yield _("No roll of the dice can stop it.")
    elif odds:
        yield _("You can go on after {percent} rolls in 100.").format(percent=round(100 * odds.chance))


def _price(view: View, best: ScoredMove, kinds: Iterable[ReasonKind] = ReasonKind) -> str:
    """Return the move's heaviest costs of these kinds. Its tools and its dice have sentences of their own."""
    wanted = set(kinds) - {ReasonKind.ABILITIES, ReasonKind.ODDS}
    return losses(view, Contrast([each for each in best.reasons if each.kind in wanted]).accepted())


def _would_lose(rival: ScoredMove) -> str:
    if rival.action:
        return _("“{action}” would lose the game.").format(action=action_label(rival.action, rival.card))
    return _("The other way would lose the game.")


def _cost_of(view: View, best: ScoredMove, rival: ScoredMove, compare: bool) -> str:
    """Return what the rival would cost. With `compare`, our own cost stands beside it if it is less."""
    contrast = Contrast(best.reasons, rival.reasons)
    if not (theirs := losses(view, contrast.avoided())):
        return ""
    if find(contrast.avoided(), ReasonKind.LOSES):
        return _would_lose(rival)
    if compare and (own := _price(view, best)) and own != theirs and contrast.loses_less():
        # Translators: {own}, {theirs}, {loss} and {harm} list things such as "a life and 2 cards".
        return _("It costs {own}, which hurts less just now than {theirs}.").format(own=own, theirs=theirs)
    if rival.action:
        return _("“{action}” would cost {loss}.").format(
            action=action_label(rival.action, rival.card), loss=theirs
        )
    if rival.move.verb is Verb.GIVE_UP:
        return _("Giving up would leave only the card's negative action.")
    return _("The other way would cost {loss}.").format(loss=theirs)


def _acting(view: View, best: ScoredMove, others: list[ScoredMove]) -> Iterator[str]:
    rival = next((each for each in others if _is_an_alternative(view, best, each)), None)
    contrast = Contrast(best.reasons, rival.reasons if rival else ())
    yield from (needed := list(_requirements(view, best)))
    yield (good := _first_gain(view, contrast))
    if protects := find(best.reasons, ReasonKind.PROTECTS):
        yield (good := _("It stops {damage}.").format(damage=counted("damage", protects.count)))
    elif find(best.reasons, ReasonKind.WARDS):
        yield (good := _("It gets you past the danger unharmed."))
    if find(best.reasons, ReasonKind.WINS):
        if best.action and (best.action.harms or best.action.pay.cards):
            yield _("No harm that it does on the way can take the win from you.")
        return
    spares_the_rest = (
        share_of(best.reasons, ReasonKind.OTHERS) - share_of(rival.reasons, ReasonKind.OTHERS)
        if rival
        else 0.0
    )
    if rival and view.decision.ask is Ask.NIGHT and spares_the_rest > best.score - rival.score > 0:
        yield _("It leaves more for tonight's other cards.")
    elif rival and contrast.is_decided_by_a_loss() and (cost := _cost_of(view, best, rival, not good)):
        yield cost
    elif good and (harm := _price(view, best, _HARMS)):
        yield _("That is worth {harm}.").format(harm=harm)
    elif not good and (own := _price(view, best)):
        yield _("It costs {loss}, and nothing better can be done.").format(loss=own)
    elif not good and best.move.verb is Verb.ACT and not needed:
        yield _("It settles the card at no cost.")


def _is_an_alternative(view: View, best: ScoredMove, other: ScoredMove) -> bool:
    """Return whether taking `best` rules `other` out. A free action, or another night card, can follow it."""
    if view.decision.ask is Ask.NIGHT:
        return other.move.target.whole_card == best.move.target.whole_card
    if best.move.verb is Verb.CRAFT:
        return other.move.source != best.move.source
    return not (best.is_free or other.is_free or other.move.verb is Verb.HELP)


def _helping(view: View, best: ScoredMove) -> Iterator[str]:
    helps = find(best.reasons, ReasonKind.HELPS)
    assert helps is not None
    contrast, needed = Contrast(best.reasons, helps.parts), list(_requirements(view, best))
    gains, avoided = contrast.gains(), contrast.avoided()
    by_a_loss = contrast.is_decided_by_a_loss()
    decider = avoided[0] if by_a_loss else gains[0] if gains else None
    is_shared = decider and contrast.theirs(decider) and find(best.reasons, decider.kind)
    yield from needed
    if decider and is_shared and decider.kind in _WHY_HELP and contrast.lead(decider) > 0:
        yield _(_WHY_HELP[decider.kind])
    elif by_a_loss and (loss := losses(view, avoided)):
        yield _("Without your help, it would cost {loss}.").format(loss=loss)
    else:
        yield (good := _first_gain(view, contrast)) or _("Your own card offers nothing better.")
        if good and (harm := _price(view, best, _HARMS)):
            yield _("That is worth {harm}.").format(harm=harm)


def _declining(view: View, best: ScoredMove, others: list[ScoredMove]) -> Iterator[str]:
    verb = best.move.verb
    offers = [each for each in others if not each.is_free and each.move.verb is not Verb.HELP]
    if verb is Verb.IGNORE:
        offers = [each for each in offers if each.move.verb is Verb.ACT]
    rival = offers[0] if offers else None
    loss = losses(view, Contrast(best.reasons, rival.reasons).avoided()) if rival else ""
    if rival and find(rival.reasons, ReasonKind.LOSES):
        yield _would_lose(rival)
    elif rival and rival.action and loss:
        line = _("“{action}” would cost {loss}, which is more than it gives.")
        yield line.format(action=action_label(rival.action, rival.card), loss=loss)
    elif loss:
        yield _("Going on would cost {loss}, which is more than it gives.").format(loss=loss)
    elif verb is Verb.IGNORE:
        yield (
            _("No action here would gain you anything now.")
            if rival
            else _("No action here is open to you now.")
        )
    elif verb is Verb.GIVE_UP:
        yield _("Going on would gain less than giving up.") if rival else _("The roll is out of your reach.")


def _wounding(view: View, best: ScoredMove, others: list[ScoredMove]) -> Iterator[str]:
    if dies := find(best.reasons, ReasonKind.DEATH):
        if not others:
            yield fill(_("Nothing can save {card}."), view, dies)
        elif all(find(each.reasons, ReasonKind.DEATH) for each in others):
            yield fill(_("Someone must die, and the tribe loses least with {card}."), view, dies)
        else:
            yield fill(_("Losing {card} costs the tribe less than any other way of taking this."), view, dies)
        return
    hurt = next(reason for reason in best.reasons if reason.kind is ReasonKind.DAMAGE and reason.name)
    line = ngettext(
        "{card} can bear it best, and keeps one heart.",
        "{card} can bear it best, and keeps {left} hearts.",
        left := hurt.have - hurt.count,
    )
    yield line.format(card=card_title(view, hurt.name), left=left)
    wounds = (reason for each in others for reason in each.reasons if reason.kind is ReasonKind.DAMAGE)
    if any(reason.name and reason.have > hurt.have for reason in wounds):
        yield _("That saves the healthiest for a heavier blow.")
    elif any(each.move.verb is Verb.PREVENT for each in others):
        yield _("Keep your protection for when it matters more.")


def _paying(view: View, best: ScoredMove, others: list[ScoredMove]) -> Iterator[str]:
    other = next((each for each in others if each.move.source.token != best.move.source.token), None)
    kept = next((reason for reason in other.reasons if reason.kind in TOKEN_KINDS), None) if other else None
    if kept and other and best.score - other.score > NOTICEABLE:
        yield _("You can spare it more easily than {things}.").format(things=counted(kept.name, 1))
        yield purpose(view, kept) if kept.goal and (kept.goal.title or kept.goal.ability) else ""
    else:
        yield _("You can spare it as easily as anything else.")


def _placing(view: View, best: ScoredMove, others: list[ScoredMove]) -> Iterator[str]:
    """Yield the sentences for a token or a card that is taken, and for where it goes."""
    other = next((each for each in others if each.move.source.token != best.move.source.token), None)
    yield _first_gain(view, Contrast(best.reasons, other.reasons if other else ()))
    suits = find(best.reasons, ReasonKind.SUITS)
    if suits and not other and others and best.score > others[0].score:
        yield fill(_("It suits {groups} best."), view, suits)


def _calling(best: ScoredMove) -> str:
    odds, cards = find(best.reasons, ReasonKind.ODDS), find(best.reasons, ReasonKind.CARDS)
    line = _("In {percent} calls of 100 the dice open a better action, which is worth {cards}.")
    return line.format(
        percent=round(100 * odds.chance) if odds else 0, cards=counted("cards", cards.count if cards else 0)
    )


def _is_won(view: View) -> bool:
    """Return whether the action under way has won the game, whatever harm it still does."""
    begun = view.under_way
    outright = begun is not None and not begun.in_part and begun.action is not None and begun.action.gain.win
    return outright or (view.victory >= GOAL and view.finale is FinaleStage.NONE)


def _sentences(view: View, best: ScoredMove, others: list[ScoredMove]) -> Iterator[str]:
    match best.move.verb:
        case Verb.EXPLORE | Verb.SLEEP:
            yield from exploring(view, best, others)
        case Verb.ACT | Verb.CRAFT | Verb.GO_ON | Verb.SPEND | Verb.PREVENT | Verb.WARD | Verb.HEAL:
            yield from _acting(view, best, others)
        case Verb.HELP:
            yield from _helping(view, best)
        case Verb.IGNORE | Verb.FINISH | Verb.GIVE_UP:
            yield from _declining(view, best, others)
        case Verb.HURT:
            yield from _wounding(view, best, others)
        case Verb.PAY:
            yield from _paying(view, best, others)
        case Verb.TAKE | Verb.SHARE:
            yield from _placing(view, best, others)
        case Verb.CALL:
            yield _calling(best)
    if best.move.verb in (Verb.HURT, Verb.DIE) and _is_won(view):
        yield _("The game is won all the same.")
    if wanted := find(best.reasons, ReasonKind.WANTS_HELP):
        line = ngettext(
            "It would do better still if {groups} helped first.",
            "It would do better still if {groups} helped first.",
            len(wanted.groups),
        )
        yield fill(line, view, wanted)


def mixed_payment() -> str:
    """Return the reason for paying several kinds of token at once, where each piece would have its own."""
    return _("These are the tokens that you can spare most easily.")


def main_gain(view: View, scored: ScoredMove) -> str:
    """Return the sentences for the largest thing that the move gains, if it gains anything."""
    return _first_gain(view, Contrast(scored.reasons))


def _loses(scored: ScoredMove) -> bool:
    return bool(find(scored.reasons, ReasonKind.LOSES)) or (
        share_of(scored.reasons, ReasonKind.FALLBACK) <= -WINNING
    )


def explanation(view: View, best: ScoredMove, others: Sequence[ScoredMove]) -> str:
    """Return why `best` was chosen. `others` are the moves that it was preferred to, best first."""
    if view.finale is FinaleStage.NOW and not _is_won(view) and all(map(_loses, (best, *others))):
        return _("Every choice here brings the fifth skull, so the finale cannot be survived.")
    said = join_sentences(_sentences(view, best, rivals(view, best, others)))
    return said or _(_PLAIN.get(best.move.verb, N_("The choices are as good as each other.")))
