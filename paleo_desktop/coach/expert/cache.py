"""Carrying prices and the reading of the backs from one decision to the next, to save time."""

from paleo_desktop.coach.expert.acting import Acting
from paleo_desktop.coach.expert.action_value import ActionEvaluator
from paleo_desktop.coach.expert.card_values import CardValues
from paleo_desktop.coach.expert.deck_search import DeckSearch
from paleo_desktop.coach.expert.exploring import Exploring
from paleo_desktop.coach.expert.knowledge import Knowledge, cards_left
from paleo_desktop.coach.expert.night_forecast import deadly_cards
from paleo_desktop.coach.expert.plan import Plan
from paleo_desktop.model.config import Phase
from paleo_desktop.model.state import State

TRUSTED = 0.66  # a plan serves until the decks have shrunk to this share of what they were


def _footing(state: State) -> object:
    """What every price rests on. The tokens that come and go are not part of it."""
    tools = state.kit.tools
    groups = [
        (
            [piece.card.id for piece in group.humans + group.kept],
            [each for each in group.tools.items() if any(tools[each[0]].gives) or tools[each[0]].river],
        )
        for group in state.groups
    ]
    staying = [piece.card.id for piece in state.missions + state.waiting + state.workbench]
    night = state.night_due if state.phase is Phase.NIGHT else None
    return state.day, night, state.victory, state.skulls, len(state.secrets), state.stored, staying, groups


def _begins_a_turn(state: State) -> bool:
    return state.phase is Phase.CHOOSE and not any(group.lane for group in state.groups)


class EvaluationCache:
    """The first table is worked out in full. Later ones of the same game borrow from it, while they may."""

    def __init__(self, state: State, depth: int) -> None:
        self._depth = depth
        self._replan(state)
        self._read(CardValues(self._appraisal))

    def _replan(self, state: State) -> None:
        self._plan, self._footing = Plan(Knowledge(state)), _footing(state)
        self._appraisal = ActionEvaluator(self._plan)

    def _read(self, menus: CardValues) -> None:
        self._backs, self._read_by = DeckSearch(menus, self._appraisal, self._depth), self._plan
        self.exploring = Exploring(self._backs)

    def _outlived(self, state: State) -> bool:
        left, plan = cards_left(state), self._plan
        return not TRUSTED * plan.cards_left <= left <= plan.cards_left or deadly_cards(state) != plan.deadly

    def move_on(self, state: State) -> None:
        new_turn = _begins_a_turn(state) or not self._backs.knows(state)
        if _footing(state) != self._footing or (new_turn and self._outlived(state)):
            self._replan(state)
        else:
            self._appraisal = ActionEvaluator(self._plan.with_stock_of(state), self._appraisal.wounds)
        if new_turn:
            menus = self._backs.menus
            serving = self._read_by is self._plan and menus.still_serve(self._appraisal)
            self._read(menus if serving else CardValues(self._appraisal))

    def acting(self) -> Acting:
        return Acting(self._appraisal.state, self._appraisal, self._backs)
