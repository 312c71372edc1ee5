"""Says why a group should explore one back and not another, or sleep."""

from collections.abc import Iterator, Sequence

from paleo_desktop.coach.expert.reasons import TOKEN_KINDS, Reason, ReasonKind, ScoredMove
from paleo_desktop.coach.teaching.contrast import NOTICEABLE, Contrast, find, share_of
from paleo_desktop.coach.teaching.reason_text import fill, purpose
from paleo_desktop.model.cards import RED
from paleo_desktop.model.moves import Move
from paleo_desktop.model.spots import Zone
from paleo_desktop.model.view import View
from paleo_desktop.words.i18n import N_, _, ngettext
from paleo_desktop.words.nouns import back_name, counted, token_name
from paleo_desktop.words.printed import on_card

_THINGS = {
    # Translators: These follow "It may bring", so they need the form of an object.
    ReasonKind.HUMAN: N_("a new human"),
    ReasonKind.DREAM: N_("a dream"),
    ReasonKind.IDEA: N_("an idea"),
    ReasonKind.CRAFT: N_("a chance to craft"),
    ReasonKind.HEAL: N_("healing"),
    ReasonKind.SKULL_RETURNED: N_("a way to be rid of a skull"),
    ReasonKind.STEP: N_("a card that others ask for"),
    ReasonKind.CARD_STAYS: N_("a card worth keeping"),
    ReasonKind.CARD_LEAVES: N_("a danger that you can end for good"),
    ReasonKind.RESCUE: N_("a rescue"),
    ReasonKind.HEALS_WAITING: N_("healing for a waiting human"),
    ReasonKind.TURN_UP: N_("a way to turn up a face-down card"),
}
_HARMS = (ReasonKind.DAMAGE, ReasonKind.DEATH, ReasonKind.SKULL, ReasonKind.LOSES, ReasonKind.HURTS_WAITING)


def _back(view: View, move: Move) -> tuple[str, str] | None:
    """Return the back that the move explores and its picture, or None for the river deck."""
    if move.source.zone is Zone.RIVER_DECK:
        return None
    seen = view.groups[move.group].deck[max(move.source.slot, 0)]
    return seen.back, seen.hint


def _name(view: View, move: Move) -> str:
    return back_name(*back) if (back := _back(view, move)) else _("the river deck")


def _thing(view: View, part: Reason) -> str:
    if part.kind in TOKEN_KINDS or part.kind is ReasonKind.STORED:
        return token_name(part.name) if part.name in view.storage else counted(part.name, 1)
    return _(_THINGS[part.kind]) if part.kind in _THINGS else ""


def _goal(part: Reason) -> str:
    if not (part.goal and part.goal.title):
        # What an unmet card gives is left vague, so that finding it is still a surprise.
        return _("It may bring a step toward the painting.")
    if part.kind is ReasonKind.VICTORY:
        line = _("It may be {card}, where the tribe could now win a piece of the painting.")
    else:
        line = _("It may be {card}, where the tribe could now turn up a secret.")
    return line.format(card=on_card(part.goal.card_id, part.goal.title))


def _promise(view: View, contrast: Contrast, rival: str = "") -> list[str]:
    """Return what the back may bring that most sets it apart, and what that is wanted for."""
    for part in contrast.gains():
        if part.kind in (ReasonKind.VICTORY, ReasonKind.SECRET):
            return [_goal(part)]
        if not (thing := _thing(view, part)):
            continue
        use = purpose(view, part)
        if part.parts and (use := purpose(view, part.parts[0])):
            thing = _("a chance to craft {thing}").format(thing=counted(part.name, 1))
        theirs = contrast.theirs(part)
        if rival and part.chance > (theirs.chance if theirs else 0.0):
            # Translators: {back} is the name of a back, or "the river deck".
            return [_("It is likelier than {back} to bring {thing}.").format(back=rival, thing=thing), use]
        return [_("It may bring {thing}.").format(thing=thing), use]
    return []


