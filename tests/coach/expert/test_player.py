"""Small positions in which sound play is plain."""

from paleo_desktop.coach.players import PLAYERS
from tests.support.table import (
    BLANK,
    FRAIL,
    KEEN,
    PLAIN,
    STRONG,
    Table,
    card,
    danger,
    group,
    human,
    sleeper,
    table,
)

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


def mission(name: str, cost: str, harm: str = "skull = 1"):
    return card(name, f"when = 'night', {cost}", f"when = 'night', negative = true, suffer.{harm}")


def test_it_does_not_recruit_with_the_food_that_tonights_mission_needs() -> None:
    guest = card("guest", "pay.food = 2, gain.human = 1")
    keys = {
        "missions": [mission("feast", "pay.food = 2")],
        "human_deck": [STRONG],
        "face_up": [HUNT] * 2 + [MARKET] * 8,
    }
    assert "ignore" in choice(table(group(guest), sleeper(), storage={"food": 5}, **keys))
    assert "action 1" in choice(table(group(guest), sleeper(), storage=FED, **keys))


def test_it_does_not_starve_the_tribe_for_a_token_that_can_wait() -> None:
    feast = card("feast", "when = 'help', pay.food = 3, gain.victory = 1, gain.spear = 1, then = 'remove'")
    tribe = group(BLANK, humans=[STRONG] * 2), sleeper()
    assert "ignore" in choice(table(*tribe, waiting=[feast], face_up=[HUNT], storage={"food": 3}))
    assert "of feast" in choice(table(*tribe, waiting=[feast], face_up=[HUNT], storage=FED))


def test_it_spends_its_pelts_rather_than_let_somebody_die() -> None:
    at = table(group(SLIDE, humans=[FRAIL, FRAIL, STRONG], damage=[0, 0, 1], tools={"pelt": 3}), sleeper())
    assert play(at, 3).skulls == 0


def test_it_wins_at_any_price() -> None:
    leap = card("leap", "gain.victory = 1, suffer.death = 1", "gain.food = 5")
    assert play(table(group(leap), sleeper(), victory=4, skulls=4), 1).outcome == "won"


def test_it_does_not_take_the_fifth_skull_for_the_fourth_token() -> None:
    leap = card("leap", "gain.victory = 1, suffer.skull = 1")
    assert "ignore" in choice(table(group(leap), sleeper(), victory=3, skulls=4, storage=FED))


def test_it_does_not_eat_its_last_way_to_victory() -> None:
    calf = card("calf", "needs.strength = 2, gain.victory = 1", "gain.food = 4, then = 'remove'")
    assert "ignore" in choice(table(group(calf), sleeper(), victory=4, storage={"food": 1}))


def test_it_brings_help_to_a_roll_that_could_kill() -> None:
    lion = danger("lion", "needs.strength = 1, needs.dice = 1", "negative = true, suffer.death = 1")
    able = human("able", strength=2, awareness=2, skill=2)
    assert "help with lion" in choice(
        table(group(lion, humans=[STRONG]), group(CRUMB, humans=[able]), storage=FED)
    )


def test_it_keeps_its_talisman_until_the_roll_has_failed() -> None:
    lion = danger("lion", "needs.strength = 1, needs.dice = 1", "negative = true, suffer.death = 1")
    able = human("able", strength=2, awareness=2, skill=2)
    at = table(
        group(lion, humans=[able], tools={"talisman": 1}), sleeper(), rolls=["strength 2"], storage=FED
    )
    assert "action 1" in choice(at)
    assert (play(at, 2).held("talisman"), at.skulls) == (0, 0)


def test_it_stores_tokens_on_a_work_and_then_finishes_it() -> None:
    ring = card("ring", "when = 'free', stored.wood = 3, gain.victory = 1, then = 'remove'")
    assert play(table(group(MARKET), sleeper(), waiting=[ring], storage=FED), 5).victory == 1


def test_it_takes_in_the_human_whom_a_victory_token_names() -> None:
    hero = card("hero", "then = 'join'", "gain.wood = 3", human={"health": 2})
    deed = card("deed", "needs.card = 'hero', gain.victory = 1, then = 'remove'")
    assert "action 1" in choice(table(group(hero), sleeper(), face_up=[deed], storage=FED))
    assert "action 2" in choice(table(group(hero), sleeper(), face_up=[HUNT], storage={"food": 2}))


def test_it_keeps_the_card_that_averts_the_dangers_to_come() -> None:
    pike = card("pike", "then = 'group'", "gain.wood = 2")
    cat = danger("cat", "needs.card = 'pike'", "negative = true, suffer.death = 1")
    assert "action 1" in choice(table(group(pike), sleeper(), face_up=[cat] * 2, storage=FED))
    assert "action 2" in choice(table(group(pike), sleeper(), face_up=[SLIDE] * 2, storage=FED))


def test_it_prepares_for_the_side_that_it_has_taken() -> None:
    ford = card(
        "ford",
        "needs.card = 'war', pay.wood = 1, gain.victory = 1, then = 'remove'",
        "needs.card = 'peace', needs.skill = 4, pay.stone = 2, gain.victory = 1, then = 'remove'",
    )
    shore = card("shore", "gain.wood = 1", "gain.stone = 1")
    at = table(group(shore, kept=[card("peace")]), sleeper(), face_up=[ford], storage=FED)
    assert "action 2" in choice(at)


def test_it_buries_what_a_victory_token_wants_in_the_graveyard() -> None:
    wolf = card("wolf", "then = 'remove'", "gain.wood = 2", tags=["wolf"])
    boast = card("boast", "when = 'free', needs.graveyard.wolf = 1, gain.victory = 1, then = 'remove'")
    assert play(table(group(wolf), sleeper(), missions=[boast], storage=FED), 2).victory == 1
    assert "action 2" in choice(table(group(wolf), sleeper(), storage=FED))


