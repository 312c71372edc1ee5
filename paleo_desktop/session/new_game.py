"""The ways to begin a session: a fresh deal, a lesson, or a trial of one card."""

from collections.abc import Iterable, Sequence
from datetime import date

from attrs import evolve

from paleo_desktop.coach.simulation.card_sandbox import trial_game
from paleo_desktop.coach.teaching.lesson_check import begin
from paleo_desktop.files.lessons import Lesson
from paleo_desktop.model.cards import Box, Card, CardSet
from paleo_desktop.model.config import HouseRule
from paleo_desktop.model.game import Game
from paleo_desktop.model.house_rules import with_house_rule
from paleo_desktop.session.daily_deal import GROUPS, deal_of
from paleo_desktop.session.session import Session


def new_session(
    box: Box,
    modules: Iterable[str],
    groups: int,
    seed: int,
    *,
    names: Sequence[str],
    computer: tuple[int, ...],
    house_rule: HouseRule,
) -> Session:
    """Deal a new game. `computer` lists the groups that the computer runs."""
    start = Game.new(box, modules, groups, seed, names=names).start.copy()
    start.deal = evolve(start.deal, computer=computer)
    return Session(with_house_rule(Game(start), house_rule))


def lesson_session(lesson: Lesson, names: Sequence[str] = ()) -> Session:
    return Session(begin(lesson, names))


def trial_session(box: Box, card_set: CardSet, card: Card, seed: int) -> Session:
    """Lay out a table on which the card from the editor can be tried."""
    return Session(trial_game(box, card_set, card, seed))


def daily_session(bundled: Box, day: date, names: Sequence[str], computer: tuple[int, ...]) -> Session:
    deal = deal_of(day)
    return new_session(
        bundled, deal.modules, GROUPS, deal.seed, names=names, computer=computer, house_rule=HouseRule.NONE
    )
