"""The reasons for one move taken by itself: enough for the small decisions within an action."""

from paleo_desktop.coach.expert import base_values
from paleo_desktop.coach.expert.acting import Acting
from paleo_desktop.coach.expert.action_value import OUT_OF_REACH, Changes, note, used_up
from paleo_desktop.coach.expert.base_values import ActionFacts
from paleo_desktop.coach.expert.injuries import changed
from paleo_desktop.coach.expert.reasons import Reason, ReasonKind
from paleo_desktop.model.cards import ABILITIES, Abilities, Amount
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.queries.preview import acting_party
from paleo_desktop.model.rules import crafting, payment, piles
from paleo_desktop.model.spots import TEAM, Spot, Zone
from paleo_desktop.model.state import State
from paleo_desktop.model.steps import (
    Commit,
    Craft,
    Failed,
    GainTokens,
    Heal,
    MoveCard,
    ShareHuman,
    Sources,
    Step,
    TakeDamage,
)


def row_at(state: State, spot: Spot) -> ActionFacts:
    piece = piles.piece_at(state, spot)
    assert piece is not None
    return base_values.rows(piece.card)[spot.row]


def _row_of(step: Commit | Failed) -> ActionFacts:
    act = step.act
    return base_values.rows(act.card)[act.spot.row] if act.card else base_values.printed_recipe(act.action)