def _sleeping(sleep: Reason) -> str:
    if not sleep.count:
        return _("Your deck is empty.")
    if sleep.have == sleep.count:
        return ngettext(
            "The last card is red, and sleeping avoids it.",
            "Only red cards are left, and sleeping avoids them.",
            sleep.count,
        )
    if not sleep.have:
        return _("The cards that are left promise more harm than good.")
    line = ngettext(
        "Of your {count} cards, one is red, and the others do not make up for the risk.",
        "Of your {count} cards, {reds} are red, and the others do not make up for the risk.",
        sleep.have,
    )
    return line.format(count=sleep.count, reds=sleep.have)


def _against_sleep(view: View, back: Reason, rest: Reason, sleeping: ScoredMove | None) -> Iterator[str]:
    if sleeping and find(sleeping.reasons, ReasonKind.LOSES):
        yield _("Sleeping now would lose the game tonight.")
        yield from _promise(view, Contrast(back.parts))
    elif back.share > 0 and (said := _promise(view, Contrast(back.parts))):
        yield from said
    elif rest.share > 0 and rest.count > rest.have:
        yield ngettext(
            "It promises little, but it clears the way to a card that is not red.",
            "It promises little, but it clears the way to {count} cards that are not red.",
            rest.count - rest.have,
        ).format(count=rest.count - rest.have)
    elif sleeping and share_of(sleeping.reasons, ReasonKind.SLEEP) < 0:
        yield _("It promises little, but sleeping now would leave tonight's needs unmet.")
    else:
        yield _("It promises little, but staying awake is still a little better than sleeping.")


def _against_a_back(view: View, best: ScoredMove, back: Reason, rival: ScoredMove) -> Iterator[str]:
    other, name = find(rival.reasons, ReasonKind.BACK), _name(view, rival.move)
    assert other is not None
    contrast = Contrast(back.parts, other.parts)
    kinds = (ReasonKind.BACK, ReasonKind.REST_OF_DAY, ReasonKind.TOGETHER)
    decider = max(kinds, key=lambda kind: share_of(best.reasons, kind) - share_of(rival.reasons, kind))
    if best.score - rival.score < NOTICEABLE:
        yield _("There is little to choose between this and {back}.").format(back=name)
    elif decider is ReasonKind.TOGETHER and (together := find(best.reasons, decider)):
        yield fill(_("It leaves the best chance to work with {groups}."), view, together)
    elif decider is ReasonKind.REST_OF_DAY and back.name == RED:
        yield _("Facing a red card now keeps it out of your payments, where it would do 1 damage.")
        return
    elif decider is ReasonKind.REST_OF_DAY:
        yield _("It leaves your deck in a better order than taking {back} now would.").format(back=name)
    elif contrast.is_decided_by_a_loss():
        harmful = contrast.avoided()[0].kind in _HARMS
        line = _("It is safer than {back}.") if harmful else _("It is likely to cost less than {back}.")
        yield line.format(back=name)
    else:
        yield from _promise(view, contrast, name) or [
            _("On the whole it promises more than {back}.").format(back=name)
        ]
        return
    yield from _promise(view, Contrast(back.parts)) if back.name != RED else ()


def exploring(view: View, best: ScoredMove, rivals: Sequence[ScoredMove]) -> Iterator[str]:
    """Yield the sentences for a move that explores or sleeps."""
    if sleep := find(best.reasons, ReasonKind.SLEEP):
        yield _sleeping(sleep)
        return
    back, rest = find(best.reasons, ReasonKind.BACK), find(best.reasons, ReasonKind.REST_OF_DAY)
    assert back is not None and rest is not None
    if ready := find(best.reasons, ReasonKind.READY):
        yield fill(_("{card} can win the game as soon as you reveal a card with a help icon."), view, ready)
        yield _("This back has one {percent} times in 100.").format(percent=round(100 * ready.chance))
        return
    chosen = _back(view, best.move)
    backs = [each for each in rivals if find(each.reasons, ReasonKind.BACK)]
    if rival := next((each for each in backs if _back(view, each.move) != chosen), None):
        yield from _against_a_back(view, best, back, rival)
    else:
        sleeping = next((each for each in rivals if find(each.reasons, ReasonKind.SLEEP)), None)
        yield from _against_sleep(view, back, rest, sleeping)
