"""`learner` knows a card only once it has seen it, and slips in one decision of ten."""

from collections import Counter

from paleo_desktop import load_box
from paleo_desktop.coach.players import PLAYERS
from paleo_desktop.coach.simulation.runner import simulate
from tests.support.table import card, group, sleeper, table

PRIZE = card("prize", "pay.cards = 1, gain.victory = 1", back="mountain")
DUD = card("dud", back="mountain")
BERRIES = card("berries", "pay.cards = 1, gain.food = 1", back="river")


def choices(at, seeds=range(40), before=None):
    made = Counter()
    for seed in seeds:
        learner = PLAYERS["learner"](seed)
        if before:
            learner.decide(before.game)
        made[str(learner.decide(at.game))] += 1
    return made


def short_of_time(hidden):
    # Either card costs the other, so the choice of back is the whole day.
    return table(group(deck=[BERRIES, hidden]), sleeper(), storage={"food": 9})


def test_what_an_unseen_card_holds_changes_none_of_its_choices():
    assert choices(short_of_time(PRIZE)) == choices(short_of_time(DUD))
    experts = {str(PLAYERS["expert"](0).decide(short_of_time(each).game)) for each in (PRIZE, DUD)}
    assert len(experts) == 2


def test_it_goes_for_a_card_that_it_has_seen():
    seen = table(group(deck=[DUD, DUD]), sleeper(), face_up=[PRIZE, BERRIES])
    assert "mountain" in choices(short_of_time(PRIZE), before=seen).most_common(1)[0][0]
    seen = table(group(deck=[PRIZE, PRIZE]), sleeper(), face_up=[DUD, BERRIES])
    assert "river" in choices(short_of_time(DUD), before=seen).most_common(1)[0][0]


def test_it_takes_its_second_choice_about_once_in_ten():
    at = table(group(card("feast", "gain.food = 4", "gain.food = 2", "gain.food = 1")), sleeper())
    made = choices(at, range(400))
    assert made.keys() == {"group 1: take action 1 of feast", "group 1: take action 2 of feast"}
    assert 25 <= made["group 1: take action 2 of feast"] <= 55


def test_a_simulation_of_it_is_repeatable():
    first, second = (simulate(load_box(), ["A", "B"], 2, "learner", games=2, seed=1) for _ in range(2))
    assert first == second and first.unfinished == 0
