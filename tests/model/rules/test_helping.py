"""H: helping."""

from tests.support.table import BLANK, DEFT, KEEN, LONE, RED, STRONG, card, danger, group, table

ELK = card("elk", "needs.strength = 2, gain.food = 1")
ONE, TWO = card("one"), card("two")


def test_h1_a_card_that_shows_help_may_join_even_uselessly():
    game = table(group(LONE), group(BLANK))
    assert game.refusal("group 1: help") == "H1: the card of group 1 shows no help"
    assert game.play("group 2: help", "ignore lone").face_up == ["blank", "lone"]


def test_h1_a_danger_may_be_helped_but_gives_no_help():
    game = table(group(danger("sting", "negative = true, suffer.damage = 1")), group(BLANK))
    assert game.moves("help") == ["group 2: help with sting (group 1)"]


def test_h1_not_after_the_option_is_taken():
    game = table(group(ELK), group(BLANK)).play("ignore elk")
    assert game.refusal("group 2: help") == "T4: group 1 has taken its option"


def test_h2_several_groups_may_help_one():
    game = table(group(ELK), group(ONE, humans=[STRONG]), group(TWO, humans=[STRONG]))
    assert not game.play("group 2: help with elk").can("action 1")
    assert game.play("group 3: help with elk", "action 1").food == 1


def test_h2_no_chains():
    game = table(group(ELK), group(ONE), group(TWO)).play("group 2: help with elk")
    assert game.refusal("group 3: help with one") == "H2: group 2 is helping, and a helper cannot be helped"
    assert game.refusal("group 1: help with two") == "H2: group 1 is being helped, so it cannot help"


def test_h2_a_helper_is_not_helped_with_a_secret_of_its_own():
    den = card("den", back="secret", number=1)
    sign = card("sign", 'when = "free", gain.secret = 1, then = "remove"')
    game = table(group(ELK), group(ONE, kept=[sign]), group(TWO), secrets=[den])
    game.play("group 2: help with elk", "action 1 of sign")
    assert game.moves() == ["group 2: ignore den"]


def test_h3_help_cannot_be_withdrawn():
    game = table(group(ELK), group(card("nuts", "gain.food = 1")), group(TWO)).play("group 2: help with elk")
    assert game.moves("group 2:") == []


def test_h3_no_help_after_the_roll():
    luck = card("luck", "needs.dice = 1")
    game = table(group(luck), group(BLANK, humans=[STRONG]), rolls=["strength 1"]).play("action 1")
    assert game.moves() == ["group 1: give up luck"]


def test_h4_a_helper_spends_its_own_tools_and_may_take_the_gains():
    seal = card("seal", "needs.awareness = 2, gain.pelt = 2")
    game = table(group(seal), group(BLANK, humans=[KEEN], tools={"torch": 1})).play(
        "group 2: help", "action 1"
    )
    assert game.outcomes(lambda end: (end.held("pelt"), end.held("pelt", 2), end.held("torch", 2))) == {
        (2, 0, 0),
        (1, 1, 0),
        (0, 2, 0),
    }


def test_h4_a_helper_may_die_in_the_others_place():
    chasm = danger("chasm", "negative = true, suffer.death = 1")
    game = table(group(chasm, humans=[KEEN]), group(BLANK, humans=[DEFT]), group(LONE, humans=[STRONG]))
    assert game.outcomes(lambda end: tuple(end.graveyard)) == {("keen",), ("deft",)}


def test_h4_a_helper_pays_no_cards_but_may_take_their_damage():
    trek = card("trek", "pay.cards = 1")
    helper = group(BLANK, humans=[KEEN], deck=[BLANK] * 5)
    assert not table(group(trek, deck=[]), helper).play("group 2: help").can("action 1")
    game = table(group(trek, deck=[RED]), helper).play("group 2: help", "action 1", "on keen")
    assert (game.deck(1), len(game.deck(2)), game.damage("keen")) == ([], 5, 1)


def test_h5_the_helpers_cards_lie_on_top_of_the_helped_card():
    game = table(group(ONE), group(ELK, humans=[STRONG, STRONG])).play("group 1: help", "action 1")
    assert game.face_up == ["one", "elk"]


def test_h5_a_helpers_card_is_discarded_although_the_helped_card_is_removed():
    last = card("last", 'then = "remove"')
    game = table(group(last), group(ONE)).play("group 2: help", "action 1")
    assert (game.face_up, game.graveyard) == (["one"], ["last"])
