"""Small positions in which sound play is plain."""

from paleo_desktop.coach.players import PLAYERS
from tests.support.table import BLANK, FRAIL, PLAIN, STRONG, Table, card, danger, group, sleeper, table

MARKET = card("market", "gain.wood = 3", "gain.food = 2")
HUNT = card("hunt", "needs.strength = 2, gain.victory = 1, then = 'remove'")
CRUMB = card("crumb", "gain.food = 1")
SLIDE = danger("slide", "negative = true, suffer.damage = 2")
FED = {"food": 15}


def choice(at: Table, player: str = "expert") -> str:
    return str(PLAYERS[player](0).decide(at.game))


def play(at: Table, moves: int) -> Table:
    expert = PLAYERS["expert"](0)
    for _ in range(moves):
        at.game.play(expert.decide(at.game))
    return at


def test_it_takes_food_for_tonight_where_greedy_takes_the_bigger_heap() -> None:
    hungry = table(group(MARKET), sleeper())
    assert "action 2" in choice(hungry)
    assert "action 1" in choice(hungry, "greedy")
    assert "action 1" in choice(table(group(MARKET), sleeper(), storage=FED))


def test_it_gives_up_a_small_gain_to_help_win_a_victory_token() -> None:
    at = table(group(HUNT, humans=[STRONG]), group(CRUMB, humans=[STRONG]), storage=FED)
    assert play(at, 2).victory == 1


def test_it_does_not_help_a_group_that_can_manage_alone() -> None:
    at = table(group(HUNT, humans=[STRONG, STRONG]), group(CRUMB, humans=[STRONG]), storage={"food": 3})
    play(at, 2)
    assert (at.victory, at.food) == (1, 4)


def test_it_gathers_first_what_another_group_needs_in_the_same_turn() -> None:
    shrine = card("shrine", "pay.wood = 3, gain.victory = 1, then = 'remove'")
    assert play(table(group(shrine), group(MARKET), storage=FED), 2).victory == 1


def test_it_explores_a_red_back_rather_than_pay_with_it_and_die() -> None:
    grove = card("grove", "pay.cards = 1, gain.food = 3")
    fright = danger("fright", "needs.strength = 1", "negative = true, suffer.damage = 2")
    at = table(
        group(humans=[STRONG], damage=[2], deck=[fright, grove, grove]), sleeper(), storage={"food": 1}
    )
    assert "red back" in choice(at)


def test_it_sleeps_when_only_dangers_are_left() -> None:
    assert "sleep" in choice(table(group(deck=[SLIDE, SLIDE]), sleeper()))


def test_it_puts_damage_where_nobody_dies() -> None:
    at = play(table(group(SLIDE, humans=[FRAIL, PLAIN]), sleeper()), 2)
    assert (at.skulls, at.damage("plain")) == (0, 2)


def test_it_crafts_the_tool_that_a_victory_token_needs() -> None:
    bench = card("bench", "gain.craft = 1")
    at = table(group(bench, humans=[STRONG], deck=[HUNT]), sleeper(), storage={**FED, "wood": 1, "stone": 1})
    assert play(at, 2).tools() == {"spear": 1}


def test_it_pays_a_mission_even_with_a_thing_that_it_wants_for_later() -> None:
    cold = card("cold", "when = 'night', pay.pelt = 1", "when = 'night', negative = true, suffer.skull = 1")
    gift = card("gift", "pay.pelt = 1, gain.victory = 1, then = 'remove'")
    at = table(sleeper(tools={"pelt": 1}), sleeper(), step="night", missions=[cold], face_up=[gift] * 3)
    assert "action 1" in choice(at)


def test_alone_it_calls_for_help_when_a_die_may_win_a_token() -> None:
    assert "call for help" in choice(table(group(HUNT, humans=[STRONG], deck=[BLANK] * 6), storage=FED))
