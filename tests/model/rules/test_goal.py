"""G and B: how a game ends, and the limits of the box."""

from paleo_desktop import Game, load_box
from paleo_desktop.model.events import Time, TimePassed
from tests.support.table import BLANK, FRAIL, KEEN, PLAIN, RED, STRONG, card, danger, group, human, table

MURAL = card("mural", "gain.victory = 1")
CURSE = danger("curse", "negative = true, suffer.skull = 1")


def test_g1_the_fifth_victory_token_wins_before_another_group_must_suffer():
    game = table(group(MURAL), group(CURSE), victory=4, skulls=4).play("action 1 of mural")
    assert (game.outcome, game.step, game.moves()) == ("won", "over", [])
    assert game.events[-1] == TimePassed(Time.WON, 1)


def test_g1_the_fifth_skull_loses_before_another_group_can_win():
    game = table(group(MURAL), group(CURSE), victory=4, skulls=4).play("action 1 of curse")
    assert (game.outcome, game.victory) == ("lost", 4)


def test_g1_four_of_each_ends_nothing():
    game = table(group(MURAL), group(CURSE), victory=3, skulls=3).play("of mural", "of curse")
    assert (game.outcome, game.victory, game.skulls) == (None, 4, 4)


def test_g2_an_action_whose_cost_brings_the_fifth_skull_is_finished_and_wins():
    climb = card("climb", "pay.cards = 1, gain.victory = 1")
    game = table(group(climb, humans=[FRAIL], deck=[RED]), victory=4, skulls=4).play("action 1")
    assert (game.outcome, game.victory, game.skulls) == ("won", 5, 5)


def test_g2_crafting_after_the_fifth_skull_can_still_win():
    work = card("work", "pay.cards = 1, gain.craft = 1")
    ochre = card("ochre", 'when = "craft", gain.victory = 1')
    game = table(group(work, humans=[FRAIL], deck=[RED]), workbench=[ochre], victory=4, skulls=4)
    game.play("action 1")
    assert (game.outcome, game.skulls) == (None, 5)
    assert (game.after("craft ochre").outcome, game.after("finish").outcome) == ("won", "lost")


def test_g2_both_counts_stop_at_five():
    doom = card("doom", "gain.victory = 3, suffer.skull = 3")
    game = table(group(doom), victory=4, skulls=4).play("action 1")
    assert (game.outcome, game.victory, game.skulls) == ("won", 5, 5)


def test_g2_the_action_cannot_take_the_fifth_skull_back():
    burial = card("burial", "pay.cards = 1, gain.return_skull = 1")
    dying = group(burial, humans=[FRAIL], deck=[RED])
    assert table(dying, skulls=3).play("action 1").skulls == 3
    assert table(dying, skulls=4).play("action 1").outcome == "lost"


def test_g2_a_secret_is_a_later_action_and_comes_too_late():
    prize = card("prize", "gain.victory = 1", back="secret", number=7)
    plunge = card("plunge", "gain.secret = 7, suffer.skull = 1")
    game = table(group(plunge), secrets=[prize], victory=4, skulls=4).play("action 1")
    assert (game.outcome, game.secrets) == ("lost", ["prize"])


def test_g3_nothing_carries_over_to_the_next_game():
    box = load_box()
    first = Game.new(box, seed=3)
    opening = first.position()
    while first.outcome is None:
        first.play(first.legal_moves()[0])
    assert Game.new(box, seed=3).position() == opening


def test_b1_a_gain_stops_where_the_supply_runs_out():
    plenty = card("plenty", "gain = { food = 9, wood = 9, stone = 9 }")
    game = table(group(plenty), storage={"food": 15, "wood": 5}).play("action 1")
    assert game.storage == {"food": 20, "wood": 12, "stone": 8}


def test_b1_paid_tokens_return_to_the_supply_in_time_for_the_gain():
    swap = card("swap", "pay.stone = 2, gain.stone = 3")
    assert table(group(swap), storage={"stone": 8}).play("action 1").stone == 8


def test_b2_there_are_48_tools():
    assert sum(tool.count for tool in load_box().kit.tools.values()) == 48


def test_b2_the_tools_of_other_groups_are_not_in_the_supply():
    furs = card("furs", "gain.clothing = 2")
    game = table(group(furs), group(tools={"clothing": 1})).play("action 1")
    assert (game.held("clothing"), game.held("clothing", 2)) == (1, 1)


def test_b2_a_used_tool_can_be_made_again():
    work = card("work", "needs.awareness = 1, gain.craft = 1")
    game = table(group(work, tools={"torch": 5}), storage={"wood": 1}).play("action 1", "craft torch")
    assert (game.held("torch"), game.wood) == (5, 0)


def test_b2_a_helpers_tools_stay_with_the_helper():
    elk = card("elk", "needs.strength = 1, gain.food = 1")
    game = table(group(elk), group(BLANK, tools={"spear": 1}))
    assert game.outcomes(lambda end: (end.food, end.held("spear"), end.held("spear", 2))) == {
        (0, 0, 1),
        (1, 0, 1),
    }


def test_b3_the_faces_show_one_or_two_of_each_ability():
    gamble = card("gamble", "needs.dice = 2")
    faces = {face for seed in range(30) for face in table(group(gamble), seed=seed).play("action 1").dice}
    assert faces == {f"{ability} {n}" for ability in ("strength", "awareness", "skill") for n in (1, 2)}


def test_b4_damage_is_not_waived_beyond_forty_tokens():
    giants = [human(f"giant-{n}", health=20) for n in range(3)]
    sting = danger("sting", "negative = true, suffer.damage = 3")
    game = table(group(sting, humans=giants, damage=[15, 15, 10])).play("action 1", "on giant-2")
    assert sum(game.group()["damage"]) == 43


def test_b5_the_sets_have_their_printed_sizes():
    printed = {"base": 32, "humans": 20, "dreams": 16, "ideas": 8}
    printed |= dict(zip("ABCDEFGHIJ", (9, 11, 10, 11, 12, 17, 15, 14, 11, 14), strict=True))
    sizes = {}
    for each in load_box().sets:
        name = each.id if each.kind == "module" else each.kind
        sizes[name] = sizes.get(name, 0) + sum(card.copies for card in each.cards)
    assert sizes.pop("secrets") <= 22
    assert sizes == {name: printed[name] for name in {*sizes, "base", "humans", "dreams", "ideas", "A", "B"}}


def test_b6_a_back_and_its_picture_are_all_that_a_deck_shows():
    ambush = danger("ambush", "negative = true, suffer.damage = 1", back="forest", hint="mammoth")
    (seen,) = table(group(deck=[ambush])).referee.view.groups[0].deck
    assert (seen.back, seen.hint, seen.face) == ("forest", "mammoth", None)


def test_b6_a_red_back_may_hide_a_card_that_can_be_ignored():
    assert table(group(RED)).can("ignore red")


def test_b7_a_draw_from_an_empty_deck_gives_nothing():
    wishes = card("wishes", "gain = { food = 1, human = 1, dream = 1, idea = 1, secret = 3 }")
    game = table(group(wishes, humans=[PLAIN, STRONG, KEEN])).play("action 1")
    assert (game.food, len(game.humans()), game.deck(), game.workbench) == (1, 3, ["blank"], [])
