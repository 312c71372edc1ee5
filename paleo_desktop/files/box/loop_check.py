"""Finds free actions that, alone or together, give back more than they cost and so never end."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from paleo_desktop.files.base.names import quote
from paleo_desktop.files.box.card import LocatedCard
from paleo_desktop.files.box.card_checks import costly_harms
from paleo_desktop.model.cards import Action, Then, When
from paleo_desktop.words.custom_sets import FaultCode
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import join_commas

# The search is exact within these limits, which keep a huge file from taking for ever.
_MOST_CHOICES = 64
_MOST_TRADES = 2_000
_STATE = "="  # The key of a state begins with this.


class _Trade(NamedTuple):
    net: dict[str, int]
    rows: frozenset[tuple[int, int]]  # These index the cards and actions that make up the trade.


def check_endless(entries: Sequence[LocatedCard]) -> None:
    trades = []
    for index, (card, location) in enumerate(entries):
        for row, action in enumerate(card.actions):
            nets = list(_nets(action)) if _repeats(action) else []
            if any(map(_is_profit, nets)):
                location.at("action", row, "gain").fault(
                    # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                    _('this free action could be taken without end; give it a cost, or then = "remove"'),
                    FaultCode.ENDLESS_FREE_ACTION,
                )
            else:
                trades += [_Trade(net, frozenset({(index, row)})) for net in nets]
    if loop := _profitable_loop(trades[:_MOST_TRADES]):
        *others, (index, row) = sorted(loop.rows)
        partners = join_commas(
            _("action {number} of {name}").format(number=row + 1, name=quote(entries[at].card.id))
            for at, row in others
        )
        entries[index].location.at("action", row, "gain").fault(
            _(
                "by turns with {actions}, this free action gives something for nothing without end; "
                "make it cost more"
            )
            if others
            else _(
                "by turns with itself, this free action gives something for nothing without end; make "
                "it cost more"
            ),
            actions=partners,
        )


def _repeats(action: Action) -> bool:
    """Return whether the action can be repeated at will.

    Cards and lives run out, and an action with dice gets one try a turn (K1).
    """
    stays = action.then not in (Then.REMOVE, Then.DISCARD)
    spends = action.pay.cards or action.needs.dice or action.suffer.death
    # These can be taken only in answer to damage or a danger.
    reacts = action.gain.prevent or action.gain.ignore_danger
    free = not (action.pay.tokens or action.stored or costly_harms(action))
    return action.when is When.FREE and stays and not spends and (free or not reacts)


def _nets(action: Action) -> Iterator[dict[str, int]]:
    """Yield the action's net change for each way to make its choices.

    Keys for effects begin with a colon. M3: an action that ends its own state uses it up, like a token.
    """
    fixed = Counter({f":{name}": -count for name, count in costly_harms(action).items()})
    if action.becomes:
        fixed[_STATE + action.becomes] += 1
        fixed[_STATE + action.state] -= bool(action.state)
    for effect, count in action.gains:
        fixed[f":{effect.undoes or effect.name}"] += count * effect.piles_up
    amounts = [(each, -1) for each in action.pay.tokens + action.stored]
    amounts += [(each, 1) for each in action.gain.tokens]
    for kinds in islice(product(*(amount.kinds for amount, _sign in amounts)), _MOST_CHOICES):
        net = Counter(fixed)
        for kind, (amount, sign) in zip(kinds, amounts, strict=True):
            net[kind] += sign * amount.count
        yield {kind: count for kind, count in net.items() if count}


def _is_profit(net: dict[str, int]) -> bool:
    return any(not kind.startswith(_STATE) for kind in net) and min(net.values()) > 0


def _profitable_loop(trades: list[_Trade]) -> _Trade | None:
    """Return a combination of trades that gains something for nothing, if there is one.

    This is Fourier–Motzkin elimination: for each kind, every trade that spends it is paired with every trade
    that gives it.
    """
    for kind in sorted({kind for trade in trades for kind, count in trade.net.items() if count < 0}):
        givers = [trade for trade in trades if trade.net.get(kind, 0) > 0]
        takers = [trade for trade in trades if trade.net.get(kind, 0) < 0]
        trades = [trade for trade in trades if trade.net.get(kind, 0) >= 0]
        for giver, taker in islice(product(givers, takers), max(_MOST_TRADES - len(trades), 0)):
            given, taken = giver.net[kind], -taker.net[kind]
            both = giver.net.keys() | taker.net.keys()
            net = {each: taken * giver.net.get(each, 0) + given * taker.net.get(each, 0) for each in both}
            joined = _Trade({each: count for each, count in net.items() if count}, giver.rows | taker.rows)
            if _is_profit(joined.net):
                return joined
            trades.append(joined)
    return None
