import pytest

from paleo_desktop import Game, load_box, load_game, save_game
from paleo_desktop.coach.players import PLAYERS
from paleo_desktop.coach.teaching.review import review
from paleo_desktop.model.undo import replay_to
from paleo_desktop.words.review import headline, moment_cause, moment_title, observations
from paleo_desktop.words.review_moments import Turn
from tests.support.table import BLANK, FRAIL, PLAIN, RED, card, group, human, sleeper, table
from tests.ui.screens.review_games import STORIES, story


def told(played):
    looked = review(played.game)
    return [f"{moment_title(each)}. {moment_cause(looked, each)}" for each in looked.moments]


def test_a_death_names_the_human_its_group_and_the_card():
    bear = card("Bear", "suffer.damage = 2")
    played = table(group(bear), group(BLANK, humans=[PLAIN, FRAIL]))
    played.play("group 2: help", "take action 1", "damage on frail")
    assert told(played) == ["Day 1: a skull. frail (Heron) died of 2 damage from “Bear”."]
    assert review(played.game).moments[0].moves == 2


def test_red_backs_are_told_from_the_printed_damage_of_the_same_action():
    cliff = card("Cliff", "pay.cards = 1, suffer.damage = 3")
    played = table(group(cliff, humans=[FRAIL, human("other"), PLAIN], deck=[RED, BLANK]))
    assert told(played.play("take action 1", "damage on frail", "damage on other")) == [
        "Day 1: a skull. frail (Fox) died of a red back, paid for “Cliff”.",
        "Day 1: a skull. other (Fox) died of 3 damage from “Cliff”.",
    ]


def test_a_prevented_red_back_is_not_blamed():
    cliff = card("Cliff", "pay.cards = 1, suffer.damage = 1")
    played = table(group(cliff, humans=[FRAIL], deck=[RED, BLANK], tools={"pelt": 1}))
    assert review(played.play("take action 1", "spend pelt").game).moments[0].turn is Turn.WOUNDS


def test_a_call_for_help_can_kill():
    played = table(group(BLANK, humans=[FRAIL], deck=[RED, BLANK, BLANK])).play("one die")
    assert told(played) == ["Day 1: a skull. frail (Fox) died of a red back, paid to call for help."]


def test_a_death_just_after_a_wound_is_not_a_death_of_the_wound():
    played = table(group(card("Chasm", "suffer.damage = 1, suffer.death = 1"))).play("take action 1")
    assert told(played) == ["Day 1: a skull. plain (Fox) was lost to “Chasm”."]


def test_hunger_counts_all_who_went_without_though_the_skulls_stop_at_five():
    played = table(sleeper(humans=[PLAIN] * 5), step="feed", day=3, skulls=3, storage={"food": 1})
    assert told(played.play("feed")) == ["Night 3: 2 skulls. Only 1 food for 5 humans: 4 went hungry."]
    assert (review(played.game).days, review(played.game).skulls_at_start) == (range(3, 4), 3)


def test_a_mission_is_named():
    frost = card("Frost", 'when = "night", negative = true, suffer.skull = 1')
    played = table(sleeper(), step="night", missions=[frost]).play("take action 1")
    assert told(played) == ["Night 1: a skull. The mission “Frost” was not met."]


def test_a_recipe_inside_an_action_does_not_take_the_credit_for_its_token():
    idol = card("Idol", 'when = "craft", pay.wood = 1, gain.return_skull = 1', back="idea")
    feast = card("Feast", "gain.craft = 1, gain.victory = 1")
    played = table(group(feast), workbench=[idol], storage={"wood": 1}, skulls=1)
    assert told(played.play("take action 1", "craft Idol")) == [
        "Day 1: a skull put back. Fox got rid of it with “Idol”.",
        "Day 1: a victory token. Fox earned a piece of the painting with “Feast”.",
    ]


@pytest.mark.parametrize(("player", "games"), [("random", 24), ("greedy", 4)])
def test_in_whole_games_every_moment_has_a_cause_and_is_one_move_ahead(player, games):
    box = load_box()
    for seed in range(games):
        game = Game.new(box, box.levels[seed % len(box.levels)].modules, seed % 4 + 1, seed)
        chooser, before = PLAYERS[player](seed), []
        while not game.outcome:
            before.append(game.state.copy())
            game.play(chooser.decide(game))
        looked, states = review(game), [*before, game.state]
        signed = [
            (m.moves, -m.count if m.turn is Turn.SKULL_BACK else m.count, m.turn) for m in looked.moments
        ]
        for moves, (was, now) in enumerate(zip(before, states[1:], strict=True)):
            here = [(count, turn is Turn.VICTORY) for at, count, turn in signed if at == moves]
            assert sum(count for count, token in here if token) == now.victory - was.victory
            assert sum(count for count, token in here if not token) == now.skulls - was.skulls
        for moment in looked.moments:
            was = states[moment.moves]
            assert moment.day == was.day
            assert moment.card or moment.turn in (Turn.HUNGER, Turn.RED_BACKS)
            if moment.turn is Turn.HUNGER:
                mouths = sum(len(each.humans) for each in was.groups)
                assert (moment.mouths, moment.food, moment.night) == (mouths, was.storage["food"], True)
            assert "{" not in moment_cause(looked, moment)
        assert 1 <= len(observations(looked)) <= 2


def test_a_saved_game_has_the_same_review_and_the_replay_opens_before_the_skull(tmp_path):
    game = STORIES["twelve days"]()
    save_game(game, tmp_path / "game.paleo")
    moments = review(load_game(tmp_path / "game.paleo")).moments
    assert moments == review(game).moments
    skull = next(each for each in moments if each.is_skull)
    assert [replay_to(game, skull.moves + ahead).state.skulls for ahead in (0, 1)] == [0, 1]


@pytest.mark.parametrize(
    ("days", "head", "said"),
    [
        (("",), "Day 1, and still going", ["5 pieces of the painting are still"]),
        (
            ("fv", "vvvv"),
            "Won on day 2",
            ["Not one skull", "first piece came on day 1, and the last on day 2"],
        ),
        (("", "", "", "s", "."), "Lost on day 4", ["Hunger brought 4 of the 5 skulls", "wall stayed bare"]),
        (("vvvvddddd",), "Lost on day 1", ["Deaths brought every skull", "one piece short"]),
        (("ssdd", "vvvvv"), "Lost on day 1", ["no one cause", "wall stayed bare"]),
        (("ssssvvvvv",), "Won on day 1", ["show a skull brought every skull", "That was close"]),
    ],
)
def test_the_observations_follow_from_what_happened(days, head, said):
    looked = review(story(*days))
    assert headline(looked) == head
    assert all(part in whole for part, whole in zip(said, observations(looked), strict=True))