def test_it_builds_a_raft_and_takes_to_the_river_for_a_token() -> None:
    isle = card("isle", "gain.victory = 1, then = 'remove'", back="water", start="river")
    logs = card("logs", "gain.raft = 1", "gain.wood = 3")
    at = table(group(logs), sleeper(), river_deck=[isle], storage=FED)
    assert play(at, 4).victory == 1


def test_it_cures_a_sickness_with_roots_that_could_have_healed() -> None:
    fever = card(
        "fever",
        "when = 'free', pay.roots = 1, then = 'remove'",
        "when = 'night', negative = true, suffer.damage = 3",
    )
    at = table(group(kept=[fever], damage=[1], tools={"roots": 1}), sleeper(), storage=FED)
    assert "action 1 of fever" in choice(at)


def test_it_uses_roots_once_they_can_all_be_used() -> None:
    assert "heal" in choice(table(group(damage=[4], tools={"roots": 1}), sleeper(), storage=FED))
    assert "heal" not in choice(table(group(damage=[1], tools={"roots": 1}), sleeper(), storage=FED))


def test_it_raises_a_shield_against_a_blow_that_would_kill() -> None:
    shell = card("shell", "when = 'free', gain.prevent = 2, then = 'remove'")
    assert play(table(group(SLIDE, humans=[FRAIL], kept=[shell]), sleeper()), 2).skulls == 0


def test_it_gives_its_one_token_to_the_harsher_of_two_missions() -> None:
    missions = [mission("chill", "pay.wood = 1", "damage = 1"), mission("frost", "pay.wood = 1")]
    at = table(
        sleeper(),
        sleeper(humans=[FRAIL]),
        step="night",
        missions=missions,
        storage={"wood": 1},
        face_up=[CRUMB] * 2,
    )
    while at.step == "night":
        play(at, 1)
    assert (at.skulls, at.damage("plain")) == (0, 1)


def test_it_saves_for_the_night_action_that_it_can_take() -> None:
    air = card(
        "air",
        "when = 'night', pay.stone = 1",
        "when = 'night', needs.graveyard.cure = 1",
        "when = 'night', negative = true, suffer.skull = 1",
    )
    shore = card("shore", "gain.wood = 3", "gain.stone = 1")
    cure = card("cure", tags=["cure"])
    keys = {"missions": [air], "storage": FED}
    assert "action 2" in choice(table(group(shore), sleeper(), idea_deck=[cure], **keys))
    assert "action 1" in choice(table(group(shore), sleeper(), graveyard=[cure], **keys))


def test_it_crafts_first_the_tool_that_opens_a_recipe_for_victory() -> None:
    paint = card("paint", "when = 'craft', pay.torch = 1, gain.victory = 1, then = 'remove'", back="idea")
    bench = card("bench", "gain.craft = 2")
    at = table(group(bench), sleeper(), workbench=[paint], storage={**FED, "wood": 1, "stone": 1})
    assert play(at, 3).victory == 1


def test_it_pays_a_mission_rather_than_hoard_food_for_tomorrow() -> None:
    tribe = [sleeper(humans=[STRONG] * 2) for _ in range(4)]
    feast = mission("feast", "pay.food = 3")
    at = table(*tribe, step="night", missions=[feast], storage={"food": 9}, face_up=[MARKET] * 8)
    assert "action 1" in choice(at)


def test_it_makes_the_tent_that_every_night_wants_before_a_spear() -> None:
    tent = card("tent", "when = 'craft', pay.wood = 2, gain.tent = 1", back="idea")
    bench, cold = card("bench", "gain.craft = 1"), mission("cold", "needs.holding.tent = 1")
    first = group(bench, humans=[STRONG], deck=[bench] * 6 + [HUNT])
    at = table(first, sleeper(), workbench=[tent], missions=[cold], storage={**FED, "wood": 2, "stone": 1})
    assert play(at, 2).tools() == {"tent": 1}


def test_it_never_takes_the_fifth_skull_however_hungry_the_tribe() -> None:
    bear = card("bear", "gain.food = 6, suffer.damage = 1")
    at = table(group(bear, humans=[FRAIL] * 3), group(CRUMB, humans=[FRAIL] * 2, deck=[MARKET] * 2), skulls=4)
    assert play(at, 2).skulls == 4 and at.food < 6


def test_it_keeps_the_roots_that_the_last_token_asks_for() -> None:
    camp = card("camp", "pay.roots = 1, gain.victory = 1, then = 'remove'")
    nearer = card("nearer", "gain.victory = 1, then = 'remove'")
    first = group(damage=[3], tools={"roots": 1}, deck=[CRUMB, camp])
    assert "heal" not in choice(table(first, sleeper(), victory=4, face_up=[nearer], storage=FED))


def test_it_takes_in_no_more_humans_than_the_land_can_feed() -> None:
    guest = card("guest", "gain.human = 1")
    keys = {"human_deck": [STRONG], "face_up": [HUNT] + [MARKET] * 5, "storage": {"food": 12}}
    assert "action 1" in choice(table(group(guest, humans=[STRONG]), sleeper(), **keys))
    assert "ignore" in choice(table(group(guest, humans=[KEEN] * 5), sleeper(humans=[KEEN] * 4), **keys))


def test_it_plays_on_for_a_tribe_with_nobody_left() -> None:
    assert "of market" in choice(table(group(MARKET, humans=[]), sleeper(humans=[])))
