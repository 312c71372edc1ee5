"""Choosing a card by its back, or sleep, with an eye on who could then help whom."""

from operator import add

from paleo_desktop.coach.expert.action_value import WINNING
from paleo_desktop.coach.expert.card_values import NEVER, Menu
from paleo_desktop.coach.expert.deck_search import DeckSearch
from paleo_desktop.coach.expert.reasons import Reason, ReasonKind, ScoredMove, weighed
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.rules.piles import piece_at
from paleo_desktop.model.spots import Zone
from paleo_desktop.model.state import State

Faces = list[tuple[float, float]]  # for each card: what help would add, and what giving help would cost


class Prospect:
    """Of one back, to one group."""

    def __init__(self, now: float, later: float, faces: Faces) -> None:
        self.now, self.later, self.worth, self._faces = now, later, now + later, faces
        self._needy = [(lift, loss) for lift, loss in faces if lift > 0 or loss < 0]
        self._content = [loss for lift, loss in faces if not (lift > 0 or loss < 0)]
        self._with: dict[Prospect, float] = {}

    def together(self, other: "Prospect") -> float:
        """What the two stand to gain from one of them helping the other."""
        if other not in self._with:
            gains = [
                max(lift - other_loss, other_lift - loss, 0.0)
                for lift, loss in self._needy
                for other_lift, other_loss in other._needy
            ]
            for one, two in ((self, other), (other, self)):
                gains += [lift - loss for lift, _ in one._needy for loss in two._content if lift > loss]
            self._with[other] = sum(gains) / (len(self._faces) * len(other._faces))
        return self._with[other]


class Exploring:
    """It serves for one turn, so that what is seen for one group is not worked out again for the next."""

    def __init__(self, backs: DeckSearch) -> None:
        self._backs = backs
        self._prospects: dict[tuple[int, str, Menu], Prospect] = {}
        self._sleeping: dict[int, tuple[float, bool]] = {}

    def _prospect(self, group: int, letter: str, after: Menu) -> Prospect:
        if (key := (group, letter, after)) not in self._prospects:
            total, faces = 0.0, []
            for card in self._backs.behind[letter]:
                offer = self._backs.menus.offer(group, card)
                alone = helped = max(map(add, offer.alone, after))
                if offer.helped is not offer.alone:
                    helped = max(map(add, offer.helped, after))
                total += alone
                faces.append((helped - alone, alone - after[0] if card.help else -NEVER))
            self._prospects[key] = Prospect(total / len(faces) - after[0], after[0], faces)
        return self._prospects[key]

    def _choice(self, state: State, move: Move, deck: str) -> tuple[Prospect, list[Reason]]:
        backs, slot, piece = self._backs, move.source.slot, piece_at(state, move.source)
        assert piece is not None
        letter = backs.spelt((piece,))
        if move.source.zone is Zone.DECK:
            deck = deck[:slot] + deck[slot + 1 :]
        prospect = self._prospect(move.group, letter, backs.day(move.group).after(deck))
        unseen = backs.behind[letter]
        risk = sum([card.danger for card in unseen]) / len(unseen)
        return prospect, [
            Reason(ReasonKind.BACK, prospect.now, piece.card.back, len(unseen), chance=risk),
            Reason(ReasonKind.REST_OF_DAY, prospect.later, count=len(deck), have=backs.reds(deck)),
        ]

    def _sleep(self, group: int, deck: str) -> list[Reason]:
        if group not in self._sleeping:
            self._sleeping[group] = self._backs.prices.sleeping(group)
        cost, loses = self._sleeping[group]
        reasons = [Reason(ReasonKind.SLEEP, -cost, count=len(deck), have=self._backs.reds(deck))]
        return [*reasons, Reason(ReasonKind.LOSES, -WINNING)] if loses else reasons

    def weigh(self, state: State, moves: list[Move]) -> list[ScoredMove]:
        """Each group's best move gets the same score, as it hardly matters which group chooses first."""
        backs = self._backs
        decks = [backs.spelt(group.deck) for group in state.groups]
        reasons: dict[Move, list[Reason]] = {}
        prospects: dict[Move, Prospect] = {}
        for move in moves:
            deck = decks[move.group]
            if move.verb is Verb.SLEEP:
                reasons[move] = self._sleep(move.group, deck)
            else:
                prospects[move], reasons[move] = self._choice(state, move, deck)
        partners = self._partners(state, decks, prospects)
        best: dict[int, float] = {}
        for move, each in reasons.items():
            if own := prospects.get(move):
                gains = [
                    (own.together(prospect) - regret, other)
                    for other, prospect, regret in partners
                    if other != move.group
                ]
                share, partner = max(gains, default=(0.0, 0))
                if share > 0:
                    each.append(Reason(ReasonKind.TOGETHER, share, groups=(partner,)))
            best[move.group] = max(best.get(move.group, NEVER), sum([reason.share for reason in each]))
        if len(best) > 1:
            for move, each in reasons.items():
                each.append(Reason(ReasonKind.OTHERS, sum(best.values()) - best[move.group]))
        return [weighed(move, each) for move, each in reasons.items()]

    def _partners(
        self, state: State, decks: list[str], prospects: dict[Move, Prospect]
    ) -> list[tuple[int, Prospect, float]]:
        """What each waking group has chosen or might choose, and what it would give up to suit another."""
        partners = []
        for index, group in enumerate(state.groups):
            if group.lane:
                after = self._backs.day(index).roughly_after(decks[index])
                partners.append((index, self._prospect(index, self._backs.spelt((group.lane,)), after), 0.0))
            elif own := [each for move, each in prospects.items() if move.group == index]:
                best = max([0.0, *[each.worth for each in own]])
                partners += [(index, each, best - each.worth) for each in own]
        return partners
