"""R: gains, crafting and secrets."""

from paleo_desktop.model.events import CardMoved, TokensMoved
from tests.support.table import BLANK, DEFT, KEEN, LONE, PLAIN, STRONG, card, danger, group, human, table

CALL = card("call", "gain.human = 1")
MUSE = card("muse", "gain.idea = 1")
WORK = card("work", "gain.craft = 2")
TRAIL = card("trail", "gain.secret = 1")
SKINNER = human("skinner", tools={"pelt": 2, "clothing": 1})
VISION = card("vision", back="dream")
IDEAS = [card(f"idea-{number}", back="idea") for number in range(7)]


def secret(name: str, *actions: str, number: int = 1, **keys):
    return card(name, *actions, back="secret", number=number, **keys)


def test_r1_anyone_may_use_a_resource_in_the_turn_it_is_gained():
    game = table(group(card("sticks", "gain.wood = 1")), group(card("fire", "pay.wood = 1")))
    assert not game.can("of fire") and game.play("of sticks").can("of fire")


def test_r1_gains_come_in_the_order_of_the_rules_however_they_are_written():
    feast = card(
        "feast",
        "gain = { victory = 1, return_skull = 1, idea = 1, dream = 1, human = 1, pelt = 1, food = 1 }",
    )
    game = table(group(feast), skulls=1, human_deck=[KEEN], dream_deck=[VISION], idea_deck=IDEAS[:1])
    moved = [event for event in game.play("action 1").events if isinstance(event, CardMoved | TokensMoved)]
    assert [event.target.zone for event in moved if event.cause != "drawn"] == [
        "storage", "tools", "humans", "deck", "workbench", "supply", "victory", "face_up",
    ]  # fmt: skip


def test_r1_a_gain_is_taken_in_full_so_a_choice_must_go_where_the_supply_is():
    heap = card("heap", "gain = { wood_or_stone = 2, stone = 1 }")
    game = table(group(heap), storage={"stone": 7}).play("action 1")
    assert (game.wood, game.stone) == (2, 8)


def test_r2_a_tool_works_as_soon_as_it_is_gained():
    find = card("find", "gain = { hatchet = 1, craft = 1 }")
    carve = card("carve", 'when = "craft", needs.skill = 2, gain.food = 1')
    assert table(group(find), workbench=[carve]).play("action 1", "craft carve").food == 1


def test_r3_a_human_is_seen_before_a_group_takes_it_with_its_tools():
    game = table(group(CALL), group(BLANK), human_deck=[SKINNER, KEEN]).play("group 2: help", "action 1")
    assert game.referee.view.decision.drawn.face.id == "skinner"
    game.play("to group 2")
    assert (game.humans(2), game.tools(1), game.tools(2)) == (
        ["plain", "skinner"],
        {},
        {"clothing": 1, "pelt": 2},
    )


def test_r3_its_tools_come_as_far_as_the_supply_goes():
    game = table(group(CALL), group(tools={"pelt": 8, "clothing": 2}), human_deck=[SKINNER]).play("action 1")
    assert game.tools() == {"pelt": 1}


def test_r3_a_card_joins_any_group_of_the_party_after_the_harm_is_placed():
    waif = human("waif", 'suffer.damage = 1, then = "join"', tools={"rope": 1})
    game = table(group(waif), group(BLANK, humans=[KEEN]), group(LONE)).play(
        "group 2: help with waif", "action 1"
    )
    assert not game.can("on waif")
    assert game.play("on keen").refusal("to group 3").startswith("H4")
    game.play("to group 2")
    assert (game.humans(2), game.tools(2), game.face_up) == (["keen", "waif"], {"rope": 1}, ["blank"])


def test_r4_a_dream_goes_unseen_on_top_of_any_deck_of_the_party():
    game = table(group(card("doze", "gain.dream = 1")), group(BLANK), dream_deck=[VISION])
    game.play("group 2: help", "action 1")
    assert "vision" not in repr(game.game.view())
    assert game.play("to group 2").deck(2) == ["vision", "blank"]
    assert "vision" not in repr(game.events)


def test_r4_a_dream_comes_round_again():
    game = table(group(VISION, deck=[]), storage={"food": 1}).play("ignore", "feed")
    assert (game.deck(), game.dream_deck) == (["vision"], [])


def test_r5_an_idea_takes_a_free_slot():
    game = table(group(MUSE), workbench=IDEAS[:4], idea_deck=IDEAS[4:]).play("action 1")
    assert (len(game.workbench), game.graveyard) == (5, [])


def test_r5_with_no_slot_free_an_older_idea_goes_once_the_new_one_is_seen():
    game = table(group(MUSE), workbench=IDEAS[:5], idea_deck=IDEAS[5:]).play("action 1")
    assert game.referee.view.decision.drawn.face.id == "idea-5"
    assert game.outcomes(lambda end: (*end.graveyard, end.workbench[-1])) == {
        (f"idea-{number}", "idea-5") for number in range(5)
    }


