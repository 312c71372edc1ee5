from random import Random

import pytest
from attrs import evolve

from paleo_desktop import Game, load_box, load_position
from paleo_desktop.model.cards import Start
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.queries.known_cards import KnownCards, Place, scenario_cards
from paleo_desktop.model.queries.victory_ways import victory_ways
from paleo_desktop.model.referee import Referee
from paleo_desktop.words.journal import back_lines, need_phrase, way_notes
from paleo_desktop.words.nouns import card_name
from tests.files.playing import decisions
from tests.support.table import KEEN, card, danger, group, position

WOLF = danger("wolf", "negative = true, suffer.damage = 1", tags=["wolf"], copies=3)
DEN = card("den", "needs.awareness = 2, gain.secret = 6, suffer.damage = 1")
CUB = card("cub", "gain.secret = 7", back="secret", number=6)
PACK = card("pack", "needs.strength = 3, gain.victory = 1", back="secret", number=7)
ELK, OWL, YEW = (card(name, "gain.food = 1") for name in ("elk", "owl", "yew"))


def knowing(layout, unmet=()):
    """Return what is known of a position whose cards make up the whole scenario."""
    game = load_position(layout)
    state = game.state
    piles = [state.face_down, state.face_up, state.graveyard, state.secrets, state.idea_deck]
    cards = [piece.card for pile in (*piles, *(each.deck for each in state.groups)) for piece in pile]
    return KnownCards(Referee(game).view, cards, lambda each: each.id not in unmet)


def phrases(known, way):
    return [need_phrase(known, need) for need in way.needs]


def test_a_back_is_a_met_card_or_an_unmet_one_but_none_that_lies_elsewhere():
    known = knowing(position(group(deck=[ELK, DEN]), face_up=[OWL], graveyard=[YEW]), unmet={"den", "owl"})
    assert back_lines(known, "forest") == [
        "It could be elk.",
        "Or it is the one card that you have not met.",
        "Face up in the Wilderness: owl.",
        "In the Graveyard: yew.",
    ]


def test_a_card_is_possible_until_its_last_copy_is_elsewhere():
    two_gone = knowing(position(group(deck=[WOLF]), graveyard=[WOLF] * 2))
    assert back_lines(two_gone, "red") == ["It can only be wolf, a danger."]
    assert back_lines(knowing(position(group(), graveyard=[WOLF] * 3)), "red") == ["In the Graveyard: wolf."]


def test_a_long_list_says_how_many_it_leaves_out():
    known = knowing(position(group(deck=[card(f"tree-{number}") for number in range(40)])))
    assert back_lines(known, "forest")[0].endswith("or 28 others.")


def test_a_position_has_no_scenario_to_guess_from():
    view = Referee(load_position(position(group(deck=[ELK]), face_up=[OWL]))).view
    assert back_lines(KnownCards(view, scenario_cards(load_box(), ()), lambda _card: True), "forest") == []


def test_a_way_counts_the_graveyard_the_stored_tokens_and_the_whole_tribe():
    ring = card("ring", 'when = "free", needs.graveyard = { wolf = 5 }, gain.victory = 1, then = "remove"')
    hut = card("hut", 'when = "help", needs.awareness = 4, stored.wood = 3, pay.stone = 1, gain.victory = 1')
    groups = group(humans=[KEEN], tools={"torch": 2}), group(humans=[KEEN])
    known = knowing(
        position(
            *groups,
            waiting=[ring, hut],
            graveyard=[WOLF] * 2,
            stored={"hut": {"wood": 1}},
            storage={"stone": 2},
        )
    )
    assert [phrases(known, way) for way in victory_ways(known).ways] == [
        ["awareness 2 of 4 (4 with tools)", "wood stored on it 1 of 3", "stone 1 of 1"],
        ["wolf cards in the Graveyard 2 of 5"],
    ]


def test_a_chain_of_secrets_is_told_from_its_start():
    known = knowing(position(group(deck=[DEN]), secrets=[CUB, PACK]))
    (way,) = victory_ways(known).ways
    assert way_notes(known, way) == [
        "den finds secret 6: awareness 0 of 2, take 1 damage. Face down; its back is Forest.",
        "cub finds secret 7. Secret 6, not found yet.",
    ]


def test_a_chain_stops_at_the_first_secret_that_has_not_been_met():
    found = victory_ways(knowing(position(group(deck=[DEN]), secrets=[CUB, PACK]), unmet={"cub", "pack"}))
    assert (found.ways, [way.card.id for way in found.leads], found.unmet) == ((), ["den"], 2)


