"""Adds to scored moves what a hint needs and a simulation does not: goals, and what a back may bring."""

from collections import defaultdict

from attrs import evolve

from paleo_desktop.coach.expert.action_facts import ActionFacts, rows
from paleo_desktop.coach.expert.knowledge import back_of, behind_backs
from paleo_desktop.coach.expert.plan import Plan
from paleo_desktop.coach.expert.reasons import TOKEN_KINDS, Goal, Reason, ReasonKind, ScoredMove, topic
from paleo_desktop.coach.expert.scorer import ActionScorer
from paleo_desktop.coach.expert.single_moves import row_at
from paleo_desktop.coach.expert.teamwork import is_free_move
from paleo_desktop.coach.expert.victory_routes import Route
from paleo_desktop.model.amounts import ABILITIES
from paleo_desktop.model.cards import Card, When
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.rules import card_states, piles, requirements
from paleo_desktop.model.steps import Party

_GOAL_KINDS = (ReasonKind.WINS, ReasonKind.FINALE, ReasonKind.VICTORY, ReasonKind.SECRET)


class Details:
    """Fills in what `weigh` leaves empty. It changes no score, and names only the cards in `met`."""

    def __init__(self, plan: Plan, scorer: ActionScorer, met: frozenset[str]) -> None:
        self._plan, self._scorer, self._met, self._state = plan, scorer, met, scorer.state
        self._behind = behind_backs(self._state, lanes=True)
        self._chooser: int | None = None
        self._promises: dict[object, tuple[Reason, ...]] = {}

    def add(self, moves: list[ScoredMove], ranked: list[ScoredMove]) -> list[ScoredMove]:
        """Return `moves`, which are some of `ranked`, in detail. Backs are told for the first group only."""
        self._chooser = moves[0].move.group if moves else None
        return [
            evolve(
                each,
                reasons=tuple(self._detailed(reason, each.move, ranked) for reason in each.reasons),
                action=row_at(self._state, each.move.target).action if each.move.verb is Verb.ACT else None,
                card=row_at(self._state, each.move.target).card if each.move.verb is Verb.ACT else None,
                is_free=self._is_free(each.move),
            )
            for each in moves
        ]

    def _is_free(self, move: Move) -> bool:
        return not self._state.pending and is_free_move(self._state, move)

    def _detailed(self, reason: Reason, move: Move, ranked: list[ScoredMove]) -> Reason:
        if reason.kind is ReasonKind.BACK and move.group == self._chooser:
            return evolve(reason, parts=self._promise(move))
        if reason.kind is ReasonKind.HELPS:
            own = (each for each in ranked if (each.move.group,) == reason.groups)
            unaided = next(
                (each for each in own if each.move.verb is not Verb.HELP and not self._is_free(each.move)),
                None,
            )
            return evolve(reason, parts=unaided.reasons if unaided else ())
        return self._with_goal(reason)

    def _with_goal(self, reason: Reason) -> Reason:
        if reason.kind is ReasonKind.CRAFT and reason.name in self._state.kit.tools:
            held = self._plan.stock.get(reason.name, 0)
            made = Reason(self._plan.purpose(reason.name, held)[0], reason.share, reason.name, 1, held)
            return evolve(reason, parts=(self._with_goal(made),))
        if reason.kind not in (ReasonKind.FOR_VICTORY, ReasonKind.FOR_CRAFTING):
            return reason
        tokens = range(*sorted((reason.have, reason.have + reason.count)))
        wanted_by = self._plan.tokens.wanted_by(reason.name, reason.kind, tokens)
        if isinstance(wanted_by, str):
            return evolve(reason, goal=Goal(tool=wanted_by))
        goal = self._token_goal(wanted_by, reason.name) if wanted_by else self._ability_goal(reason)
        return evolve(reason, goal=goal)

    def _goal_on(self, card: Card | None) -> Goal:
        return Goal(card.title, card_id=card.id) if card and card.id in self._met else Goal()

    def _token_goal(self, route: Route, kind: str) -> Goal:
        action = route.row.action
        need = sum(each.count for each in action.pay.tokens + action.needs.holding if kind in each.kinds)
        goal = self._goal_on(route.row.card)
        return goal._replace(need=need) if goal.title else goal

    def _ability_goal(self, reason: Reason) -> Goal | None:
        """Return the best route that lacks an ability which the tool gives."""
        if (tool := self._state.kit.tools.get(reason.name)) is None or reason.count < 0:
            return None
        have, weights = requirements.abilities(self._state, self._plan.tribe.groups), self._plan.weights
        adds = [gives + spend + tool.any_ability for gives, spend in zip(tool.gives, tool.spend, strict=True)]
        lacking = [
            (route, index)
            for route in self._plan.routes
            for index, more in enumerate(adds)
            if more and route.way[index] > have[index]
        ]
        if not lacking:
            return Goal(ability=ABILITIES[adds.index(max(adds))]) if any(adds) else None
        route, index = max(lacking, key=lambda each: each[0].prize * weights.distance ** each[0].distance)
        if not (goal := self._goal_on(route.row.card)).title:
            return Goal(ability=ABILITIES[index])
        is_all = route.distance == 1 == route.gap and bool(route.row.action.gain.victory)
        return goal._replace(ability=ABILITIES[index], need=route.way[index], have=have[index], is_all=is_all)

    def _promise(self, move: Move) -> tuple[Reason, ...]:
        """Return the mean of what the cards behind the back would bring, and the chance of each thing."""
        piece = piles.piece_at(self._state, move.source)
        assert piece is not None
        if (key := (move.group, back_of(piece))) not in self._promises:
            # The chosen card cannot pay for itself.
            state = self._state.copy()
            state.groups[move.group].deck = tuple(
                each for each in state.groups[move.group].deck if each is not piece
            )
            scorer = ActionScorer(state, self._scorer.evaluator)
            cards, found = self._behind[key[1]], defaultdict[object, list[Reason]](list)
            for card in cards:
                for reason in self._best_use(scorer, move.group, card):
                    found[topic(reason)].append(reason)
            self._promises[key] = tuple(
                evolve(
                    max(alike, key=lambda reason: abs(reason.share)),
                    share=sum(reason.share for reason in alike) / len(cards),
                    chance=min(len(alike) / len(cards), 1.0),
                )
                for alike in found.values()
            )
        return self._promises[key]

    def _best_use(self, scorer: ActionScorer, group: int, card: Card) -> list[Reason]:
        """Return the reasons for what the group would do with the card, alone or with all who are awake."""
        state, weights = scorer.state, self._plan.weights
        others = [index for index, each in enumerate(state.groups) if not each.asleep and index != group]
        parties = [(Party.alone(group), 0.0)] + [(Party(group, (group, *others)), weights.help_cost)] * bool(
            others
        )
        uses: list[tuple[float, Party, ActionFacts]] = [
            (scorer.worth(party, row) - fee, party, row)
            for party, fee in parties
            for row in rows(card)
            if row.when is When.REVEAL
            and card_states.counts(state, card, row.action)
            and (row.action.negative or not requirements.check_action(state, party, card, row.action))
        ]
        if not uses or ((best := max(uses, key=lambda use: use[0]))[0] <= 0 and not card.danger):
            return []
        reasons: list[Reason] = []
        scorer.worth(best[1], best[2], reasons)
        return [self._without_spoilers(reason, card) for reason in reasons]

    def _without_spoilers(self, reason: Reason, card: Card) -> Reason:
        if reason.kind in _GOAL_KINDS:
            kind = ReasonKind.SECRET if reason.kind is ReasonKind.SECRET else ReasonKind.VICTORY
            return Reason(kind, reason.share, goal=self._goal_on(card))
        reason = self._with_goal(reason)
        keeps_name = reason.kind in TOKEN_KINDS or reason.name != card.id
        return reason if keeps_name else evolve(reason, name="")