def test_r5_an_idea_just_drawn_can_be_crafted_in_the_same_action():
    hut = card("hut", 'when = "craft", gain.tent = 1', back="idea")
    game = table(group(card("dusk", "gain = { craft = 1, idea = 1 }")), idea_deck=[hut])
    assert game.play("action 1", "craft hut").tools() == {"tent": 1}


def test_r6_up_to_so_many_things():
    game = table(group(WORK), storage={"wood": 3})
    assert game.outcomes(lambda end: (end.held("torch"), end.wood)) == {(0, 3), (1, 2), (2, 1)}


def test_r6_what_was_just_made_is_spent_or_paid_for_the_next():
    lamp = card("lamp", 'when = "craft", needs.awareness = 1, gain.victory = 1, then = "remove"')
    game = table(group(WORK), workbench=[lamp], storage={"wood": 1}).play("action 1")
    assert game.refusal("craft lamp") == "A1: needs 1 awareness, has 0"
    game.play("craft torch", "craft lamp")
    assert (game.victory, game.tools(), game.workbench, game.graveyard) == (1, {}, [], ["lamp"])


def test_r6_a_tool_needs_a_token_in_the_supply():
    game = table(group(WORK, tools={"torch": 5}), storage={"wood": 1, "stone": 1}).play("action 1")
    assert game.refusal("craft torch") == "B2: the supply has no torch left"


def test_r6_helpers_lend_abilities_pay_tools_and_may_take_the_thing():
    adze = card("adze", 'when = "craft", needs.skill = 1, pay.hand_axe = 1, gain.hatchet = 1')
    game = table(group(WORK), group(BLANK, humans=[DEFT], tools={"hand_axe": 1}), workbench=[adze])
    assert game.outcomes(lambda end: (*end.tools(1), "|", *end.tools(2))) == {
        ("|", "hand_axe"),
        ("hatchet", "|"),
        ("|", "hatchet"),
    }


def test_r7_healing_a_returned_skull_and_a_victory_token():
    feast = card("feast", "gain = { heal = 1, return_skull = 2, victory = 1 }")
    game = table(group(feast, damage=[2]), skulls=1).play("action 1", "heal plain")
    assert (game.damage("plain"), game.skulls, game.victory) == (1, 0, 1)


def test_r8_the_secret_is_resolved_at_once_by_the_same_party():
    den = secret("den", "needs.strength = 2, pay.cards = 1, gain.food = 1")
    helper = group(BLANK, humans=[STRONG])
    game = table(group(TRAIL, humans=[STRONG]), helper, group(LONE), secrets=[secret("other", number=2), den])
    game.play("group 2: help with trail", "action 1")
    assert game.moves() == ["group 1: take action 1 of den", "group 1: ignore den"]
    game.play("action 1")
    assert (game.food, game.deck(1), game.face_up, game.secrets) == (
        1,
        [],
        ["den", "blank", "trail"],
        ["other"],
    )


def test_r8_a_secret_cannot_be_used_to_help_but_comes_round_as_a_card_that_can():
    crag = card("crag", 'when = "help", gain.stone = 1')
    game = table(group(TRAIL, deck=[]), secrets=[secret("den")], waiting=[crag], storage={"food": 1})
    assert game.play("of trail").moves() == ["group 1: ignore den"]
    game.play("ignore", "feed")
    assert game.play("(secret back)", "reveal", "of crag").stone == 1


def test_r8_a_secret_is_found_only_once():
    game = table(group(TRAIL), group(TRAIL), secrets=[secret("den")])
    game.play("group 1: take action", "ignore den", "group 2: take action")
    assert (game.step, game.face_up.count("den")) == ("choose", 1)


def test_r8_a_secret_may_be_a_danger_or_a_card_to_place():
    trap = secret("pit", "negative = true, suffer.damage = 1", danger=True)
    game = table(group(TRAIL, tools={"talisman": 1}), secrets=[trap]).play("action 1")
    assert game.outcomes(lambda end: (end.damage("plain"), end.held("talisman"))) == {(1, 1), (0, 0)}
    game = table(group(TRAIL), secrets=[secret("quest", place="mission")]).play("action 1")
    assert game.outcomes(lambda end: tuple(end.missions)) == {("quest",)}


def test_r8_a_group_that_still_has_its_option_may_join_and_stays_for_the_next_secret():
    door = secret("door", "needs.awareness = 1, gain.secret = 2")
    hall = secret("hall", "needs.awareness = 1, gain.victory = 1", number=2)
    game = table(group(TRAIL), group(BLANK, humans=[KEEN]), secrets=[door, hall]).play("of trail")
    assert not game.can("action 1 of door")
    game.play("group 2: help with door", "of door", "of hall")
    assert (game.victory, game.face_up, game.step) == (1, ["hall", "blank", "door", "trail"], "choose")


def test_r8_no_joining_without_help_shown_or_from_another_party():
    sting = danger("sting", "negative = true, suffer.damage = 1")
    others = [group(sting), group(BLANK), group(MUSE, humans=[PLAIN])]
    game = table(group(TRAIL), *others, secrets=[secret("den")]).play("group 3: help with muse", "of trail")
    assert game.moves() == ["group 1: ignore den"]