def test_a_secret_is_cut_off_once_the_card_that_finds_it_is_gone():
    (way,) = victory_ways(knowing(position(group(), secrets=[CUB, PACK], graveyard=[DEN]))).ways
    assert way.is_cut_off


def test_secrets_that_find_one_another_make_no_endless_chain():
    ring = [
        card(f"s{n}", f"gain.secret = {n % 9 + 1}, gain.victory = 1", back="secret", number=n)
        for n in range(1, 10)
    ]
    assert len(victory_ways(knowing(position(group(), secrets=ring))).ways) == 9


def test_an_idea_names_the_cards_that_draw_ideas():
    ochre = card("ochre", 'when = "craft", pay.stone = 1, gain.victory = 1', back="idea")
    known = knowing(position(group(deck=[card("musing", "gain.idea = 1")]), idea_deck=[ochre]))
    assert way_notes(known, victory_ways(known).ways[0]) == ["Ideas are drawn by musing."]


def test_a_tool_that_is_paid_adds_no_ability():
    hunt = card("hunt", "needs.strength = 1, pay.spear = 1, gain.victory = 1")
    (way,) = victory_ways(knowing(position(group(deck=[hunt], tools={"spear": 1})))).ways
    assert way.clash and not way.has_enough


def sweep(modules, groups, seeds):
    """Yield real decisions, each with a journal that holds half of the scenario."""
    cards = scenario_cards(load_box(), modules)
    for seed in range(seeds):
        met = set(Random(seed).sample(cards, len(cards) // 2))
        for game in decisions(Game.new(load_box(), modules, groups, seed), seed):
            yield game, cards, met.__contains__


def all_that_is_said(game, cards, has_met):
    known = KnownCards(Referee(game).view, cards, has_met)
    backs = sorted({(each.back, each.hint) for each in cards})
    found = victory_ways(known)
    lines = [line for back in backs for line in back_lines(known, *back, river=None)]
    notes = [each for way in found.ways + found.leads for each in way_notes(known, way)]
    return known, found, lines + notes


@pytest.mark.parametrize("modules", [("A", "H"), ("D", "E", "J")])
def test_swapping_hidden_cards_changes_nothing_and_no_unmet_title_is_said(modules):
    swaps = 0
    for at, (game, cards, has_met) in enumerate(sweep(modules, 2, 2)):
        swapped = game.determinize(at)
        swaps += swapped.state.groups != game.state.groups
        known, found, said = all_that_is_said(game, cards, has_met)
        assert all_that_is_said(swapped, cards, has_met)[1:] == (found, said)
        text = " ".join(said)
        # A met card may print the name of one that it needs.
        named = [card_name(action.needs.card) for each in known.met.values() for action in each.actions]
        for title in sorted((*named, *(each.title for each in known.met.values())), key=len, reverse=True):
            text = text.replace(title, "")
        assert [each.title for each in cards if each.id not in known.met and f" {each.title}" in text] == []
    assert swaps > 50


def test_every_hidden_card_is_among_the_possibilities_of_its_back():
    checked = 0
    for game, cards, has_met in sweep(("G", "H"), 3, 3):
        known, state = KnownCards(Referee(game).view, cards, has_met), game.state
        for piece in (*state.river_deck, *(piece for each in state.groups for piece in each.deck[:3])):
            possible = known.possibilities(piece.card.back, piece.card.hint, piece.card.start is Start.RIVER)
            assert piece.card in possible.known or (possible.unmet and piece.card.id not in known.met)
            checked += 1
    assert checked > 1000


def test_a_lone_group_has_enough_for_an_action_exactly_when_the_rules_allow_it():
    """Every revealed action stands in for a way, since random play seldom reaches a real one."""
    verdicts = []
    for game, _cards, _has_met in sweep(("C", "E"), 1, 30):
        view = Referee(game).view
        lane = view.groups[0].lane
        for move, refusal in game.offers():
            if lane and lane.face and move.verb is Verb.ACT and move.target.zone == "lane":
                action = lane.face.actions[move.target.row]
                if action.negative or action.when != "reveal" or action.pay.cards > len(view.groups[0].deck):
                    continue
                winning = evolve(
                    lane.face, id="way", actions=(evolve(action, gain=evolve(action.gain, victory=1)),)
                )
                ways = victory_ways(KnownCards(view, [winning], lambda _card: True)).ways
                way = next(each for each in ways if each.card is winning)
                assert (way.place, way.has_enough) == (Place.HIDDEN, refusal is None), (action, refusal)
                verdicts.append(way.has_enough)
    assert min(verdicts.count(True), verdicts.count(False)) > 20
