"""A row says what it takes to survive its damage, and what it leaves unpaid tonight."""

from itertools import product

import pytest

from paleo_desktop.model.moves import Verb
from paleo_desktop.words.table.captions import caption
from paleo_desktop.words.table.consequences import verdict
from paleo_desktop.words.table.cost_warnings import row_note
from tests.support.table import BLANK, PLAIN, RED, Table, card, group, human, table

WEAK = human("weak", health=2)
TRAIL = card(
    "trail",
    'when = "night", pay = { food = 3, pelt = 1 }',
    'when = "night", negative = true, suffer.skull = 1',
)


def note(game):
    return row_note(game.referee.preview(game.offer("action 1 of deed")))


def facing(action, humans=(WEAK,), tools=None, deck=(BLANK,), kept=(), **keys):
    own = group(
        card("deed", action), humans=list(humans), tools=tools or {}, deck=list(deck), kept=list(kept)
    )
    return table(own, group(BLANK), **{"storage": {"food": 9}, **keys})


@pytest.mark.parametrize(
    ("action", "tools", "said"),
    [
        ("suffer.damage = 1", {"pelt": 2}, ""),
        ("suffer.damage = 3", {"pelt": 3}, "3 damage kills a human unless you spend 2 pelts"),
        ("suffer.damage = 3", {"pelt": 1}, "3 damage kills weak"),
        ("suffer.damage = 3", {"pelt": 1, "clothing": 1}, "3 damage kills a human unless you prevent 2"),
        ("gain.pelt = 1, suffer.damage = 2", {}, "2 damage kills a human unless you spend a pelt"),
        ("pay.pelt = 1, suffer.damage = 2", {"pelt": 1}, "2 damage kills weak"),
        ("pay.cards = 2", {"pelt": 1}, "2 red: 2 damage kills a human unless you spend a pelt"),
    ],
)
def test_damage_that_only_tools_can_stop_is_named(action, tools, said):
    assert note(facing(action, tools=tools, deck=[RED, RED])) == said


def test_a_card_that_prevents_damage_counts_too():
    shield = card("shield", 'when = "free", gain.prevent = 3, then = "discard"')
    assert note(facing("suffer.damage = 3", kept=[shield])) == "3 damage kills a human unless you prevent 2"


def fewest_pelts(game):
    """Play every way through the damage, and return the fewest pelts with which nobody dies."""
    if game.skulls:
        return 99
    moves = [move for move in game.game.legal_moves() if game.game.state.pending]
    costs = []
    for move in moves:
        after = game.game.copy()
        after.play(move)
        costs.append((move.verb is Verb.PREVENT) + fewest_pelts(Table(after)))
    return min(costs, default=0)


def test_the_count_of_pelts_is_that_of_the_best_play():
    for red, printed, heal, others in product(range(3), range(4), (0, 1), ([], [human("hale")])):
        action = f"pay.cards = {red}, " * bool(red) + "gain.heal = 1, " * heal
        action += f"suffer.damage = {printed}" if printed else "gain.wood = 1"
        game = facing(action, [WEAK, *others], {"pelt": 4}, [RED, RED, BLANK])
        protection = game.referee.preview(game.offer("action 1 of deed")).protection
        best = fewest_pelts(game.after("action 1 of deed"))
        assert (protection.tools.count if protection else 0) == best, (action, others)


@pytest.mark.parametrize(
    ("action", "food", "said"),
    [
        ("pay.food = 2, gain.wood = 1", 7, ""),
        ("pay.food = 5, gain.wood = 1", 7, "Leaves tonight 3 food short"),
        ("pay.food = 5, gain.food = 3", 7, ""),
        ("pay.food = 1, gain.wood = 1", 4, "Leaves tonight 2 food short"),
        ("pay.wood = 1, gain.stone = 1", 4, ""),
        ("gain.human = 1", 5, "Leaves tonight 1 food short"),
        ("pay.any_resource = 2, gain.dream = 1", 5, ""),
        ("pay.any_resource = 3, gain.torch = 1", 5, "Leaves tonight 1 food short, at best"),
        ("pay.pelt = 2, gain.wood = 1", 5, "Leaves tonight a pelt short"),
        (
            "suffer.damage = 3",
            5,
            "3 damage kills a human unless you spend 2 pelts\nLeaves tonight a pelt short",
        ),
    ],
)
def test_a_row_says_what_it_leaves_unpaid_tonight(action, food, said):
    piles = {"missions": [TRAIL], "human_deck": [PLAIN], "dream_deck": [card("flight", back="dream")]}
    assert note(facing(action, tools={"pelt": 2}, storage={"food": food, "wood": 2}, **piles)) == said


def test_the_caption_says_both():
    game = facing("suffer.damage = 3", tools={"pelt": 2}, missions=[TRAIL])
    move = game.offer("action 1 of deed")
    detail = caption(game.referee.view, move, game.referee.preview(move))[1]
    assert detail.endswith("unless you spend 2 pelts. Leaves tonight a pelt short")


def test_a_fatal_call_for_help_names_the_damage_of_its_red_backs():
    game = table(group(card("deed", "needs.strength = 9"), humans=[WEAK], deck=[RED] * 6))
    calls = [game.referee.preview(move) for move in game.referee.legal if move.verb is Verb.CALL]
    fatal = [each for each in calls if each.red >= 2]
    assert fatal
    assert all(f"{each.red} red: {each.red} damage kills weak" in verdict(each) for each in fatal)