class SingleMoves:
    def __init__(self, acting: Acting) -> None:
        self._acting, self._state, self._appraisal = acting, acting.state, acting.appraisal
        self._prices, self._wounds = acting.appraisal.prices, acting.appraisal.wounds
        self._step: Step | None = self._state.pending[-1] if self._state.pending else None

    def reasons(self, move: Move) -> list[Reason]:
        """Doing nothing has none."""
        notes: list[Reason] = []
        step, source = self._step, move.source
        match move.verb:
            case Verb.ACT:
                self._act(move, notes)
            case Verb.GO_ON | Verb.SPEND if isinstance(step, Commit):
                self._go_on(move, step, notes)
            case Verb.GIVE_UP if isinstance(step, Commit):
                self._acting.failing(step.act.party, _row_of(step), notes)
            case Verb.PAY:
                self._give_up(source, notes, isinstance(step, Commit) and _row_of(step).goal)
                self._suits(source.token, source.group, notes, -1)
            case Verb.WARD:
                self._give_up(source, notes)
                note(notes, ReasonKind.WARDS, 0.0)
            case Verb.TAKE if isinstance(step, GainTokens):
                self._take(source.token, move.target, {}, notes)
            case Verb.CRAFT if isinstance(step, Craft):
                self._craft(move, step, notes)
            case Verb.SHARE:
                self._share(move, notes)
            case Verb.MAKE_ROOM:
                card = self._state.workbench[source.slot].card
                note(notes, ReasonKind.IDEA, -self._prices.idea(card), card.id)
            case Verb.HEAL:
                self._heal(move, notes)
            case Verb.HURT if isinstance(step, TakeDamage):
                self._hurt(move, step, notes)
            case Verb.PREVENT if isinstance(step, TakeDamage):
                self._give_up(source, notes)
                self._prevent(step, self._state.kit.tools[source.token].prevent, notes, (source.token,))
            case Verb.DIE:
                note(
                    notes,
                    ReasonKind.DEATH,
                    -self._wounds.death(source.group, source.slot),
                    self._id(source),
                    1,
                )
        return notes

    def _id(self, spot: Spot) -> str:
        piece = piles.piece_at(self._state, spot)
        return piece.card.id if piece else ""

    def _give_up(self, heap: Spot, notes: list[Reason], for_goal: bool = False) -> None:
        self._appraisal.paying(self._prices.tribe.groups, (Amount((heap.token,), 1),), {}, notes, for_goal)

    def _act(self, move: Move, notes: list[Reason]) -> None:
        row = row_at(self._state, move.target)
        self._acting.worth(acting_party(self._state, move, row.action), row, notes)
        if isinstance(self._step, TakeDamage):
            self._prevent(self._step, row.action.gain.prevent, notes)
        elif row.action.gain.ignore_danger:
            note(notes, ReasonKind.WARDS, 0.0)

    def _go_on(self, move: Move, step: Commit, notes: list[Reason]) -> None:
        row, party = _row_of(step), step.act.party
        if step.just_rolled:
            self._acting.done(party, row, notes)
        if move.verb is Verb.SPEND:
            tool, ability = self._state.kit.tools[move.source.token], move.target.token
            self._give_up(move.source, notes, row.goal)
            have = payment.counted(self._state, step)
            boost = Abilities.of(ability, tool.any_ability) if tool.any_ability else tool.spend
            rest = self._appraisal.reach.spending(
                party.groups, have.plus(boost), step.wanted, row.goal, tool.name
            )
            index = ABILITIES.index(ability)
            need = max(way[index] for way in step.wanted)
            share = -OUT_OF_REACH if rest is None else -rest
            notes.append(
                Reason(ReasonKind.ABILITIES, share, ability, 0, have[index], need, groups=party.groups)
            )

    def _take(self, kind: str, home: Spot, changes: Changes, notes: list[Reason]) -> None:
        if home.zone in piles.STAYING and (piece := piles.piece_at(self._state, home)):
            note(notes, ReasonKind.STORED, max(self._prices.storing(kind, piece.card), default=0.0), kind, 1)
        else:
            self._appraisal.taking((Amount((kind,), 1),), changes, notes, store=False)
            self._suits(kind, home.group, notes)

    def _suits(self, kind: str, group: int, notes: list[Reason], sign: int = 1) -> None:
        """A small preference among the groups that could hold a tool."""
        state, tool = self._state, self._state.kit.tools.get(kind)
        if tool is None or group == TEAM or len(state.groups) == 1:
            return

        def fit(group: int) -> float:
            held = state.groups[group].tools.get(kind, 0) - (sign < 0)
            if any(tool.gives) or any(tool.spend):
                points = tool.gives.plus(tool.spend)
                return sum(count * self._prices.ability(group, index) for index, count in enumerate(points))
            if tool.prevent or tool.heal or tool.ignore_danger:
                return -held - 0.6 * sum(health - 1 for health in self._wounds.healths[group])
            return 0.1 * len(state.groups[group].deck) - 5 * held

        share = 0.05 * sign * (fit(group) - max(map(fit, self._prices.tribe.groups)))
        notes.append(Reason(ReasonKind.SUITS, share, groups=(group,)))

    def _craft(self, move: Move, step: Craft, notes: list[Reason]) -> None:
        act, appraisal, groups = (
            crafting.recipe_at(self._state, step.party, move.source),
            self._appraisal,
            step.party.groups,
        )
        row = base_values.rows(act.card)[act.spot.row] if act.card else base_values.printed_recipe(act.action)
        changes: Changes = {}
        self._acting.worth(step.party, row, notes, changes)
        if row.action.gain.tokens:
            kind = row.action.gain.tokens[0].kinds[0]
            best = appraisal.taking((Amount((kind,), 1),), {}, None)
            here: list[Reason] = []
            self._take(kind, move.target, {}, here)
            if kind in self._state.kit.tools and (loss := sum(reason.share for reason in here) - best):
                notes.append(Reason(ReasonKind.SUITS, loss, groups=(move.target.group,)))
        if row.action.then:
            changes[used_up(row)] = 1
        if step.left > 1:
            later, first = appraisal.crafting(groups, step.left - 1, changes)
            note(notes, ReasonKind.CRAFT, 0.98 * later, first, step.left - 1)  # so that the best comes first

    def _share(self, move: Move, notes: list[Reason]) -> None:
        state, step, group = self._state, self._step, move.target.group
        if isinstance(step, ShareHuman | MoveCard):
            piece = (
                state.human_deck[0] if isinstance(step, ShareHuman) else piles.piece_at(state, move.source)
            )
            assert piece is not None
            if piece.card.human:
                worth = self._wounds.newcomer(group, piece.card)
                notes.append(Reason(ReasonKind.HUMAN, worth, piece.card.id, 1, groups=(group,)))
            else:
                notes.append(
                    Reason(ReasonKind.SUITS, 0.1 * sum(self._wounds.healths[group]), groups=(group,))
                )
        else:
            # A dream keeps a group awake for longer, so it goes to the shortest deck.
            worth = base_values.DREAM - 0.05 * len(state.groups[group].deck) - 2 * state.groups[group].asleep
            notes.append(Reason(ReasonKind.DREAM, worth, count=1, groups=(group,)))

    def _heal(self, move: Move, notes: list[Reason]) -> None:
        state, source = self._state, move.source
        if isinstance(self._step, Heal):
            groups, count = self._step.party.groups, self._step.left
        else:
            own = state.groups[move.group]
            groups, count = tuple(sorted({move.group, *own.partners})), own.healing
            if source.zone is Zone.TOOLS:
                self._give_up(source, notes)
                count = 0 if own.healing else state.kit.tools[source.token].heal
        note(
            notes,
            ReasonKind.HEAL,
            self._wounds.healing(groups, count, move.target),
            self._id(move.target),
            count,
        )

    def _hurt(self, move: Move, step: TakeDamage, notes: list[Reason]) -> None:
        wounds, human, lot = self._wounds, move.target, move.source.slot
        left = wounds.healths[human.group][human.slot]
        cost = wounds.wound(human.group, human.slot, lot)
        if lot >= left:
            note(notes, ReasonKind.DEATH, -cost, self._id(human), 1)
            self._appraisal.losing(1, notes)
        else:
            note(notes, ReasonKind.DAMAGE, -cost, self._id(human), lot, left)
        after = changed(wounds.healths, human.group, human.slot, max(left - lot, 0))
        if rest := step.amount - lot:
            if lot < left and wounds.kills(step.party.groups, rest, True, after):
                self._appraisal.losing(1, notes)
            note(notes, ReasonKind.DAMAGE, -wounds.damage(step.party.groups, rest, True, after), count=rest)

    def _prevent(self, step: TakeDamage, count: int, notes: list[Reason], used: tuple[str, ...] = ()) -> None:
        note(notes, ReasonKind.PROTECTS, 0.0, count=min(count, step.amount))
        if (rest := step.amount - count) > 0:
            cost = self._wounds.damage(step.party.groups, rest, step.sources is not Sources.ONE, used=used)
            note(notes, ReasonKind.DAMAGE, -cost, count=rest)
