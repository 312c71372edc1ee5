"""Moves that a careful person would avoid, each cut down from a game that `expert` lost."""

from paleo_desktop.coach.expert.player import Expert
from paleo_desktop.coach.expert.reasons import ReasonKind
from tests.coach.expert.test_player import CRUMB, FED, HUNT, MARKET, choice, mission
from tests.support.table import BLANK, FRAIL, PLAIN, STRONG, Table, card, danger, group, sleeper, table

TENT = card("tent", "when = 'craft', pay.wood = 4, gain.tent = 1", back="idea")
COUGH = card(
    "cough",
    "when = 'help', pay.cards = 3, then = 'remove'",
    "when = 'night', negative = true, suffer.damage = 2, then = 'discard'",
    place="group",
)


def share(at: Table, kind: ReasonKind) -> float:
    reasons = [reason for each in Expert().weigh(at.game) for reason in each.reasons]
    return next(reason.share for reason in reasons if reason.kind is kind)


def test_it_does_not_burn_the_tent_to_save_the_wood_for_a_new_one() -> None:
    roof = card(
        "roof",
        "when = 'night', needs.holding.tent = 1, pay.wood = 4",
        "when = 'night', pay.tent = 1",
        "when = 'night', negative = true, suffer.skull = 1",
    )
    bench = card("bench", "gain.craft = 2")
    keys = {"missions": [roof], "workbench": [TENT], "face_up": [bench] * 6 + [MARKET] * 6}
    at = table(sleeper(tools={"tent": 1}), sleeper(), step="night", storage={"wood": 7}, **keys)
    assert "action 1" in choice(at)


def test_it_does_not_go_to_sleep_when_the_night_is_sure_to_lose_the_game() -> None:
    trap = danger("trap", "negative = true, suffer.death = 1", back="forest")

    def evening(food: int):
        return table(group(deck=[trap, CRUMB] * 3), skulls=4, storage={"food": food})

    assert "sleep" not in choice(evening(food=0))
    assert "sleep" in choice(evening(food=5))


def test_it_sees_what_tonight_would_lack_if_it_slept_on_a_long_deck() -> None:
    pebble = card("pebble", "gain.stone = 1", back="mountain")

    def cost_of_sleep(stone: int) -> float:
        keys = {"missions": [mission("cairn", "pay.stone = 1")], "storage": {**FED, "stone": stone}}
        return -share(table(group(deck=[pebble] * 12), sleeper(), **keys), ReasonKind.SLEEP)

    assert cost_of_sleep(stone=0) > 3 and cost_of_sleep(stone=1) == 0


def test_it_shakes_off_a_sickness_that_would_kill_tonight() -> None:
    feast = card("feast", "gain.food = 2")

    def sick(person):
        first = group(feast, humans=[person], kept=[COUGH], deck=[BLANK] * 3)
        return table(first, sleeper(), face_up=[MARKET] * 8, storage={"food": 1})

    assert "of cough" in choice(sick(FRAIL))
    assert "of feast" in choice(sick(PLAIN))


def test_it_digs_roots_for_the_sickness_in_its_own_group() -> None:
    fever = card(
        "fever",
        "when = 'free', pay.roots = 1, then = 'remove'",
        "when = 'night', negative = true, suffer.damage = 3",
        place="group",
    )
    marsh = card("marsh", "gain.roots = 1", "gain.spear = 1")
    keys = {"storage": FED, "face_up": [HUNT]}
    assert "action 1" in choice(table(group(marsh, humans=[STRONG], kept=[fever]), sleeper(), **keys))
    assert "action 2" in choice(table(group(marsh, humans=[STRONG]), sleeper(), **keys))


def test_it_pays_more_for_a_secret_when_it_knows_no_other_way_to_win() -> None:
    cave = card("cave", "pay.cards = 2, gain.secret = 1, suffer.damage = 2, then = 'remove'", "gain.wood = 3")
    hall = card("hall", "gain.victory = 1, then = 'remove'", back="secret", number=1)
    easy = [card(f"easy-{index}", "gain.victory = 1, then = 'remove'") for index in range(5)]

    def worth(known: list) -> float:
        keys = {"secrets": [hall], "face_up": known, "storage": FED}
        return share(table(group(cave, deck=[BLANK] * 4), sleeper(), **keys), ReasonKind.SECRET)

    assert worth([]) > 1.5 * worth(easy)
